"""What a process asks of the others, when several share the database."""

from typing import Any, NewType

QUICK_SECONDS = 0.7  # a click waits on it


# Two releases talk during an upgrade, so a question keeps its word and its meaning. One that awaits
# an answer may be asked twice, which must do no harm. `Context.answers` has who answers each.
Question = NewType("Question", str)

PRESENT = Question("present")  # any answer says that the process is there


class Peers:
    """A process that is alone has none. `bot.processes.link` reaches real ones."""

    async def ask(
        self, question: Question, *details: object, seconds: float = QUICK_SECONDS
    ) -> dict[int, Any]:
        """Each one's answer, by its part. One that is down, late or fails is left out."""
        return {}
