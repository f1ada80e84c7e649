"""Discord's limit on edits of messages over an hour old, of which no header warns."""

import aiohttp

from bot.delivery.discord_api import Failure, Undelivered

TOO_MANY_EDITS = 30046
_JSON = "application/json"


async def report_edit_limit(
    _session: object, _: object, call: aiohttp.TraceRequestEndParams
) -> None:
    """A trace hook. Left to itself the library would wait, and then send the old screen."""
    response = call.response
    if (call.method, response.status) == ("PATCH", 429) and response.content_type == _JSON:
        body = await response.json()
        if body.get("code") == TOO_MANY_EDITS:
            detail = f"HTTP 429, code {TOO_MANY_EDITS}"
            raise Undelivered(Failure.EDITED_TOO_OFTEN, detail, body.get("retry_after", 0))
