"""Choosing a picture for any document that has a `portrait`."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QWidget

from huun.core import portrait
from huun.core.errors import HuunError
from huun.core.text import msg
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.document import OpenDocument


def choose_portrait(document: OpenDocument[Any, Any], parent: QWidget) -> None:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))
    path = dialogs.pick_file(parent, msg("Choose a portrait"), folder, msg("Pictures"), portrait.SUFFIXES)
    if path is None:
        return
    try:
        stored = portrait.import_portrait(path)
    except HuunError as error:
        dialogs.tell(parent, error.words)
    else:
        document.edit(msg("Portrait"), lambda data: data.changed(portrait=stored))
