"""Which handler each kind of action goes to."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from bot.screens.actions.base import Action
from cogs.helpers.request import Request

A = TypeVar("A", bound=Action)
Handler = Callable[[Request, A], Awaitable[None]]

HANDLERS: dict[type[Action], Handler[Any]] = {}


def handles(kind: type[A]) -> Callable[[Handler[A]], Handler[A]]:
    def register(handler: Handler[A]) -> Handler[A]:
        HANDLERS[kind] = handler
        return handler

    return register
