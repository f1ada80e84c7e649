"""Clicks on the card editor."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.screens.kit.refusals import refusal_words
from bot.screens.rules.actions import (
    AddJokers,
    AskCost,
    EditCard,
    EditCards,
    PickCard,
    ResetCard,
    SetCost,
    SetOtherJobs,
    SetPenalty,
    SetPlaying,
)
from bot.screens.rules.card_editor import WAYS_TO_PLAY, card_editor_screen, cost_form, way_of
from bot.screens.rules.card_jobs import SWITCHES
from bot.services.core.refusals import Refused
from bot.services.lobby import arranging
from bot.services.rules.refusals import BAD_COST, NOT_IN_DECK
from cogs.core.clicks import handles
from cogs.core.request import Request
from engine.card_table import Target, rank_of
from engine.cards import Rank
from engine.house_rules import COSTS, chosen, with_jobs, with_presets_jobs
from engine.rules import Rules


@handles(EditCards)
async def edit_cards(request: Request, action: EditCards) -> None:
    await _show(request, action.game, None)


@handles(EditCard)
async def edit_card(request: Request, action: EditCard) -> None:
    await _show(request, action.game, action.choice)


@handles(PickCard)
async def pick_card(request: Request, action: PickCard) -> None:
    await _show(request, action.game, action.choice)


@handles(AddJokers)
async def add_jokers(request: Request, action: AddJokers) -> None:
    await _edit(request, action.game, Rank.JOKER, lambda rules: chosen(rules, "jokers", True))


@handles(SetPlaying)
async def set_playing(request: Request, action: SetPlaying) -> None:
    await _give(request, action.game, action.target, **way_of(list(WAYS_TO_PLAY)[action.choice]))


@handles(SetPenalty)
async def set_penalty(request: Request, action: SetPenalty) -> None:
    size = action.choice
    await _give(request, action.game, action.target, draw=abs(size), backwards=size < 0)


@handles(SetOtherJobs)
async def set_other_jobs(request: Request, action: SetOtherJobs) -> None:
    ticked = action.choice.split(",")
    await _give(request, action.game, action.target, **{job: job in ticked for job in SWITCHES})


@handles(AskCost)
async def ask_cost(request: Request, action: AskCost) -> None:
    table = arranging.hosted_lobby(await request.context.games.get(action.game), request.person.id)
    await request.answer.open_form(cost_form(request.t, table, action.target))


@handles(SetCost)
async def set_cost(request: Request, action: SetCost) -> None:
    typed = action.choice.strip()
    if not (typed.isdecimal() and int(typed) in COSTS):
        raise Refused(BAD_COST)
    await _give(request, action.game, action.target, cost=int(typed))


@handles(ResetCard)
async def reset_card(request: Request, action: ResetCard) -> None:
    target = action.target
    await _edit(request, action.game, target, lambda rules: with_presets_jobs(rules, target))


async def _give(request: Request, game_id: str, target: Target, **jobs: Any) -> None:
    def give(rules: Rules) -> Rules:
        if not _in_deck(rules, target):
            return rules
        return with_jobs(rules, target, replace(rules.cards.jobs(target), **jobs))

    await _edit(request, game_id, target, give)


async def _edit(
    request: Request, game_id: str, target: Target, change: Callable[[Rules], Rules]
) -> None:
    """A refused choice redraws the menus too, or they would go on showing it."""
    try:
        await arranging.change_rules(request.context, game_id, request.person.id, change)
    except Refused as refused:
        await _show(request, game_id, target, refused)
    else:
        await _show(request, game_id, target)


async def _show(
    request: Request, game_id: str, target: Target | None, refused: Refused | None = None
) -> None:
    table = arranging.hosted_lobby(await request.context.games.get(game_id), request.person.id)
    if target and not _in_deck(table.rules, target):
        target, refused = None, Refused(NOT_IN_DECK)
    notice = refusal_words(request.t, refused) if refused else ""
    await request.show_privately(card_editor_screen(request.t, table, target, notice))


def _in_deck(rules: Rules, target: Target) -> bool:
    """A menu may have been drawn for a longer deck."""
    return rank_of(target) in (*rules.ranks, Rank.JOKER)
