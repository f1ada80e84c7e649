"""Commands in the reader's language. Their names stay English, so one manual serves everyone."""

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.screens import catalogues

DESCRIPTION, CHOICE = "command description", "command choice"
CONTEXTS = {
    Location.command_description: DESCRIPTION,
    Location.group_description: DESCRIPTION,
    Location.parameter_description: DESCRIPTION,
    Location.choice_name: CHOICE,
}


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
