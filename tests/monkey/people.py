"""What the monkey's people can do. They find buttons on messages and commands in Discord's list."""

from collections import Counter

from simcord.interactions import command_leaves

from bot import simcord_internals
from tests import reading
from tests.monkey import typing_in
from tests.monkey.messages import every_message, still_there
from tests.simulated_chat import Chat

BUTTON = 2
OTHER_CHATS = 2  # a command's context


def word_of(control):
    return control["custom_id"].partition(":")[0]


class People:
    def __init__(self, server, rng, checks, note):
        self.server, self.rng, self._checks, self._note = server, rng, checks, note
        self.moderator = server.member("Mod", manage_guild=True, manage_messages=True)
        for name in rng.sample(typing_in.NAMES, rng.choice((2, 4, 11))):
            member = server.member(name, **{"manage_guild": True} if rng.random() < 0.3 else {})
            if rng.random() < 0.3:
                member.close_dms()
        self.everyone = server.members
        self.channels = [server.channel, server.guild.create_text_channel("more_*cards*")]
        self.channels.append(server.guild.create_text_channel("without-the-bot"))
        self.chat = Chat(server, None, in_server=rng.random() < 0.5, channel=self.channels[-1])
        if self.chat.in_server:
            self.chat.bar(self.everyone[-1])
        self.used = Counter()  # the kinds of button and the commands
        self._on_their_way = []
        self._last_answer = None

    def member(self, user_id):
        return next(member for member in self.everyone if member.id == user_id)

    async def use_any_control(self):
        """Mostly on recent messages, and each kind of button as often as any other."""
        if found := self._any_control():
            await self.use(*found)
            await self._follow_on()

    async def _follow_on(self):
        """A private answer leads to more, which would be buried before chance came back to it."""
        while self.rng.random() < 0.6:
            await self.server.wait(0.11)
            self._checks.run()
            answer = self._last_answer
            if not (answer and answer.ephemeral and (found := self._any_control(answer.id))):
                return
            await self.use(*found)

    async def use(self, member, posted, control):
        actor, message = member.user if posted.in_dm else member.actor, posted.shown.message
        custom_id = control["custom_id"]
        self.used[word_of(control)] += 1
        if control["type"] == BUTTON:
            self._note(f"{member.name!r} presses {custom_id}")
            result = await actor.click(message, custom_id=custom_id)
        else:
            values = typing_in.menu_values(self.rng, control, *self._handles())
            self._note(f"{member.name!r} picks {values} in {custom_id}")
            result = await actor.select(message, values, custom_id=custom_id)
        await self._answered(actor, result)

    async def start_slow_click(self):
        """Discord accepts it now, and the bot gets it after whatever happens next."""
        found = self._any_control()
        if found and found[2]["type"] == BUTTON:
            self._on_their_way.append(found)

    async def deliver_slow_clicks(self):
        clicks, self._on_their_way = self._on_their_way, []
        for member, posted, control in clicks:
            if still_there(self.server, posted):
                self._note(f"{member.name!r}'s earlier press of {control['custom_id']} arrives")
                actor = member.user if posted.in_dm else member.actor
                result = await simcord_internals.click_unchecked(
                    self.server.env, actor, posted.shown.message, control["custom_id"]
                )
                await self._answered(actor, result)

    async def type_any_command(self):
        rng, member = self.rng, self.rng.choice(self.everyone)
        channel = rng.choice([*self.channels * 3, None])  # None: in the bot's DM
        place = channel or member.user.dm_channel
        offered = self.server.env.backend.visible_commands(user_id=member.id, channel_id=place.id)
        if channel is self.chat.channel:
            offered = [root for root in offered if OTHER_CHATS in root["contexts"]]
        leaves = {
            " ".join(path): leaf
            for root in offered
            if root.get("type", 1) == 1
            for path, leaf in command_leaves(root)
        }
        name = self._least_used(list(leaves), str)
        actor, where = (member.actor, [channel]) if channel else (member.user, [])
        handles = self._handles() if channel else ([member.user], [place])
        roles = list(self.server.guild.roles.values())
        options = {}
        for option in leaves[name].get("options") or ():
            if option.get("required") or rng.random() < 0.4:
                value = typing_in.option_value(rng, option, *handles, roles)
                if option.get("autocomplete"):
                    typed = rng.choice(("", "", str(value)[:100]))
                    suggested = await actor.autocomplete(*where, name, option["name"], typed)
                    if suggested and rng.random() < 0.8:
                        value = rng.choice(suggested)["value"]
                options[option["name"]] = value
        await self.type(member, channel, name, **options)
        await self._follow_on()

    async def type(self, member, channel, name, /, **options):
        self._note(
            f"{member.name!r} types /{name} {str(options)[:200]} in {channel and channel.id}"
        )
        self.used[name] += 1
        actor, where = (member.actor, [channel]) if channel else (member.user, [])
        await self._answered(actor, await actor.slash(*where, name, **options))

    async def _answered(self, actor, result):
        self._last_answer = self._checks.expect_answer(result).response
        if result.modal and self.rng.random() < 0.9:
            values = {
                field["custom_id"]: typing_in.form_value(self.rng, field, *self._handles())
                for field in reading.walk(result.modal["components"])
                if "custom_id" in field
            }
            self._note(f"and submits {str(values)[:200]}")
            self._checks.expect_answer(await actor.submit_modal(result, values))

    def _any_control(self, message_id=None):
        rng = self.rng
        usable = [posted for posted in every_message(self.server) if posted.controls]
        usable = [posted for posted in usable if message_id in (None, posted.shown.id)]
        usable = usable[-rng.choice((1, 3, 12, len(usable))) :]
        offered = [(posted, control) for posted in usable for control in posted.controls]
        if not offered:
            return None
        posted, control = self._least_used(offered, lambda offer: word_of(offer[1]))
        seated = [
            self.member(user_id)
            for game in self.server.env.bot.context.open_games.values()
            if posted.is_about(game.table.id)
            for user_id in (game.table.host_id, *game.table.people)
            if user_id in game.table.people
        ]
        return posted.reader or rng.choice(seated * 2 + self.everyone), posted, control

    def _least_used(self, offers, kind_of):
        """By chance, but leaning to what has been tried least, so that a short run gets far."""
        alike = Counter(map(kind_of, offers))
        weights = [1 / alike[kind] / (1 + self.used[kind]) for kind in map(kind_of, offers)]
        return self.rng.choices(offers, weights)[0]

    def _handles(self):
        return [member.actor for member in self.everyone], self.channels
