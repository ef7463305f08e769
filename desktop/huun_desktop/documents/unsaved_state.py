"""What the window remembers of an open document, and no file does: a roll log, a half-made choice."""

from typing import TypeVar

S = TypeVar("S")


class UnsavedState:
    """Each part of the window has a class of its own for this, and fetches its state by that class."""

    def __init__(self) -> None:
        self._kept: dict[type, dict[str, object]] = {}

    def find(self, sort: type[S], slot: str = "") -> S | None:
        state = self._kept.get(sort, {}).get(slot)
        return state if isinstance(state, sort) else None

    def of(self, sort: type[S], slot: str = "") -> S:
        """A blank one at first."""
        state = self.find(sort, slot)
        return self.keep(sort(), slot) if state is None else state

    def keep(self, state: S, slot: str = "") -> S:
        self._kept.setdefault(type(state), {})[slot] = state
        return state

    def forget(self, sort: type) -> None:
        """In every slot."""
        self._kept.pop(sort, None)
