"""Sends each button, menu and form to its handler, by the first word of its `custom_id`.

No view object stands behind a message, so buttons outlive restarts and nothing piles up in memory.
"""

from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord.ext import commands

from bot.client import EightsBot
from bot.screens.parts import Verb
from bot.services.refusals import No, Refused
from cogs import hand_clicks, league_clicks, lobby_clicks, personal_clicks
from cogs.asking import Interaction, asking

# A handler takes the request, the rest of the id, and then what was chosen or typed.
HANDLERS: dict[str, Callable[..., Awaitable[None]]] = {
    Verb.JOIN: lobby_clicks.join,
    Verb.LEAVE: lobby_clicks.leave,
    Verb.START: lobby_clicks.start,
    Verb.ADD_COMPUTER: lobby_clicks.add_computer,
    Verb.REMOVE_COMPUTER: lobby_clicks.remove_computer,
    Verb.CASUAL: lobby_clicks.set_casual,
    Verb.REMATCH: lobby_clicks.rematch,
    Verb.RULES: lobby_clicks.show_rules,
    Verb.EDIT_RULES: lobby_clicks.edit_rules,
    Verb.USE_RULES: lobby_clicks.use_rules,
    Verb.SET_RULE: lobby_clicks.set_rule,
    Verb.ASK_TARGET: lobby_clicks.ask_target,
    Verb.SET_TARGET: lobby_clicks.set_target,
    Verb.MY_HAND: hand_clicks.show_my_hand,
    Verb.HAND: hand_clicks.turn_page,
    Verb.MOVE: hand_clicks.move,
    Verb.PICK: hand_clicks.pick,
    Verb.NAME_SUIT: hand_clicks.name_suit,
    Verb.READ_RULES: hand_clicks.read_rules,
    Verb.HINT: hand_clicks.hint,
    Verb.NEXT_ROUND: hand_clicks.next_round,
    Verb.STOP: hand_clicks.agree_to_stop,
    Verb.PLAY_ON: hand_clicks.play_on,
    Verb.BOARD: league_clicks.show_board,
    Verb.LOG: league_clicks.turn_log,
    Verb.FREE_RULES: league_clicks.free_rules,
    Verb.END_SEASON: league_clicks.end_season,
    Verb.REPLAY: league_clicks.step_replay,
    Verb.REPLAY_FILE: league_clicks.replay_file,
    Verb.PREFER: personal_clicks.prefer,
    Verb.FORGET: personal_clicks.forget,
}

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Clicks(commands.Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in _CLICKS:
            return
        data: Any = interaction.data
        async with asking(interaction) as ask:
            if not ask.bot.clicks.admit(ask.person.id, ask.room.now()):
                raise Refused(No.TOO_FAST)
            verb, *details = data["custom_id"].split(":")
            if verb not in HANDLERS:
                raise Refused(No.UNKNOWN_BUTTON)
            typed = [field["component"]["value"] for field in data.get("components", ())]
            await HANDLERS[verb](ask, *details, *data.get("values", ()), *typed)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Clicks())
