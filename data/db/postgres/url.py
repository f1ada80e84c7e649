"""The address of a PostgreSQL database, as libpq reads it and as the driver needs it."""

import os
from urllib.parse import parse_qsl, urlencode, urlsplit

CONNECT_SECONDS = 10
SYSTEM_ROOTS = "sslmode=verify-full&sslrootcert=system"

# The driver would pass these on to the server, and a proxy would drop them without a word.
# The bot's pings do the work of the first few.
_NEEDLESS = ("keepalives", "fallback_application_name", "sslcompression")
_UNSUPPORTED = {  # but for these values, which demand nothing
    "channel_binding": ("prefer", "disable"),
    "gssencmode": ("prefer", "disable"),
    "hostaddr": (),
    "load_balance_hosts": ("disable",),
    "require_auth": (),
    "requirepeer": (),
    "requiressl": ("0",),
    "ssl": (),
    "sslcertmode": ("allow",),
    "sslcrldir": (),
    "sslsni": ("1",),
}
_OWN_FILES, _TRUST_FILES = ("sslcert", "sslkey"), ("sslrootcert", "sslcrl")
_FILES_READ = {"disable": (), "allow": _OWN_FILES, "prefer": _OWN_FILES}  # any other mode: all


class PostgresUrl:
    """It prints without its user, password or options."""

    def __init__(self, typed: str) -> None:
        """Refuses what a driver would misread, since its error could quote the password."""
        try:
            parts = urlsplit(typed)
            user, at, host_list = parts.netloc.rpartition("@")
            hosts = host_list.split(",")
            ports = [urlsplit(f"//{host}").port for host in hosts]
            options = dict(parse_qsl(parts.query, strict_parsing=True))
            if typed.count("@") > len(at) or "#" in typed or 0 in ports:
                raise ValueError
        except ValueError:
            raise ValueError(
                "write it as postgresql://user:password@host:5432/name?option=value. In a "
                "password, write @ as %40, / as %2F, ? as %3F, # as %23, [ as %5B and ] as %5D"
            ) from None
        if parts.scheme not in ("postgresql", "postgres"):
            raise ValueError("give a file, or an address that begins with postgresql://")
        self.with_password = typed
        self._shown = f"postgresql://{host_list}{parts.path}"
        self.connect_seconds = _seconds(options.pop("connect_timeout", "0")) or CONNECT_SECONDS
        self.trusts_system = options.get("sslrootcert") == "system"
        query = urlencode(_for_driver(options) | {"target_session_attrs": "read-write"})
        # One by one, since the driver would let a silent host use up the time of all.
        self.by_host = {
            host: f"postgresql://{user}{at}{host}{parts.path}?{query}" for host in hosts
        }

    def __repr__(self) -> str:
        return self._shown


def _seconds(typed: str) -> int:
    if not typed.isdecimal():
        raise ValueError("connect_timeout must be a whole number of seconds")
    return int(typed)


def _for_driver(given: dict[str, str]) -> dict[str, str]:
    options = {name: value for name, value in given.items() if not name.startswith(_NEEDLESS)}
    for name, harmless in _UNSUPPORTED.items():
        if name in options and options.pop(name) not in harmless:
            raise ValueError(
                f"the bot's driver cannot do what {name} asks, so take it out. To be sure of the "
                f"server by its certificate instead, use {SYSTEM_ROOTS}"
            )
    if options.get("sslrootcert") == "system":
        del options["sslrootcert"]
        for name in options:
            if name.startswith("ssl") and name not in ("sslmode", "sslnegotiation"):
                raise ValueError(f"with {name}, sslrootcert must name a file, and not be system")
    for name in _FILES_READ.get(options.get("sslmode", "prefer"), (*_OWN_FILES, *_TRUST_FILES)):
        if name in options and not os.access(options[name], os.R_OK):
            raise ValueError(f"{name} names {options[name]}, which this user cannot read")
    return options
