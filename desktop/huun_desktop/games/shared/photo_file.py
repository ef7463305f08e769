"""Asking for a picture's file."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QWidget

from huun.core import portrait
from huun.core.i18n import msg
from huun_desktop.widgets import dialogs


def ask_for_photo(parent: QWidget) -> str:
    """Ready to store. Empty if none was chosen, or if it was refused and the user has been told why."""
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))
    if path := dialogs.pick_file(parent, msg("Choose a portrait"), folder, msg("Pictures"), portrait.SUFFIXES):
        with dialogs.telling_errors(parent):
            return portrait.import_portrait(path)
    return ""
