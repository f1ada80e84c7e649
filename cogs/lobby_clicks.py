"""Clicks in the lobby and its house-rule menus."""

from collections.abc import Awaitable

from bot.screens import personal
from bot.screens.lobby import TARGET_FORM, dealt_screen, editor_screen
from bot.screens.parts import Verb, custom_id
from bot.screens.refusals import refusal_words
from bot.screens.rules import rules_screen
from bot.services import lobby, rule_sets
from bot.services.refusals import No, Refused
from cogs.asking import Ask
from data.games import Game
from data.preferences import HandPlace
from engine.computers.levels import Level
from engine.house_rules import TARGETS, Conflict, choices


async def join(ask: Ask, game_id: str) -> None:
    await ask.update_table(await lobby.join(ask.room, game_id, ask.person))


async def leave(ask: Ask, game_id: str) -> None:
    await ask.update_table(await lobby.leave(ask.room, game_id, ask.person.id))


async def start(ask: Ask, game_id: str) -> None:
    """From the lobby, or from the house-rule menus, which then give way to the hand."""
    game = await lobby.start(ask.room, game_id, ask.person.id)
    if not ask.on_ephemeral:
        await ask.update_table(game)
    elif game.table.people[ask.person.id].preferences.hand is HandPlace.CHANNEL:
        await ask.update_hand(game)
    else:
        await ask.answer.update(dealt_screen())
        ask.bot.courier.offer_opener(ask.answer, game, ask.person.id)


async def add_computer(ask: Ask, game_id: str, level: str) -> None:
    await ask.update_table(await lobby.add_computer(ask.room, game_id, ask.person.id, Level(level)))


async def remove_computer(ask: Ask, game_id: str) -> None:
    await ask.update_table(await lobby.remove_computer(ask.room, game_id, ask.person.id))


async def set_casual(ask: Ask, game_id: str, casual: str) -> None:
    await ask.update_table(await lobby.set_casual(ask.room, game_id, ask.person.id, casual == "1"))


async def rematch(ask: Ask, game_id: str) -> None:
    ask.check_bot_can_post()
    game = await lobby.rematch(ask.room, game_id, ask.person)
    if len(game.table.people) == 1:
        await ask.post_table(game)
    else:
        await ask.tell(personal.joined_rematch(ask.bot.courier.table_url(game)))
        ask.bot.courier.offer_opener(ask.answer, game, ask.person.id)


async def show_rules(ask: Ask, game_id: str) -> None:
    table = (await ask.room.game(game_id)).table
    await ask.tell(rules_screen(table.rules_name, table.rules))


async def edit_rules(ask: Ask, game_id: str, page: str, notice: str = "") -> None:
    table = lobby.hosted_lobby(await ask.room.game(game_id), ask.person.id)
    offered = await rule_sets.on_offer(ask.room, table.guild_id)
    screen = editor_screen(table, offered, int(page), notice)
    await (ask.answer.update(screen) if ask.on_ephemeral else ask.tell(screen))


async def use_rules(ask: Ask, game_id: str, name: str) -> None:
    found = await rule_sets.find(ask.room, ask.guild_id, name)
    await _edit(ask, game_id, "0", lobby.use_rules(ask.room, game_id, ask.person.id, found))


async def set_rule(ask: Ask, game_id: str, page: str, setting: str, index: str) -> None:
    offered = choices((await ask.room.game(game_id)).table.rules, setting)
    if int(index) >= len(offered):  # a menu drawn for another preset
        raise Refused(Conflict.UNKNOWN_RULES)
    change = lobby.change_rule(ask.room, game_id, ask.person.id, setting, offered[int(index)])
    await _edit(ask, game_id, page, change)


async def ask_target(ask: Ask, game_id: str) -> None:
    table = lobby.hosted_lobby(await ask.room.game(game_id), ask.person.id)
    await ask.answer.ask(custom_id(Verb.SET_TARGET, game_id), *TARGET_FORM, str(table.rules.target))


async def set_target(ask: Ask, game_id: str, typed: str) -> None:
    if not (typed.strip().isdecimal() and int(typed) in TARGETS):
        raise Refused(No.BAD_TARGET)
    change = lobby.change_rule(ask.room, game_id, ask.person.id, "target", int(typed))
    await _edit(ask, game_id, "0", change)


async def _edit(ask: Ask, game_id: str, page: str, change: Awaitable[Game]) -> None:
    """A refused choice redraws the menus too, or they would go on showing it."""
    try:
        await change
    except Refused as refused:
        await edit_rules(ask, game_id, page, refusal_words(refused))
    else:
        await edit_rules(ask, game_id, page)
