"""Clicks on preferences, and on the request to be forgotten."""

from dataclasses import replace

from bot.screens import personal
from bot.services import people
from cogs.asking import Ask


async def prefer(ask: Ask, name: str, choice: str) -> None:
    before = await people.preferences_of(ask.room, ask.person.id)
    kind = type(getattr(before, name))
    after = replace(before, **{name: kind(choice)})
    await people.set_preferences(ask.room, ask.person.id, after)
    await ask.answer.update(personal.preferences_screen(after))


async def forget(ask: Ask) -> None:
    await people.forget(ask.room, ask.person.id)
    await ask.answer.update(personal.forgotten())
