"""Every message in the source, as a catalogue with no translations."""

import ast
import inspect
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from discord import app_commands
from discord.ext import commands

from bot.client import modules_in
from bot.gateway.commands import CHOICE, DESCRIPTION
from bot.screens.kit.refusals import LIMITS
from bot.services.core.refusals import Refusal
from cogs.core.commands import eights

ROOT = Path(__file__).parents[1]
NOTE = "# Translators: "
# The functions that mark a message, and what their first arguments are.
MARKERS = {
    "t": ("one",),
    "later": ("one",),
    "Refusal": ("one",),
    "AboutTable": ("one",),
    "plural": ("one", "many"),
    "in_context": ("context", "one"),
    "later_in_context": ("context", "one"),
}
# Where a message stands, by the function that it is passed straight to.
PLACES = {"button": "Button", "link": "Button", "option": "Menu", "select": "Menu", "form": "Form"}


def fields(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def extract() -> Catalog:
    """With the names of files but no line numbers, which would change with every edit."""
    template, limits = Catalog(), _limits()
    for path in sorted([*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")]):
        place = [(path.relative_to(ROOT).as_posix(), None)]
        for context, message, comments in _marked(path.read_text("utf-8")):
            comments = [*comments, *_fixed_numbers(message, limits)]
            template.add(message, locations=place, auto_comments=comments, context=context)
    for context, message, place in _command_words():
        template.add(message, auto_comments=[place], context=context)
    return template


def _marked(source: str) -> Iterator[tuple[str | None, str | tuple[str, ...], list[str]]]:
    """Babel's own extractor misses a call inside an f-string before Python 3.12."""
    lines = source.splitlines()
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    places = {each: PLACES.get(_name(call)) for call in calls for each in call.args}
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        roles = MARKERS.get(_name(call), ())
        given = {
            role: argument.value
            for role, argument in zip(roles, call.args, strict=False)
            if isinstance(argument, ast.Constant)
        }
        if "one" in given:
            above = lines[call.lineno - 2].strip()
            message = (given["one"], given["many"]) if "many" in given else given["one"]
            notes = [above.removeprefix(NOTE)] if above.startswith(NOTE) else []
            yield given.get("context"), message, [*filter(None, [places.get(call)]), *notes]


def _name(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _limits() -> dict[str, int]:
    values = [each for module in modules_in("bot.services") for each in vars(module).values()]
    refusals = [each for each in values if isinstance(each, Refusal)]
    return LIMITS | {name: limit for each in refusals for name, limit in each.limits.items()}


def _fixed_numbers(message: str | tuple[str, ...], limits: dict[str, int]) -> Iterator[str]:
    """A field that is named for a limit needs no plural forms, once its value is known."""
    for name in sorted(fields(message if isinstance(message, str) else message[-1])):
        if name in limits:
            yield f"{{{name}}} is {limits[name]}."


def _command_words() -> Iterator[tuple[str, str, str]]:
    """Taken from the commands themselves, so that none needs marking."""
    for module in modules_in("cogs"):
        for _, cog in inspect.getmembers(module, inspect.isclass):
            if not issubclass(cog, commands.Cog):
                continue
            prefix = "/"
            if issubclass(cog, commands.GroupCog):
                prefix = f"/{cog.__cog_group_name__} "
                yield DESCRIPTION, str(cog.__cog_group_description__), prefix.strip()
            for command in vars(cog).values():
                if isinstance(command, app_commands.Command):
                    yield from _words_of(command, prefix + command.name)
    yield DESCRIPTION, eights.description, "/eights"
    for command in eights.commands:
        yield from _words_of(command, f"/{command.qualified_name}")


def _words_of(command: app_commands.Command, name: str) -> Iterator[tuple[str, str, str]]:
    yield DESCRIPTION, command.description, name
    for option in command.parameters:
        yield DESCRIPTION, option.description, f"{name} {option.name}:"
        for choice in option.choices:
            yield CHOICE, choice.name, f"{name} {option.name}:"
