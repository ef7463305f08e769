"""A PDF in the window: exported with its sheet inside, and opened again."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from huun.core.errors import HuunError
from huun.storage import files
from huun_desktop.documents.library_access import dropped_documents
from support import SAMPLE, SAMPLES, printed

SWITCH = "Put the file in the PDF"
PARTY = [files.load(SAMPLE), files.load(SAMPLES / "duellist.huun")]


@pytest.fixture
def party(tmp_path):
    (tmp_path / "party.pdf").write_bytes(printed(*PARTY).data)
    return tmp_path / "party.pdf"


def test_the_switch_decides_what_is_exported_and_is_remembered(launch, user, tmp_path):
    def exported(app, name):
        user.paths.append(tmp_path / name)
        app.click("Export PDF…")
        return tmp_path / name

    app = launch(PARTY[0])
    app.preview()
    assert files.load(exported(app, "with.pdf")) == PARTY[0]
    app.click(SWITCH)
    app = launch(PARTY[0])
    app.preview()
    with pytest.raises(HuunError, match="no Huun file inside"):
        files.load(exported(app, "without.pdf"))


def test_a_handout_has_no_switch(launch):
    app = launch(files.load(SAMPLES / "cenote-ambush.huun"))
    app.preview()
    assert app.all(SWITCH)
    app.click("For whom: For players")
    assert not app.all(SWITCH)


def test_a_dropped_pdf_opens_every_sheet_and_saving_leaves_it_alone(launch, user, party, tmp_path):
    app, before, mime = launch(), party.read_bytes(), QMimeData()
    mime.setUrls([QUrl.fromLocalFile(str(party))])
    app.window.dropEvent(
        QDropEvent(QPointF(), Qt.DropAction.CopyAction, mime, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    )
    opened = [(document.data, document.path) for document in app.window.workspace.documents]
    assert opened == [(data, None) for data in PARTY]
    assert dropped_documents(mime, app.window.workspace.reader) == list(PARTY)
    user.paths.append(tmp_path / "kept.huun")
    app.window.workspace.save(app.document)
    assert files.load(tmp_path / "kept.huun") == PARTY[1] and party.read_bytes() == before


@pytest.mark.parametrize(("target", "cause"), [("party.pdf", "Huun is reading from"), ("hero.pdf", "another type")])
def test_an_export_spares_the_opened_pdf_and_other_types_of_file(launch, user, party, tmp_path, target, cause):
    (tmp_path / "hero.pdf").write_bytes(SAMPLE.read_bytes())
    app, before = launch(), (tmp_path / target).read_bytes()
    app.window.workspace.open([party])
    app.preview()
    user.paths.append(tmp_path / target)
    app.click("Export PDF…")
    assert cause in user.told[-1] and (tmp_path / target).read_bytes() == before
