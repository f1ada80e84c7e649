"""Clicks on preferences, and on the request to be forgotten."""

from dataclasses import replace

from bot.screens import personal
from bot.screens.actions.personal import ForgetMe, SetPreference
from bot.services import forgetting, preferences
from cogs.helpers.click_routes import handles
from cogs.helpers.request import Request
from data.languages import Source


@handles(SetPreference)
async def set_preference(request: Request, action: SetPreference) -> None:
    before = await preferences.preferences_of(request.context, request.person.id)
    kind = type(getattr(before, action.name))
    after = replace(before, **{action.name: kind(action.choice)})
    await preferences.set_preferences(request.context, request.person.id, after)
    await show_preferences(request)


async def show_preferences(request: Request) -> None:
    context, user_id = request.context, request.person.id
    chosen = await preferences.preferences_of(context, user_id)
    language = context.languages.get(Source.PERSON_CHOICE, user_id)
    await request.show_privately(personal.preferences_screen(request.t, chosen, language))


@handles(ForgetMe)
async def forget_me(request: Request, _: ForgetMe) -> None:
    t = request.t  # their choice of language is about to go
    await forgetting.forget(request.context, request.person.id)
    await request.answer.update(personal.forgotten(t))
