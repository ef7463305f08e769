"""A fillable PDF's tick boxes. ReportLab's own draw a frame and bring a font that is not embedded."""

from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream

from huun.core.tallies import Tallies
from huun.pdf.tick_names import box_name

# Left, bottom, right and top, in points.
Rect = tuple[float, float, float, float]
_PRINTED = 4


def _text(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"


class Form:
    def __init__(self, document: Any) -> None:
        self._document = document
        self._crosses: dict[tuple[float, float, float], object] = {}
        # By name: the field's own keys, and each place where it is shown.
        self._fields: dict[str, tuple[dict[str, object], list[PDFDictionary]]] = {}
        self._prefix = ""
        self.tallies: Tallies = {}
        # The keys of this sheet that have boxes on its pages so far.
        self.placed: set[str] = set()

    def start_sheet(self, prefix: str, tallies: Tallies) -> None:
        self._prefix, self.tallies, self.placed = prefix, tallies, set()

    def _drawing(self, operators: str) -> object:
        keys = {"Type": "/XObject", "Subtype": "/Form", "BBox": "[0 0 100 100]", "Resources": "<<>>"}
        return self._document.Reference(PDFStream(PDFDictionary(keys), operators))

    def _appearances(self, rgb: tuple[float, float, float]) -> object:
        if rgb not in self._crosses:
            cross = "{} {} {} RG 1 J 12 w 26 26 m 74 74 l 26 74 m 74 26 l S".format(*rgb)
            states = PDFDictionary({"Yes": self._drawing(cross), "Off": self._drawing("q Q")})
            self._crosses[rgb] = PDFDictionary({"N": states})
        return self._crosses[rgb]

    def add(self, key: str, number: int, tip: str, rect: Rect, rgb: tuple[float, float, float], *, on: bool) -> object:
        """Returns the annotation for the page."""
        name, state = self._prefix + box_name(key, number), "/Yes" if on else "/Off"
        widget = PDFDictionary(
            {
                "Type": "/Annot",
                "Subtype": "/Widget",
                "Rect": "[{:.2f} {:.2f} {:.2f} {:.2f}]".format(*rect),
                "P": self._document.thisPageRef(),
                "F": _PRINTED,
                "AS": state,
                "AP": self._appearances(rgb),
                # The cross, for a viewer that draws its own.
                "MK": "<</CA (8)>>",
            }
        )
        field: dict[str, object] = {"FT": "/Btn", "T": f"({name})", "TU": _text(tip), "V": state, "DV": state}
        self._fields.setdefault(name, (field, []))[1].append(widget)
        self.placed.add(key)
        return self._document.Reference(widget)

    def finish(self) -> None:
        """A box that is shown twice is one field, so that a tick appears in both places."""
        refer, roots = self._document.Reference, []
        for keys, widgets in self._fields.values():
            root = widgets[0]
            if widgets[1:]:
                root = PDFDictionary({"Kids": PDFArray([refer(widget) for widget in widgets])})
                for widget in widgets:
                    widget["Parent"] = refer(root)
            root.dict.update(keys)
            roots.append(refer(root))
        if roots:
            self._document.Catalog.AcroForm = refer(PDFDictionary({"Fields": PDFArray(roots)}))
