"""A table without its names, for when AutoMod blocks one of them."""

from dataclasses import replace

from data.model.people import Person
from data.model.player import Player
from data.model.table import Table


def with_initials(table: Table) -> Table:
    """Two people with the same one are told apart as any namesakes are, here by their ids."""

    def initial(name: str) -> str:
        return name and f"{name[0]}."

    def shortened(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(
            each if each.computer else replace(each, name=initial(each.name), username="")
            for each in players
        )

    if table.closing and (by := table.closing.stopped_by):
        table = table.having(replace(table.closing, stopped_by=Person(by.id, initial(by.name))))
    lobby = replace(table.lobby, queue=shortened(table.lobby.queue))
    return replace(table, players=shortened(table.players), lobby=lobby)
