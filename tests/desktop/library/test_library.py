"""The sidebar's campaign folder, and how editors reach it."""

import shutil

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QContextMenuEvent, QDrag, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from huun.core.errors import HuunError
from huun.storage import files
from huun_desktop.documents import library_access, library_service
from huun_desktop.documents.file_reader import FileReader
from huun_desktop.library.list_view import LibraryList
from support import SAMPLE, hero
from support.driver import settle

LEFT = Qt.MouseButton.LeftButton


class Side:
    def __init__(self, app, qtbot):
        self.app, self.qtbot, self.workspace = app, qtbot, app.window.workspace
        self.list = app.window.findChild(LibraryList)

    @property
    def rows(self):
        self.qtbot.waitUntil(lambda: not self.workspace.library.is_busy)
        return self.list.model().stringList()

    def point(self, text):
        index = self.list.model().index(self.rows.index(text))
        self.list.scrollTo(index)
        return self.list.visualRect(index).center()

    def click(self, text, x=60):
        QTest.mouseClick(self.list.viewport(), LEFT, pos=QPoint(x, self.point(text).y()))
        settle()

    def press(self, text, keys):
        self.list.go_to(self.rows.index(text))
        self.list.setFocus()
        self.app.press(keys)

    def pick(self, title):
        menu = QApplication.activePopupWidget()
        action = next(action for action in menu.actions() if action.text() == title)
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        settle()

    def context(self, text, title):
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, self.point(text), QPoint(50, 50))
        QApplication.sendEvent(self.list.viewport(), event)
        self.pick(title)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "Huun"
    (folder / "north").mkdir(parents=True)
    files.save(hero(name="Балам", city="Copan"), folder / "north" / "b.huun")
    files.save(hero(name="Ah Kin"), folder / "a.huun")
    return folder


@pytest.fixture
def side(launch, qtbot, folder, monkeypatch):
    monkeypatch.setattr(library_service, "_POLL_MS", 30)
    return Side(launch(), qtbot)


def wound(data):
    return data.changed(wounds=data.wounds + 1)


def test_the_folder_is_made_only_when_a_new_document_is_saved_there(launch, qtbot, user, tmp_path):
    side = Side(launch(), qtbot)
    assert side.rows[:3] == ["Heroes", "Ready-made", "Ix-Saknit, Tikal"]
    side.click("Heroes", x=side.list.viewport().width() - 16)
    side.app.type("Name", "Ix/Chel")
    user.paths.append("")
    side.app.press("Ctrl+S")
    assert not (tmp_path / "Huun").exists()
    user.paths.append(user.suggested[0])
    side.app.press("Ctrl+S")
    assert files.load(tmp_path / "Huun" / "Ix Chel.huun").name == "Ix/Chel"
    assert side.rows[:3] == ["Heroes", "Ix/Chel", "Ready-made"]
    assert "Ix-Saknit, Tikal" in side.rows


def test_the_ready_made_list_stays_open_after_a_copy(launch, qtbot):
    side = Side(launch(), qtbot)
    side.context("Ix-Saknit, Tikal", "Copy to the library")
    assert side.rows[:4] == ["Heroes", "Ix-Saknit, Tikal", "Ready-made", "Ix-Saknit, Tikal"]
    side.click("Ready-made")
    assert side.rows.count("Ix-Saknit, Tikal") == 1


def test_sections_fold_and_a_search_looks_inside_them(side, launch, qtbot):
    assert side.rows[:4] == ["Heroes", "Ah Kin", "Балам, Copan", "Ready-made"]
    side.click("Heroes")
    assert "Ah Kin" not in side.rows
    again = Side(launch(), qtbot)
    assert "Ah Kin" not in again.rows
    again.app.type("Search the library", "copan БАЛ")
    assert again.rows == ["Heroes", "Балам, Copan"]
    again.app.press("Return")
    assert again.app.document.path.name == "b.huun"
    again.app.type("Search the library", "qqq")
    assert again.rows == ["Nothing found"]


def test_a_narrow_window_shows_the_library_when_asked(launch):
    app = launch(size=(1000, 700))
    assert not app.all("Library")
    app.press("Ctrl+L")
    assert app.find("Search the library").hasFocus()
    app.press("F9")
    assert not app.all("Library")


def test_duplicates_are_numbered_and_replace_nothing(side, folder):
    (folder / "Ah Kin 2.huun").write_text("precious")
    side.press("Ah Kin", "Ctrl+D")
    side.context("Ah Kin 2", "Duplicate")
    assert side.rows[1:4] == ["Ah Kin", "Ah Kin 2", "Ah Kin 3"]
    assert (folder / "Ah Kin 2.huun").read_text() == "precious"


@pytest.mark.parametrize("unsaved", [False, True])
def test_an_open_tab_follows_a_rename(side, folder, unsaved):
    side.click("Ah Kin")
    if unsaved:
        side.app.mark("Wounds", 2)
    side.press("Ah Kin", "F2")
    side.app.type("New name", "Чак?")
    side.app.click("Rename")
    tab = side.app.document
    assert (tab.path, tab.data.name, tab.modified) == (folder / "Чак.huun", "Чак?", unsaved)
    assert [path.name for path in folder.glob("*.huun")] == ["Чак.huun"]
    assert files.load(tab.path).wounds == 0
    assert side.workspace.save(tab)
    assert files.load(tab.path).name == "Чак?"


def test_the_trash_takes_a_file_but_not_unsaved_work(side, folder, user, desktop):
    side.click("Балам, Copan")
    side.click("Ah Kin")
    side.app.mark("Wounds", 2)
    user.answers += ["Cancel", "Move to trash", "Move to trash"]
    side.press("Ah Kin", "Del")
    assert (folder / "a.huun").exists()
    side.press("Ah Kin", "Del")
    side.context("Балам, Copan", "Move to trash")
    assert {path.name for path in desktop.trash.iterdir()} == {"a.huun", "b.huun"}
    assert [(tab.data.wounds, tab.path, tab.modified) for tab in side.workspace.documents] == [(2, None, True)]
    assert "Ah Kin" not in side.rows


def test_without_a_trash_nothing_is_deleted(side, folder, user, desktop):
    desktop.trash = None
    user.answers.append("Move to trash")
    side.press("Ah Kin", "Del")
    assert "Nothing was deleted" in user.told[-1]
    assert files.load(folder / "a.huun").name == "Ah Kin"


def test_outside_changes_reach_the_list_and_an_untouched_tab(side, folder, qtbot):
    side.click("Ah Kin")
    (folder / "a.huun").write_bytes(files.serialise(hero(name="Ah Kin", wounds=3)))
    shutil.copy(SAMPLE, folder)
    (folder / "north" / "b.huun").unlink()
    qtbot.waitUntil(lambda: side.rows[1:4] == ["Ah Kin, 3 wounds", "Иш-Сакнит, 1 wound", "Ready-made"])
    assert (side.app.data.wounds, side.app.document.modified) == (3, False)
    (folder / "a.huun").write_bytes(b"")
    qtbot.waitUntil(lambda: side.app.document.modified)
    assert side.app.data.wounds == 3


@pytest.mark.parametrize(("answer", "wounds"), [("Cancel", 5), ("Replace", 2)])
def test_saving_over_an_outside_change_asks_first(side, folder, user, answer, wounds):
    side.click("Ah Kin")
    side.app.mark("Wounds", 2)
    files.save(hero(name="Ah Kin", wounds=5), folder / "a.huun")
    user.answers.append(answer)
    side.app.press("Ctrl+S")
    assert "changed outside" in user.told[0]
    assert files.load(folder / "a.huun").wounds == wounds


def test_damaged_files_are_marked_and_left_alone(side, folder, user, qtbot):
    whole = files.serialise(hero(name="Cut", notes="long " * 200))
    damaged = {"cut.huun": whole[:600], "empty.huun": b"", "zeros.huun": bytes(900)}
    for name, content in damaged.items():
        (folder / name).write_bytes(content)
    qtbot.waitUntil(lambda: "Unreadable" in side.rows)
    zeros = "zeros.huun, it is filled with zeros, as happens after a power cut or a failed copy"
    assert side.rows[-3:] == ["Unreadable", "empty.huun, it is empty", zeros]
    assert side.rows[2].startswith("cut.huun, it is cut off at line")
    for keys in ("Ctrl+D", "F2", "Return"):
        side.press(side.rows[2], keys)
    assert [("cut.huun" in told, "cut off" in told) for told in user.told] == [(True, True)]
    side.click("Ah Kin")
    assert [each.title for each in side.app.document.library.entries("hunger") if each.path] == ["Ah Kin", "Балам"]
    assert {name: (folder / name).read_bytes() for name in damaged} == damaged


def test_the_folder_can_be_changed_and_shown(side, folder, user, desktop):
    side.click("Ah Kin")
    user.paths.append(folder / "north")
    for title in ("Change the library’s folder…", "Show the library’s folder"):
        side.app.click("The library’s folder")
        side.pick(title)
    assert desktop.shown == [folder / "north"]
    assert (side.rows[1], side.rows[-2:]) == ("Балам, Copan", ["Recent", "Ah Kin"])


def test_the_desk_lists_tabs_files_and_ready_made_ones(side, folder):
    side.click("Ah Kin")
    side.app.mark("Wounds", 2)
    side.app.window.workspace.add(hero(name="Fresh"))
    found = side.app.document.library.entries("hunger")
    assert [(each.title, each.path, each.load().wounds) for each in found[:3]] == [
        ("Ah Kin", folder / "a.huun", 2),
        ("Fresh", None, 0),
        ("Балам", folder / "north" / "b.huun", 0),
    ]
    assert [each.ready_made for each in found[3:]] == [True] * 4


def test_revising_goes_through_an_open_tab(side, folder):
    path, revise = folder / "a.huun", side.workspace.library.revise
    revise(path, "Fight", wound)
    side.click("Ah Kin, 1 wound")
    tab = side.app.document
    revise(path, "Fight", wound)
    assert (tab.data.wounds, files.load(path).wounds, tab.modified) == (2, 2, False)
    side.app.type("Name", "Typed")
    revise(path, "Fight", wound)
    assert (tab.data.wounds, files.load(path).wounds, files.load(path).name) == (3, 2, "Ah Kin")
    assert side.app.window.menus.undo.text() == "Undo: Fight"


def test_a_refused_revision_changes_nothing(side, folder):
    side.click("Ah Kin")
    with pytest.raises(HuunError):
        side.workspace.library.revise(folder / "a.huun", "Fight", lambda data: data.changed(wounds="many"))
    (folder / "a.huun").chmod(0o444)
    with pytest.raises(HuunError):
        side.workspace.library.revise(folder / "a.huun", "Fight", wound)
    assert (side.app.data.wounds, side.app.document.history.count()) == (0, 0)


def test_a_dragged_row_carries_its_document_and_opens_nothing(side, folder, monkeypatch):
    drags = []
    monkeypatch.setattr(QDrag, "exec", lambda drag, _action: drags.append(drag))
    start = side.point("Ah Kin")
    QTest.mousePress(side.list.viewport(), LEFT, pos=start)
    QTest.mouseMove(side.list.viewport(), start + QPoint(40, 0))
    QTest.mouseRelease(side.list.viewport(), LEFT, pos=start + QPoint(40, 0))
    mime = drags[0].mimeData()
    assert library_access.dropped_documents(mime, FileReader(None)) == [hero(name="Ah Kin")]
    drop = QDropEvent(QPointF(600, 300), Qt.DropAction.CopyAction, mime, LEFT, Qt.KeyboardModifier.NoModifier)
    side.app.window.dropEvent(drop)
    assert side.workspace.documents == []


def test_dropped_files_are_read(folder):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(str(folder / "a.huun"))])
    assert library_access.holds_documents(mime)
    assert library_access.dropped_documents(mime, FileReader(None)) == [hero(name="Ah Kin")]


def test_names_are_sorted_as_people_do_and_found_without_their_accents(launch, tmp_path, qtbot):
    names = ["Ámbar", "ana", "Guard 1", "Guard 2", "Guard 10", "Zac", "Еда", "Ёж", "Жук"]
    (tmp_path / "Huun").mkdir()
    for n, name in enumerate(reversed(names)):
        files.save(hero(name=name), tmp_path / "Huun" / f"{n}.huun")
    side = Side(launch(), qtbot)

    def listed():
        return [name for row in side.rows if (name := row.partition(",")[0]) in names]

    assert listed() == names
    assert [entry.title for entry in side.workspace.library.entries("hunger") if not entry.ready_made] == names
    side.app.press("Ctrl+L")
    side.app.keys("ambar")
    assert listed() == ["Ámbar"]
