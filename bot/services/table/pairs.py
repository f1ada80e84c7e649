"""Who is whose partner: by choice in the lobby, and otherwise by lot at the deal."""

from dataclasses import replace

from data.model.table import Table
from data.model.table_parts import Wish
from engine.computers.difficulty import Difficulty
from engine.shuffle import shuffled

Pair = tuple[int, int]  # places in the lobby's list of players


def chosen(table: Table) -> list[Pair]:
    """Two people must have chosen each other. A computer goes to the first who asked for one."""
    wishes, pairs = table.lobby.wishes, list[Pair]()
    for wish in wishes if table.rules.partners else ():
        taken = {seat for pair in pairs for seat in pair}
        own = table.seat_of(wish.by)
        if isinstance(wish.partner, Difficulty):
            level = (s for s, p in enumerate(table.players) if p.computer is wish.partner)
            other = next((seat for seat in level if seat not in taken), None)
        else:
            other = table.seat_of(wish.partner) if Wish(wish.partner, wish.by) in wishes else None
        if own is not None and other is not None and own not in taken:
            pairs.append((min(own, other), max(own, other)))
    return sorted(pairs)


def unpaired(table: Table, pairs: list[Pair]) -> list[int]:
    return [seat for seat in range(len(table.players)) if not any(seat in pair for pair in pairs)]


def settled(table: Table) -> list[Pair]:
    """The pairs that a deal would make for certain, which the last two without a partner are."""
    pairs = chosen(table)
    rest = unpaired(table, pairs)
    return [*pairs, (rest[0], rest[1])] if pairs and len(rest) == 2 else pairs


def seated(table: Table, seed: str) -> Table:
    """With partners opposite each other. Only the wishes that came true are kept, for a rematch."""
    pairs = chosen(table)
    granted = {table.players[seat].user_id for pair in pairs for seat in pair}
    wishes = tuple(wish for wish in table.lobby.wishes if wish.by in granted)
    table = table.having(replace(table.lobby, wishes=wishes))
    if not table.rules.partners:
        return table
    lot = shuffled(unpaired(table, pairs), seed, "partners")
    pairs += sorted((min(two), max(two)) for two in zip(lot[::2], lot[1::2], strict=True))
    order = [pair[half] for half in (0, 1) for pair in pairs]
    return replace(table, players=tuple(table.players[seat] for seat in order))
