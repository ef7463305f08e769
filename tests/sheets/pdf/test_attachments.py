"""The PDF is also the file. PDFium is the independent reader and re-saver here."""

import io
import zlib

import pypdfium2
import pytest
from reportlab.pdfgen.canvas import Canvas

from huun.core.errors import HuunError
from huun.exchange import pdf_export
from huun.games.registry import KINDS
from huun.pdf.options import PrintOptions
from huun.storage import files
from support import hero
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
