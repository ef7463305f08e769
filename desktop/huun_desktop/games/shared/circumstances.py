"""What may bear on a roll, in any game's panel: folded away until asked for, but for what is in force."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple, TypeVar

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg, signed
from huun.drawing.palette import GROUND, INK, LABEL, ORNAMENT, PAPER
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Face, Style, Surface
from huun_desktop.documents.binding import Binder, DraftBinder
from huun_desktop.games.shared.fold import Fold, is_unfolded
from huun_desktop.widgets.basics import as_tip, column, frame, show_if
from huun_desktop.widgets.drawn import DrawnButton
from huun_desktop.widgets.fields import Options
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

B = TypeVar("B", bound=Binder[Any, Any])
CIRCUMSTANCES = msg("Circumstances")


class InForce(NamedTuple):
    name: Words
    # Empty for one that is simply on.
    value: Words
    # None while the rules hold it in place.
    take_off: Callable[[], object] | None

    @property
    def words(self) -> Words:
        return joined((self.name, self.value), ": ")


class Field(NamedTuple):
    """One key of a draft, which is in force while it differs from its default."""

    key: str
    name: Words
    options: Options = ()
    sign: bool = False

    def told(self, value: object) -> Words:
        if isinstance(value, bool):
            return ""
        plain = (signed if self.sign else figure)(value) if isinstance(value, int) else str(value)
        return next((words for option, words in self.options if option == value), plain)


def drafted(bind: DraftBinder[Any, Any, Any], fields: Iterable[Field]) -> Iterator[InForce]:
    draft = bind.draft
    usual = type(draft)()
    for field in fields:
        value, default = getattr(draft, field.key), getattr(usual, field.key)
        if value != default:
            yield InForce(field.name, field.told(value), partial(bind.put, field.key, field.name, default))


class _Tag(DrawnButton):
    """One that is in force. A click takes it off."""

    def __init__(self, fold: Fold) -> None:
        super().__init__()
        self._fold, self._shown = fold, InForce("", "", None)
        self.setFixedHeight(px(26))
        self.clicked.connect(self._take_off)

    def shows(self, shown: InForce | None) -> None:
        show_if(self, shown)
        if shown:
            if shown.words != self._shown.words:
                name = msg("Take off: {what}", what=shown.words)
                self.setAccessibleName(say(name))
                self.setToolTip(as_tip(name))
                self.update()
            self._shown = shown
            self.setEnabled(shown.take_off is not None)

    def _take_off(self) -> None:
        if self.hasFocus():
            self._fold.setFocus()
        if self._shown.take_off:
            self._shown.take_off()

    def draw(self, surface: Surface) -> None:
        box, (name, value, take_off) = self.box.inset(1), self._shown
        surface.shape(rounded(box, 7), PAPER if take_off else GROUND, ORNAMENT, 1.2)
        room, bold = box.w - 36, Style(Face.BOLD, 13, INK)
        if value:
            label = Style(Face.TEXT, 13, LABEL)
            # If the two are too long, they shrink alike.
            share = 1 / (1 + surface.width_of(value, bold) / surface.width_of(name, label))
            used = surface.text(box.x + 9, box.cy, name, label, room=(room - 6) * share)
            surface.text(box.x + 9 + room, box.cy, value, bold, "right", room - used - 6)
        else:
            surface.text(box.x + 9, box.cy, name, bold, room=room)
        if take_off:
            surface.picture("actions/close", Box.around(box.right - 13, box.cy, 13), ORNAMENT)


def are_unfolded(bind: Binder[Any, Any]) -> bool:
    return is_unfolded(bind, CIRCUMSTANCES)


def circumstances(bind: B, in_force: Callable[[], Iterable[InForce]], controls: Callable[[B], QWidget]) -> QWidget:
    """The `controls` are built when first unfolded."""
    fold, listed = Fold(bind, CIRCUMSTANCES), column(gap=2)
    holder = frame(listed)
    tags: list[_Tag] = []

    def show() -> None:
        now = [] if are_unfolded(bind) else list(in_force())
        while len(tags) < len(now):
            tags.append(_Tag(fold))
            listed.addWidget(tags[-1])
        for index, tag in enumerate(tags):
            tag.shows(now[index] if index < len(now) else None)
        show_if(holder, now)

    bind.watch(show)
    return frame(column(fold, holder, bind.on_demand(lambda: are_unfolded(bind), controls), gap=4))
