"""A manager's corrections: void games, and people kept off the boards."""

from bot.services import league_updates
from bot.services.context import Context
from bot.services.refusals import Problem, Refused
from data import league_log, members, seasons, voids
from data.game_table import Person
from data.league_log import Action, Entry
from data.members import Member
from data.rule_sets import squeeze


async def known_people(context: Context, guild_id: int) -> list[Member]:
    return await members.every(context.db, guild_id)


async def find_person(context: Context, guild_id: int, typed: str) -> Person:
    """By mention, id or name. Discord's own picker has nobody who has left the server."""
    known = [member.person for member in await known_people(context, guild_id)]
    found = [person for person in known if str(person.id) == typed.strip(" <@!#>")]
    for spelling in (str, lambda name: squeeze(name).removeprefix("@")):
        found = found or [each for each in known if spelling(each.name) == spelling(typed)]
    if len(found) != 1:
        raise Refused(Problem.SEVERAL_PLAYERS if found else Problem.NO_SUCH_PLAYER, typed)
    return found[0]


async def set_void(
    context: Context, guild_id: int, by: Person, game_id: str, void: bool, reason: str
) -> Entry:
    """Follow with `league.recompute_ratings`, as after every change of what is void."""
    async with context.db.transaction() as tx:
        found = await voids.of_game(tx, guild_id, game_id)
        if found is None:
            raise Refused(Problem.NO_SUCH_RESULT, game_id)
        if found.void == void:
            raise Refused(Problem.ALREADY_VOID if void else Problem.NOT_VOID)
        action = Action.VOIDED if void else Action.RESTORED
        entry = Entry(context.now(), action, by, game_id, reason)
        logged = await league_log.add(tx, guild_id, entry)
        if void:
            await voids.add(tx, [found.number], logged)
        else:
            await voids.lift_from_result(tx, found.number)
        await league_updates.set_void(tx, guild_id, [found], void)
    return entry


async def void_games_of(
    context: Context, guild_id: int, by: Person, player: Person, other: Person | None, reason: str
) -> Entry:
    """Every game of the player, or every game that both were in."""
    async with context.db.transaction() as tx:
        found = await voids.of_people(tx, guild_id, player.id, (other or player).id)
        counting = [each for each in found if not each.void]
        if not counting:
            raise Refused(Problem.NOTHING_TO_VOID)
        count = str(len(counting))
        entry = Entry(context.now(), Action.VOIDED_GAMES, by, count, reason, player, other)
        logged = await league_log.add(tx, guild_id, entry)
        await voids.add(tx, [each.number for each in found], logged)
        await league_updates.set_void(tx, guild_id, counting, void=True)
    return entry


async def restore_games_of(
    context: Context, guild_id: int, by: Person, player: Person, other: Person | None, reason: str
) -> Entry:
    """Undoes `void_games_of`. A game that was also struck for another reason stays void."""
    async with context.db.transaction() as tx:
        if not await voids.lift_from_people(tx, guild_id, player.id, other.id if other else None):
            raise Refused(Problem.NOTHING_TO_RESTORE)
        held = await voids.held(tx, guild_id)
        found = await voids.of_people(tx, guild_id, player.id, player.id)
        freed = [each for each in found if each.void and each.number not in held]
        count = str(len(freed))
        entry = Entry(context.now(), Action.RESTORED_GAMES, by, count, reason, player, other)
        await league_log.add(tx, guild_id, entry)
        await league_updates.set_void(tx, guild_id, freed, void=False)
    return entry


async def set_hidden(
    context: Context, guild_id: int, by: Person, player: Person, hidden: bool, reason: str
) -> Entry:
    """Their games still count for everyone else, and seasons that have ended stay as they are."""
    async with context.db.transaction() as tx:
        since = (await seasons.current(tx, guild_id)).number if hidden else None
        if not await members.set_hidden(tx, guild_id, player.id, since):
            raise Refused(Problem.ALREADY_HIDDEN if hidden else Problem.NOT_HIDDEN)
        entry = Entry(context.now(), Action.HID if hidden else Action.UNHID, by, "", reason, player)
        await league_log.add(tx, guild_id, entry)
    return entry
