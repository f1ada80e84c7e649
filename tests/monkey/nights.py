"""The monkey at a game night."""

from bot.services.nights.refusals import FEWEST_AT_NIGHT
from bot.services.nights.store import NightStore
from tests.monkey.checks import Finding
from tests.monkey.messages import every_message
from tests.monkey.people import word_of

LONGEST_NIGHT = 4 * 3600


def _nights(monkey):
    return monkey.server.env.bot.context[NightStore].unsettled


async def open_night(monkey):
    """Random clicks alone would seldom get four people to one."""
    rng, people, server = monkey.rng, monkey.people, monkey.server
    if (
        any(night.begun for night in _nights(monkey).values())
        or len(people.everyone) < FEWEST_AT_NIGHT
    ):
        return
    options = {"when": rng.choice(("in 1 minute", "in 11 minutes")), "rounds": rng.randint(1, 2)}
    if rng.random() < 0.5:
        options["rules"] = "Odd"
    if rng.random() < 0.5:
        options |= {"repeat": "weekly", "timezone": "UTC", "seats": rng.randint(4, 6)}
    await people.type(people.moderator, server.channel, "night plan", **options)
    await server.wait(0.2)
    for member in rng.sample(people.everyone, rng.randint(4, len(people.everyone))):
        for posted in every_message(server)[-20:]:
            joins = [each for each in posted.controls if word_of(each) == "night_join"]
            if joins and posted.reader is None:
                await people.use(member, posted, joins[0])
        await server.wait(0.11)
    if rng.random() < 0.7:
        await people.type(people.moderator, server.channel, "night start")
    for thread in server.channel.threads:
        if thread.id not in [each.id for each in people.channels]:
            people.channels.append(thread)


async def finish_nights(monkey):
    """Left alone, every night that has begun must come to an end."""
    for _ in range(LONGEST_NIGHT // 300):
        if not any(night.begun for night in _nights(monkey).values()):
            return
        await monkey.server.wait(300)
        monkey.checks.run()
    raise Finding("A night has jammed")


def check_nights(monkey):
    sat = {s.game_id for night in _nights(monkey).values() for s in night.sittings if not s.closed}
    if sat != {game_id for game_id, game in monkey.games.items() if game.table.night}:
        raise Finding("The nights' open tables are not the open games")
