"""The pairs in a lobby, the menu that chooses them, and what a deal still lacks."""

from collections.abc import Iterator

from bot.screens.kit.component_types import Component, Row
from bot.screens.kit.components import LABEL_LENGTH, option, select, text
from bot.screens.kit.names import ROBOT, seat_name
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import bold, labelled, sentence, small
from bot.screens.lobby.actions import BY_LOT, ChoosePartner
from bot.screens.lobby.computers import COMPUTERS
from bot.screens.table.pairs import MARKS
from bot.services.table import pairs
from data.model.table import Table


def pairing(t: Translator, table: Table) -> list[Component | None]:
    if not table.rules.partners:
        return []
    has_company = len(table.players) > 1
    return [
        text(
            bold(t("Pairs")),
            *(_pairs(t, table) if has_company else ()),
            small(seats_to_fill(t, table)),
        ),
        _menu(t, table) if has_company else None,
    ]


def seats_to_fill(t: Translator, table: Table) -> str | None:
    seated = len(table.players)
    if missing := table.rules.table_for(seated) - seated:
        return t.plural(
            "Pairs need {count} more player. A computer can take the seat.",
            "Pairs need {count} more players. Computers can take the seats.",
            missing,
        )
    return None


def _pairs(t: Translator, table: Table) -> Iterator[str | None]:
    settled = pairs.settled(table)
    for mark, pair in zip(MARKS, settled, strict=False):
        yield f"{mark} " + t.all_of(seat_name(t, table, seat) for seat in pair)
    if rest := pairs.unpaired(table, settled):
        who = t.all_of(seat_name(t, table, seat) for seat in rest) if settled else t("everyone")
        # Translators: Before the names of those whose partners are drawn at the deal.
        yield "🎲 " + labelled(t, t("By lot"), who)
    names = {table.players[seat].user_id: seat_name(t, table, seat) for seat in rest}
    waiting = [
        small(t("{name} has chosen {partner}.", name=names[wish.by], partner=names[wish.partner]))
        for wish in table.lobby.wishes
        if isinstance(wish.partner, int) and wish.by in names and wish.partner in names
    ]
    if waiting:
        yield from (*waiting, small(t("Two are a pair once they have chosen each other.")))


def _menu(t: Translator, table: Table) -> Row:
    """Everyone sees the same one, so it lists everyone."""
    levels = {player.computer for player in table.players}
    options = [
        *(
            option(player.name[:LABEL_LENGTH], user_id, description=player.username)
            for user_id, player in table.people.items()
        ),
        *(
            option(f"{sentence(t(words))} {ROBOT}", level)
            for level, words in COMPUTERS.items()
            if level in levels
        ),
        option(t("Leave it to the lot"), BY_LOT),
    ]
    return select(ChoosePartner(table.id), options, t("Choose your partner…"))
