"""Telling Discord the slash commands, in every language, when they have changed."""

import hashlib
import json
import logging
from typing import Any

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Location
from discord.ext import commands

from bot.background import Background, Timer
from bot.delivery.discord_api import Undelivered, checked
from bot.gateway.discord_internals import RawRequests
from bot.screens.kit import catalogues
from data.core import application
from data.db.database import Database, StorageError

DESCRIPTION, CHOICE = "command description", "command choice"
CONTEXTS = {
    Location.command_description: DESCRIPTION,
    Location.group_description: DESCRIPTION,
    Location.parameter_description: DESCRIPTION,
    Location.choice_name: CHOICE,
}

log = logging.getLogger(__name__)

RETRY_SECONDS = 600
ENTRY_POINT = 4  # the type of command that Discord adds when Activities is switched on
_PATH = "/applications/{application_id}/commands"

Command = dict[str, Any]


class CommandTranslator(app_commands.Translator):
    async def load(self) -> None:
        """Reads every catalogue now, while no game waits for it."""
        for language in catalogues.languages():
            catalogues.translator(language)

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location not in CONTEXTS:
            return None
        t = catalogues.translator(catalogues.language_of(locale.value))
        words = t.in_context(CONTEXTS[context.location], string.message)
        return None if words == string.message else words


class CommandRegistration:
    """Runs in the background: buttons, and the commands that Discord has, work without it."""

    def __init__(self, bot: commands.AutoShardedBot, db: Database, background: Background) -> None:
        assert bot.application_id is not None
        self._application_id = bot.application_id
        self._tree, self._requests = bot.tree, RawRequests(bot)
        self._db, self._background = db, background
        self._retry = Timer()

    def start(self) -> None:
        self._background.start(self._register_or_retry())

    async def _register_or_retry(self) -> None:
        try:
            await self._register()
        except (Undelivered, StorageError) as error:
            log.warning(
                "The slash commands could not be registered (%s). Games go on, but commands may "
                "be missing or out of date. The next try is in ten minutes",
                error,
            )
            self._retry.set(RETRY_SECONDS, self.start)

    async def _register(self) -> None:
        ours = await self._payload()
        fingerprint = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
        known = await application.commands_fingerprint(self._db, self._application_id)
        # Something else may have used this application since, so Discord's list is checked too.
        theirs = await self._call("GET", params={"with_localizations": "true"})
        entry_points = [command for command in theirs if command["type"] == ENTRY_POINT]
        # Discord refuses an update that leaves its entry point out.
        wanted = ours + entry_points
        if fingerprint != known or _names(theirs) != _names(wanted):
            await self._call("PUT", json=wanted)
            await application.set_commands_fingerprint(self._db, self._application_id, fingerprint)
            log.info("Slash commands synced")

    async def _payload(self) -> list[Command]:
        tree = self._tree
        if translator := tree.translator:
            return [await c.get_translated_payload(tree, translator) for c in tree.get_commands()]
        return [command.to_dict(tree) for command in tree.get_commands()]

    async def _call(self, method: str, **options: Any) -> list[Command]:
        ids = {"application_id": self._application_id}
        return list(await checked(self._requests.as_bot(method, _PATH, ids, **options)))


def _names(listed: list[Command]) -> set[str]:
    return {command["name"] for command in listed}
