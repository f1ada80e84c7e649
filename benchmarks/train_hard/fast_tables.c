/* The commonest rules and hard's features, for training only: some hundred times the engine's speed.
 *
 * It plays one deck without jokers, in which a rank has at most one job. Names are the engine's,
 * and tests/engine/computers/test_training.py holds the two in lockstep.
 */
#include <math.h>
#include <stdint.h>
#include <string.h>

typedef int64_t Int;
typedef uint64_t Set; /* of cards: bit 13 * suit + rank */

enum { SEATS = 10, NONE = -1, DRAW = -1, PASS = -2, MOST_MOVES = 64, FULL_HAND = 15, LIMIT = 2000 };

#define CARD(card) (1ULL << (card))
#define OF_SUIT(suit) (0x1FFFULL << 13 * (suit))
#define OF_RANK(card) (0x8004002001ULL << (card) % 13)
#define COUNT(set) __builtin_popcountll(set)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define EACH(card, set) for (Set rest = (set), card; rest && (card = __builtin_ctzll(rest), 1); rest &= rest - 1)
#define NOTICE(...) do { float all[] = {__VA_ARGS__}; memcpy(row, all, sizeof all); row += sizeof all / sizeof *all; } while (0)

/* fast_tables.py repeats these three. */
typedef struct { Set cards; Int top, suit; } Move; /* top: a card, DRAW or PASS */
typedef struct { Set hand, could_be[52]; Int total, held, named, avoided, played, drawn, bluffs; } Seat;
typedef struct {
    Set deck, wilds, penalties, skips, reverses, agains, no_going_out;
    Int players, deal, draws, free_draw, waits, reshuffle, several, partners, target, rounds, costs[52];
    Set luck; /* 0 draws the lowest card, for the test */
    Set stock, pile, could_draw;
    Int top, suit, turn, direction, drawn, may_draw, penalty, dealer, round, moves, winner, choices;
    Seat seats[SEATS];
    Move options[MOST_MOVES];
} Table;

/* The rules. */

static int after(Table *t, int steps) { return (t->turn + t->players * 2 + steps * t->direction) % t->players; }
static int partner(Table *t, int seat) { return t->partners ? (seat + t->players / 2) % t->players : NONE; }
static int cost(Table *t, Set cards) { int sum = 0; EACH(card, cards) sum += t->costs[card]; return sum; }
static Set following(Table *t, int top, int suit) { return OF_SUIT(suit) | (CARD(top) & t->wilds ? 0 : OF_RANK(top)); }
static Set accepted(Table *t) { return following(t, t->top, t->suit) | t->wilds; }
static Set playable(Table *t, Set hand, Set cards) { return hand & cards & ~(COUNT(hand) == 1 ? t->no_going_out : 0); }

static int take(Table *t, Set among) {
    t->luck ^= t->luck << 13, t->luck ^= t->luck >> 7, t->luck ^= t->luck << 17;
    for (int skip = (t->luck >> 32) * COUNT(among) >> 32; skip; skip--) among &= among - 1;
    t->stock ^= among & -among;
    return __builtin_ctzll(among);
}

static void rule_out(Seat *seat, Set cards) { for (int i = 0; i < seat->held; i++) seat->could_be[i] &= ~cards; }

static Set refill(Table *t) {
    if (t->stock || !t->reshuffle) return 0;
    t->stock = t->pile ^ CARD(t->top), t->pile = CARD(t->top);
    return t->stock;
}

static void reshuffled(Table *t, Set cards) {
    if (!cards) return;
    for (int seat = 0; seat < t->players; seat++) rule_out(&t->seats[seat], cards);
    t->could_draw = cards;
}

static Set draw(Table *t, Seat *seat, int count) {
    Set drawn = 0, shuffled = 0;
    for (; count && t->stock; count--) {
        drawn |= CARD(take(t, t->stock));
        seat->could_be[seat->held++] = t->could_draw;
        shuffled |= refill(t);
    }
    seat->hand |= drawn;
    reshuffled(t, shuffled);
    return drawn;
}

static void hand_on(Table *t, int steps) { t->turn = after(t, steps), t->drawn = 0, t->may_draw = 1; }

void deal(Table *t) {
    t->stock = t->could_draw = t->deck, t->direction = 1, t->penalty = t->moves = 0, t->winner = NONE;
    t->round++, t->turn = t->dealer = (t->dealer + 1) % t->players;
    t->top = take(t, t->deck & ~(t->wilds | t->penalties | t->skips | t->reverses | t->agains));
    t->pile = CARD(t->top), t->suit = t->top / 13;
    for (Seat *seat = t->seats; seat < t->seats + t->players; seat++) {
        *seat = (Seat){.total = seat->total, .named = NONE, .avoided = NONE};
        draw(t, seat, t->deal);
    }
    hand_on(t, 1);
}

static void was_stuck(Table *t, Seat *seat) {
    rule_out(seat, accepted(t));
    if (seat->named == t->suit) seat->named = NONE;
}

static void give_up(Table *t, Seat *seat, int card) {
    int i = 0;
    while (i < seat->held && !(seat->could_be[i] & CARD(card))) i++;
    if (i == seat->held) {
        seat->bluffs++, i = 0;
        if (!(CARD(card) & t->wilds)) memset(seat->could_be, 0xFF, sizeof seat->could_be);
    }
    memmove(seat->could_be + i, seat->could_be + i + 1, (--seat->held - i) * sizeof(Set));
    seat->hand ^= CARD(card), seat->played++;
}

static void play(Table *t, Seat *seat, Move move) {
    int wild = !!(move.cards & t->wilds), skips = COUNT(move.cards & t->skips);
    EACH(card, move.cards) give_up(t, seat, card);
    if (wild || seat->named == move.suit) seat->named = wild ? move.suit : NONE;
    if (!t->drawn && (wild || move.suit != t->suit)) seat->avoided = t->suit;
    else if (seat->avoided == move.suit && !wild) seat->avoided = NONE;
    t->pile |= move.cards, t->top = move.top, t->suit = move.suit;
    if (!seat->hand) { t->winner = t->turn; return; }
    reshuffled(t, refill(t));
    t->penalty += 2 * COUNT(move.cards & t->penalties);
    if (COUNT(move.cards & t->reverses) % 2) t->direction *= -1;
    hand_on(t, move.cards & t->agains ? 0 : MIN(1 + skips, t->players));
}

/* Returns whether the round is over. */
int make(Table *t, int choice) {
    Move move = t->options[choice];
    Seat *seat = &t->seats[t->turn];
    if (move.cards) play(t, seat, move);
    else if (t->penalty) draw(t, seat, t->penalty), t->penalty = 0, hand_on(t, 1);
    else if (was_stuck(t, seat), move.top == PASS) hand_on(t, 1);
    else {
        int found = !!(draw(t, seat, 1) & accepted(t));
        seat->drawn++, t->drawn++;
        t->may_draw = t->draws ? t->drawn < t->draws : !found;
        if (t->waits && (found || !t->may_draw)) hand_on(t, 1);
    }
    Set open = t->stock;
    for (int i = 0; !open && i < t->players; i++) open = playable(t, t->seats[i].hand, accepted(t));
    if (t->winner == NONE && open && ++t->moves < LIMIT) return 0;
    for (int i = 0; i < t->players; i++)
        t->seats[i].total += cost(t, t->seats[i].hand | (t->partners ? t->seats[partner(t, i)].hand : 0));
    return 1;
}

static void offer(Table *t, Set cards, int top) {
    int wild = !!(cards & t->wilds);
    for (int suit = 0; suit < 4; suit++)
        if (wild || suit == top / 13) t->options[t->choices++] = (Move){cards, top, suit};
}

int candidates(Table *t) {
    Set hand = t->seats[t->turn].hand, tops = 0;
    Set openers = playable(t, hand, t->penalty ? t->penalties : accepted(t));
    t->choices = 0;
    EACH(first, openers) {
        Set rank = hand & OF_RANK(first), wild = CARD(first) & t->wilds;
        if (hand == (t->several ? rank : CARD(first)))
            return t->options[0] = (Move){hand, first, first / 13}, t->choices = 1;
        if (wild && openers & t->wilds & (wild - 1)) continue; /* one wild is as good as another */
        offer(t, CARD(first), first);
        EACH(top, t->several ? rank & ~CARD(first) & ~tops : 0) {
            offer(t, rank, top), tops |= CARD(top);
            if (wild) break;
        }
    }
    int may_draw = t->stock && t->may_draw;
    if (t->penalty) t->options[t->choices++] = (Move){0, DRAW, t->suit};
    else if (!openers || (COUNT(hand) < FULL_HAND && t->stock && (t->free_draw || !may_draw)))
        t->options[t->choices++] = (Move){0, may_draw ? DRAW : PASS, t->suit};
    return t->choices;
}

/* The features, as in engine/computers/features.py. Those that it leaves out stay zero. */

static float near(int cards) { return cards > 1 ? 1.f / cards : 1; }
static float size(int cards) { return MIN(cards, 20) / 10.f; }
static float points(int points) { return fmaxf(-2, fminf(points / 100.f, 2)); }
static float part(Set cards, Set whole) { return whole ? (float)COUNT(cards & whole) / COUNT(whole) : 0; }
static int room(Table *t, Seat *seat) { return t->target ? t->target - seat->total : 0; }

static float lacks(Seat *seat, Set wanted, Set unseen) {
    float chance = 1;
    Set before = 0;
    for (int i = 0, taken = 0; i < seat->held && wanted; i++) {
        Set could_be = seat->could_be[i] & unseen ?: unseen;
        taken = could_be & before ? taken + 1 : 0, before = could_be;
        int hits = COUNT(could_be & wanted), left = COUNT(could_be) - taken;
        if (hits && left <= hits) return 0;
        if (hits) chance *= 1 - (float)hits / left;
    }
    return chance;
}

void features(Table *t, int choice, float *row) {
    Move move = t->options[choice];
    Seat *own = &t->seats[t->turn], *mate = t->partners ? &t->seats[partner(t, t->turn)] : 0;
    Set unseen = t->deck & ~own->hand & ~t->pile, wilds = t->wilds;
    int others = t->players - 1, draws = t->draws ?: 10, fewest = 99, least_room = 9999, lead = 9999;
    for (Seat *seat = t->seats; seat <= t->seats + others; seat++)
        if (seat != own && seat != mate)
            fewest = MIN(fewest, seat->held), least_room = MIN(least_room, room(t, seat)),
            lead = MIN(lead, seat->total - own->total);
    NOTICE(near(own->held), size(own->held), near(fewest), size(fewest), fewest <= 1, near(others), others > 1,
           !!mate, mate ? near(mate->held) : 0);
    NOTICE(t->target || t->rounds, !!t->rounds, t->rounds ? points((t->rounds - t->round) * 20) : 0,
           points(room(t, own)), points(least_room), points(lead));
    NOTICE(1.f / draws, t->free_draw, t->waits, t->reshuffle, size(COUNT(t->stock) / 2), near(COUNT(t->stock) + 1),
           MIN(t->drawn, 3) / 3.f, MIN(t->draws ? t->draws - t->drawn : 3, 3) / 3.f * t->may_draw,
           MIN(t->penalty, 10) / 4.f);
    NOTICE(t->several, COUNT(t->deck) / 52.f, fminf(part(wilds, unseen) * 5, 2),
           fminf(part(t->penalties, unseen) * 5, 2), fminf(part(t->skips, unseen) * 5, 2), !!t->no_going_out,
           COUNT(unseen) / 52.f, 0, 0, 0, 0, 0);

    /* _effects */
    Set played = move.cards, follows = following(t, played ? move.top : t->top, move.suit), suit = OF_SUIT(move.suit);
    int skips = MIN(COUNT(played & t->skips), others), way = COUNT(played & t->reverses) % 2 ? -1 : 1;
    int penalty = played & t->penalties && (t->stock || t->reshuffle) ? t->penalty + 2 * COUNT(played) : 0;
    NOTICE(move.top == DRAW, move.top == PASS, !!(played & wilds), COUNT(played) / 2.f, points(cost(t, played) * 4),
           MIN(penalty, 10) / 4.f, played & t->agains || skips == others, skips > 0, move.suit != t->suit);
    Seat *seats[SEATS];
    for (int i = 0; i < others; i++) seats[i] = &t->seats[after(t, way * (1 + (i + skips) % others))];

    /* _hand */
    Set kept = own->hand ^ played, plain = kept & ~wilds, ranks = 0, suits = 0, paired = 0;
    EACH(card, plain) {
        ranks |= OF_RANK(card), suits |= OF_SUIT(card / 13);
        if (COUNT(plain & OF_RANK(card)) > 1) paired |= CARD(card);
    }
    int count = COUNT(kept), saved = COUNT(kept & wilds), owing = cost(t, kept);
    NOTICE(near(count), count == 1, saved > 0, saved / 2.f, saved * near(count), count - saved <= 1, points(owing * 2),
           points(lead - owing), t->target && room(t, own) <= owing, COUNT(ranks) / 24.f,
           near(COUNT(ranks) / 4 + saved), COUNT(suits) / 52.f, COUNT(paired) * near(count),
           part(ranks | suits, unseen), COUNT(kept & t->penalties) / 2.f, COUNT(kept & t->skips) / 2.f,
           kept && !(kept & ~t->no_going_out), !!(plain & follows), !!(plain & follows & ~suit));

    /* _reply */
    Seat *next = seats[0];
    Set replies = follows & unseen & ~wilds, could_hold = 0;
    for (int i = 0; i < next->held; i++) could_hold |= next->could_be[i];
    float stuck = lacks(next, follows | wilds, unseen), miss = 1 - part(follows | wilds, unseen), fail = 1;
    for (int i = 0; i < draws; i++) fail *= miss;
    float on_held = part(ranks | suits, replies & could_hold);
    float if_stuck = fail * !!(plain & follows) + (1 - fail) * part(ranks | suits, replies);
    float can_follow = stuck * if_stuck + (1 - stuck) * on_held;
    NOTICE(miss, fail, stuck * fail, on_held, can_follow, can_follow * near(count), lacks(next, replies, unseen),
           lacks(next, replies & ~suit, unseen), lacks(next, t->penalties, unseen));

    /* _suits */
    int order[4];
    for (int s = 0; s < 4; s++)
        order[s] = (s == move.suit) * 999 + COUNT(OF_SUIT(s) & plain) * 16 + COUNT(OF_SUIT(s) & unseen & ~wilds);
    for (int place = 0; place < 4; place++) {
        int s = 0;
        for (int other = 1; other < 4; other++) s = order[other] > order[s] ? other : s;
        order[s] = -1;
        Set cards = OF_SUIT(s) & ~wilds;
        NOTICE(MIN(COUNT(cards & kept), 8) / 4.f, !!(cards & kept), MIN(COUNT(cards & paired), 4) / 2.f,
               part(cards, unseen) * 2, lacks(next, cards, unseen), (next->named == s) - (next->avoided == s));
    }

    /* _player */
    for (int place = 0; place < 3; place++) {
        if (place && others == 1) { NOTICE([14] = 0); continue; }
        Seat *seat = seats[place < 2 ? place : others - 1];
        stuck = lacks(seat, follows | wilds, unseen);
        NOTICE(near(seat->held), size(seat->held), seat->held <= 1, seat == mate, stuck, stuck * near(seat->held),
               lacks(seat, suit & ~wilds, unseen), lacks(seat, wilds, unseen), seat->named == move.suit,
               seat->avoided == move.suit, size(seat->played), size(seat->drawn), MIN(seat->bluffs, 2) / 2.f,
               points(seat->total - own->total), points(room(t, seat)));
    }
}

/* The tables together. */

static int game_over(Table *t) {
    for (int i = 0; t->target && i < t->players; i++)
        if (t->seats[i].total >= t->target) return 1;
    return !t->target && t->round >= t->rounds;
}

/* Makes each table's choice and plays on to its next, noting the totals of a game that ends. */
void step(Table *tables, int count, Int *choices, float *rows, Int *options, Int *turns, Int *over, Int *totals) {
    for (int n = 0; n < count; n++) {
        Table *t = &tables[n];
        over[n] = 0;
        int choice = choices[n];
        do {
            if (!t->round) deal(t);
            else if (make(t, choice)) {
                if (game_over(t)) {
                    for (int i = 0; i < t->players; i++) totals[n * SEATS + i] = t->seats[i].total, t->seats[i].total = 0;
                    over[n] = 1, t->round = 0;
                }
                deal(t);
            }
            choice = 0;
        } while (candidates(t) == 1);
        options[n] = t->choices, turns[n] = t->turn;
        for (int i = 0; i < t->choices; i++, rows += WIDTH) features(t, i, rows);
    }
}
