"""The Review button of a finished game."""

from bot.screens.kit.spoken import as_read_by, translator_for
from bot.screens.review.actions import ShowReview
from bot.screens.review.review import review_screen
from bot.services.people.preferences import player_for
from bot.services.review.reviews import own_review
from cogs.core.clicks import handles
from cogs.core.request import Request


@handles(ShowReview)
async def show_review(request: Request, action: ShowReview) -> None:
    table, review = await own_review(request.context, action.game, request.person.id)
    t = translator_for(request.t, await player_for(request.context, request.person))
    await request.tell(as_read_by(t, review_screen(t, table, review, request.bot.card_emojis.art)))
