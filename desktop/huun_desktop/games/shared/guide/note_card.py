"""A note on what is pointed at: what it is for, its price, and each number that it would change."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import BAND, DANGER, GOOD, LABEL, NEUTRAL, ORNAMENT, RULE
from huun.drawing.shapes import Box, polygon, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.shared.guide.notes import Change, Note
from huun_desktop.documents.binding import Binder
from huun_desktop.games.shared.guide.pointer import Pointer
from huun_desktop.widgets.basics import as_tip
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say
from huun_desktop.widgets.screen_reader import announce

_LINE, _PILL, _ARROW = 15.5, 22, 15
_TEXT, _FIGURE, _TERMS = Style(Face.TEXT, 13), Style(Face.BOLD, 13), Style(Face.BOLD, 13, ORNAMENT)


def spoken(note: Note) -> Words:
    changes = (joined((each.title, joined((each.before, each.after), " → ")), " ") for each in note.changes)
    return joined((note.title, note.text, note.terms, *changes, *note.warnings), "\n")


def _pill_width(surface: Surface, change: Change) -> float:
    before = surface.width_of(change.before, _TEXT) + _ARROW if change.before else 0
    return surface.width_of(change.title, _TEXT) + before + surface.width_of(change.after, _FIGURE) + 20


def _draw_pill(surface: Surface, box: Box, change: Change) -> None:
    tones = NEUTRAL if change.better is None else GOOD if change.better else DANGER
    surface.shape(rounded(box, 6), BAND if change.better is None else tones.tint)
    x = box.right - 7
    x -= surface.text(x, box.cy, change.after, _FIGURE._replace(colour=tones.dark), "right")
    if change.before:
        surface.shape(polygon(((x - 10, box.cy - 3.5), (x - 4, box.cy), (x - 10, box.cy + 3.5))), tones.dark)
        x -= _ARROW + surface.text(x - _ARROW, box.cy, change.before, _TEXT._replace(colour=LABEL), "right")
    surface.text(box.x + 7, box.cy, change.title, _TEXT, room=x - box.x - 11)


class NoteCard(Drawn):
    told = Signal()

    def __init__(self, invitation: Words) -> None:
        super().__init__()
        self._invitation = invitation
        self.note: Note | None = None
        self.setAccessibleName(say(msg("What it does")))

    def tell(self, note: Note | None, *, aloud: bool = False) -> None:
        if self.shows(note):
            self.note, words = note, spoken(note) if note else ""
            self.setAccessibleDescription(say(words))
            self.setToolTip(as_tip(words))
            self.told.emit()
            if aloud:
                announce(words)

    def _paragraph(
        self, surface: Surface, y: float, words: Words, style: Style, indent: float = 0, kept: float = 0
    ) -> float:
        """As much as there is room for, above what is `kept` free. Gives where it ends."""
        box = self.box
        lines = surface.wrap(words, style, box.w - indent) if words else []
        shown = lines[: max(0, int((box.h - kept - y + 1) / _LINE))]
        for index, text in enumerate(shown):
            cut = "…" if index == len(shown) - 1 < len(lines) - 1 else ""
            surface.text(indent, y + (index + 0.5) * _LINE, text + cut, style, room=box.w - indent)
        return y + len(shown) * _LINE + (3 if shown else 0)

    def _pills(self, surface: Surface, y: float, changes: tuple[Change, ...]) -> float:
        box, x = self.box, 0.0
        for change in changes:
            width = min(box.w, _pill_width(surface, change))
            if x + width > box.w:
                x, y = 0, y + _PILL
            if y + _PILL - 3 > box.h:
                break
            _draw_pill(surface, Box(x, y, width, _PILL - 3), change)
            x += width + 4
        return y + _PILL if changes else y

    def draw(self, surface: Surface) -> None:
        surface.recurring(("note", self.note, self._invitation), self.box, self._draw_note)

    def _draw_note(self, surface: Surface) -> None:
        box, note = self.box, self.note
        surface.rule(0, box.w, 1, RULE, 1)
        if note is None:
            self._paragraph(surface, 8, self._invitation, Style(Face.ITALIC, 13, LABEL))
            return
        used = surface.text(0, 15, note.title, Style(Face.DISPLAY, 17), room=box.w) + 12
        y, text = 27.0, note.text
        if surface.width_of(text, _TEXT) + used <= box.w and box.w > 300:
            surface.text(used, 16, text, _TEXT._replace(colour=LABEL))
            y, text = 30, ""
        # Where there is no room for all of it, the rules come before the story.
        rules = ((note.terms, _TERMS), *((warning, _TEXT) for warning in note.warnings))
        needed = sum(len(surface.wrap(words, style, box.w)) for words, style in ((text, _TEXT), *rules))
        if y + needed * _LINE + 2 <= box.h or not note.terms:
            y = self._paragraph(surface, y, text, _TEXT)
        y = self._paragraph(surface, y, note.terms, _TERMS, kept=_LINE + 3 if note.warnings else 0)
        for warning in note.warnings:
            if y + _LINE <= box.h:
                surface.picture("actions/warning", Box(0, y + 1, 13, 13), DANGER.dark)
            y = self._paragraph(surface, y, warning, _TEXT._replace(colour=DANGER.dark), 18)
        self._pills(surface, y, note.changes)


def noted(note: Callable[[], Note | None]) -> Note | None:
    """Nothing is said of a choice that the sheet has no room for. Taking it says why."""
    try:
        return note()
    except ValidationError:
        return None


def gear_preview(bind: Binder[Any, Any], catalogue: QWidget, note: Callable[[Any, str], Note]) -> NoteCard:
    """Of the catalogue's item that is pointed at. It clears at an edit, or it would tell of taking a second one."""
    card = NoteCard(msg("Point at anything in the catalogue to see what it would change."))
    shown_for: list[object] = [None]

    def point(key: str) -> None:
        shown_for[0] = bind.data
        card.tell(noted(partial(note, bind.view, key)), aloud=True)

    def clear() -> None:
        if bind.data is not shown_for[0]:
            card.tell(None)

    Pointer(catalogue).moved.connect(point)
    bind.watch(clear)
    return card
