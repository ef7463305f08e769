"""Rolling a character's face or emblem, picking its parts, or putting a photo in its place."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.faces import parts_of, rolled_again
from huun.core.i18n import Words, joined, msg, msg_in
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import ACCENT, ACTING, INK, LABEL
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Face, Style, Surface
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.shared.photo_file import ask_for_photo
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import button, column, frame, grid, hint, icon_button, row, scrolled, show_if
from huun_desktop.widgets.drawn import Drawn, DrawnButton
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_WIDTH, _PREVIEW, _TAB, _CHOICE, _ACROSS = 1030, 250, 146, 78, 7
_TITLE = msg("Portrait")


class _Tab(DrawnButton):
    """A part of the face, and what it is now."""

    def __init__(self, title: Words) -> None:
        super().__init__(None, title)
        self._title: Words = title
        self._now: Words = ""
        self.setCheckable(True)
        self.setFixedSize(px(_TAB), px(40))

    def shows(self, now: Words, *, chosen: bool) -> None:
        self._now = now
        self.setChecked(chosen)
        self.setAccessibleDescription(say(now))
        self.update()

    def draw(self, surface: Surface) -> None:
        box = self.box.inset(1)
        if self.isChecked():
            surface.shape(surface.look.plate(box, 5), ACTING, ACCENT, 1.4)
        surface.text(12, 14, self._title, Style(Face.BOLD, 14, INK), room=box.w - 18)
        surface.text(12, 29, self._now, Style(Face.ITALIC, 12, LABEL), room=box.w - 18)


class _Choice(DrawnButton):
    """The whole face as it would be with one part changed."""

    def __init__(self) -> None:
        super().__init__()
        self.key, self._emblem = "", ""
        self._title: Words = ""
        self.setCheckable(True)
        self.setFixedSize(px(_CHOICE), px(_CHOICE + 20))

    def shows(self, key: str, feature: Words, title: Words, emblem: str, *, chosen: bool) -> None:
        self.key, self._title, self._emblem = key, title, emblem
        self.setAccessibleName(say(joined((feature, title), ": ")))
        self.setChecked(chosen)
        self.update()

    def draw(self, surface: Surface) -> None:
        box, chosen = self.box, self.isChecked()
        if chosen:
            surface.shape(rounded(box.inset(1), 10), ACTING, ACCENT, 1.6)
        surface.picture(self._emblem, Box(5, 5, box.w - 10, box.w - 10))
        style = Style(Face.BOLD if chosen else Face.TEXT, 11, INK)
        lines = surface.wrap(self._title, style, box.w - 4)[:2]
        for n, text in enumerate(lines):
            surface.text(box.cx, box.h - 14 + (n - (len(lines) - 1) / 2) * 11, text, style, "centre")


class FaceDialog(dialogs.Dialog):
    """Nothing changes until it is accepted, and then in one step of undo."""

    def __init__(self, parent: QWidget, document: OpenDocument[Any, Any]) -> None:
        super().__init__(parent, _TITLE)
        self._document, self._emblem = document, document.kind.emblem
        self._tried = [document.data]
        features = document.data.features
        self._feature = next(iter(features))
        self._tabs = {key: _Tab(feature.title) for key, feature in features.items()}
        for key, tab in self._tabs.items():
            tab.clicked.connect(partial(self._turn_to, key))
        self._choices = [_Choice() for _ in range(max(len(feature.choices) for feature in features.values()))]
        for choice in self._choices:
            choice.clicked.connect(partial(self._pick, choice))
        # With large text there is less room: the picture shrinks, and the choices stand fewer abreast.
        room = parent.width() * 100 / px(100)
        preview = _PREVIEW if room >= _WIDTH else _PREVIEW * 0.7
        across = max(2, min(_ACROSS, int((room - preview - _TAB - 80) / _CHOICE)))
        self._preview = Drawn(painting=self._draw_preview).sized(preview, preview)
        self._back = icon_button(msg_in("face", "The one before"), "undo", self._step_back)
        self._no_photo = button(msg("Remove the photo"), lambda: self._try(self._now.changed(portrait="")))
        self._note = hint()
        roll = button(msg_in("face", "Roll again"), self._roll, "die")
        side = column(
            self._preview,
            row((roll, 1), self._back),
            button(msg("Use a photo…"), self._use_photo),
            self._no_photo,
            self._note,
            None,
        )
        self._note.setFixedWidth(px(preview))
        choices = grid(self._choices, across, 2)
        for index in range(across):
            choices.setColumnMinimumWidth(index, px(_CHOICE))
        body = row(side, column(*self._tabs.values(), None, gap=1), column(choices, None), None, gap=12, margin=14)
        done = dialogs.on_enter(button(msg("OK"), self._keep, main=True))
        buttons = row(None, button(dialogs.CANCEL, self.reject), done, margin=(14, 8))
        self._show()
        self.present(column((scrolled(frame(body, "paper")), 1), buttons, gap=0), min(_WIDTH, room), 510)

    @property
    def _now(self) -> Any:
        return self._tried[-1]

    def _with(self, feature: str, choice: str) -> Any:
        return self._now.model_copy(update={"face": {**self._now.face, feature: choice}})

    def _matters(self, feature: str) -> bool:
        """A beast has no headdress to pick."""
        emblems = (self._emblem(self._with(feature, key)) for key in self._now.features[feature].choices)
        first = next(emblems)
        return any(emblem != first for emblem in emblems)

    def _show(self) -> None:
        now, parts = self._now, parts_of(self._now)
        offered = [key for key in self._tabs if self._matters(key)]
        if self._feature not in offered:
            self._feature = offered[-1]
        for key, tab in self._tabs.items():
            show_if(tab, key in offered)
            tab.shows(now.features[key].choices[parts[key]], chosen=key == self._feature)
        feature = now.features[self._feature]
        for widget, (key, title) in zip(self._choices, feature.choices.items(), strict=False):
            emblem = self._emblem(self._with(self._feature, key))
            widget.shows(key, feature.title, title, emblem, chosen=key == parts[self._feature] and not now.portrait)
        for index, widget in enumerate(self._choices):
            show_if(widget, index < len(feature.choices))
        self._back.setEnabled(len(self._tried) > 1)
        show_if(self._no_photo, now.portrait)
        self._note.shows(msg("Rolling or picking a part takes the photo away.") if now.portrait else feature.note)
        self._preview.update()

    def _draw_preview(self, surface: Surface, box: Box) -> None:
        draw_likeness(surface, box, self._emblem(self._now), self._now.portrait)

    def _try(self, character: Any) -> None:
        if character != self._now:
            self._tried.append(character)
        self._show()

    def _turn_to(self, feature: str) -> None:
        self._feature = feature
        self._show()

    def _pick(self, choice: _Choice) -> None:
        self._try(self._now.put(("face", self._feature), choice.key).changed(portrait=""))

    def _roll(self) -> None:
        self._try(rolled_again(self._now).changed(portrait=""))

    def _step_back(self) -> None:
        self._tried.pop()
        self._show()

    def _use_photo(self) -> None:
        if stored := ask_for_photo(self):
            self._try(self._now.changed(portrait=stored))

    def _keep(self) -> None:
        now = self._now
        self._document.edit(_TITLE, lambda data: data.changed(face=now.face, portrait=now.portrait))
        self.accept()
