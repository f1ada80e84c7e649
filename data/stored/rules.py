"""A rule set, whole: what it means never depends on today's presets."""

from typing import Literal

from data.stored import card_table, format1
from data.stored.model import Document, Model
from engine.rules import (
    AfterDraw,
    AfterPenalty,
    Answers,
    LastCard,
    Length,
    Penalties,
    Rules,
    Skipping,
    WildOnWild,
)


class StoredRules(Model):
    preset: str
    cards: tuple[card_table.StoredRow, ...]
    length: str
    target: int
    rounds: int | None
    play_on: bool
    deck_size: int
    two_decks: bool
    jokers: bool
    deal: int | None
    starter_counts: bool
    draws: int | None
    free_draw: bool
    after_draw: str
    reshuffle: bool
    wild_on_wild: str
    several: bool
    runs: bool
    skipping: str
    penalties: str
    answers: str
    after_penalty: str
    last_card: str
    last_card_penalty: int


def store(rules: Rules) -> StoredRules:
    return {
        "preset": rules.preset,
        "cards": card_table.store(rules.cards),
        "length": rules.length,
        "target": rules.target,
        "rounds": rules.rounds,
        "play_on": rules.play_on,
        "deck_size": rules.deck_size,
        "two_decks": rules.two_decks,
        "jokers": rules.jokers,
        "deal": rules.deal,
        "starter_counts": rules.starter_counts,
        "draws": rules.draws,
        "free_draw": rules.free_draw,
        "after_draw": rules.after_draw,
        "reshuffle": rules.reshuffle,
        "wild_on_wild": rules.wild_on_wild,
        "several": rules.several,
        "runs": rules.runs,
        "skipping": rules.skipping,
        "penalties": rules.penalties,
        "answers": rules.answers,
        "after_penalty": rules.after_penalty,
        "last_card": rules.last_card,
        "last_card_penalty": rules.last_card_penalty,
    }


def load(stored: StoredRules) -> Rules:
    return Rules(
        preset=stored["preset"],
        cards=card_table.load(stored["cards"]),
        length=Length(stored["length"]),
        target=stored["target"],
        rounds=stored["rounds"],
        play_on=stored["play_on"],
        deck_size=stored["deck_size"],
        two_decks=stored["two_decks"],
        jokers=stored["jokers"],
        deal=stored["deal"],
        starter_counts=stored["starter_counts"],
        draws=stored["draws"],
        free_draw=stored["free_draw"],
        after_draw=AfterDraw(stored["after_draw"]),
        reshuffle=stored["reshuffle"],
        wild_on_wild=WildOnWild(stored["wild_on_wild"]),
        several=stored["several"],
        runs=stored["runs"],
        skipping=Skipping(stored["skipping"]),
        penalties=Penalties(stored["penalties"]),
        answers=Answers(stored["answers"]),
        after_penalty=AfterPenalty(stored["after_penalty"]),
        last_card=LastCard(stored["last_card"]),
        last_card_penalty=stored["last_card_penalty"],
    )


def upgrade(old: format1.Rules) -> StoredRules:
    return {
        "preset": old["preset"],
        "cards": card_table.upgrade(old),
        "length": old["length"],
        "target": old["target"],
        "rounds": None,
        "play_on": False,
        "deck_size": 4 * len(old["ranks"]),
        "two_decks": False,
        "jokers": old["jokers"],
        "deal": old["deal"],
        "starter_counts": old["starter_counts"],
        "draws": old["draws"],
        "free_draw": old["free_draw"],
        "after_draw": "waits" if old["drawn_waits"] else "may-play",
        "reshuffle": old["reshuffle"],
        "wild_on_wild": "yes" if old["wild_on_itself"] else "other-rank",
        "several": old["several"],
        "runs": False,
        "skipping": "at-once",
        "penalties": old["penalties"],
        "answers": "any",
        "after_penalty": "may-play" if old["play_after_penalty"] else "turn-ends",
        "last_card": old["last_card"],
        "last_card_penalty": old["last_card_penalty"],
    }


class _Saved(Model):
    """Rules by themselves, as a server or a season keeps them."""

    format: Literal[2]
    rules: StoredRules


_SAVED = Document(_Saved, format1.Rules, lambda old: _Saved(format=2, rules=upgrade(old)))


def dump(rules: Rules) -> str:
    return _SAVED.write({"format": 2, "rules": store(rules)})


def parse(text: str) -> Rules:
    return load(_SAVED.read(text)["rules"])
