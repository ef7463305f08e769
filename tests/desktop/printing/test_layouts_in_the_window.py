"""The layouts in the preview and the print dialog, and a ticked PDF coming back."""

import pytest
from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from huun.games.registry import KINDS
from huun.storage import files
from huun_desktop.printing.preview import PageStack
from support import SAMPLES, Printout, hero, printed
from support.driver import settle
from support.page_checks import assert_fits
from support.viewers import clicked, ticked

HUNTER = hero("wicker_shield", name="Иц", id="hunter", wounds=1)
WOUNDS, WEAR = "Wounds: from 1 to 3", "Wear of “Wicker shield”: from 0 to 1"


@pytest.fixture
def played(tmp_path):
    pdf = printed(HUNTER, layout="phone", fillable=True).data
    (tmp_path / "played.pdf").write_bytes(clicked(pdf, "Wounds 2", "Wounds 3", "Wear of “Wicker shield” 1"))
    return tmp_path / "played.pdf"


def answer_the_print_dialog(monkeypatch, path, pages=None):
    """Returns the printers as the dialog was given them."""
    seen = []

    def accept(dialog):
        printer = dialog.printer()
        seen.append(printer.pageLayout().orientation())
        printer.setOutputFileName(str(path))
        if pages:
            printer.setFromTo(*pages)
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", accept)
    return seen


def test_the_chosen_layout_is_previewed_and_exported(launch, user, tmp_path):
    app = launch(HUNTER)
    app.preview()
    app.choose("Layout", "Folded booklet")
    assert any("short edge" in label for label in app.labels())
    app.choose("Layout", "For a phone")
    app.click("Tick boxes for a tablet")
    assert_fits(app.window)
    user.paths.append(tmp_path / "phone.pdf")
    app.click("Export PDF…")
    pdf = (tmp_path / "phone.pdf").read_bytes()
    assert pdf == app.window.findChild(PageStack).pdf and user.suggested[-1].endswith("Иц (for a phone).pdf")
    assert round(Printout(pdf).pages[0].width) == 255 and ticked(pdf) == {"Wounds 1"}


def test_an_encounter_is_offered_no_layout(launch):
    app = launch(files.load(SAMPLES / "cenote-ambush.huun"))
    app.turn_to("Print preview")
    assert not app.all("Layout")


def test_printing_to_a_file_writes_the_previews_own_pdf(launch, monkeypatch, tmp_path):
    app = launch(HUNTER)
    app.preview()
    app.choose("Layout", "Folded booklet")
    seen = answer_the_print_dialog(monkeypatch, tmp_path / "job.pdf")
    app.click("Print…")
    assert (tmp_path / "job.pdf").read_bytes() == app.window.findChild(PageStack).pdf
    assert seen == [QPageLayout.Orientation.Landscape]
    answer_the_print_dialog(monkeypatch, tmp_path / "inside.pdf", (2, 2))
    app.click("Print…")
    assert Printout(tmp_path / "inside.pdf").text == Printout(tmp_path / "job.pdf").pages[1].text


def test_printing_to_a_folder_that_is_not_there_says_so(launch, monkeypatch, user, tmp_path):
    (tmp_path / "file").touch()
    answer_the_print_dialog(monkeypatch, tmp_path / "file" / "job.pdf")
    launch(HUNTER).press("Ctrl+P")
    assert "job.pdf" in user.told[-1]


def test_a_printer_gets_pictures_of_the_pages_with_their_ticks(launch, monkeypatch, tmp_path):
    def job(name, sheet):
        answer_the_print_dialog(monkeypatch, tmp_path / name, (1, 1))
        app = launch(sheet)
        app.preview()
        app.click("Tick boxes for a tablet")
        app.click("Print…")
        return Printout(tmp_path / name)

    monkeypatch.setattr("huun_desktop.printing.output._PRINT_DPI", 72)
    # It still writes a file, but passes for a printer.
    monkeypatch.setattr(QPrinter, "outputFileName", lambda _: "")
    hurt, unhurt = job("hurt.pdf", HUNTER), job("unhurt.pdf", HUNTER.changed(wounds=0))
    assert hurt.text == "" and len(hurt.pages) == 1 and hurt.picture() != unhurt.picture()


def test_opening_a_ticked_pdf_offers_each_change_and_taking_them_is_one_undo(launch, played):
    app = launch()
    app.window.workspace.open([played])
    assert {WOUNDS, WEAR} <= set(app.labels()) and app.data == HUNTER
    assert_fits(app.front)
    app.click(WEAR)
    app.click("Take the changes")
    assert app.data == HUNTER.changed(wounds=3)
    app.document.history.undo()
    assert app.data == HUNTER


def test_the_ticks_may_be_left(launch, played):
    app = launch()
    app.window.workspace.open([played])
    app.click("Leave them")
    assert app.data == HUNTER and not app.document.modified


@pytest.mark.parametrize("is_open", [True, False])
def test_the_ticks_go_to_the_users_own_sheet_and_keep_what_it_gained_since(launch, played, is_open):
    app, since = launch(), HUNTER.changed(glory=5, bloodletting="tepeu")
    workspace = app.window.workspace
    (path := workspace.settings.library / "hunter.huun").parent.mkdir(exist_ok=True)
    files.save(since, path)
    workspace.library.look_again()
    workspace.open([path, played] if is_open else [played])
    assert not app.find("Clear: Bloodletting: Tepeu").isChecked()
    app.click("Take the changes")
    settle()
    assert [document.path for document in workspace.documents] == [path]
    assert app.data == since.changed(wounds=3).put(("gear", 0, "wear"), 1) and files.load(path) == since


def test_each_hero_of_a_pdf_is_asked_about_in_turn(launch, tmp_path):
    duellist = KINDS["repute"].model(name="Armand")
    (tmp_path / "two.pdf").write_bytes(clicked(printed(HUNTER, duellist, fillable=True).data, "Wounds 2", "Rogue"))
    app = launch()
    app.window.workspace.open([tmp_path / "two.pdf"])
    for _ in range(2):
        app.click("Take the changes")
    opened = [document.data for document in app.window.workspace.documents]
    assert opened == [HUNTER.changed(wounds=2), duellist.changed(reputation=["rogue"])]


def test_a_ticked_pdf_dropped_on_a_campaign_brings_its_ticks(launch, played):
    app = launch(KINDS["hunger-campaign"].model())
    app.drop(played)
    assert app.data.party[0].wounds == 3
