"""The address of a PostgreSQL database."""

from urllib.parse import urlsplit


class PostgresUrl:
    """It prints without its user, password or options."""

    def __init__(self, typed: str) -> None:
        """Refuses what a driver would misread, since its error could quote the password."""
        try:
            parts = urlsplit(typed)
            port = f":{parts.port}" if parts.port else ""
            if typed.count("@") > ("@" in parts.netloc) or "#" in typed:
                raise ValueError
        except ValueError:
            raise ValueError(
                "write it as postgresql://user:password@host:5432/name. In a password, write "
                "@ as %40, / as %2F, ? as %3F, # as %23, [ as %5B and ] as %5D"
            ) from None
        if parts.scheme not in ("postgresql", "postgres"):
            raise ValueError("give a file, or an address that begins with postgresql://")
        self.with_password = typed
        self._shown = f"postgresql://{parts.hostname or ''}{port}{parts.path}"

    def __repr__(self) -> str:
        return self._shown
