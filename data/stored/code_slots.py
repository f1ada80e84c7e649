"""What the numbers in a rules code stand for. Each table only ever grows at its end.

A slot that a code leaves out is 0, and so is one that an older format lacks. So a new setting's 0
must play as the game did without it.
"""

from typing import Any

from engine.card_table import CardTable, Jobs, Names, Target
from engine.cards import Card, Rank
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

Slots = dict[int, int]

_SWITCH = (False, True)
_COUNT = (None, *range(1, 501))

# From slot 0. A value is a place in its list.
SETTINGS: dict[str, tuple[object, ...]] = {
    "length": (Length.ROUND, Length.MATCH, Length.COUNTDOWN, Length.ROUNDS),
    "target": _COUNT,
    "rounds": _COUNT,
    "play_on": _SWITCH,
    "deck_size": (52, 36, 32),
    "two_decks": _SWITCH,
    "jokers": _SWITCH,
    "deal": _COUNT,
    "starter_counts": _SWITCH,
    "draws": _COUNT,
    "free_draw": _SWITCH,
    "after_draw": (AfterDraw.MAY_PLAY, AfterDraw.WAITS, AfterDraw.MUST_PLAY),
    "reshuffle": _SWITCH,
    "wild_on_wild": (WildOnWild.YES, WildOnWild.NO, WildOnWild.OTHER_RANK),
    "several": _SWITCH,
    "runs": _SWITCH,
    "skipping": (Skipping.AT_ONCE, Skipping.PASSED_ON, Skipping.ADDS_UP),
    "penalties": (Penalties.PASSED_ON, Penalties.PAID_FIRST, Penalties.EACH_ALONE, Penalties.COUNT),
    "answers": (Answers.ANY, Answers.SAME_RANK),
    "after_penalty": (AfterPenalty.TURN_ENDS, AfterPenalty.MAY_PLAY, AfterPenalty.MUST_PLAY),
    "last_card": (LastCard.NO_CALL, LastCard.AUTOMATIC, LastCard.IF_CAUGHT),
    "last_card_penalty": _COUNT,
    "partners": _SWITCH,
    "knock_out": _SWITCH,
    "deal_changes": _SWITCH,
    "stock_charge": _SWITCH,
    "last_card_acts": _SWITCH,
}

# The card table's rows. A value is 0 for no row, or else 1 more than the number of its jobs.
_FIRST_ROW = 128
_ROWS: tuple[Target, ...] = (
    *map(Rank, "A23456789TJQKX"),
    *(Card(rank + suit) for rank in "A23456789TJQK" for suit in "CDSH"),
)

# Each is one place of a mixed-radix number, the lowest first. A new job goes last, and the
# lists themselves cannot grow.
JOBS: dict[str, tuple[object, ...]] = {
    "wild": _SWITCH,
    "names": (None, Names.SUIT, Names.RANK),
    "skip": _SWITCH,
    "reverse": _SWITCH,
    "again": _SWITCH,
    "draw": tuple(range(11)),
    "backwards": _SWITCH,
    "clears": _SWITCH,
    "no_going_out": _SWITCH,
    "cost": (None, *range(101)),
    "own_colour": _SWITCH,
    "any_card": _SWITCH,
    "adds": _SWITCH,
    "all_draw": _SWITCH,
    "second_draws": _SWITCH,
    "cover": _SWITCH,
    "melee": _SWITCH,
    "cancels_cost": _SWITCH,
}

# Each preset's slots as they were when it was added here, so that changing it changes no code.
BASES = {
    "classic": "011M693A1C1M11N12Q84X8MF",
    "advanced": "011M68193A1C1M11N12G8DH8H6Q84V87X8MF",
    "family": "1M6778191C1H11K12M12N17H8H6Q84X8MFWBHF",
    "countdown": "021M67891C1H11K12M12N17H8H6Q84X8MFWBHF",
    "kids": "1M691C1N12Q84X8MF",
    "mau-mau": "1M6427591A1C1D2M12N12P8H6Q87T84X8MF",
    "pesten": "1M6617791A1C1K11M12N12G8XM8H8HT8P8SN8Q8QM8T8MM8X8MK9",
    "switch": "1M67791A1C1E1M12N12G84H8H6Q87W8DX8MFPBHFQBHJ4RBHFSBHJ4",
    "swedish-rummy": "011M6A1N12Q84X8MF",
    "rockaway": "031M65177N12G8JGRG1X8MF",
    "prsi": "1M642748191A1B1C1G11J11N12G87P8H6V84X8MF",
    "tschau-sepp": "1M6417591A1C1M12N12G8SN8P8H6Q87S8DT84X8MF",
    "makao": "1M67591A1C1E1G12M12N15G83H8H6J8H9K87T85W8HJ4X8MFGCHG3HCHF",
    "huit-americain": "1M6617791A1C1J11M12N12G8DH8H6Q84S8S1T87X8MC",
    "black-jack": "1M67791A1C1E1F1J11M12N12G84H8H6Q87W8DX8MFPBHFQBHJ4RBHFSBHJ4",
    "creights": (
        "031M62F788191B1C1H13M12N12R11S11T11G8HGWMT1H8HYTN1J8HGGRSM3K8QGRG1M8HRQSP3N8SSZZ1P8HRTRT"
        "6Q84R8MRJS8S8XGXT1X8MF"
    ),
    "last-one": "011M661768191A1B1C1H12M12N11Q11G8XGRG1H8H6J8HGGPJDK8HGGWMT1Q8MGXT1T87X8JRTWF",
}


def settings_after(last: str) -> dict[str, object]:
    """What rules that were stored when this was the last setting have for each later one."""
    later = list(SETTINGS)[list(SETTINGS).index(last) + 1 :]
    return {name: SETTINGS[name][0] for name in later}


def slots_of(rules: Rules) -> Slots:
    slots = {
        slot: values.index(getattr(rules, name))
        for slot, (name, values) in enumerate(SETTINGS.items())
    }
    for target, jobs in rules.cards.rows:
        slots[_FIRST_ROW + _ROWS.index(target)] = 1 + _number_of(jobs)
    return slots


def rules_from(preset: str, slots: Slots) -> Rules:
    """Raises LookupError for a slot or a value that these tables do not have."""
    if any(len(SETTINGS) <= slot < _FIRST_ROW for slot in slots):
        raise LookupError
    settings: dict[str, Any] = {
        name: values[slots.get(slot, 0)] for slot, (name, values) in enumerate(SETTINGS.items())
    }
    rows = {
        _ROWS[slot - _FIRST_ROW]: _jobs_from(value - 1)
        for slot, value in slots.items()
        if slot >= _FIRST_ROW and value
    }
    return Rules(preset, CardTable.of(rows), **settings)


def _number_of(jobs: Jobs) -> int:
    number = 0
    for name, values in reversed(JOBS.items()):
        number = number * len(values) + values.index(getattr(jobs, name))
    return number


def _jobs_from(number: int) -> Jobs:
    jobs: dict[str, Any] = {}
    for name, values in JOBS.items():
        number, place = divmod(number, len(values))
        jobs[name] = values[place]
    if number:
        raise LookupError
    return Jobs(**jobs)
