"""Rules as a short code, such as `C8-1C76-SAQR-TN10-0T0`, that people keep and pass on.

Codes are out in the world, so the tables here only ever grow at their ends.

A code is `C8`, then digits in Crockford's base 32: a list of numbers, and a four-digit checksum.
The numbers are the version, the base, and a slot and a value for each difference from that base.
A number takes four bits a digit, lowest first, and a digit's fifth bit says that more follow.
"""

import re
import unicodedata
from binascii import crc_hqx
from collections.abc import Iterable, Iterator
from itertools import accumulate
from textwrap import wrap

from data.stored.code_slots import BASES, Slots, rules_from, slots_of
from engine.rules import Rules

VERSION = 1
LONGEST = 1000  # characters that are read, which is twice the longest code

_MOST_STARTS = 10  # that are tried, since each costs a checksum for every word after it
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_START = re.compile(r"(?<![A-Z0-9])C8(?=[\W_]*[A-Z0-9])")
_WITHOUT_START = re.compile(r"(?=.*\d)[A-Z0-9]{4}-[A-Z0-9]{4}-")


class DamagedCode(ValueError):
    pass


class NewerCode(ValueError):
    """It is whole, but a later release wrote it."""


def write(rules: Rules) -> str:
    names = list(BASES)
    base = names.index(rules.preset) if rules.preset in BASES else 0
    ours, theirs = slots_of(rules), _slots(_numbers(BASES[names[base]]))
    numbers = [VERSION, base]
    for slot in sorted(ours | theirs):
        if ours.get(slot, 0) != theirs.get(slot, 0):
            numbers += [slot, ours.get(slot, 0)]
    return sealed(numbers)


def base_rules(name: str) -> Rules:
    """A preset as it was when codes first knew it, whatever it has become since."""
    return rules_from(name, _slots(_numbers(BASES[name])))


def sealed(numbers: Iterable[int]) -> str:
    body = digits(numbers)
    return "-".join(["C8", *wrap(body + _checksum(body), 4)])


def read(typed: str) -> Rules | None:
    """The code in what was typed or pasted, whatever stands around it. None if there is none."""
    text = unicodedata.normalize("NFKC", typed[:LONGEST]).upper()[:LONGEST]
    starts = list(_START.finditer(text))[:_MOST_STARTS]
    if not (starts or _WITHOUT_START.search(text)):
        return None
    for start in starts:
        pieces = re.findall("[A-Z0-9]+", text[start.end() :].translate(_LOOK_ALIKES))
        # Words may follow the code, and only the checksum tells where it ends.
        for code in reversed(list(accumulate(pieces))):
            if len(code) > 4 and _checksum(code[:-4]) == code[-4:]:
                return _rules(code[:-4])
    raise DamagedCode


def is_code(typed: str) -> bool:
    """Whether it holds a whole one."""
    try:
        return read(typed) is not None
    except (DamagedCode, NewerCode):
        return False


def _rules(body: str) -> Rules:
    if body[0] != digits([VERSION]):
        raise NewerCode
    try:
        _, base, *changes = _numbers(body)
        changed = _slots(changes)
    except ValueError:
        raise DamagedCode from None
    try:
        name = list(BASES)[base]
        return rules_from(name, _slots(_numbers(BASES[name])) | changed)
    except LookupError:
        raise NewerCode from None


def _slots(numbers: Iterable[int]) -> Slots:
    listed = list(numbers)
    return dict(zip(listed[::2], listed[1::2], strict=True))


def digits(numbers: Iterable[int]) -> str:
    written = ""
    for number in numbers:
        while number > 15:
            written += _DIGITS[16 + number % 16]
            number //= 16
        written += _DIGITS[number]
    return written


def _numbers(body: str) -> Iterator[int]:
    number = shift = 0
    for value in map(_DIGITS.index, body):
        number, shift = number | value % 16 << shift, shift + 4
        if value < 16:
            yield number
            number = shift = 0
    if shift:
        raise DamagedCode


def _checksum(body: str) -> str:
    total = crc_hqx(body.encode(), 0xFFFF)
    return "".join(_DIGITS[total >> shift & 31] for shift in (15, 10, 5, 0))
