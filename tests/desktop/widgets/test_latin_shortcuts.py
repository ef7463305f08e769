"""X11 with no layout but the Russian one gives Ctrl with a Cyrillic letter."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from huun.storage import files
from support import hero
from support.driver import settle


def control(app, letter):
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter), Qt.KeyboardModifier.ControlModifier, "")
    QApplication.sendEvent(app.front.windowHandle(), event)
    settle()


def test_the_menus_and_the_fields_answer_to_russian_keys(launch, user, tmp_path):
    app = launch(hero())
    app.type("Name", "Ик")
    for letter in "ФСММ":  # A, C, V, V
        control(app, letter)
    user.paths.append(tmp_path / "ik.huun")
    control(app, "Ы")
    assert files.load(tmp_path / "ik.huun").name == "ИкИк"
