"""A track's ten conditions in their tiers."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.repute.drawing import motifs
from huun.games.repute.tables import CONDITIONS_OF, Condition
from huun_desktop.widgets.drawn import Board, DrawnButton
from huun_desktop.widgets.language import say


class _ConditionButton(DrawnButton):
    def __init__(self, parent: QWidget, condition: Condition) -> None:
        super().__init__(parent, condition.name)
        self._condition = condition
        self.setCheckable(True)
        self.setAccessibleDescription(say(condition.text))

    def nextCheckState(self) -> None:
        """Only the document decides what is marked."""

    def draw(self, surface: Surface) -> None:
        box, marked = self.box, self.isChecked()
        faint = not (self.isEnabled() or marked)
        draw = partial(motifs.condition_row, box=box, condition=self._condition, unit=1, marked=marked, faint=faint)
        surface.recurring((self._condition.id, marked, faint), box, draw)


class ConditionList(Board):
    def __init__(self, parent: QWidget | None, track: str, choose: Callable[[str], object]) -> None:
        super().__init__(parent)
        self._track = track
        self._buttons = {key: _ConditionButton(self, condition) for key, condition in CONDITIONS_OF[track].items()}
        for key, button in self._buttons.items():
            button.clicked.connect(lambda _=False, key=key: choose(key))

    def marks(self, marked: Collection[str], offered: Collection[str] | None = None) -> None:
        for key, button in self._buttons.items():
            button.setChecked(key in marked)
            button.setEnabled(offered is None or key in offered)

    @property
    def _inner(self) -> Box:
        return self.box.inset(1)

    def arrange(self) -> None:
        for key, place in motifs.condition_places(self._inner, self._track, 1).items():
            self.place(self._buttons[key], place)

    def draw(self, surface: Surface) -> None:
        motifs.tiers(surface, self._inner, self._track, 1)
