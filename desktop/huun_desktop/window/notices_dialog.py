"""The licences, to read one part at a time."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.drawing.look import BARK_PAPER
from huun_desktop.widgets.basics import button, column, frame, heading, row
from huun_desktop.widgets.dialogs import Dialog, on_enter
from huun_desktop.widgets.fields import ChoiceField, ProseField
from huun_desktop.widgets.theme import wearing
from huun_desktop.window import notices


class NoticesDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, title := msg("Third-party licences"))
        self._parts = notices.of_this_copy()
        with wearing(BARK_PAPER):
            parts = ChoiceField(msg("Whose licence"), [("", msg("In brief")), *((name, name) for name in self._parts)])
            parts.chosen.connect(self._show)
            self._text = ProseField(msg("The licence’s text"))
            self._text.setReadOnly(True)
            body = column(heading(title), row(parts, None), (self._text, 1), margin=(22, 14))
            foot = row(None, on_enter(button(msg("Close"), self.accept, main=True)), margin=(22, 10))
            self.present(column((frame(body, "paper"), 1), foot, gap=0), 660, 540)
        self._show("")

    def _show(self, part: str) -> None:
        if not part:
            self._text.setPlainText(notices.PREFACE.read_text("utf-8"))
            return
        texts = (f"— {name} —\n\n{file.read_text('utf-8', 'replace')}" for name, file in self._parts[part].items())
        self._text.setPlainText("\n\n".join(texts))
