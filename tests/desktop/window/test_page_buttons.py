from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

from support import hero


def test_a_heros_buttons_keep_their_russian_labels_on_a_small_screen(launch):
    app = launch(hero(), language="ru")
    buttons = [each for each in app.window.view.findChildren(QToolButton) if each.defaultAction()]
    assert buttons and Qt.ToolButtonStyle.ToolButtonIconOnly not in {each.toolButtonStyle() for each in buttons}
    assert app.window.view.tabs.width() >= app.window.view.tabs.sizeHint().width()
