"""The PDF is also the file. PDFium is the independent reader and re-saver here."""

import io
import subprocess
import sys
import zlib

import pypdf
import pypdfium2
import pytest
from pypdf.generic import NameObject
from reportlab.pdfgen.canvas import Canvas

from huun.core.errors import HuunError
from huun.exchange import pdf_export
from huun.games.registry import KINDS
from huun.pdf import attachments
from huun.pdf.options import PrintOptions
from huun.storage import files
from support import Printout, hero
from support.random_edits import frozen


def made(*sheets, **options):
    return pdf_export.make_pdf(sheets, PrintOptions(**options)).data


def inside(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        found = map(document.get_attachment, range(document.count_attachments()))
        return [(attachment.get_name(), files.parse(bytes(attachment.get_data()))) for attachment in found]


@pytest.fixture
def opened(tmp_path):
    def load(pdf):
        (tmp_path / "a.huun").write_bytes(pdf)
        return files.load_all(tmp_path / "a.huun")

    return load


def test_every_kind_comes_back_in_order_and_progress_is_told(opened):
    sheets, told = [frozen(kind) for kind in KINDS], []
    pdf = pdf_export.make_pdf(sheets, PrintOptions(), progress=lambda *step: told.append(step)).data
    assert opened(pdf) == [document for _, document in inside(pdf)] == sheets
    assert told == [(n + 1, len(sheets)) for n in range(len(sheets))]


def test_namesakes_are_two_legal_files():
    names = [name for name, _ in inside(made(hero(name="../Иц"), hero(name="../Иц"), hero(name="🐆")))]
    assert len(set(names)) == 3 and "Иц" in names[0] and all(n.endswith(".huun") and "/" not in n for n in names)


def test_it_survives_another_program_that_adds_its_own_attachment(opened):
    saved = io.BytesIO()
    with pypdfium2.PdfDocument(made(hero(name="Иц", wounds=2))) as document:
        document.new_attachment("map.txt").set_data(b"{a map}")
        document.save(saved)
    assert opened(saved.getvalue()) == [hero(name="Иц", wounds=2)]


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("hunger", {"attach": False}),
        ("hunger-encounter", {"handout": True}),
        ("hunger-encounter", {"handout": True, "parts": ("overview", "sheets")}),
        ("hunger-encounter", {"parts": ("tokens", "party")}),
        ("hunger-foe", {"handout": True}),
        ("repute-dangers", {"handout": True}),
    ],
)
def test_what_is_not_to_travel_stays_behind(opened, kind, options):
    pdf = made(frozen(kind), "karma", **options)
    assert inside(pdf) == [] and b"EmbeddedFile" not in pdf
    with pytest.raises(HuunError, match="has no Huun file inside"):
        opened(pdf)


def test_a_handout_still_carries_a_players_own_character(opened):
    assert opened(made(frozen("hunger-foe"), frozen("repute"), handout=True)) == [frozen("repute")]


def test_damage_a_password_and_a_bomb_are_named(opened):
    pdf, locked = made(hero(name="Иц"), hero()), io.BytesIO()
    canvas = Canvas(locked, encrypt="secret")
    canvas.showPage()
    canvas.save()
    first = pdf.index(b"stream\n", pdf.index(b"/HuunPlace")) + 7
    for content, cause in (
        (pdf[:900], "damaged"),
        (pdf[: pdf.rindex(b"/HuunPlace")], "damaged"),
        (pdf[: first + 20] + b"!" + pdf[first + 21 :], "damaged"),
        (locked.getvalue(), "encrypted"),
        (pdf[:first] + zlib.compress(bytes(41_000_000), 1) + pdf[first:], "larger than 40 MB"),
    ):
        with pytest.raises(HuunError, match=cause):
            opened(content)


def test_what_could_not_be_read_back_is_left_out_with_a_warning(monkeypatch):
    monkeypatch.setattr(pdf_export, "MAX_ATTACHED", 1)
    pdf = pdf_export.make_pdf([hero(), hero()], PrintOptions())
    assert inside(pdf.data) == [] and [notice.code for notice in pdf.notices] == ["not_attached"]


def test_a_save_never_replaces_a_pdf(tmp_path):
    (path := tmp_path / "a.pdf").write_bytes(pdf := made(hero()))
    with pytest.raises(HuunError, match="must not take the place of a PDF"):
        files.save(hero(), path)
    assert path.read_bytes() == pdf
    files.save(hero(name="%PDF-1.4"), tmp_path / "b.pdf")
    assert files.is_pdf(path) and not files.is_pdf(tmp_path / "b.pdf") and not files.is_pdf(tmp_path / "none.pdf")


def edited(pdf, *, delete=(), replace=None, add=None):
    """By an incremental save, which leaves what the file was at its start."""
    saved = io.BytesIO()
    writer = pypdf.PdfWriter(io.BytesIO(pdf), incremental=True)
    listed = list(writer.attachment_list)
    for index in delete:
        listed[index].delete()
    for index, document in (replace or {}).items():
        listed[index].content = files.serialise(document)
    for name, content in (add or {}).items():
        writer.add_attachment(name, content)
    writer.write(saved)
    assert saved.getvalue().startswith(pdf)
    return saved.getvalue()


def test_an_incremental_save_opens_as_the_file_now_is(opened):
    first, second, new = hero(name="A"), hero(name="B"), hero(name="A", wounds=3)
    pdf = made(first, second)
    assert opened(edited(pdf, replace={0: new})) == [new, second]
    assert opened(edited(pdf, delete=[0])) == [second]
    assert opened(edited(pdf, delete=[0, 1], add={"new.huun": files.serialise(new)})) == [new]
    with pytest.raises(HuunError, match="has no Huun file inside"):
        opened(edited(pdf, delete=[0, 1]))


def test_a_download_cut_off_after_the_sheets_still_gives_them(opened):
    pdf = made(hero(name="A"), hero(name="B"))
    assert opened(pdf[:-10]) == opened(pdf[: len(pdf) // 2]) == [hero(name="A"), hero(name="B")]


def test_a_file_pinned_to_a_page_is_found(opened):
    writer, saved = pypdf.PdfWriter(io.BytesIO(made(hero(name="A")))), io.BytesIO()
    (file,) = writer.attachment_list
    writer.add_annotation(0, {"/Subtype": "/FileAttachment", "/Rect": [0, 0, 9, 9]})
    writer.pages[0].annotations[0].get_object()[NameObject("/FS")] = file.pdf_object
    del writer.root_object["/Names"]
    writer.write(saved)
    assert opened(saved.getvalue()) == [hero(name="A")]


def test_a_wrong_checksum_is_damage(opened):
    pdf = bytearray(made(hero()))
    pdf[pdf.index(b"endstream", pdf.index(b"/HuunPlace")) - 2] ^= 1
    with pytest.raises(HuunError, match="damaged"):
        opened(pdf)


def test_the_limits_count_all_the_attachments_together(opened, monkeypatch):
    pdf = made(*[hero(notes="a" * 600)] * 3)
    monkeypatch.setattr(attachments, "MAX_BYTES", 1500)
    with pytest.raises(HuunError, match="what is attached to it is larger"):
        opened(pdf)
    monkeypatch.setattr(attachments, "MAX_ATTACHED", 2)
    with pytest.raises(HuunError, match="more than 2 attachments"):
        opened(pdf)


def test_a_pdf_that_was_mailed_opens_without_a_word(tmp_path):
    (tmp_path / "a.pdf").write_bytes(b"X-Scanned: clean\r\n\r\n" + made(hero(name="Itz")) + b"\r\n-- \r\nBye")
    done = subprocess.run([sys.executable, "-m", "huun_desktop", "show", tmp_path / "a.pdf"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"") and b"Itz" in done.stdout


def test_reportlabs_private_document_still_takes_font_subsets_and_attachments():
    pdf = made(hero(name="Иц"))
    assert "Иц" in Printout(pdf).text and inside(pdf) == [("Иц.huun", hero(name="Иц"))]


def test_two_pdfs_give_their_sheets_different_keys_so_that_joining_them_loses_none():
    def keys(name):
        tree = pypdf.PdfReader(io.BytesIO(made(hero(name=name)))).root_object["/Names"]["/EmbeddedFiles"]
        return set(tree["/Names"][::2])

    assert len(keys("Ek") | keys("Zac")) == 2
