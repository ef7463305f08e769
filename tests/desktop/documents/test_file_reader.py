"""A file that is not Unicode warns however it comes in."""

import pytest
from PySide6.QtCore import QMimeData, QUrl

from huun.storage import files
from huun_desktop.app.session import resume
from huun_desktop.documents.library_access import dropped_documents
from huun_desktop.settings import Tab
from support import hero
from support.driver import settle

HERO = hero(name="Иш-Сакнит", notes="Дочь писца из города у большой воды")


def restored(workspace, path):
    workspace.settings.tabs = [Tab(path, 0, True)]
    resume(workspace)
    return workspace.current.data


def dropped(workspace, path):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(str(path))])
    return dropped_documents(mime, workspace.library.reader)[0]


def picked_twice(workspace, path):
    workspace.library.load(path)
    settle()
    return workspace.library.load(path)


def changed_outside(workspace, path):
    document = workspace.add(hero(), path)
    workspace.follow_file(document, trust_times=False)
    return document.data


@pytest.mark.parametrize("take", [restored, dropped, picked_twice, changed_outside])
def test_the_encoding_is_named_once(launch, user, tmp_path, take):
    (path := tmp_path / "ix.huun").write_bytes(files.serialise(HERO).decode().encode("cp1251"))
    assert take(launch().window.workspace, path) == HERO
    settle()
    (told,) = user.told
    assert told.startswith("ix.huun: The file is not in Unicode, so it was read as Windows-1251.")
