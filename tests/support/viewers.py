"""Ticking a fillable PDF's boxes as viewers do."""

import io

import pypdfium2
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject
from pypdfium2 import raw


def boxes(pdf):
    """Each tick box's tip, page, rectangle and whether it is ticked, as pypdf reads them."""
    found = []
    for index, page in enumerate(PdfReader(io.BytesIO(pdf)).pages):
        for note in (each.get_object() for each in page.annotations or ()):
            if note["/Subtype"] == "/Widget":
                field = note.get("/Parent", note).get_object()
                found.append((field["/TU"], index, [float(n) for n in note["/Rect"]], note["/AS"] != "/Off"))
    return found


def ticked(pdf):
    return {tip for tip, _, _, on in boxes(pdf) if on}


def clicked(pdf, *tips, incremental=True):
    """After a click on each box in PDFium, which is Chrome's viewer, and saving."""
    places = {tip: (index, rect) for tip, index, rect, _ in reversed(boxes(pdf))}
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        for index, (left, bottom, right, top) in (places[tip] for tip in tips):
            page = document[index]
            for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
                event(document.formenv, page, 0, (left + right) / 2, (bottom + top) / 2)
            raw.FORM_ForceToKillFocus(document.formenv)
        document.save(saved := io.BytesIO(), flags=raw.FPDF_INCREMENTAL if incremental else raw.FPDF_NO_INCREMENTAL)
    return saved.getvalue()


def with_only(key, pdf, *tips):
    """Rewritten by a program that sets a box's value (`/V`) and not its look (`/AS`), or the other way."""
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    for page in writer.pages:
        for note in (each.get_object() for each in page.annotations or ()):
            if note.get("/TU") in tips:
                note[NameObject(key)] = NameObject("/Yes" if note[key] == "/Off" else "/Off")
    writer.write(saved := io.BytesIO())
    return saved.getvalue()
