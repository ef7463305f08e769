"""The licences, to read one part at a time."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.drawing.look import BARK_PAPER
from huun_desktop.widgets.basics import button, column, frame, heading, row, show_if
from huun_desktop.widgets.dialogs import Dialog, on_enter
from huun_desktop.widgets.fields import ChoiceField, ProseField
from huun_desktop.widgets.theme import wearing
from huun_desktop.window import notices


class NoticesDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, title := msg("Third-party licences"))
        found = notices.of_this_copy()
        self._parts = {"": {notices.PREFACE.name: notices.PREFACE}, **found}
        with wearing(BARK_PAPER):
            parts = ChoiceField(msg("Whose licence"), [("", msg("In brief")), *((name, name) for name in found)])
            parts.chosen.connect(self._offer)
            self._files = ChoiceField(msg("Which text"))
            self._files.chosen.connect(self._show)
            self._text = ProseField(msg("The licence’s text"))
            self._text.setReadOnly(True)
            body = column(heading(title), row(parts, self._files, None), (self._text, 1), margin=(22, 14))
            foot = row(None, on_enter(button(msg("Close"), self.accept, main=True)), margin=(22, 10))
            self.present(column((frame(body, "paper"), 1), foot, gap=0), 660, 540)
        self._offer("")

    def _offer(self, part: str) -> None:
        # A part's own licence comes before those of what it holds.
        texts = sorted(self._parts[part].items(), key=lambda text: ("/" in text[0], not text[0].startswith("L")))
        self._files.offer([(file, name) for name, file in texts])
        self._files.shows(texts[0][1])
        show_if(self._files, len(texts) > 1)
        self._show(texts[0][1])

    def _show(self, file: Path) -> None:
        self._text.setPlainText(file.read_text("utf-8", "replace"))
