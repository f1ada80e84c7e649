"""What each message of a game shows. Drawing changes nothing."""

from dataclasses import replace

from pydantic_core import to_json

from bot.delivery.game_messages import GameMessages
from bot.delivery.initials import with_initials
from bot.delivery.tracked_message import Drawn, Retirement, TrackedMessage
from bot.screens.kit.art import Art
from bot.screens.kit.catalogues import translator
from bot.screens.kit.components import Screen
from bot.screens.kit.translator import Translator
from bot.screens.layout.hand import gone_screen, hand_screen
from bot.screens.layout.table import table_screen, turn_screen
from bot.screens.lobby.waiting import lobby_screen
from bot.screens.table.answers import (
    automod_notice,
    frozen_table_notice,
    moved_hand_screen,
    moved_table_screen,
    reminder_screen,
)
from bot.services.core.languages import Languages
from bot.services.table.visible_game import visible_to
from data.model.venue import Role


def draw(messages: GameMessages, message: TrackedMessage, art: Art, languages: Languages) -> Drawn:
    address = message.address
    language = (
        languages.of_table(messages.game.table)
        if address.role is Role.TABLE
        else languages.of_person(address.user_id)
    )
    screen = _screen(translator(language), messages, message, art)
    # The library takes no JSON that is ready made. This costs a quarter of what its own does.
    return Drawn(screen, hash((to_json(screen.components), screen.plain_text, screen.mentions)))


def _screen(t: Translator, messages: GameMessages, message: TrackedMessage, art: Art) -> Screen:
    game, address = messages.game, message.address
    if messages.initials_only:
        game = replace(game, table=with_initials(game.table))
    table = game.table
    if message.retirement is Retirement.SAY_PLAYER_LEFT:
        seat = table.seat_of(address.user_id)  # none once they have been forgotten
        return gone_screen(t, table, None if seat is None else table.players[seat].departure)
    if message.retirement:
        return moved_hand_screen(
            t, table, to_channel=message.retirement is Retirement.SAY_HAND_IS_IN_CHANNEL
        )
    if address.role is Role.HAND:
        mode = messages.modes.of(message)
        if not (table.ending or mode.notice) and (notice := _trouble(t, messages)):
            mode = replace(mode, notice=notice)
        return hand_screen(
            t, visible_to(game, address.user_id), art, mode, ephemeral=address.ephemeral
        )
    if address.role is Role.REMINDER and messages.is_slow_chat:
        return turn_screen(t, visible_to(game, None), art, address.user_id)
    if address.role is Role.REMINDER:
        return reminder_screen(
            t, table, address.user_id, in_channel=address.channel_id == table.channel_id
        )
    if game.state is None:
        return lobby_screen(t, table, art)
    return table_screen(t, visible_to(game, None), art, messages.no_dm)


def _trouble(t: Translator, messages: GameMessages) -> str | None:
    if messages.initials_only:
        return automod_notice(t, blocks_all=messages.table_is_frozen)
    return frozen_table_notice(t) if messages.table_is_frozen else None


def draw_replaced_table(messages: GameMessages, languages: Languages) -> Screen:
    """For a click on a table that a newer one has replaced."""
    return moved_table_screen(translator(languages.of_table(messages.game.table)))
