"""The questions around a save: where to, what about a file changed outside, and what to do when it fails."""

import contextlib
from pathlib import Path

from huun.core.errors import HuunError
from huun.core.i18n import joined, msg
from huun.storage import files
from huun.storage.library_files import free_path, make_folder
from huun.storage.recovery import fingerprint
from huun.storage.versions import replaceable
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.documents.tabs import Tabs
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.language import say

_SAVE_AS, _KEEP_BOTH = msg("Save as…"), msg("Keep both")


def _ask_where(tabs: Tabs, document: AnyDocument, *, afresh: bool = False) -> Path | None:
    """A new document, or one whose place has failed, is offered a place in the library, which is made for it."""
    library, suggested = tabs.settings.library, tabs.suggested_path(document, files.SUFFIX)
    made = False
    if afresh or document.path is None:
        with contextlib.suppress(HuunError, OSError):  # The dialog then starts in the usual folder.
            made = not library.exists()
            make_folder(library)
            suggested = free_path(library, document.data.name, say(document.data.untitled))
    path = dialogs.pick_destination(tabs.window, msg("Save as"), suggested, msg("Huun files"))
    if made and not (path and path.resolve().is_relative_to(library)):
        with contextlib.suppress(OSError):
            library.rmdir()
    return path


def _own_place(tabs: Tabs, document: AnyDocument, path: Path) -> Path | None:
    """Goes by what the file holds: syncing can change it and keep its time, or change its time alone."""
    try:
        found = replaceable(path)
    except HuunError as error:
        trouble, answers = error.words, {"both": _KEEP_BOTH, "cancel": dialogs.CANCEL}
    else:
        if not found or found[1] in (document.saved, document.data):
            return path
        if fingerprint(found[1]) == fingerprint(document.saved):
            return path
        trouble = msg("{file} was changed outside Huun since you opened it.", file=path.name)
        answers = {"both": _KEEP_BOTH, "replace": msg("Replace"), "cancel": dialogs.CANCEL}
    copy = free_path(path.parent, say(msg("{name} (my copy)", name=path.stem[:60])), path.stem)
    offer = msg("“Keep both” leaves that file as it is, and saves yours beside it as {file}.", file=copy.name)
    answer = dialogs.ask(tabs.window, joined((trouble, offer), "\n\n"), answers)
    return {"both": copy, "replace": path}.get(answer)


def _write(tabs: Tabs, document: AnyDocument, path: Path) -> bool:
    if tabs.holding(path) not in (None, document):
        words = msg("{file} is open in another tab. Close it, or choose another name.", file=path.name)
        dialogs.tell(tabs.window, words)
        return False
    tabs.write(document.data, path)
    document.mark_saved(path)
    tabs.remember(path)
    return True


def save(tabs: Tabs, document: AnyDocument, *, elsewhere: bool) -> bool:
    path = None if elsewhere else document.path
    afresh = False
    while True:
        try:
            path = _own_place(tabs, document, path) if path else _ask_where(tabs, document, afresh=afresh)
            return path is not None and _write(tabs, document, path.resolve())
        except HuunError as error:
            words = joined((error.words, msg("Your work is still open, and can be saved elsewhere.")), "\n\n")
            if dialogs.ask(tabs.window, words, {"again": _SAVE_AS, "cancel": dialogs.CANCEL}) == "cancel":
                return False
            path, afresh = None, True
