"""Clicks on the host's house-rule menus."""

from collections.abc import Awaitable

from bot.screens.kit.refusals import refusal_words
from bot.screens.rules.actions import (
    AskCode,
    AskTarget,
    EditRules,
    SetRule,
    SetTarget,
    ShowCardJobs,
    ShowCode,
    UseCode,
    UseRules,
)
from bot.screens.rules.editor import code_form, code_screen, editor_screen, target_form
from bot.screens.rules.explanation import rules_pages
from bot.services.core.refusals import UNKNOWN_BUTTON, Refused
from bot.services.lobby import arranging
from bot.services.rules import rule_sets
from bot.services.rules.refusals import BAD_TARGET
from cogs.core.clicks import handles
from cogs.core.request import Request
from data.model.game import Game
from engine.conflicts import Conflict
from engine.house_rules import SETTINGS, choices, chosen
from engine.rules import TARGETS


@handles(EditRules)
async def edit_rules(request: Request, action: EditRules) -> None:
    await _show(request, action.game, action.page)


@handles(UseRules)
async def use_rules(request: Request, action: UseRules) -> None:
    await _edit(request, action.game, 0, _use(request, action.game, action.choice))


@handles(AskCode)
async def ask_code(request: Request, action: AskCode) -> None:
    table = arranging.hosted_lobby(await request.context.games.get(action.game), request.person.id)
    await request.answer.open_form(code_form(request.t, table))


@handles(UseCode)
async def use_code(request: Request, action: UseCode) -> None:
    await _edit(request, action.game, 0, _use(request, action.game, action.choice))


async def _use(request: Request, game_id: str, typed: str) -> Game:
    found = await rule_sets.find(request.context, request.league_id, typed)
    return await arranging.use_rules(request.context, game_id, request.person.id, found)


@handles(ShowCode)
async def show_code(request: Request, action: ShowCode) -> None:
    await request.tell(code_screen((await request.context.games.get(action.game)).table))


@handles(ShowCardJobs)
async def show_card_jobs(request: Request, action: ShowCardJobs) -> None:
    table = (await request.context.games.get(action.game)).table
    await request.tell(rules_pages(request.t, table.rules_name, table.rules)[-1])


@handles(SetRule)
async def set_rule(request: Request, action: SetRule) -> None:
    context, game_id = request.context, action.game
    if action.setting not in SETTINGS:  # a menu drawn by an earlier release
        raise Refused(UNKNOWN_BUTTON)
    offered = choices((await context.games.get(game_id)).table.rules, action.setting)
    if action.choice >= len(offered):  # a menu drawn for another preset
        raise Refused(Conflict.UNKNOWN_RULES)
    choice = offered[action.choice]
    await _edit(request, game_id, action.page, _choose(request, game_id, action.setting, choice))


@handles(AskTarget)
async def ask_target(request: Request, action: AskTarget) -> None:
    table = arranging.hosted_lobby(await request.context.games.get(action.game), request.person.id)
    await request.answer.open_form(target_form(request.t, table))


@handles(SetTarget)
async def set_target(request: Request, action: SetTarget) -> None:
    typed = action.choice.strip()
    if not (typed.isdecimal() and int(typed) in TARGETS):
        raise Refused(BAD_TARGET)
    await _edit(request, action.game, 0, _choose(request, action.game, "target", int(typed)))


async def _choose(request: Request, game_id: str, setting: str, choice: object) -> Game:
    return await arranging.change_rules(
        request.context, game_id, request.person.id, lambda rules: chosen(rules, setting, choice)
    )


async def _edit(request: Request, game_id: str, page: int, change: Awaitable[Game]) -> None:
    """A refused choice redraws the menus too, or they would go on showing it."""
    try:
        await change
    except Refused as refused:
        await _show(request, game_id, page, refusal_words(request.t, refused))
    else:
        await _show(request, game_id, page)


async def _show(request: Request, game_id: str, page: int, notice: str = "") -> None:
    table = arranging.hosted_lobby(await request.context.games.get(game_id), request.person.id)
    offered = await rule_sets.on_offer(request.context.db, table.league_id)
    await request.show_privately(editor_screen(request.t, table, offered, page, notice))
