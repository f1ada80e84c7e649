"""Starting solo games, and coming back to them."""

from dataclasses import replace

from bot.screens.actions.solo import PlayAgain, PlaySolo, StartAfresh
from bot.screens.solo import one_at_a_time
from bot.services import solo
from bot.services.solo import Options
from cogs.helpers.click_routes import handles
from cogs.helpers.request import Request


async def play(request: Request, options: Options | None) -> None:
    """With no options, any game under way is the one wanted."""
    context, league_id = request.context, request.league_id
    plan = await solo.plan_for(context, league_id, options or Options())
    game = await solo.start_or_resume(context, league_id, request.person, plan)
    if options is None or solo.plan_of(game.table) == plan:
        await request.post_hand(game)
    else:
        # What was typed can be longer than a button's id.
        named = replace(options, rules=options.rules and plan.rule_set.name)
        await request.tell(one_at_a_time(request.t, game.table, named))


@handles(PlaySolo)
async def play_solo(request: Request, _: PlaySolo) -> None:
    await play(request, None)


@handles(PlayAgain)
async def play_again(request: Request, action: PlayAgain) -> None:
    context = request.context
    plan = solo.plan_of((await context.games.get(action.game)).table, action.difficulty)
    await request.update_hand(
        await solo.start_or_resume(context, request.league_id, request.person, plan)
    )


@handles(StartAfresh)
async def start_afresh(request: Request, action: StartAfresh) -> None:
    context, league_id = request.context, request.league_id
    options = Options(
        action.rules or None, action.length or None, action.computers, action.difficulty
    )
    plan = await solo.plan_for(context, league_id, options)
    await request.update_hand(
        await solo.start_afresh(context, league_id, request.person, plan, action.game)
    )
