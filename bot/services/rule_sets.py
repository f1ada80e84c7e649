"""Finding rules by name, and a server's saved rule sets."""

from dataclasses import replace

from bot.services import limits
from bot.services.refusals import No, Refused
from bot.services.room import Room
from data import rule_sets, seasons, servers
from data.rule_sets import RuleSet, fold
from engine.presets import CLASSIC, PRESETS
from engine.rules import Length, Rules

_PRESETS = [RuleSet(name, rules) for name, rules in PRESETS.items()]
SEASON = "season"  # the name of whatever rules the season has fixed


def clean_name(name: str) -> str:
    name = " ".join(name.split())
    if not fold(name) or len(name) > limits.NAME_LENGTH:
        raise Refused(No.BAD_NAME)
    return name


async def on_offer(room: Room, guild_id: int) -> list[RuleSet]:
    fixed = (await seasons.current(room.db, guild_id)).rule_set
    ranked = [RuleSet(SEASON, fixed.rules)] if fixed else []
    return [*ranked, *await rule_sets.saved(room.db, guild_id), *_PRESETS]


async def find(room: Room, guild_id: int, name: str | None, length: str | None = None) -> RuleSet:
    """With no name: the season's ranked rules, or else the server's default, or else classic."""
    offered = {fold(each.name): each for each in await on_offer(room, guild_id)}
    if name is None and SEASON not in offered:
        name = await rule_sets.default(room.db, guild_id) or CLASSIC.preset
    found = offered.get(SEASON if name is None else fold(name))
    if found is None:
        raise Refused(No.NO_SUCH_RULES, ", ".join(each.name for each in offered.values()))
    if found.name == SEASON:  # results are kept under the rules' own name
        found = (await seasons.current(room.db, guild_id)).rule_set or found
    if length is None:
        return found
    if found.rules.length is Length.COUNTDOWN:
        raise Refused(No.COUNTDOWN_HAS_NO_LENGTH)
    return replace(found, rules=replace(found.rules, length=Length(length)))


async def save(room: Room, guild_id: int, name: str, rules: Rules) -> tuple[RuleSet, bool]:
    """Also says whether it took the place of a set of the same name."""
    rule_set = RuleSet(clean_name(name), rules)
    if reserved(name):
        raise Refused(No.PRESET_NAME)
    async with room.db.transaction() as tx:
        names = {fold(each.name) for each in await rule_sets.saved(tx, guild_id)}
        replaces = fold(name) in names
        if not replaces and len(names) >= limits.SAVED_RULE_SETS:
            raise Refused(No.TOO_MANY_RULE_SETS)
        await rule_sets.save(tx, guild_id, rule_set)
    return rule_set, replaces


async def delete(room: Room, guild_id: int, name: str) -> RuleSet:
    if reserved(name):
        raise Refused(No.PRESET_NAME)
    found = await find(room, guild_id, name)
    async with room.db.transaction() as tx:
        await rule_sets.delete(tx, guild_id, name)
    return found


async def set_default(room: Room, guild_id: int, name: str) -> RuleSet:
    if fold(name) == SEASON:
        raise Refused(No.SEASON_IS_NO_DEFAULT)
    found = await find(room, guild_id, name)
    async with room.db.transaction() as tx:
        await servers.ensure(tx, guild_id, room.now())
        await rule_sets.set_default(tx, guild_id, found.name)
    return found


def reserved(name: str) -> bool:
    return fold(name) in (SEASON, *map(fold, PRESETS))
