"""Where an aftermath goes: into the heroes' files, or to a campaign's party."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words
from huun.games.hunger.encounter.hero_links import HeroLink
from huun_desktop.games.hunger.encounter.aftermath.card import CardFoot


class Destination(ABC):
    # Beside the page's heading, and on the page before there is a fight.
    note: Words
    promise: Words
    # It writes everything.
    button: QWidget
    # Whatever else is to be settled first.
    choices: Sequence[QWidget] = ()

    @abstractmethod
    def links(self) -> list[HeroLink]: ...

    @abstractmethod
    def foot(self) -> CardFoot: ...

    @abstractmethod
    def shows(self, links: Sequence[HeroLink]) -> Words:
        """Returns what is left to do."""
