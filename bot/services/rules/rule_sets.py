"""Finding rules by name, and a server's saved rule sets."""

from collections.abc import Collection
from dataclasses import replace

from bot.services.core.context import Context
from bot.services.core.refusals import Refused
from bot.services.rules.offers import PRESET_PREFIX, SEASON, Offer, Source, meant
from bot.services.rules.refusals import (
    BAD_NAME,
    COUNTDOWN_HAS_NO_LENGTH,
    FIXED_BY_SEASON,
    NAME_LENGTH,
    PRESET_NAME,
    SAVED_RULE_SETS,
    SEASON_IS_NO_DEFAULT,
    TOO_MANY_RULE_SETS,
)
from data import rules as rule_sets
from data.core import servers
from data.db.database import Sql
from data.league import seasons
from data.model.game import Game
from data.model.rules import RuleSet, fold, squeeze
from data.model.venue import LeagueId
from engine.conflicts import conflict
from engine.presets import CLASSIC, PRESETS
from engine.rules import Length, Rules

_PRESETS = [RuleSet(name, rules) for name, rules in PRESETS.items()]


async def on_offer(sql: Sql, league_id: LeagueId) -> list[Offer]:
    fixed = (await seasons.current(sql, league_id)).rule_set
    saved = await rule_sets.saved(sql, league_id)
    taken = {fold(each.name) for each in saved}
    return [
        *([Offer(SEASON, fixed, Source.SEASON)] if fixed else []),
        *(Offer(each.name, each, Source.SAVED) for each in saved),
        *(
            Offer(PRESET_PREFIX * (fold(each.name) in taken) + each.name, each, Source.PRESET)
            for each in _PRESETS
        ),
    ]


def clean_name(name: str) -> str:
    name = " ".join(name.split())
    if not fold(name) or len(name) > NAME_LENGTH:
        raise Refused(BAD_NAME)
    return name


async def find(
    context: Context,
    league_id: LeagueId,
    name: str | None,
    length: str | None = None,
    *,
    to_fix: bool = False,
) -> RuleSet:
    return await find_in(context.db, league_id, name, length, to_fix=to_fix)


async def find_in(
    sql: Sql, league_id: LeagueId, name: str | None, length: str | None, *, to_fix: bool = False
) -> RuleSet:
    """With no name: the season's ranked rules, or else the server's default, or else classic.

    A preset that the season has fixed stays as it was then, so that games under its name stay
    ranked when a release changes it. `to_fix`: the rules are for a season to fix now.
    """
    offers = await on_offer(sql, league_id)
    fixed = next((each.rule_set for each in offers if each.source is Source.SEASON), None)
    if name is None:
        name = SEASON if fixed else await server_default(sql, league_id)
    offer = meant(offers, name)
    found = offer.rule_set
    if to_fix and offer.source is Source.CODE:  # or the preset's name would come to mean these
        found = replace(found, name=_short_code(offer))
    elif fixed and not to_fix and offer.source is Source.PRESET and offer.key == fixed.name:
        found = replace(found, rules=replace(fixed.rules, length=found.rules.length))
    return found if length is None else with_length(found, length)


def with_length(found: RuleSet, length: str) -> RuleSet:
    if found.rules.length is Length.COUNTDOWN:
        raise Refused(COUNTDOWN_HAS_NO_LENGTH)
    found = replace(found, rules=replace(found.rules, length=Length(length)))
    if reason := conflict(found.rules):
        raise Refused(reason)
    return found


def with_partners(found: RuleSet, *, partners: bool | None) -> RuleSet:
    """None: as the rules say. Changed, they are no longer the ones saved under their name."""
    if partners is None or partners == found.rules.partners:
        return found
    return RuleSet(found.rules.preset, replace(found.rules, partners=partners))


async def server_default(sql: Sql, league_id: LeagueId) -> str:
    return await rule_sets.default(sql, league_id) or CLASSIC.preset


def _short_code(offer: Offer) -> str:
    fits = len(offer.key) <= NAME_LENGTH
    return offer.key if fits else offer.key[: NAME_LENGTH - 1] + "…"


async def save(
    context: Context, league_id: LeagueId, name: str, rules: Rules, game_id: str | None = None
) -> tuple[RuleSet, bool]:
    """Also says whether a set was replaced. The game that they came from then goes by the name."""
    rule_set = RuleSet(clean_name(name), rules)
    async with context.db.transaction() as tx:
        saved = await rule_sets.saved(tx, league_id)
        old = _named(saved, name)
        if old is None and _built_in(name):
            raise Refused(PRESET_NAME)
        if old is None and len(saved) >= SAVED_RULE_SETS:
            raise Refused(TOO_MANY_RULE_SETS)
        if old and old.rules != rules:
            await _check_not_fixed(tx, league_id, old)
        if old and fold(old.name) != fold(name):  # the server's default may go by that spelling
            rule_set = replace(rule_set, name=old.name)
        await servers.ensure(tx, league_id, context.now())
        await rule_sets.save(tx, league_id, rule_set)

    def rename(game: Game) -> Game:
        each = game.table
        if each.id == game_id and each.rules == rules:
            return replace(game, table=replace(each, rules_name=rule_set.name))
        if old and old.rules != rules and each.rules_name == old.name:
            return replace(game, table=replace(each, rules_name=each.rules.preset))
        return game

    for game in context.open_games.of_server(league_id):
        await context.games.change(game.table.id, rename)
    return rule_set, old is not None


async def delete(context: Context, league_id: LeagueId, name: str) -> RuleSet:
    async with context.db.transaction() as tx:
        offers = await on_offer(tx, league_id)
        found = _named(await rule_sets.saved(tx, league_id), name)
        if found is None:
            if _built_in(name) or (offer := meant(offers, name)).source is not Source.SAVED:
                raise Refused(PRESET_NAME)
            found = offer.rule_set
        await _check_not_fixed(tx, league_id, found)
        await rule_sets.delete(tx, league_id, found.name)
    return found


async def _check_not_fixed(sql: Sql, league_id: LeagueId, rule_set: RuleSet) -> None:
    """Or two different rules would go by one name, and only one of them be ranked."""
    fixed = (await seasons.current(sql, league_id)).rule_set
    if fixed is None or fold(fixed.name) != fold(rule_set.name):
        return
    if replace(rule_set.rules, length=fixed.rules.length) == fixed.rules:  # and not a preset's
        raise Refused(FIXED_BY_SEASON, rule_set.name)


def _named(offered: Collection[RuleSet], name: str) -> RuleSet | None:
    """The closer spelling first, as a server may have saved both "Pub night" and "Pubnight"."""
    matches = (each for key in (fold, squeeze) for each in offered if key(each.name) == key(name))
    return next(matches, None)


async def set_default(context: Context, league_id: LeagueId, name: str) -> RuleSet:
    if squeeze(name) == SEASON:
        raise Refused(SEASON_IS_NO_DEFAULT)
    async with context.db.transaction() as tx:
        offer = meant(await on_offer(tx, league_id), name)
        if offer.source is Source.SEASON:
            raise Refused(SEASON_IS_NO_DEFAULT)
        await servers.ensure(tx, league_id, context.now())
        await rule_sets.set_default(tx, league_id, offer.key)
    name = _short_code(offer) if offer.source is Source.CODE else offer.key
    return replace(offer.rule_set, name=name)


def _built_in(name: str) -> bool:
    return squeeze(name).removeprefix(PRESET_PREFIX) in map(squeeze, (SEASON, *PRESETS))
