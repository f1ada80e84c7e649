"""The times of day that a phrase can mean, as minutes from the start of the day that it names."""

from bot.services.nights.when.grammar import Said

DAY, HALF_DAY = 24 * 60, 12 * 60
# From which hour to which. They run past 24 where the small hours belong to the day before.
PERIODS = {
    "morning": (0, 13),
    "afternoon": (12, 22),
    "evening": (15, 25),
    "night": (17, 30),
    "late": (20, 31),  # where the word for night is not also that for evening
}


def meant(said: Said, *, english: bool) -> list[int]:
    """The likeliest first, and none if the words contradict each other."""
    if "/" in said.get("shift", ""):  # "half 8" is 8:30 in Britain, and 7:30 across the sea
        shifts = said["shift"].split("/")
        return [at for each in shifts for at in meant(said | {"shift": each}, english=english)]
    if "clock" in said:
        return [] if "half" in said else _within_period(said, [int(said["clock"])])
    times = _on_the_clock(said, english=english)
    if "period" not in said:
        # "Friday 12am" is said of either end of Friday.
        is_loose = "year" not in said
        return [at for each in times for at in [each + DAY] * (each < 60 and is_loose) + [each]]
    times = _within_period(said, times)
    # "Saturday night 1am" is on Sunday, but "sobota 1 w nocy" may be either.
    follows_day = english and "preposition" not in said and said.get("day") != "0"
    is_midnight = times == [DAY] and said.get("hour") not in ("0", "00")
    return times + [
        each - DAY for each in times if each >= DAY and not (follows_day or is_midnight)
    ]


def _within_period(said: Said, times: list[int]) -> list[int]:
    start, end = PERIODS.get(said.get("period", ""), (0, 24.5))
    return [at for each in times for at in (each, each + DAY) if start <= at / 60 < end]


def _on_the_clock(said: Said, *, english: bool) -> list[int]:
    written = said.get("hour") or said["number"]
    hour, minute, half = int(written), int(said.get("minute", 0)), said.get("half")
    shift = _shift(said)
    at = hour * 60 + minute + shift
    if minute > 59 or not 0 <= at <= DAY or (hour > 12 and "end_half" in said and "alone" in said):
        return []
    if hour > 12 or hour == 0:
        return [at] if half in (None, "pm" if 12 < hour < 24 else "am") else []
    morning, evening = at % HALF_DAY, at % HALF_DAY + HALF_DAY
    if half and not (hour == 12 and shift < 0):
        return [morning if half == "am" else evening]
    if "end_half" in said:  # "8-10pm" is the shorter of the two stretches
        end = int(said["end_hour"]) % 12 * 60 + HALF_DAY * (said["end_half"] == "pm")
        return [min(morning, evening, key=lambda start: (end + 59 - start) % DAY)]
    if "period" not in said and not shift and _is_24_hour(said, written, english=english):
        return [at]
    return [evening, morning]


def _shift(said: Said) -> int:
    by = int(said.get("by", 0)) * (-1 if "before" in said else 1)
    return by + int(said.get("shift", 0)) + int(said.get("after", 0))


def _is_24_hour(said: Said, hour: str, *, english: bool) -> bool:
    if hour.startswith("0"):
        return True
    if hour == "12":
        return "minute" in said or ("unit" in said and not english)
    is_written_out = "iso" in said or ("year" in said and not english)
    return is_written_out and len(hour) == 2 and "minute" in said
