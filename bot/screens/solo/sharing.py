"""A solo game's result, as its player posts it for everyone."""

from bot.screens.kit.actions import Action, On
from bot.screens.kit.component_types import Button
from bot.screens.kit.components import Accent, Screen, button, panel, row, text
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import bold, day, dotted, medal, small
from bot.screens.rules.explanation import changes
from bot.screens.solo.games import PlaySolo, about
from bot.screens.table.pairs import place_among, side_name
from bot.services.table.visible_game import VisibleGame
from data.model.table import Table
from data.model.table_parts import Ending


class ShareResult(Action, word="share_result", on=On.HAND):
    """The game may be another process's."""

    solo_game: str


def share_button(t: Translator, table: Table) -> Button | None:
    return button(t("Share"), ShareResult(table.id)) if table.ending is Ending.FINISHED else None


def shared_result(t: Translator, visible: VisibleGame) -> Screen:
    table, places = visible.table, visible.places
    seat = table.seat_of(table.host_id)
    assert seat is not None
    placed = place_among(t, medal(t, places[seat]), len(places), in_pair=table.rules.partners)
    # Or a win under rules that were made for it would pass for one under their preset.
    changed = t("House rules") if changes(t, table.rules) else None
    return panel(
        Accent.GOLD if places[seat] == 1 else Accent.GREY,
        text(
            dotted(bold(side_name(t, table, seat)), placed),
            small(dotted(about(t, table), changed, day(table.clock.played_at))),
        ),
        row(button(t("Play solo"), PlaySolo())),
    )
