"""A whole game and the other main screens, in any language: controls are found by their ids."""

from itertools import count

from data.model.daily import closes_at, day_at
from engine.presets import PRESETS
from engine.view import Phase
from tests import reading
from tests.engine.positions import position
from tests.monkey.messages import every_message
from tests.monkey.people import word_of

LANGUAGES = {"cs", "de", "es", "fr", "it", "nl", "pl", "pt_BR", "ru"}

NAMES = ("North", "East", "South", "West")


def controls(seen, *words):
    usable = (each for each in reading.walk(seen.components) if not each.get("disabled"))
    return [each for each in usable if "custom_id" in each and word_of(each) in words]


def newest(server, reader, *words):
    """The newest message with one of these kinds of control. With no reader, a public one."""
    posted = reversed(every_message(server))
    return next((p.shown for p in posted if p.reader is reader and controls(p.shown, *words)), None)


def next_control(hand):
    """What a plain player presses: the call, then a suit or a card, and last a draw or a pass."""

    def rank(control):
        move = control["custom_id"].rpartition(":")[2]
        return {"call": 0, "draw": 2, "pass": 2, "catch": 3}.get(move, 1)

    return min(controls(hand, "move", "name_suit", "next_round"), key=rank)


async def prefer_words(member):
    preferences = await member.command("eights preferences")
    [menu] = [m for m in controls(preferences, "prefer") if m["custom_id"] == "prefer:cards"]
    await member.choose(preferences, menu["options"][1]["label"])


async def play(server, players, after_press=None, one_round=False):
    """Plays their one open game."""
    games = server.env.bot.context.open_games
    [game_id] = [game.table.id for game in games.of_person(players[0].id)]
    for presses in count():
        assert presses < 3000, "The table jammed"
        game = games.get(game_id)
        if not game or (one_round and game.state.phase is not Phase.PLAYING):
            await server.wait(3)
            return
        on_turn = game.table.players[game.state.turn.seat].user_id
        for member in players:
            between_rounds = newest(server, member, "next_round")
            hand = member.id == on_turn and newest(server, member, "move", "name_suit")
            if hand := between_rounds or hand:
                await member.press(hand, next_control(hand)["label"])
                if after_press:
                    await after_press(member, hand)
                break
        else:
            await server.wait(2)


class Tour:
    """`look(name, member, message)` is called with each screen."""

    def __init__(self, server, locale, look):
        self.server, self.look = server, look
        server.usual_locale = locale
        self.host = server.member(NAMES[0], manage_guild=True)
        self.players = [self.host, *map(server.member, NAMES[1:])]

    async def run(self):
        await self.game()
        await self.match()
        await self.partners()
        await self.relatives()
        await self.league()
        await self.night()
        await self.solo()
        await self.daily()

    async def press(self, name, member, seen, word, index=0):
        answer = await member.press(seen, controls(seen, word)[index]["label"]) or seen
        if name:
            await self.look(name, member, answer)
        return answer

    async def command(self, command, member=None, /, **options):
        member = member or self.host
        answer = await member.command(command, **options)
        await self.look(command.replace(" ", "-"), member, answer)
        return answer

    async def lobby(self):
        host, players = self.host, self.players[:3]
        lobby = await host.command("eights start", rules="family", length="round")
        for guest in players[1:]:
            await self.press(None, guest, lobby, "join")
        await self.look("lobby", host, lobby)
        await self.finding_people(lobby)
        await self.press("refusal", players[1], lobby, "start")
        options = await self.press("host-options", host, lobby, "host")
        editor = await self.press("house-rules", host, options, "edit_rules")
        for page in reversed(range(len(controls(editor, "edit_rules")))):
            await self.press(f"house-rules-{page + 2}", host, editor, "edit_rules", page)
            await self.press(None, host, editor, "edit_rules" if page else "edit_cards")
        await host.choose(
            editor, controls(editor, "pick_card", "edit_card")[0]["options"][1]["label"]
        )
        await self.look("card-editor", host, editor)
        return lobby

    async def finding_people(self, lobby):
        host, guest = self.host, self.players[3]
        await self.press("invite", host, lobby, "invite_menu")
        await self.look("invited", host, await host.invite(lobby, guest, self.players[1]))
        invitation = newest(self.server, None, "no_invitations")
        await self.look("invitation", guest, invitation)
        await self.press("no-invitations", guest, invitation, "no_invitations")
        alerts = await self.press("alerts", guest, lobby, "alerts")
        await self.press("no-alerts", guest, alerts, "no_alerts")

    async def game(self):
        server, host, players = self.server, self.host, self.players[:3]
        lobby = await self.lobby()
        await self.press(None, host, lobby, "start")
        await server.wait(3)
        await self.press("rules", host, lobby, "rules")
        hand = await self.press("break", host, newest(server, host, "break"), "break")
        await self.press(None, host, hand, "hand")
        await self.command("eights stop")
        await self.press("stop-vote", players[1], newest(server, players[1], "play_on"), "play_on")
        moves = count(1)

        async def watch(member, _):
            await server.wait(1.5)
            move = next(moves)
            for each in players:
                if hand := newest(server, each, "move", "name_suit"):
                    await self.look(f"move-{move}-hand-{each.name}", each, hand)
            if table := newest(server, None, "my_hand"):
                await self.look(f"move-{move}-table", member, table)

        await play(server, players, watch)
        await self.look("result", host, newest(server, None, "rematch"))
        await self.press("details", host, newest(server, None, "rematch"), "details")
        for each in players:
            await self.press(f"review-{each.name}", each, newest(server, None, "rematch"), "review")
        await self.look("result-by-dm", host, host.dms[-1])

    async def match(self):
        server, host, guest = self.server, *self.players[:2]
        await prefer_words(guest)
        lobby = await host.command("eights start", rules="makao", length="match", pace="slow")
        await self.press(None, guest, lobby, "join")
        await self.look("slow-lobby", host, lobby)
        await self.press(None, host, lobby, "start")
        await server.wait(3)
        moves = count(1)

        async def watch(*_):
            if hand := newest(server, guest, "hand"):
                await self.look(f"in-words-{next(moves)}", guest, hand)

        await play(server, [host, guest], watch, one_round=True)
        await self.look("round-end", host, lobby)
        await self.look("round-end-hand", guest, newest(server, guest, "next_round"))
        await self.command("eights pause", days=2)
        await self.command("eights away", guest)
        await self.command("eights leave", guest)

    async def partners(self):
        server, (host, *guests) = self.server, self.players
        lobby = await host.command("eights start", rules="kids", length="match", partners=True)
        for guest in guests[:2]:
            await self.press(None, guest, lobby, "join")
        await host.choose(lobby, guests[1].name)
        await self.look("pairs-lobby", host, lobby)
        await self.press("pairs-too-few", host, lobby, "start")
        await self.press(None, guests[2], lobby, "join")
        await guests[1].choose(lobby, host.name)
        await self.look("pairs-chosen", host, lobby)
        await self.press(None, host, lobby, "start")
        await server.wait(3)
        await play(server, self.players, one_round=True)
        await self.look("pairs-round-end", host, lobby)
        await guests[2].command("eights leave")
        await server.wait(31)
        await self.look("pairs-table", host, lobby)
        await self.look("pairs-hand", host, newest(server, host, "break"))
        await self.look("pairs-in-words", guests[0], newest(server, guests[0], "break"))
        await guests[0].command("eights leave")
        await server.wait(3)
        await self.look("pairs-result", host, newest(server, None, "rematch"))

    async def relatives(self):
        server, (host, *guests) = self.server, self.players[:3]
        lobby = await host.command("eights start", rules="creights")
        await self.look("creights-lobby", host, lobby)
        await self.press("creights-rules", host, lobby, "rules")
        await host.command("eights leave")
        lobby = await host.command("eights start", rules="last-one")
        for guest in guests:
            await self.press(None, guest, lobby, "join")
        await self.press(None, host, lobby, "start")
        [game] = server.env.bot.context.open_games.of_person(host.id)
        hands = "XX 3C 6C 9S", "5C KH 7D", "QS 2H 2D"
        await server.arrange(position(PRESETS["last-one"], *hands), game.table.id)
        hand = await self.press("joker", host, newest(server, host, "break"), "name_suit")
        [four] = [each for each in controls(hand, "move") if each["custom_id"].endswith("=4C")]
        await host.press(hand, four["label"])
        await server.wait(3)
        await self.look("melee-hand", guests[0], newest(server, guests[0], "break"))
        await self.look("melee-table", host, newest(server, None, "my_hand"))
        for guest in guests:
            await guest.command("eights leave")

    async def league(self):
        for command in ("leaderboard", "stats", "eights replay", "eights help"):
            await self.command(command)
        for command in ("eights preferences", "eights forget-me", "league language"):
            await self.command(command)
        for preset in ("makao", "black-jack", "countdown"):
            await self.look(
                f"rules-{preset}", self.host, await self.host.command("eights rules", rules=preset)
            )
        question = await self.command("league end-season")
        await self.press(None, self.host, question, "end_season")
        await self.look("season-end", self.host, self.server.messages()[-1])
        await self.command("league log")

    async def night(self):
        server, host = self.server, self.host
        role = server.guild.create_role("cards", mentionable=True)
        options = {"rules": "kids", "rounds": 1, "repeat": "weekly", "seats": 4, "ping": role}
        asked = await host.command("night plan", when="Friday 8:00", **options)
        await self.look("night-zone", host, asked)
        await host.choose(asked, controls(asked, "night_zone")[0]["options"][0]["label"])
        await self.look("night-time", host, asked)
        await self.press("night-planned", host, asked, "night_at")
        await server.wait(3)
        board = newest(server, None, "night_rules")
        for member in self.players:
            await self.press(member is host and "night-signed-up", member, board, "night_join")
        await server.wait(3)
        await self.press("night-every-week", server.member(NAMES[1]), board, "night_weekly")
        await self.look("night-sign-up", host, board)
        asked = await self.command("night move", when="in 1 hour")
        await self.press("night-changed", host, asked, "night_weeks")
        await self.look("night-moved", host, server.messages()[-1])
        await self.command("night remove", player=server.members[-1].actor)
        await self.press("night-rules", host, board, "night_rules")
        await self.command("night start")
        for _ in range(2):
            await server.wait(3)
        await self.look("night-hand", host, [s for s in host.dms if not s.message.content][-1])
        await self.look("night-standings", host, board)
        asked = await self.command("night cancel")
        await self.press("night-cancelled", host, asked, "night_cancel", 1)

    async def solo(self):
        member = self.server.member("Newcomer")
        game = await member.command("eights solo", rules="kids")
        for move in range(1, 500):
            if controls(game, "again"):
                break
            if controls(game, "hint"):
                await self.press(f"solo-{move}", member, game, "hint")
            if controls(game, "move", "name_suit"):
                await member.press(game, next_control(game)["label"])
            await self.server.wait(2)
        await self.look("solo-result", member, game)
        await self.press("shared-result", member, game, "share_result")
        await self.server.wait(301)
        await self.press("shared-stats", member, await member.command("stats"), "share_record")
        lobby = await member.command("eights start")
        await self.server.wait(61)
        await self.look("lone-host", member, lobby)

    async def daily(self):
        server, host, quitter = self.server, *self.players[:2]
        await self.command("league daily", on=True)
        hand = await self.command("eights daily")
        while not controls(hand, "daily_board"):
            if controls(hand, "move", "name_suit", "next_round"):
                await host.press(hand, next_control(hand)["label"])
            await server.wait(2)
        await self.look("daily-result", host, hand)
        await self.press("daily-review-later", host, hand, "review_daily")
        shared = await self.press("daily-shared", host, hand, "share_daily")
        await self.press("daily-board", host, hand, "daily_board")
        await self.command("leaderboard", board="daily-month")
        await self.press(None, quitter, shared, "daily")
        question = await self.command("eights leave", quitter)
        await self.press("daily-given-up", quitter, question, "leave_game")
        now = server.env.now().timestamp()
        await server.restart(downtime=closes_at(day_at(now)) - now)
        await server.wait(3)
        await self.look("daily-post", host, newest(server, None, "daily_board"))
        await self.press("daily-review", host, hand, "review_daily")
