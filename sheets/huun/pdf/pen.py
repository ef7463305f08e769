"""Drawing on a PDF page, in millimetres from the top left corner. Text is never read as markup."""

import io
import zlib
from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache, partial

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from huun import __version__
from huun.core.i18n import Translator, Words, joined
from huun.core.tallies import Tallies
from huun.drawing import pictures
from huun.drawing.look import BARK_PAPER
from huun.drawing.palette import ENTRY, INK, PAPER
from huun.drawing.shapes import Box, Shape
from huun.drawing.surface import Face, Style, Surface
from huun.pdf import fonts
from huun.pdf.form import Form
from huun.pdf.options import PAPERS, PrintOptions

# One point, in millimetres.
PT = 25.4 / 72
MARGIN = 10.0
_IN_POINTS = f"{PT:.6f} 0 0 {-PT:.6f}"
# Red, green and blue together, out of 3.
_PALE = 2.0

# Binary streams are a fifth smaller, and much quicker to write.
rl_config.useA85 = 0


@cache
def _rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = (round(channel / 255, 3) for channel in bytes.fromhex(colour[1:]))
    return red, green, blue


def _in_outline(fill: str | None, stroke: str | None) -> tuple[str | None, str | None]:
    """The ink saver keeps an emblem's lines and its darkest details. A pale line has lost its dark ground."""
    pale = stroke is not None and sum(_rgb(BARK_PAPER.colour(stroke))) > _PALE
    return fill and (INK if BARK_PAPER.colour(fill) == BARK_PAPER.colour(INK) else PAPER), INK if pale else stroke


@lru_cache(maxsize=4096)
def _operators(shape: Shape) -> str:
    """ReportLab's own path objects format each number slowly, and a sheet has thousands."""
    parts = []
    for outline in shape:
        for index, segment in enumerate(outline):
            operator = "m" if index == 0 else {0: "h", 2: "l", 6: "c"}[len(segment)]
            parts.append(" ".join((*(f"{number:.2f}" for number in segment), operator)))
    return " ".join(parts)


class Pen(Surface):
    # A hair over 7 pt, so that rounding never takes it under.
    smallest_text = 7.02 * PT

    def __init__(self, options: PrintOptions, title: str) -> None:
        super().__init__(Translator(options.language))
        self.options = options
        self.ink_saver = options.ink_saver
        self.use_paper(*PAPERS[options.paper])
        self.missing: set[str] = set()
        self._stamps: dict[Hashable, str] = {}
        self._codes: dict[tuple[Face, str], list[tuple[str, str]]] = {}
        self._output = io.BytesIO()
        self._canvas = Canvas(
            self._output,
            pagesize=(self.page.w / PT, self.page.h / PT),
            initialFontName=fonts.font(Face.TEXT).fontName,  # type: ignore[arg-type]
            lang=options.language,
        )
        # Attachments and font subsets need this, and ReportLab has no public way to it.
        self._document = self._canvas._doc  # type: ignore[attr-defined]
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator(f"Huun {__version__}")
        self._open = False
        self._places = 0
        self._form = Form(self._document)
        # None unless the sheet being drawn is fillable.
        self.form: Form | None = None

    def start_form(self, prefix: str, tallies: Tallies) -> None:
        self.form = self._form
        self.form.start_sheet(prefix, tallies)

    def use_paper(self, width: float, height: float, margin: float = MARGIN, least: float = smallest_text) -> None:
        """From the next page on. No text will be set smaller than `least`."""
        self.page = Box(0, 0, width, height)
        self.area = self.page.inset(margin)
        self.smallest_text = least

    def new_page(self, bookmark: str = "") -> None:
        canvas = self._canvas
        if self._open:
            canvas.showPage()
        canvas.setPageSize((self.page.w / PT, self.page.h / PT))
        self._open = True
        if bookmark:
            key = f"page{canvas.getPageNumber()}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(bookmark, key)
        canvas.transform(1 / PT, 0, 0, -1 / PT, 0, self.page.h / PT)
        canvas.addLiteral("1 J 1 j")

    def bookmark(self, title: str, y: float) -> None:
        """A place on this page, listed under the last page that was given a bookmark."""
        self.anchor(key := self.new_anchor(), y)
        self._canvas.addOutlineEntry(title, key, level=1)

    def _in_points(self, box: Box) -> tuple[float, float, float, float]:
        return box.x / PT, (self.page.h - box.bottom) / PT, box.right / PT, (self.page.h - box.y) / PT

    def new_anchor(self) -> str:
        """A name to link to, which `anchor` gives its place."""
        self._places += 1
        return f"place{self._places}"

    def anchor(self, name: str, y: float) -> None:
        self._canvas.bookmarkHorizontalAbsolute(name, (self.page.h - y) / PT)

    def link(self, name: str, box: Box) -> None:
        """A tap in the box leads to that anchor, on any page."""
        self._canvas.linkAbsolute("", name, self._in_points(box), Border="[0 0 0]")

    def prefer(self, setting: str, value: str) -> None:
        """Presets a viewer's print dialog."""
        if not getattr(self._document.Catalog, "ViewerPreferences", None):
            self._document.Catalog.ViewerPreferences = pdfdoc.PDFDictionary()
        self._document.Catalog.ViewerPreferences[setting] = f"/{value}"

    def tick_box(self, key: str, number: int, box: Box, *, marked: bool, colour: str = ENTRY, tip: Words = "") -> bool:
        """Whether the caller must draw a mark. In a fillable PDF never: a box that can be ticked is laid there.

        A key that is not among the sheet's tallies gives a box that is not read back.
        """
        if self.form is None:
            return marked
        if tally := self.form.tallies.get(key):
            marked, tip = number <= tally.marked, joined((tally.title, str(number) if tally.boxes > 1 else ""), " ")
        rgb = _rgb(self.look.colour(colour))
        widget = self.form.add(key, number, self.say(tip)[:200], self._in_points(box), rgb, on=marked)
        self._canvas._annotationrefs.append(widget)  # type: ignore[attr-defined]
        return False

    def attach(self, files: Sequence[tuple[str, bytes]]) -> None:
        """`HuunPlace` lets a reader keep the order and notice a loss."""
        document = self._document
        names: list[object] = []
        for index, (name, content) in enumerate(files, 1):
            keys = {
                "Type": "/EmbeddedFile",
                "Subtype": "/application#2Fjson",
                "Filter": "/FlateDecode",
                "Params": pdfdoc.PDFDictionary({"Size": len(content)}),
                "HuunPlace": f"[{index} {len(files)}]",
            }
            stream = document.Reference(pdfdoc.PDFStream(pdfdoc.PDFDictionary(keys), zlib.compress(content)))
            entry = {
                "Type": "/Filespec",
                "F": pdfdoc.PDFString(name if name.isascii() else f"sheet-{index}.huun"),
                "UF": f"<FEFF{name.encode('utf-16-be').hex()}>",
                "EF": pdfdoc.PDFDictionary({"F": stream, "UF": stream}),
            }
            # The tree must be sorted by these keys. A program that joins two PDFs keeps one file for each key.
            key = pdfdoc.PDFString(f"{index:04}-{zlib.crc32(content):08x}")
            names += [key, document.Reference(pdfdoc.PDFDictionary(entry))]
        tree = pdfdoc.PDFDictionary({"Names": pdfdoc.PDFArray(names)})
        document.Catalog.Names = pdfdoc.PDFDictionary({"EmbeddedFiles": tree})

    def finish(self) -> bytes:
        self._form.finish()
        self._canvas.save()
        return self._output.getvalue()

    def shape(
        self, shape: Shape, fill: str | None = None, stroke: str | None = None, width: float = 1, dash: float = 0
    ) -> None:
        state = "{} {} {} rg ".format(*_rgb(self.look.colour(fill))) if fill else ""
        if stroke:
            pattern = f"{dash:.2f} {dash:.2f}" if dash else ""
            state += "{} {} {} RG ".format(*_rgb(self.look.colour(stroke))) + f"{width:.3f} w [{pattern}] 0 d "
        paint = "B" if fill and stroke else "f" if fill else "S"
        self._canvas.addLiteral(f"{state}{_operators(shape)} {paint}")

    def _stamp(self, key: Hashable, draw: Callable[[], None]) -> str:
        """The name of a form, which the file holds once however often it is used."""
        if key not in self._stamps:
            self._stamps[key] = f"stamp{len(self._stamps)}"
            self._canvas.beginForm(self._stamps[key], -20, -20, pictures.SIZE + 20, pictures.SIZE + 20)
            self._canvas.addLiteral("1 J 1 j")
            draw()
            self._canvas.endForm()
        return self._stamps[key]

    def _layer(self, name: str, colour: str, *, painted: bool) -> None:
        """`painted` is a layer of a face, whose own colour the ink saver leaves out, however dark."""
        outlined = self.ink_saver and pictures.is_emblem(name)
        current = (PAPER, INK) if outlined and painted else (colour, colour)
        for part in pictures.picture(name):
            paints = zip((part.fill, part.stroke), current, strict=True)
            fill, stroke = (own if paint == pictures.CURRENT else paint for paint, own in paints)
            if outlined:
                fill, stroke = _in_outline(fill, stroke)
            self.shape(part.shape, fill, stroke, part.width * (0.7 if outlined else 1))

    def picture(self, name: str, box: Box, colour: str = INK) -> None:
        """Each layer is a stamp of its own, so that many faces share their parts."""
        canvas = self._canvas
        stamps = [
            self._stamp(
                (layer, own or colour, self.look), partial(self._layer, layer, own or colour, painted=bool(own))
            )
            for layer, own in pictures.layers(name)
        ]
        canvas.saveState()
        canvas.transform(box.w / pictures.SIZE, 0, 0, box.h / pictures.SIZE, box.x, box.y)
        for stamp in stamps:
            canvas.doForm(stamp)
        canvas.restoreState()

    def photo(self, jpeg: bytes, box: Box, clip: Shape) -> None:
        image, canvas = ImageReader(io.BytesIO(jpeg)), self._canvas
        place = box.fitting(*image.getSize())
        canvas.saveState()
        canvas.addLiteral(f"{_operators(clip)} W n")
        canvas.transform(1, 0, 0, -1, place.x, place.bottom)
        canvas.drawImage(image, 0, 0, place.w, place.h)
        canvas.restoreState()

    def measure(self, text: str, style: Style) -> float:
        face, size = self.look.type(style.face, style.size)
        width, glyphs = fonts.extent(text, face)
        return (width + style.tracking * max(0, glyphs - 1)) * max(size, self.smallest_text)

    def write(self, x: float, baseline: float, text: str, style: Style) -> None:
        chosen, size = self.look.type(style.face, style.size)
        parts, missing = fonts.runs(text, chosen)
        self.missing |= missing
        size = max(size, self.smallest_text) / PT
        red, green, blue = _rgb(self.look.colour(style.colour))
        shown = "".join(f" {name} {size:.4f} Tf {codes} Tj" for part in parts for name, codes in self._encoded(*part))
        # Set in points, so that a PDF editor reports the true size. ReportLab's text objects are slow.
        place = f"{_IN_POINTS} {x:.4f} {baseline:.4f} Tm"
        self._canvas.addLiteral(f"BT {place} {red} {green} {blue} rg {style.tracking * size:.4f} Tc{shown} ET")

    def _encoded(self, face: Face, text: str) -> list[tuple[str, str]]:
        """The text in the codes of this file's subsets of the font, with each subset's name."""
        if (face, text) not in self._codes:
            font, document = fonts.font(face), self._document
            self._codes[face, text] = [
                (font.getSubsetInternalName(subset, document), f"<{codes.hex()}>")
                for subset, codes in font.splitString(text, document)
            ]
        return self._codes[face, text]
