"""Which leagues a process owns, when several share one PostgreSQL database."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Part:
    """Servers are divided as Discord divides them into shards. The first part has every chat."""

    index: int
    count: int

    @property
    def is_first(self) -> bool:
        return self.index == 0

    def owner_of(self, league_id: int) -> int:
        return (league_id >> 22) % self.count if league_id > 0 else 0

    def owns(self, column: str = "guild_id") -> str:
        """A condition in SQL, on the id of a league."""
        if self.count == 1:
            return "true"
        owner = f"CASE WHEN {column} > 0 THEN ({column} >> 22) % {self.count} ELSE 0 END"
        return f"{owner} = {self.index}"

    def owns_row(self, table: str, column: str) -> str:
        """Likewise, on the id of a game or a night."""
        if self.count == 1:
            return "true"
        return (
            f"EXISTS (SELECT 1 FROM {table} o WHERE o.id = {column} AND {self.owns('o.guild_id')})"
        )


WHOLE = Part(0, 1)
