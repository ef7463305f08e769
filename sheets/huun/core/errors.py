"""Failures and warnings meant for the user's eyes."""

from msgspec import Struct

from huun.core.i18n import Translator, Words


class HuunError(Exception):
    """Something could not be done; `words` say what and why."""

    def __init__(self, words: Words) -> None:
        super().__init__(Translator("en")(words))
        self.words = words


class Notice(Struct, frozen=True):
    """A warning: it never blocks anything. `place` lets the window show it beside its cause."""

    code: str
    words: Words
    place: str = ""
