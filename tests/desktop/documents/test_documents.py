"""Opening, saving, closing and printing."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QListView, QPlainTextEdit, QScrollArea, QTabBar, QWidget

from huun.storage import files
from huun_desktop.printing.preview import PageStack
from huun_desktop.settings import Settings
from huun_desktop.window.main_window import MainWindow
from support import SAMPLE, Printout, hero
from support.driver import Driver


def test_a_first_launch_offers_four_heroes(launch):
    app = launch(language="ru")
    assert all(app.all(name) for name in ("Новый герой", "Иш-Сакнит", "Муван-Холь", "Яш-Шукуб", "Йатзили"))
    app.click("Муван-Холь")
    assert (app.data.city, app.document.path) == ("Калакмуль", None)


def test_ctrl_s_saves_what_is_being_typed(launch, user, tmp_path):
    app = launch(hero())
    app.turn_to("Story")
    app.type("Notes", "Долг жрецу")
    user.paths.append(tmp_path / "a.huun")
    app.press("Ctrl+S")
    app.keys(" и царю")
    app.press("Ctrl+S")
    assert files.load(tmp_path / "a.huun").notes == "Долг жрецу и царю"
    assert not app.window.isWindowModified()


def test_typing_keeps_its_cursor_and_undoes_as_one_named_step(launch):
    app = launch(hero(name="Иш"))
    app.mark("Wounds", 1)
    field = app.type("Name", "Ишнит")
    field.setCursorPosition(2)
    app.keys("-Сак")
    assert app.data.name == "Иш-Сакнит"
    assert app.window.menus.undo.text() == "Undo: Name"
    app.press("Ctrl+Z")
    assert (field.text(), app.data.wounds) == ("Иш", 1)
    app.press("Ctrl+Z")
    assert app.data.wounds == 0


@pytest.mark.parametrize(
    ("answer", "still_open", "wounds"), [("Отмена", True, 1), ("Не сохранять", False, 1), ("Сохранить", False, 3)]
)
@pytest.mark.parametrize("keys", ["Ctrl+W", "Ctrl+Q"])
def test_unsaved_changes_are_asked_about(launch, user, tmp_path, keys, answer, still_open, wounds):
    path = tmp_path / "a.huun"
    path.write_bytes(SAMPLE.read_bytes())
    app = launch(language="ru")
    app.window.workspace.open([path])
    app.mark("Раны", 3)
    user.answers.append(answer)
    app.press(keys)
    assert (app.window.isVisible() and app.document is not None) == still_open
    assert files.load(path).wounds == wounds


def test_a_failed_save_keeps_the_document_open(launch, user, tmp_path):
    app = launch(hero())
    app.mark("Wounds", 1)
    user.answers.extend(["Save", "Cancel"])
    user.paths.append(tmp_path / "gone" / "a.huun")
    app.press("Ctrl+W")
    assert "no such file or folder" in user.told[-1]
    assert app.document.modified


def test_documents_keep_their_own_tabs_and_histories(launch):
    app = launch(hero(name="A"), hero(name="B"))
    app.mark("Wounds", 2)
    app.press(QKeySequence.StandardKey.NextChild)
    assert (app.data.name, app.number("Melee"), app.window.menus.undo.isEnabled()) == ("A", "10", False)
    app.window.workspace.open([SAMPLE, SAMPLE])
    tabs = app.find("Open documents", QTabBar)
    assert [tabs.tabText(n) for n in range(tabs.count())] == ["A", "• B", "Иш-Сакнит"]


def test_the_language_switch_keeps_the_work_and_is_remembered(launch):
    app = launch(hero())
    app.mark("Wounds", 2)
    app.click("Language: RU")
    assert app.number("Ближний бой") == "8"
    assert app.window.menus.undo.text() == "Отменить: 2 раны"
    app.press("Ctrl+Z")
    assert app.number("Ближний бой") == "10"
    assert launch(language=None).all("Новый герой")


def test_damaged_recent_files_are_named_and_left_alone(launch, qtbot, user, tmp_path):
    damaged = {"empty.huun": b"", "cut.huun": SAMPLE.read_bytes()[:100], "zeros.huun": bytes(500)}
    for name, content in damaged.items():
        (tmp_path / name).write_bytes(content)
    Settings(tmp_path / "settings.ini").recent = [*(tmp_path / name for name in damaged), SAMPLE]
    app = launch()
    qtbot.waitUntil(lambda: not app.window.workspace.library.is_busy)
    rows = app.find("Library", QListView).model().stringList()
    zeros = "zeros.huun, it is filled with zeros, as happens after a power cut or a failed copy"
    assert {"empty.huun, it is empty", zeros, "Иш-Сакнит, 1 wound"} <= set(rows)
    assert any(row.startswith("cut.huun, it is cut off") for row in rows)
    app.window.workspace.open([tmp_path / "cut.huun", SAMPLE])
    assert "cut.huun" in user.told[0]
    assert app.data.name == "Иш-Сакнит"
    assert {name: (tmp_path / name).read_bytes() for name in damaged} == damaged


def test_a_refused_export_is_explained_and_the_next_succeeds(launch, user, tmp_path):
    locked = tmp_path / "locked.pdf"
    locked.write_bytes(b"%PDF-1.4 old")
    locked.chmod(0o444)
    app = launch(hero(name="Ягуар 🐆"))
    user.paths += [locked, tmp_path / "good.pdf"]
    app.press("Ctrl+E")
    app.press("Ctrl+E")
    assert "read-only" in user.told[0]
    assert "U+1F406" in user.told[1]
    assert locked.read_bytes() == b"%PDF-1.4 old"
    assert "Ягуар ◊" in Printout(tmp_path / "good.pdf").text


def test_the_preview_is_the_pdf_that_is_exported(launch, user, tmp_path):
    app = launch(files.load(SAMPLE))
    app.turn_to("Print preview")
    assert "2 pages" in app.labels()
    for choice in ("Sheet: Blank", "Paper: Letter", "Ink: Ink saver"):
        app.click(choice)
    user.paths.append(tmp_path / "blank.pdf")
    app.click("Export PDF…")
    assert app.window.findChild(PageStack).pdf == (tmp_path / "blank.pdf").read_bytes()
    page, _ = Printout(tmp_path / "blank.pdf").pages
    assert (round(page.width), round(page.height)) == (612, 792)
    assert "Сакнит" not in page.text


def test_printing_goes_through_the_system_dialog(launch, monkeypatch, tmp_path):
    def accept(dialog):
        dialog.printer().setOutputFormat(QPrinter.OutputFormat.PdfFormat)
        dialog.printer().setOutputFileName(str(tmp_path / "job.pdf"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", accept)
    launch(files.load(SAMPLE)).press("Ctrl+P")
    job = Printout(tmp_path / "job.pdf")
    assert len(job.pages) == 2
    colours = {colour for count, colour in job.picture().getcolors(1 << 19) if count > 300}
    assert any(red > 140 and green < 40 and blue < 50 for red, green, blue in colours), "the mortal zone is blood-red"


def test_many_tabs_stay_readable_and_a_menu_lists_them(launch):
    app = launch(*(hero(name=f"The long-named hero {n}") for n in range(9)))
    tabs = app.find("Open documents", QTabBar)
    assert min(tabs.tabRect(n).width() for n in range(9)) >= 140
    app.click("All open documents")
    menu = QApplication.activePopupWidget()
    menu.actions()[0].trigger()
    menu.close()
    assert app.data.name == "The long-named hero 0" and tabs.tabRect(0).left() >= 0


def test_a_text_field_leaves_ctrl_e_to_the_export(launch):
    app = launch(hero())
    field = app.type("Name", "Tok")
    assert not field.event(QKeyEvent(QEvent.Type.ShortcutOverride, Qt.Key.Key_E, Qt.KeyboardModifier.ControlModifier))


def test_a_document_behind_lets_go_of_its_other_pages_and_builds_them_again(launch):
    app = launch(hero(name="A", story="Born in Tikal"))
    view = app.window.view
    alone = len(view.findChildren(QWidget))
    for title in ("Gear", "Story", "Sheet"):
        app.turn_to(title)
    assert len(view.findChildren(QWidget)) > alone
    app.window.workspace.add(hero(name="B"))
    app.press(QKeySequence.StandardKey.NextChild)
    assert len(view.findChildren(QWidget)) == alone
    app.turn_to("Story")
    assert app.find("Story", QPlainTextEdit).toPlainText() == "Born in Tikal"


def test_a_document_opened_before_the_first_frame_gets_its_panel_after_it(qtbot, tmp_path):
    window = MainWindow(Settings(tmp_path / "settings.ini"), "en")
    qtbot.addWidget(window)
    window.resize(1366, 700)
    window.workspace.open([SAMPLE])
    app = Driver(window)
    built = {widget.accessibleName() for widget in window.findChildren(QWidget)}
    assert built & {"Wounds", "In all", "Library"} == {"Wounds"}
    window.show()
    qtbot.waitUntil(lambda: bool(app.all("In all") and app.all("Library")))


def test_only_a_nameless_document_comes_to_the_front_with_the_cursor_in_its_name(launch):
    app = launch(hero(name=""))
    app.keys("Tok")
    app.press("Ctrl+N")
    app.press("Ctrl+W")
    app.keys("x")
    assert app.data.name == "Tok"


def test_a_page_keeps_its_scroll_while_another_is_shown(launch):
    app = launch(hero(effects=[{}] * 9))
    app.find("Name").setFocus()
    app.turn_to("Condition")
    last = app.all("Remove")[-1]
    area = next(area for area in app.window.findChildren(QScrollArea) if area.isAncestorOf(last))
    bar = area.verticalScrollBar()
    bar.setValue(bar.maximum())
    for keys in ("Ctrl+1", "Ctrl+5"):
        app.press(keys)
    assert area.isVisible() and bar.value() == bar.maximum() > 0
