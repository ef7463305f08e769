"""What must hold on paper for every kind of document. A new kind adds one entry to tests/specimens.py."""

import io
import re
from bisect import bisect

import pdfplumber
import pytest
from pdfminer.pdftypes import resolve1
from PIL import ImageOps

from huun.core.i18n import Translator
from huun.exchange.pdf_export import make_pdf
from huun.games.registry import KINDS
from huun.pdf.options import PrintOptions
from huun.pdf.raster import Pages
from support import MM, Printout, hero, printed
from support.specimens import SPECIMENS

NAME = "Уч’аан Кин Б’алам"

each_kind = pytest.mark.parametrize("kind", KINDS)
each_paper = pytest.mark.parametrize("paper", ["a4", "letter"])


def filled(kind, text):
    """The document with this text everywhere, and the number of fields."""
    asked = []
    return SPECIMENS[kind].written(lambda: asked.append(text) or text), len(asked)


def assert_well_set(sheets):
    """Nothing under 7 pt, on top of other text, or in the 10 mm margins, give or take a stroke and a pixel."""
    for index, page in enumerate(sheets.pages):
        assert min(run.size for run in page.runs) >= 7
        left, top, right, bottom = ImageOps.invert(sheets.picture(index)).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= 9 * MM
        assert all(run.left >= 9 * MM and run.right <= page.width - 9 * MM for run in page.runs)
        runs = sorted(page.runs, key=lambda run: run.top)
        assert [
            (a.text, b.text)
            for n, a in enumerate(runs)
            for b in runs[n + 1 : bisect(runs, a.bottom, key=lambda run: run.top)]
            if min(a.bottom, b.bottom) - max(a.top, b.top) > 1 and min(a.right, b.right) - max(a.left, b.left) > 1
        ] == []


@each_kind
@pytest.mark.parametrize(
    ("paper", "language", "as_it_stands"),
    # Every pair of choices meets once.
    [("a4", "en", False), ("a4", "ru", True), ("letter", "en", True), ("letter", "ru", False)],
)
def test_blank_and_ready_made_sheets_are_well_set_and_no_label_is_cut(kind, paper, language, as_it_stands):
    documents = (kind, KINDS[kind].model(), filled(kind, "Иц")[0], *KINDS[kind].examples(Translator(language)))
    pdf = make_pdf(documents, PrintOptions(language=language, paper=paper, as_it_stands=as_it_stands))
    sheets = Printout(pdf.data)
    assert_well_set(sheets)
    assert pdf.notices == () and re.findall(r"\S*…", sheets.text) == []
    assert {(round(p.width), round(p.height)) for p in sheets.pages} == {(595, 842) if paper == "a4" else (612, 792)}
    if language == "ru":
        assert re.findall(r"[A-Za-z]{2,}", sheets.text) == []


@each_kind
@pytest.mark.parametrize("text", [NAME, "A&B <b> урон<3", "(a\\b) {n} %s", "<img src='a'/>"])
def test_text_is_shown_as_typed_in_every_field(kind, text):
    document, fields = filled(kind, text)
    sheets = printed(document)
    assert sheets.text.count(text) >= fields
    assert all(text in page.text for page in sheets.pages)


@each_kind
def test_another_reader_extracts_the_name_and_finds_every_font_embedded(kind):
    with pdfplumber.open(io.BytesIO(printed(filled(kind, NAME)[0]).data)) as pdf:
        for page in pdf.pages:
            assert NAME in page.extract_text() and not page.images
            fonts = [resolve1(font) for font in resolve1(page.page_obj.resources["Font"]).values()]
            assert fonts and all("FontFile2" in resolve1(font.get("FontDescriptor", {})) for font in fonts)


@each_kind
def test_pasted_ligatures_and_signs_are_printed(kind):
    document, fields = filled(kind, "o\ufb03\ufb01★✓⚔⭐\u2011\U0001d400")
    pdf = make_pdf([document], PrintOptions())
    assert not pdf.notices
    assert Printout(pdf.data).text.lower().replace(" ", "").count("offifi★✓⚔★-a") >= fields


@pytest.mark.parametrize(
    ("kind", "character", "named"),
    [*((kind, "🐆", "🐆 (U+1F406)") for kind in KINDS), ("karma", "豹", "豹 (U+8C79)"), ("hunger", "\0", "(U+0000)")],
)
def test_a_missing_glyph_gets_a_placeholder_and_a_warning(kind, character, named):
    document, fields = filled(kind, f"Иц{character}!")
    pdf = make_pdf([document], PrintOptions())
    (notice,) = pdf.notices
    assert notice.code == "glyph_missing" and named in Translator("en")(notice.words)
    assert Printout(pdf.data).text.count("Иц◊!") >= fields


@pytest.mark.parametrize("kind", [kind for kind in KINDS if SPECIMENS[kind].has_rows])
@pytest.mark.parametrize(("paper", "language"), [("a4", "en"), ("letter", "ru")])
def test_long_lists_and_notes_lose_nothing(kind, paper, language):
    names, prose = [f"вещь{n:02}" for n in range(80)], SPECIMENS[kind].prose[-1:]
    words = [f"слово{n:04}" for n in range(1500 * len(prose))]
    notes = dict.fromkeys(prose, " ".join((*words, "Ѣ" * 200)))
    document = SPECIMENS[kind].crowded(names).changed(name=NAME * 12 + "конец", **notes)
    sheets = printed(document, paper=paper, language=language, as_it_stands=True)
    assert_well_set(sheets)
    found = re.findall(r"вещь\d+", sheets.text)
    # A hero's weapon is named among the moves too.
    assert sorted(set(found) if SPECIMENS[kind].in_parts or kind == "hunger" else found) == names
    assert re.findall(r"слово\d+", sheets.text) == words
    assert sheets.text.count("Ѣ") == 200 * len(prose)
    assert "конец" in sheets.text or not SPECIMENS[kind].name_in_full
    for number, page in enumerate(sheets.pages, 1):
        assert NAME in page.text and re.search(rf"\b{number} (of|из) {len(sheets.pages)}\b", page.text)


@each_kind
@pytest.mark.parametrize(("paper", "length"), [("a4", 200), ("letter", 200), ("letter", 4000)])
def test_a_long_word_in_every_field_is_given_in_full(kind, paper, length):
    # Each field has a letter of its own, which no label has.
    letters, used = iter("äöüñçåøéèêëàâîïôûáíóúãõìòùýÿæœßðþšžčćđ"), []
    document = SPECIMENS[kind].written(lambda: used.append(next(letters)) or used[-1] * length)
    sheets = printed(document, paper=paper)
    if not SPECIMENS[kind].name_in_full:
        used.remove(document.name[0])
    whole = "".join(text for page in sheets.pages for text in page.texts if "…" not in text)
    if SPECIMENS[kind].in_parts:
        used = [letter for letter in used if whole.count(letter) < length]
    # A house skill or item is named both where it is used and among the house rules.
    assert [letter for letter in used if whole.count(letter) not in (length, 2 * length)] == []
    if length == 200:
        assert_well_set(sheets)


@pytest.mark.parametrize(
    "kind", [kind for kind, specimens in SPECIMENS.items() if specimens.prose and not specimens.in_parts]
)
@each_paper
def test_growing_prose_leaves_no_empty_page_or_lone_heading(kind, paper):
    # Growing the first of two texts walks the second's heading over the page break.
    grown, last = SPECIMENS[kind].prose[0], SPECIMENS[kind].prose[-1]
    first_pages, counts = set(), []
    # A hero's back page takes the first thirty or so.
    for lines in range(66, 82) if kind == "hunger" else range(40, 56):
        document = KINDS[kind].model(**{last: "line\n\n\n", grown: "line\n" * lines})
        first, *further = printed(document, paper=paper).pages
        first_pages.add(tuple(run for run in first.runs if " of " not in run.text))
        counts.append(len(further))
        assert sum(page.texts.count("line") for page in further) == lines + (grown != last)
        # A hero's back page ends in lines for pencil.
        flowing = further[1:] if kind == "hunger" else further
        assert all(
            max(page.runs, key=lambda r: r.top * (r.top < page.height - 15 * MM)).text == "line" for page in flowing
        )
    assert len(first_pages) == 1 and counts == sorted(counts) and counts[-1] == counts[0] + 1


@each_kind
def test_the_ink_saver_says_the_same_with_far_less_ink(kind):
    colour, saver = (printed(filled(kind, NAME)[0], ink_saver=choice) for choice in (False, True))
    inked = [sum(sheets.picture(scale=2).convert("L").histogram()[:255]) for sheets in (colour, saver)]
    assert saver.text == colour.text and inked[1] < inked[0] / 2
    assert_well_set(saver)


@each_kind
def test_the_same_document_gives_the_same_bytes(kind):
    first = printed(kind).data
    printed(filled(kind, NAME)[0], language="ru", ink_saver=True)
    assert printed(kind).data == first


def test_the_preview_has_the_pdfs_pages_and_colours():
    sheets = printed(hero(notes="more"), paper="letter")
    with Pages(sheets.data) as pages:
        pixels = pages.render(0, 612)
        assert len(pages) == 2 and (pixels.width, pixels.height) == pytest.approx((612, 792), abs=1)
    x, y = 160, 190
    assert tuple(pixels.data[y * pixels.stride + 3 * x :][:3]) == pytest.approx(
        sheets.picture().getpixel((x, y)), abs=9
    )
