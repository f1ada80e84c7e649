"""The hard player."""

import random
from collections.abc import Sequence

from engine.computers.simple import medium
from engine.events import Event
from engine.moves import TurnMove
from engine.view import View


def hard(view: View, events: Sequence[Event]) -> TurnMove:
    return medium(view, random.Random(0))
