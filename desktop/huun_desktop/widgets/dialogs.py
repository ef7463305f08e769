"""Questions, complaints and file pickers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6 import QtWidgets
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QLayout, QPushButton, QWidget

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.drawing.palette import DANGER
from huun_desktop.widgets.basics import column, frame, no_mnemonic
from huun_desktop.widgets.language import say
from huun_desktop.widgets.overflow import Overflow, screen_room
from huun_desktop.widgets.surface import icon
from huun_desktop.widgets.tab_order import ReadingOrder
from huun_desktop.widgets.theme import px, text_scale

CANCEL = msg("Cancel")


def ask(parent: QWidget, words: Words, answers: Mapping[str, Words], picture: str = "actions/warning") -> str:
    """Enter gives the first answer, and Escape the last."""
    box = QtWidgets.QMessageBox(parent)
    box.setWindowTitle("Huun")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(say(words))
    box.setIconPixmap(icon(picture, DANGER.dark).pixmap(px(36)))
    buttons = [
        box.addButton(no_mnemonic(label), QtWidgets.QMessageBox.ButtonRole.ActionRole) for label in answers.values()
    ]
    buttons[0].setProperty("role", "main")
    buttons[0].style().polish(buttons[0])
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])
    box.exec()
    chosen = box.clickedButton()
    box.deleteLater()
    return next((key for key, button in zip(answers, buttons, strict=True) if button is chosen), list(answers)[-1])


def tell(parent: QWidget, words: Words, picture: str = "actions/warning") -> None:
    ask(parent, words, {"ok": msg("OK")}, picture)


@contextmanager
def telling_errors(parent: QWidget) -> Iterator[None]:
    """A HuunError ends the `with` block, and the user is told of it."""
    try:
        yield
    except HuunError as error:
        tell(parent, error.words)


def menu_under(anchor: QWidget, choices: Sequence[tuple[Words, Callable[[], object]] | None]) -> None:
    """None is a separator."""
    menu = QtWidgets.QMenu(anchor)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for choice in choices:
        menu.addAction(no_mnemonic(choice[0]), choice[1]) if choice else menu.addSeparator()
    menu.popup(anchor.mapToGlobal(anchor.rect().bottomLeft()))


def _filter(what: Words, suffixes: Sequence[str]) -> str:
    return f"{say(what)} ({' '.join(f'*.{suffix}' for suffix in suffixes)});;{say(msg('All files'))} (*)"


def pick_files(parent: QWidget, title: Words, folder: Path, what: Words, suffixes: Sequence[str]) -> list[Path]:
    names = QtWidgets.QFileDialog.getOpenFileNames(parent, say(title), str(folder), _filter(what, suffixes))[0]
    return list(map(Path, names))


def pick_file(parent: QWidget, title: Words, folder: Path, what: Words, suffixes: Sequence[str]) -> Path | None:
    name = QtWidgets.QFileDialog.getOpenFileName(parent, say(title), str(folder), _filter(what, suffixes))[0]
    return Path(name) if name else None


def pick_destination(parent: QWidget, title: Words, suggested: Path, what: Words) -> Path | None:
    suffix = suggested.suffix
    name = QtWidgets.QFileDialog.getSaveFileName(parent, say(title), str(suggested), _filter(what, [suffix[1:]]))[0]
    if not name or name.lower().endswith(suffix):
        return Path(name) if name else None
    # The system's dialog asked about the name as typed, not about this one.
    path = Path(name + suffix)
    question = msg("{file} already exists. Replace it?", file=path.name)
    if path.exists() and ask(parent, question, {"replace": msg("Replace"), "cancel": CANCEL}) != "replace":
        return None
    return path


def on_enter(button: QPushButton) -> QPushButton:
    """Enter presses it from anywhere in its dialog."""
    button.setDefault(True)
    return button


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: Words) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(title))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def present(self, layout: QLayout, width: float, height: float = 0) -> None:
        if text_scale() > 1:
            content = frame(layout)
            self.setLayout(column(Overflow(content)))
            tall = px(height) or max(content.heightForWidth(px(width)), content.sizeHint().height())
            self.resize(QSize(px(width), tall).expandedTo(content.minimumSizeHint()).boundedTo(screen_room(self)))
        else:
            self.setLayout(layout)
            self.resize(px(width), px(height) or self.heightForWidth(px(width)))
        self.setModal(True)
        self.show()
        # Asking for the window any sooner would turn its parent's children into native windows.
        ReadingOrder(self)
