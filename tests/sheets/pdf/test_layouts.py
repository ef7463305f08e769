"""The phone's pages, the booklet, the cards and large print, for a character of each game."""

import io
import re
from bisect import bisect

import pdfplumber
import pytest
from pdfminer.pdftypes import resolve1
from PIL import Image, ImageChops, ImageOps
from pypdf import PdfReader

from huun.core.i18n import Translator
from huun.core.portrait import import_portrait
from huun.exchange.pdf_export import make_pdf
from huun.games.registry import KINDS
from huun.pdf.layouts.booklet import sides
from huun.pdf.options import PrintOptions
from huun.storage import files
from support import EN, MM, SAMPLE, Page, Printout, hero, printed
from support.specimens import SPECIMENS

NAME = "Уч’аан Кин Б’алам"
# The smallest type in points, and the margin in millimetres. Cut marks stand in the cards' margin.
LIMITS = {"phone": (9.5, 3.5), "booklet": (7, 9), "cards": (7, 4.5), "large": (14, 9)}
CHARACTERS = ("hunger", "karma", "repute")

each_layout = pytest.mark.parametrize("layout", LIMITS)
each_kind = pytest.mark.parametrize("kind", CHARACTERS)
# Every game and every layout, for what does not depend on the pair.
in_turn = pytest.mark.parametrize(("kind", "layout"), list(zip((*CHARACTERS, "hunger"), LIMITS, strict=True)))


def assert_well_set(sheets, layout):
    smallest, margin = LIMITS[layout]
    for page in sheets.pages:
        assert min(run.size for run in page.runs) >= smallest
        edges = (min(run.left, run.top, page.width - run.right, page.height - run.bottom) for run in page.runs)
        assert min(edges) >= margin * MM
        runs = sorted(page.runs, key=lambda run: run.top)
        assert [
            (a.text, b.text)
            for n, a in enumerate(runs)
            for b in runs[n + 1 : bisect(runs, a.bottom, key=lambda run: run.top)]
            if min(a.bottom, b.bottom) - max(a.top, b.top) > 1 and min(a.right, b.right) - max(a.left, b.left) > 1
        ] == []


def folded(sheets):
    """A booklet's pages as they are read: down the left and right halves of the nested sheets, and back."""
    halves = [
        [
            Page(side.width, side.height, [r for r in side.runs if (r.left > side.width / 2) == right])
            for right in (0, 1)
        ]
        for side in sheets.pages
    ]
    inward = [pair[1 - n % 2] for n, pair in enumerate(halves)]
    return inward + [pair[n % 2] for n, pair in enumerate(halves)][::-1]


def test_every_character_has_the_layouts():
    assert [kind.id for kind in KINDS.values() if kind.describe] == list(CHARACTERS)


@each_layout
@each_kind
@pytest.mark.parametrize(("paper", "language", "as_it_stands"), [("a4", "en", False), ("letter", "ru", True)])
def test_blank_and_ready_made_sheets_are_well_set_and_nothing_is_cut(kind, layout, paper, language, as_it_stands):
    documents = (kind, *KINDS[kind].examples(Translator(language))[language == "ru" :: 2])
    pdf = make_pdf(documents, PrintOptions(layout=layout, language=language, paper=paper, as_it_stands=as_it_stands))
    sheets = Printout(pdf.data)
    assert_well_set(sheets, layout)
    assert pdf.notices == () and re.findall(r"\S*…", sheets.text) == []
    sizes = {tuple(sorted((round(page.width), round(page.height)))) for page in sheets.pages}
    assert sizes == {(255, 539) if layout == "phone" else (595, 842) if paper == "a4" else (612, 792)}
    if language == "ru":
        assert re.findall(r"[A-Za-z]{2,}", sheets.text) == []


@in_turn
def test_odd_text_is_shown_as_typed_in_embedded_fonts(kind, layout):
    text = "A&B <b> урон<3"
    pdf = make_pdf(
        [SPECIMENS[kind].written(lambda: text).changed(name=NAME, player="Иц🐆")], PrintOptions(layout=layout)
    )
    assert "🐆 (U+1F406)" in EN(pdf.notices[0].words)
    sheets = Printout(pdf.data)
    assert text in sheets.text and "Иц◊" in sheets.text and all(NAME in page.text for page in sheets.pages)
    with pdfplumber.open(io.BytesIO(pdf.data)) as other:
        fonts = [resolve1(font) for font in resolve1(other.pages[0].page_obj.resources["Font"]).values()]
        assert fonts and all("FontFile2" in resolve1(font.get("FontDescriptor", {})) for font in fonts)


@pytest.mark.parametrize(("kind", "layout"), [("hunger", "booklet"), ("karma", "phone"), ("repute", "large")])
def test_long_lists_and_notes_lose_nothing(kind, layout):
    names, words = [f"вещь{n:02}" for n in range(80)], [f"слово{n:04}" for n in range(600)]
    document = SPECIMENS[kind].crowded(names).changed(name=NAME * 12 + " конец", notes=" ".join((*words, "Ѣ" * 200)))
    sheets = printed(document, layout=layout, paper="letter", language="ru")
    assert_well_set(sheets, layout)
    pages = folded(sheets) if layout == "booklet" else sheets.pages
    text = " ".join(page.text for page in pages)
    assert sorted(set(re.findall(r"вещь\d+", text))) == names and re.findall(r"слово\d+", text) == words
    assert text.count("Ѣ") == 200 and "конец" in text
    for number, page in enumerate(pages, 1):
        assert NAME in page.text and f"{number} из {len(pages)}" in page.text


@each_layout
@each_kind
def test_a_long_word_in_every_field_is_given_in_full(kind, layout):
    letters, used = iter("äöüñçåøéèêëàâîïôûáíóúãõìòùýÿæœßðþšžčćđ"), []
    document = SPECIMENS[kind].written(lambda: used.append(next(letters)) or used[-1] * 200)
    sheets = printed(document, layout=layout)
    assert_well_set(sheets, layout)
    whole = "".join(text for page in sheets.pages for text in page.texts if "…" not in text)
    # Cards leave some fields out, but cut none short.
    shown = [letter for letter in used if letter in sheets.text] if layout == "cards" else used
    assert [letter for letter in shown if whole.count(letter) < 200] == []


def test_growing_prose_leaves_no_empty_page_or_lone_heading():
    counts = set()
    for lines in range(24, 32):
        pages = printed(KINDS["repute"].model(story="line\n" * lines, notes="line"), layout="phone").pages
        counts.add(len(pages))
        assert sum(page.texts.count("line") for page in pages) == lines + 1
        for page in pages[1:]:
            body = page.texts[1:-2]
            assert body[-1] not in ("STORY", "NOTES") and not body[0].startswith("The luck roll")
    assert len(counts) == 2


@in_turn
def test_the_ink_saver_says_the_same_with_far_less_ink_inside_the_margins(kind, layout):
    document = KINDS[kind].examples(EN)[0]
    colour, saver = (printed(document, layout=layout, ink_saver=choice) for choice in (False, True))
    inked = [sum(sheets.picture(scale=2).convert("L").histogram()[:255]) for sheets in (colour, saver)]
    assert saver.text == colour.text and inked[1] < inked[0] * 0.6
    left, top, right, bottom = ImageOps.invert(colour.picture()).getbbox()
    assert min(left, top, colour.pages[0].width - right, colour.pages[0].height - bottom) >= LIMITS[layout][1] * MM - 1


@each_layout
def test_a_photo_takes_the_faces_place(layout, tmp_path):
    Image.new("RGB", (900, 120), "#FF00FF").save(tmp_path / "strip.png")
    picture = printed(hero(portrait=import_portrait(tmp_path / "strip.png")), layout=layout).picture()
    red, green, blue = picture.split()
    magenta = ImageChops.subtract(ImageChops.darker(red, blue), green).point(lambda value: 255 * (value > 200))
    left, top, right, bottom = magenta.getbbox()
    assert right - left == pytest.approx(bottom - top, abs=2) and right - left > 20 * MM


def test_a_phones_bookmarks_and_contents_lead_to_their_chapters():
    sheets = printed(files.load(SAMPLE), layout="phone")
    reader = PdfReader(io.BytesIO(sheets.data))
    _, chapters = reader.outline
    places = {each.title: reader.get_destination_page_number(each) for each in chapters}
    assert {"Tepeu", "Hurakan", "Kukumatz", "Wounds", "Weapons"} <= places.keys()
    assert all(title.upper() in sheets.pages[page].texts for title, page in places.items())
    links = [reader.get_page_number(note.get_object()["/Dest"][0].get_object()) for note in reader.pages[0].annotations]
    assert links == list(places.values())


def test_a_booklet_is_one_sheet_imposed_for_the_short_edge():
    sheets = printed(files.load(SAMPLE), layout="booklet")
    numbers = [[run for run in side.runs if re.fullmatch(r"page \d of 4", run.text)] for side in sheets.pages]
    assert [[run.text[5] for run in sorted(side, key=lambda run: run.left)] for side in numbers] == [
        list("41"),
        list("23"),
    ]
    assert "flipping on the short edge" in sheets.pages[0].text and sheets.pages[0].width > sheets.pages[0].height
    assert PdfReader(io.BytesIO(sheets.data)).viewer_preferences["/Duplex"] == "/DuplexFlipShortEdge"
    assert sides(8) == [(7, 0), (1, 6), (5, 2), (3, 4)]


def test_a_booklet_that_needs_more_sheets_says_so():
    pdf = make_pdf([hero(notes="line\n" * 100)], PrintOptions(layout="booklet"))
    assert "has 2 sheets" in EN(pdf.notices[0].words) and len(Printout(pdf.data).pages) == 4


@pytest.mark.parametrize(("paper", "across", "down"), [("a4", 3, 3), ("letter", 4, 2)])
def test_cut_marks_are_a_poker_card_apart_and_no_text_crosses_a_cut(paper, across, down):
    names = [f"вещь{n:02}" for n in range(20)]
    gifts = [{"name": name, "text": "слово " * (400 if name == names[0] else 5)} for name in names]
    sheets = printed(hero(gifts=gifts), layout="cards", paper=paper)
    assert set(names) <= set(sheets.text.split()) and sheets.text.count("слово") == 400 + 19 * 5
    with pdfplumber.open(io.BytesIO(sheets.data)) as pdf:
        marks = [line for line in pdf.pages[0].lines if round(max(line["width"], line["height"]) / MM, 1) == 3.5]
    xs = sorted({round(mark["x0"], 1) for mark in marks if mark["width"] < 0.1})
    ys = sorted({round(mark["top"], 1) for mark in marks if mark["height"] < 0.1})
    assert [(x - xs[0]) / MM for x in xs] == pytest.approx([63.5 * n for n in range(across + 1)], abs=0.05)
    assert [(y - ys[0]) / MM for y in ys] == pytest.approx([88.9 * n for n in range(down + 1)], abs=0.05)
    for run in (run for page in sheets.pages for run in page.runs if run.top < ys[-1]):
        assert not any(run.left - 4 * MM < x < run.right + 4 * MM for x in xs), run
        assert not any(run.top - 4 * MM < y < run.bottom + 4 * MM for y in ys), run


def test_each_thing_has_a_card():
    caster = hero(
        "macuahuitl", "bow@stowed", gifts=[{"name": "Sight"}], rituals=[{"name": "Rain"}], effects=[{"name": "Fever"}]
    )
    wanderer = KINDS["karma"].model(traits={"adrenaline": 1}, powers=[{"name": "Bolt"}])
    duellist = KINDS["repute"].model(health=["maimed"])
    runs = [run for page in printed(caster, wanderer, duellist, layout="cards").pages for run in page.runs]
    titles = {run.text for run in runs if run.size > 11}
    assert {"Macuahuitl", "Bow", "Sight", "Rain", "Fever", "Adrenaline", "Bolt", "Maimed"} <= titles


@pytest.mark.parametrize("layout", ["phone", "booklet", "large"])
@pytest.mark.parametrize(("as_it_stands", "rating"), [(False, "12"), (True, "9")])
def test_a_rating_is_the_base_and_the_rank_less_wounds_as_it_stands(layout, as_it_stands, rating):
    sheets = printed(hero(skills={"melee": 2}, wounds=3), layout=layout, as_it_stands=as_it_stands)
    assert next(page for page in sheets.pages if "Melee" in page.texts).after("Melee") == [rating]
