"""Codes of version 1, each with all that it says. Add to these, and never change one."""

from dataclasses import fields

# These came after the first codes, and are among the facts only where they are on.
LATER = ("partners", "knock_out", "deal_changes", "stock_charge", "last_card_acts")


def facts(rules):
    settings = {f"{f.name}={getattr(rules, f.name)}" for f in fields(rules) if f.name != "cards"}
    settings -= {f"{name}=False" for name in LATER}
    return settings | {f"{target}:{_jobs(jobs)}" for target, jobs in rules.cards.rows}


def _jobs(jobs):
    given = {f.name: v for f in fields(jobs) if (v := getattr(jobs, f.name)) is not f.default}
    return "+".join(name if value is True else f"{name}{value}" for name, value in given.items())


PINNED = {
    "C8-1007-FR": (
        "preset=classic after_draw=may-play after_penalty=turn-ends answers=any deal=None "
        "deck_size=52 draws=3 free_draw=True jokers=False last_card=automatic last_card_penalty=2 "
        "length=match penalties=passed-on play_on=False reshuffle=True rounds=None runs=False "
        "several=False skipping=at-once starter_counts=False target=100 two_decks=False "
        "wild_on_wild=yes 8:wild+namessuit X:wild+namessuit+draw5 "
    ),
    "C8-1103-ES": (
        "preset=advanced after_draw=may-play after_penalty=turn-ends answers=any deal=None "
        "deck_size=52 draws=3 free_draw=True jokers=False last_card=automatic last_card_penalty=2 "
        "length=match penalties=passed-on play_on=False reshuffle=True rounds=None runs=False "
        "several=False skipping=at-once starter_counts=True target=100 two_decks=False "
        "wild_on_wild=yes 2:draw2 8:wild+namessuit A:reverse Q:skip X:wild+namessuit+draw5 "
    ),
    "C8-120F-DT": (
        "preset=family after_draw=may-play after_penalty=must-play answers=any deal=7 "
        "deck_size=52 draws=1 free_draw=False jokers=False last_card=if-caught "
        "last_card_penalty=7 length=round penalties=paid-first play_on=False reshuffle=True "
        "rounds=None runs=False several=False skipping=at-once starter_counts=True target=100 "
        "two_decks=False wild_on_wild=yes 2:draw2 8:wild+namessuit QS:draw5 "
        "X:wild+namessuit+draw5 "
    ),
    "C8-130B-CV": (
        "preset=countdown after_draw=may-play after_penalty=must-play answers=any deal=8 "
        "deck_size=52 draws=1 free_draw=False jokers=False last_card=if-caught "
        "last_card_penalty=7 length=countdown penalties=paid-first play_on=False reshuffle=True "
        "rounds=None runs=False several=False skipping=at-once starter_counts=False target=100 "
        "two_decks=False wild_on_wild=yes 2:draw2 8:wild+namessuit QS:draw5 "
        "X:wild+namessuit+draw5 "
    ),
    "C8-140Q-BW": (
        "preset=kids after_draw=may-play after_penalty=turn-ends answers=any deal=None "
        "deck_size=52 draws=1 free_draw=False jokers=False last_card=no-call last_card_penalty=2 "
        "length=round penalties=passed-on play_on=False reshuffle=True rounds=None runs=False "
        "several=False skipping=at-once starter_counts=False target=100 two_decks=False "
        "wild_on_wild=yes 8:wild+namessuit X:wild+namessuit+draw5 "
    ),
    "C8-150K-AX": (
        "preset=mau-mau after_draw=may-play after_penalty=turn-ends answers=any deal=5 "
        "deck_size=32 draws=1 free_draw=True jokers=False last_card=if-caught last_card_penalty=2 "
        "length=round penalties=passed-on play_on=False reshuffle=True rounds=None runs=False "
        "several=False skipping=at-once starter_counts=False target=100 two_decks=False "
        "wild_on_wild=other-rank 7:draw2 8:skip J:wild+namessuit X:wild+namessuit+draw5 "
    ),
    "C8-160Z-9Y": (
        "preset=pesten after_draw=may-play after_penalty=may-play answers=any deal=7 deck_size=52 "
        "draws=1 free_draw=True jokers=True last_card=if-caught last_card_penalty=2 length=round "
        "penalties=passed-on play_on=False reshuffle=True rounds=None runs=False several=False "
        "skipping=at-once starter_counts=False target=100 two_decks=False wild_on_wild=yes "
        "2:draw2+no_going_out 7:again+no_going_out 8:skip+no_going_out A:reverse+no_going_out "
        "J:wild+namessuit+no_going_out X:wild+namessuit+draw5+no_going_out "
    ),
    "C8-170V-8Z": (
        "preset=switch after_draw=may-play after_penalty=turn-ends answers=any deal=7 "
        "deck_size=52 draws=1 free_draw=True jokers=False last_card=if-caught last_card_penalty=2 "
        "length=round penalties=passed-on play_on=False reshuffle=True rounds=None runs=False "
        "several=True skipping=at-once starter_counts=False target=100 two_decks=False "
        "wild_on_wild=yes 2:draw2 8:skip A:wild+namessuit JC:draw5 JD:clears JH:clears JS:draw5 "
        "K:reverse X:wild+namessuit+draw5 "
    ),
    "C8-1817-7G": (
        "preset=swedish-rummy after_draw=may-play after_penalty=turn-ends answers=any deal=None "
        "deck_size=52 draws=None free_draw=True jokers=False last_card=no-call "
        "last_card_penalty=2 length=match penalties=passed-on play_on=False reshuffle=False "
        "rounds=None runs=False several=False skipping=at-once starter_counts=False target=100 "
        "two_decks=False wild_on_wild=yes 8:wild+namessuit X:wild+namessuit+draw5 "
    ),
    "C8-1913-6H": (
        "preset=rockaway after_draw=may-play after_penalty=turn-ends answers=any deal=7 "
        "deck_size=52 draws=None free_draw=False jokers=False last_card=no-call "
        "last_card_penalty=2 length=rounds penalties=passed-on play_on=False reshuffle=False "
        "rounds=None runs=False several=False skipping=at-once starter_counts=False target=100 "
        "two_decks=True wild_on_wild=yes A:wild+cost15 X:wild+namessuit+draw5 "
    ),
    "C8-1A0W-TE": (
        "preset=prsi after_draw=waits after_penalty=turn-ends answers=same-rank deal=4 "
        "deck_size=32 draws=1 free_draw=True jokers=False last_card=no-call last_card_penalty=2 "
        "length=round penalties=passed-on play_on=False reshuffle=True rounds=None runs=False "
        "several=False skipping=passed-on starter_counts=True target=100 two_decks=False "
        "wild_on_wild=yes 7:draw2 A:skip Q:wild+namessuit X:wild+namessuit+draw5 "
    ),
    "C8-1B0G-SD": (
        "preset=tschau-sepp after_draw=may-play after_penalty=turn-ends answers=any deal=5 "
        "deck_size=36 draws=1 free_draw=True jokers=False last_card=if-caught last_card_penalty=2 "
        "length=round penalties=passed-on play_on=False reshuffle=True rounds=None runs=False "
        "several=False skipping=at-once starter_counts=False target=100 two_decks=False "
        "wild_on_wild=yes 7:draw2 8:skip A:again+no_going_out J:wild+namessuit T:reverse "
        "X:wild+namessuit+draw5 "
    ),
    "C8-1C0M-RC": (
        "preset=makao after_draw=may-play after_penalty=turn-ends answers=any deal=5 deck_size=52 "
        "draws=1 free_draw=True jokers=False last_card=if-caught last_card_penalty=5 length=round "
        "penalties=passed-on play_on=False reshuffle=True rounds=None runs=False several=True "
        "skipping=adds-up starter_counts=False target=100 two_decks=False wild_on_wild=yes "
        "2:draw2 3:draw3 4:skip A:namessuit J:namesrank K:clears KH:draw5 KS:draw5+backwards "
        "X:wild+namessuit+draw5 "
    ),
    "C8-1D08-ZB": (
        "preset=huit-americain after_draw=may-play after_penalty=turn-ends answers=same-rank "
        "deal=7 deck_size=52 draws=1 free_draw=True jokers=True last_card=if-caught "
        "last_card_penalty=2 length=round penalties=passed-on play_on=False reshuffle=True "
        "rounds=None runs=False several=False skipping=at-once starter_counts=False target=100 "
        "two_decks=False wild_on_wild=yes 2:draw2 8:wild+namessuit A:reverse J:skip T:again "
        "X:wild+namessuit+draw4 "
    ),
    "C8-1E0C-YA": (
        "preset=black-jack after_draw=may-play after_penalty=turn-ends answers=same-rank deal=7 "
        "deck_size=52 draws=1 free_draw=True jokers=False last_card=if-caught last_card_penalty=2 "
        "length=round penalties=passed-on play_on=False reshuffle=True rounds=None runs=True "
        "several=True skipping=at-once starter_counts=False target=100 two_decks=False "
        "wild_on_wild=yes 2:draw2 8:skip A:wild+namessuit JC:draw5 JD:clears JH:clears JS:draw5 "
        "K:reverse X:wild+namessuit+draw5 "
    ),
    "C8-1C76-SAQR-TN10-0T0": (
        "preset=makao after_draw=may-play after_penalty=turn-ends answers=any deal=6 deck_size=52 "
        "draws=1 free_draw=True jokers=False last_card=if-caught last_card_penalty=5 length=round "
        "penalties=passed-on play_on=False reshuffle=True rounds=None runs=False several=True "
        "skipping=adds-up starter_counts=False target=100 two_decks=False wild_on_wild=yes "
        "2:draw2 3:draw3 4:skip 7H:skip+cost20 A:namessuit J:namesrank K:clears KH:draw5 "
        "KS:draw5+backwards X:wild+namessuit+draw5 "
    ),
    "C8-1003-1MZ1-2C31-4151-617B-9AB2-D1N1-AW8H-RG1H-9HRG-1JAG-GKS6-KBGG-KS60-V6E": (
        "preset=classic after_draw=must-play after_penalty=turn-ends answers=any deal=11 "
        "deck_size=36 draws=10 free_draw=True jokers=True last_card=automatic "
        "last_card_penalty=10 length=rounds penalties=passed-on play_on=True reshuffle=True "
        "rounds=12 runs=False several=False skipping=at-once starter_counts=False target=500 "
        "two_decks=True wild_on_wild=no "
        "6C:wild+namesrank+draw10+backwards+clears+skip+reverse+again+no_going_out+cost100 "
        "8:wild+namessuit AH:cost0 K:cost0 "
        "TD:wild+namesrank+draw10+backwards+clears+skip+reverse+again+no_going_out+cost100 "
        "X:wild+namessuit+draw5 "
    ),
    "C8-1FP1-11C5-E": (
        "preset=creights after_draw=waits after_penalty=turn-ends answers=any deal=8 "
        "deal_changes=True deck_size=52 draws=1 free_draw=False jokers=False last_card=if-caught "
        "last_card_acts=True last_card_penalty=2 length=rounds partners=True penalties=count "
        "play_on=False reshuffle=True rounds=15 runs=False several=False skipping=at-once "
        "starter_counts=True stock_charge=True target=100 two_decks=False wild_on_wild=yes "
        "2:draw2+cost20 3:cancels_cost 4:skip+cost15 5:cost30+all_draw 6:again+cost30 "
        "7:cost20+second_draws 8:wild+namessuit 9:wild+namessuit+cost30+own_colour A:adds "
        "T:reverse+cost25 X:wild+namessuit+draw5 "
    ),
    "C8-1G11-310": (
        "preset=last-one after_draw=waits after_penalty=turn-ends answers=any deal=6 deck_size=52 "
        "draws=1 free_draw=True jokers=True knock_out=True last_card=if-caught "
        "last_card_penalty=1 length=match penalties=each-alone play_on=False reshuffle=True "
        "rounds=None runs=False several=False skipping=at-once starter_counts=True target=100 "
        "two_decks=False wild_on_wild=yes 2:draw2 3:cover 4:melee 8:wild+namessuit+cost25 "
        "A:reverse+cost15 J:skip X:wild+cost40+any_card "
    ),
}
