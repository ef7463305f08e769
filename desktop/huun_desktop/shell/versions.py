"""Earlier saved versions of a document."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

if TYPE_CHECKING:
    from huun_desktop.shell.menus import Menus


def add_to_file_menu(menus: "Menus", menu: QMenu) -> None:
    """Its entries."""
