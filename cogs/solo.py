"""`/eights solo`: starting solo games, and coming back to them."""

from typing import Literal

from discord import app_commands

from bot.screens.solo.games import (
    PlayAgain,
    PlaySolo,
    PlayStandard,
    PlayWithFriends,
    StartAfresh,
    one_at_a_time,
)
from bot.services.solo import games, last_choice
from cogs.core.clicks import handles
from cogs.core.commands import eights
from cogs.core.request import Interaction, Request, TypedRules, answering
from cogs.lobby import opening
from cogs.rules import commands
from data.model.rules import SoloOptions
from engine.computers.difficulty import Difficulty
from engine.rules import MAX_PLAYERS


@eights.command(name="solo", description="Play against computers at once, or resume your solo game")
@app_commands.describe(
    rules="A preset, a rule set saved on this server, or a rules code",
    length="One round (default), or a match of several",
    computers="How many computers you play (default: 2)",
    difficulty="How well the computers play (default: easy)",
    partners="Play in pairs, with a computer as your partner",
)
@app_commands.autocomplete(rules=commands.suggest_rules)
async def solo_command(
    interaction: Interaction,
    rules: TypedRules | None = None,
    length: Literal["round", "match"] | None = None,
    computers: app_commands.Range[int, 1, MAX_PLAYERS - 1] | None = None,
    difficulty: Literal["easy", "medium", "hard"] | None = None,
    *,
    partners: bool | None = None,
) -> None:
    async with answering(interaction) as request:
        usual = SoloOptions()
        options = SoloOptions(
            rules,
            length,
            computers or usual.computers,
            Difficulty(difficulty or usual.difficulty),
            partners,
        )
        has_options = rules or length or computers or difficulty or partners is not None
        await play(request, options if has_options else None)


async def play(request: Request, options: SoloOptions | None, *, in_place: bool = False) -> None:
    """With no options, any game under way is the one wanted, or else one like the last."""
    context, league_id = request.context, request.league_id
    if options is None:
        plan = await last_choice.plan_for(context, league_id, request.person.id)
    else:
        plan = await games.plan_for(context, league_id, options)
    game = await games.start_or_resume(context, league_id, request.person, plan)
    if options and games.plan_of(game.table) != plan:
        brief = await games.in_brief(context, league_id, options, plan)
        await request.tell(one_at_a_time(request.t, game.table, brief))
        return
    if options:
        await last_choice.keep(context, game.table, options)
    await (request.update_hand(game) if in_place else request.post_hand(game))


@handles(PlaySolo)
async def play_solo(request: Request, _: PlaySolo) -> None:
    await play(request, None)


@handles(PlayStandard)
async def play_standard(request: Request, _: PlayStandard) -> None:
    await play(request, SoloOptions(), in_place=True)


@handles(PlayAgain)
async def play_again(request: Request, action: PlayAgain) -> None:
    context = request.context
    plan = games.plan_of((await context.games.get(action.game)).table, action.difficulty)
    game = await games.start_or_resume(context, request.league_id, request.person, plan)
    if games.plan_of(game.table) == plan:
        await last_choice.keep_repeated(context, game.table)
    await request.update_hand(game)


@handles(StartAfresh)
async def start_afresh(request: Request, action: StartAfresh) -> None:
    context, league_id = request.context, request.league_id
    options = SoloOptions(
        action.rules or None, action.length or None, action.computers, action.difficulty
    )
    plan = await games.plan_for(context, league_id, options)
    game = await games.start_afresh(context, league_id, request.person, plan, action.game)
    if games.plan_of(game.table) == plan:
        await last_choice.keep(context, game.table, options)
    await request.update_hand(game)


@handles(PlayWithFriends)
async def play_with_friends(request: Request, action: PlayWithFriends) -> None:
    solo = (await request.context.games.get(action.solo_game)).table
    await opening.open_here(
        request, await games.plan_for_friends(request.context, request.league_id, solo)
    )
