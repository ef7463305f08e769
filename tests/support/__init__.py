"""Helpers that several test folders share."""

import io
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image

from huun.core.i18n import Translator
from huun.exchange.pdf_export import make_pdf
from huun.games.hunger.model.hero import Hero
from huun.pdf.options import PrintOptions

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = SAMPLES / "ix-saknit.huun"
EN, RU = Translator("en"), Translator("ru")
EARLIER = {
    "zones": "bare",
    "called_shots": "vulnerable",
    "lost_limbs": "noted",
    "blowgun": "poison",
    "black_lily": "lowers",
}
MM = 72 / 25.4


def hero(*gear, **keys):
    """A hero with this gear, each piece written `item` or `item@slot`."""
    rows = [dict(zip(("item", "slot"), piece.split("@"), strict=False)) for piece in gear]
    return Hero.model_validate({"gear": rows, **keys})


def written_hero(text):
    """A hero with some `text()` in every field that the user can write in."""
    return hero(
        **{key: text() for key in ("name", "city", "house", "player", "story", "notes")},
        gear=[
            *({"item": item, "name": text()} for item in ("axe", "wicker_shield", "euatl", "pamitli", "other")),
            {"item": "house_item"},
        ],
        own_skills=[{"id": "own", "name": text()}],
        skills={"own": 1},
        gifts=[{"name": text(), "text": text()}],
        sacrifices=[{"note": text()}],
        rituals=[{"name": text(), "text": text()}],
        relics=[{"name": text(), "text": text()}],
        effects=[{"name": text(), "lasts": "lasting"}],
        adjustments=[{"label": text()}],
        house_rules=written_house_rules(text),
    )


def written_house_rules(text):
    return {"skills": [{"id": "house_skill", "name": text()}], "items": [{"id": "house_item", "name": text()}]}


class Run(NamedTuple):
    """A piece of text and the box of its ink, in points from the page's top left corner."""

    text: str
    size: float
    left: float
    top: float
    right: float
    bottom: float


@dataclass
class Page:
    width: float
    height: float
    runs: list[Run]

    @property
    def texts(self):
        return [run.text for run in self.runs]

    @property
    def text(self):
        return " ".join(self.texts)

    def after(self, label, count=1):
        """The pieces of text to the right of a label, on its line."""
        anchor = next(run for run in self.runs if run.text == label)
        middle = (anchor.top + anchor.bottom) / 2
        row = (run for run in self.runs if run.left > anchor.right and run.top < middle < run.bottom)
        return [run.text for run in sorted(row, key=lambda run: run.left)][:count]


class Printout:
    """A PDF read back, from its bytes or its path."""

    def __init__(self, source):
        self.data = source if isinstance(source, bytes) else source.read_bytes()
        with pypdfium2.PdfDocument(self.data) as document:
            self.pages = [_read(page) for page in document]

    @property
    def text(self):
        return " ".join(page.text for page in self.pages)

    def picture(self, index=0, scale=1):
        with pypdfium2.PdfDocument(self.data) as document:
            document.init_forms()
            return document[index].render(scale=scale).to_pil().convert("RGB")


def _read(page):
    (width, height), runs = page.get_size(), []
    for piece in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], max_depth=1, textpage=page.get_textpage()):
        left, bottom, right, top = piece.get_bounds()
        size = piece.get_font_size() * abs(piece.get_matrix().d)
        if text := " ".join(piece.extract().replace("\x02", "-").split()):  # PDFium marks a line's last hyphen.
            runs.append(Run(text, size, left, height - top, right, height - bottom))
    return Page(width, height, runs)


def printed(*sheets, **options):
    return Printout(make_pdf(sheets, PrintOptions(**options)).data)


def image_of(data):
    return Image.open(io.BytesIO(data))
