"""A heading that unfolds what is under it, and stays so while the document is open."""

from dataclasses import dataclass, field
from typing import Any

from huun.core.i18n import Words
from huun.drawing.palette import LABEL, ORNAMENT, RULE
from huun.drawing.shapes import line
from huun.drawing.surface import Face, Style, Surface
from huun_desktop.documents.binding import Binder
from huun_desktop.widgets.drawn import DrawnButton
from huun_desktop.widgets.theme import px


@dataclass
class _Folds:
    unfolded: dict[Words, bool] = field(default_factory=dict)


def is_unfolded(bind: Binder[Any, Any], title: Words) -> bool:
    return bind.document.session.of(_Folds).unfolded.get(title, False)


class Fold(DrawnButton):
    def __init__(self, bind: Binder[Any, Any], title: Words, *, unfolded: bool = False) -> None:
        super().__init__(name=title)
        self._title, known = title, bind.document.session.of(_Folds).unfolded
        known.setdefault(title, unfolded)

        def toggle(checked: bool) -> None:
            known[title] = checked
            bind.document.changed.emit()

        self.setCheckable(True)
        self.setFixedHeight(px(24))
        self.clicked.connect(toggle)
        bind.watch(lambda: self.setChecked(known[title]))

    def draw(self, surface: Surface) -> None:
        box = self.box
        points = ((-4, -2), (0, 2), (4, -2)) if self.isChecked() else ((-2, -4), (2, 0), (-2, 4))
        surface.shape(line(*((7 + dx, box.cy + dy) for dx, dy in points)), None, ORNAMENT, 1.6)
        used = surface.text(18, box.cy, self._title, Style(Face.BOLD, 13, LABEL), room=box.w - 20)
        surface.rule(used + 25, box.w, box.cy, RULE, 1)
