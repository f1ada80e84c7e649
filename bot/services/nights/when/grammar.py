"""The ways to account for every token. All languages share one grammar.

A rule is a regular expression over what `tokens` makes. A word in capitals is one of `_PARTS`, or
a token with that meaning. With `=` after it, the meaning's value is kept under its name.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

Said = dict[str, str]  # what the rules' named groups matched
MINUTES_IN = {"weeks": 7 * 24 * 60, "days": 24 * 60, "hours": 60} | dict.fromkeys(
    ("minutes", "odd_minutes", "and_half", "after", "span"), 1
)

_PARTS = {
    "HOUR": r"(?: (?P<hour>\d\d?); | NUMBER= )",
    "LEAD": r"(?P<lead> (?:ABOUT? AT){1,2} | FROM AT? )",
    "DATE": r"(?P<date>\d\d?)",
    "NTH": r"(?:-;)? ORDINAL",
    "FULL_YEAR": r"(?: OF? (?P<year>\d{4})\.?; YEAR? )",
    "DAY_LEAD": r"(?:ON|OF)? THE?",
    "WHICH": r"(?: (?P<this>THIS) | (?P<coming>COMING) | (?P<next>NEXT) )",
    "COUNT": r"(?: \d{1,4}(?:[.,](?:\d|[27]5))?; | AMOUNT | NUMBER )",
    "END": r"""(?P<end> (?P<end_hour>[01]?\d|2[0-4]) (?:[:.][0-5]\d)?; (?P<end_unit>OCLOCK
        (?:\d\d;)?)? (?:[^;]*<half=(?P<end_half>..)>[^;]*;)? | CLOCK )""",
    "LENGTH": r"""(?:(?P<weeks>COUNT) WEEKS)? (?:AND? (?P<days>COUNT) DAYS)?
        (?:AND? (?P<hours>COUNT) (?:[^;]*<after=(?P<and_half>30)>[^;]*;)? HOURS
            (?:AFTER=|(?P<odd_minutes>[0-5]\d);)?)?
        (?:AND? (?P<minutes>COUNT) MINUTES)? | SPAN=""",
}
_TIMES = (
    r"(?P<hour>\d\d?) (?::|\.(?=\d[05])(?!05\.|10\.)) (?P<minute>\d\d) "  # "20.05." is a date
    r"(?::00(?:\.0+)?)? \.?; (?P<unit>OCLOCK)?",
    r"(?P<hour>\d\d?); (?P<unit>OCLOCK)? PLUS (?P<minute>\d\d); MINUTES?",
    r"HOUR (?P<unit>OCLOCK) (?:(?P<minute>\d\d); MINUTES?)?",
    r"(?P<hour>\d\d?) (?P<minute>00|15|30|45); (?P<unit>OCLOCK)?",
    r"(?P<hour>1[0-2]|[1-9]); (?P<minute>[0-5][05]); (?P<spaced>)",
    r"(?P<hour>1[3-9]|2[0-3]); -; (?P<minute>00|30|45); (?P<alone>)",
    r"HOUR (?P<alone>)",
    r"HOUR OCLOCK? AFTER=",
    r"SHIFT= HOUR OCLOCK?",
    r"(?P<by>5|10|20|25); MINUTES? (?:PAST|(?P<before>BEFORE)) HOUR OCLOCK?",
    r"(?:12(?::00)?;)? CLOCK=",
)
_RULES = {
    "time": [
        rf"LEAD? {time} HALF=? {end}"
        for time in _TIMES
        for end in ("", r"(?:-;|–;|TO|(?P<upto>UPTO)|(?P<between>AND)) AT? END")
    ],
    "part": [r"(?P<preposition>IN|AT|ON|OF)? THE? PERIOD=", r"(?P<today>THIS) PERIOD="],
    "relative": [r"DAY_LEAD DAY="],
    "named": [
        r"DAY_LEAD WHICH? WEEKDAY=",
        r"DAY_LEAD WEEKDAY= WHICH",
        r"DAY_LEAD WHICH? WEEKDAY= DATE;",
    ],
    "week": [r"DAY_LEAD (?: (?P<next_week>NEXT_WEEK) | THIS_WEEK )"],
    "dated": [
        r"DAY_LEAD (?P<iso>(?P<year>\d{4}) (?:[/.]|;-;) (?P<month>\d\d?) (?:[/.]|;-;) DATE;) "
        r"(?P<t>T)?",
        r"DAY_LEAD (?P<first>\d\d?) (?P<mark>[/.]|\.;|;-;) DATE "
        r"(?: (?P=mark) (?P<year>\d{4}) | (?<!;\d)(?<!;\d\d)(?P=mark) (?P<yy>\d\d) )? \.?; YEAR?",
        r"DAY_LEAD DATE \.?; (?:NTH)? OF? MONTH= FULL_YEAR?",
        r"DAY_LEAD DATE; -; MONTH= (?:-; (?P<year>\d{4});)?",
        r"(?P<month_first>) ON? MONTH= THE? DATE \.?; (?:NTH)? FULL_YEAR?",
        r"ON? THE DATE;",
        r"DAY_LEAD DATE (?:\.; | ; NTH)",
    ],
    "wait": [
        r"(?P<in>IN)? (?:LENGTH) (?: (?P<from_now>FROM_NOW) | (?P<later>LATER) )?",
        r"(?P<in>IN) (?P<hours>\d\d?) : (?P<odd_minutes>[0-5]\d); HOURS",
        r"(?P<ago>EARLIER) (?:LENGTH)",
        r"(?:LENGTH) (?P<ago>AGO)",
        r"(?P<ago>NOW)",
    ],
}


def parse(tokens: list[str]) -> list[Said]:
    text = "".join(f"{token};" for token in tokens)
    edges = [0, *accumulate(len(token) + 1 for token in tokens)]

    @cache
    def ways_from(start: int) -> list[Said]:
        if start == len(text):
            return [{}]
        ways = [
            said | rest
            for end, said in _phrases(text, start, [each for each in edges if each > start])
            for rest in ways_from(end)
            if not said.keys() & rest.keys()
        ]
        if start and text.startswith("–;", start):  # as in "8 January – 8pm"
            ways += filter(None, ways_from(start + 2))
        return ways

    return [said for said in ways_from(0) if _holds_together(said)]


def _phrases(text: str, start: int, ends: list[int]) -> Iterator[tuple[int, Said]]:
    for kind, rule in _compiled():
        for end in ends if rule.match(text, start) else ():
            if found := rule.fullmatch(text, start, end):
                kept = {name: got for name, got in found.groupdict().items() if got is not None}
                yield end, {kind: found[0]} | kept


def _holds_together(said: Said) -> bool:
    needs_from = "between" in said or ("upto" in said and "alone" in said)
    if needs_from and "<from>" not in said.get("lead", ""):
        return False
    if "spaced" in said and "half" not in said:
        return False
    if "t" in said and "end" in said:  # it is an offset
        return False
    if "week" in said and said.keys() & {"this", "coming", "next"}:
        return False
    if "wait" in said and len(said.keys() & _RULES.keys()) > 1:  # only as "in 2 days at 8pm"
        return bool(said.keys() & {"in", "from_now", "later"}) and is_whole_days(said)
    return bool(said) and ("wait" not in said or bool(said.keys() & {*MINUTES_IN, "ago"}))


def is_bare_wait(said: Said) -> bool:
    return "wait" in said and not said.keys() & {"in", "from_now", "later", "ago"}


def is_whole_days(said: Said) -> bool:
    counts = [count(said, unit) for unit in ("weeks", "days")]
    shorter = said.keys() & {"hours", "minutes", "span", "ago"}
    return any(counts) and not shorter and all(each.is_integer() for each in counts)


def count(said: Said, name: str) -> float:
    """Of a group that matched a number or a word for one."""
    found = re.search(r"(?:^|<(?:amount|number)=)(-?[\d.,]+)", said.get(name, "0"))
    return float(found[1].replace(",", ".")) if found else 0


@cache
def _compiled() -> list[tuple[str, re.Pattern[str]]]:
    return [
        (kind, re.compile(_expand(rule), re.VERBOSE))
        for kind, rules in _RULES.items()
        for rule in rules
    ]


def _expand(rule: str) -> str:
    def part(found: re.Match[str]) -> str:
        if found[1] in _PARTS:
            return f"(?:{_expand(_PARTS[found[1]])})"
        name = found[1].lower()
        value = f"=(?P<{name}>[^>]+)" if found[2] else "(?:=[^>]+)?"
        return f"(?:[^;]*<{name}{value}>[^;]*;)"

    return re.sub(r"([A-Z][A-Z_]+|T)(=)?", part, rule)
