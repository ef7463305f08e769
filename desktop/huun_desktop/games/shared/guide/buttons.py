"""The buttons of the list of steps, drawn in the game's own look."""

from typing import Any

from huun.core.i18n import Words, joined, msg, msg_in
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import ACCENT, BAND, GOOD, GROUND, HIGHLIGHT, INK, LABEL, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box, line, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.shared.guide.steps import Choice, Progress, Sign
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.portrait_picker import choose_face
from huun_desktop.widgets.drawn import DrawnButton
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px


class StepButton(DrawnButton):
    """A step's number or tick, its title, and what is left of it."""

    def __init__(self, number: int, title: Words) -> None:
        super().__init__(name=msg("Step {n}: {title}", n=number, title=title))
        self._number, self._title = number, title
        self._state = (Progress(False, ""), False)
        self.setFixedHeight(px(37))

    def shows(self, progress: Progress, *, current: bool) -> None:
        if (progress, current) != self._state:
            self._state = progress, current
            self.setAccessibleDescription(
                say(joined((msg_in("step", "done") if progress.done else "", progress.words), ": "))
            )
            self.update()

    def draw(self, surface: Surface) -> None:
        box, (progress, current) = self.box, self._state
        surface.recurring(("step", self._number, self._title, progress.done, current), box, self._draw_title)
        colour = PAPER if current else LABEL if progress.done else ORNAMENT
        style = Style(Face.TEXT if progress.done else Face.ITALIC, 12, colour)
        surface.text(40, 27, progress.words, style, room=box.w - 48)

    def _draw_title(self, surface: Surface) -> None:
        box, (progress, current) = self.box, self._state
        badge = Box.around(19, box.cy, 26, 25)
        if current:
            surface.shape(surface.look.plate(box.inset(0, 0.5), 5), INK)
        if progress.done:
            surface.shape(surface.look.cell(badge), GOOD.mid if current else GOOD.dark)
            tick = line((badge.cx - 6, badge.cy), (badge.cx - 2, badge.cy + 4.5), (badge.cx + 6, badge.cy - 5))
            surface.shape(tick, None, INK if current else PAPER, 2.4)
        else:
            surface.shape(surface.look.cell(badge), HIGHLIGHT if current else PAPER, None if current else RULE, 1.3)
            surface.text(badge.cx, badge.cy, str(self._number), Style(Face.DISPLAY, 18), "centre")
        surface.text(40, 12, self._title, Style(Face.DISPLAY, 16, PAPER if current else INK), room=box.w - 46)


class ChoiceButton(DrawnButton):
    def __init__(self, name: Words, sign: str | Sign = "") -> None:
        super().__init__(name=name)
        self._name, self._sign = name, sign
        self.setFixedHeight(px(32 if sign else 25))

    def nextCheckState(self) -> None:
        """Only the document decides what is chosen."""

    def shows(self, choice: Choice[Any]) -> None:
        self.setCheckable(choice.chosen is not None)
        self.setChecked(bool(choice.chosen))

    def draw(self, surface: Surface) -> None:
        look = ("choice", self._name, self._sign if isinstance(self._sign, str) else "", self.isChecked())
        surface.recurring(look, self.box, self._draw_choice)

    def _draw_choice(self, surface: Surface) -> None:
        box, sign, chosen = self.box.inset(1), self._sign, self.isChecked()
        surface.shape(rounded(box, 6), HIGHLIGHT if chosen else GROUND, INK if chosen else BAND, 1.2)
        style = Style(Face.BOLD if chosen else Face.TEXT, 13)
        if not sign:
            surface.text(box.cx, box.cy, self._name, style, "centre", box.w - 8)
            return
        is_plain = isinstance(sign, str) and sign.startswith("actions/")
        place = Box.around(box.x + (12 if is_plain else 16), box.cy, 16 if is_plain else 25)
        if isinstance(sign, str):
            surface.picture(sign, place, ORNAMENT if is_plain else INK)
        else:
            sign(surface, place)
        surface.text(place.right + 3, box.cy, self._name, style, room=box.right - place.right - 5)


class LikenessButton(DrawnButton):
    """The character's picture, large, beside their name."""

    def __init__(self, document: AnyDocument) -> None:
        super().__init__(name=msg("Change the picture"))
        self._document = document
        self._state: tuple[str, str, Words] = ("", "", "")
        self.setFixedHeight(px(84))
        self.clicked.connect(lambda: choose_face(document, self))

    def refresh(self) -> None:
        data = self._document.data
        if (state := (self._document.kind.emblem(data), data.portrait, data.title)) != self._state:
            self._state = state
            self.update()

    def draw(self, surface: Surface) -> None:
        box, (emblem, portrait, name) = self.box, self._state
        draw_likeness(surface, Box(0, 2, 80, 80), emblem, portrait)
        style, room = Style(Face.DISPLAY, 20), box.w - 90
        first, *rest = surface.wrap(surface.say(name)[:80], style, room + 20)
        lines = [first, " ".join(rest)] if rest else [first]
        for index, text in enumerate(lines):
            surface.text(88, box.cy - 10 * len(lines) + 21 * index, text, style, room=room)
        hint = Style(Face.ITALIC, 12, LABEL)
        surface.text(88, box.cy + 10 * len(lines) + 2, msg("Change the picture"), hint, room=room)


class OnwardButton(DrawnButton):
    """Solid when the step is done, and an outline when going on would skip it."""

    def __init__(self) -> None:
        super().__init__()
        self._state: tuple[Words, bool] = ("", False)
        self.setFixedHeight(px(34))

    def shows(self, title: Words, *, solid: bool) -> None:
        if (title, solid) != self._state:
            self._state = title, solid
            self.setAccessibleName(say(title))
            self.update()

    def draw(self, surface: Surface) -> None:
        box, (title, solid) = self.box.inset(1), self._state
        surface.shape(surface.look.plate(box, 5), ACCENT if solid else PAPER, None if solid else RULE, 1.2)
        surface.text(box.cx, box.cy, title, Style(Face.DISPLAY, 18, PAPER if solid else LABEL), "centre", box.w - 16)
