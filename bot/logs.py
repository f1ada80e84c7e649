"""Logging that shows no token and no hidden card, at any level."""

import logging
import re

# An interaction's token is part of its URLs, which the text of a network error can quote.
_URL_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _URL_TOKEN.sub(r"\1…", super().format(record))


def set_up_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    # Only our own loggers go below INFO: the libraries' debug lines print whole requests and rows.
    logging.basicConfig(level="INFO" if level == "DEBUG" else level, handlers=[handler], force=True)
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(level)
