"""Which module draws each layout."""

from huun.core.errors import Notice
from huun.pdf.layouts.booklet import draw_booklet
from huun.pdf.layouts.cards import draw_cards
from huun.pdf.layouts.description import Description
from huun.pdf.layouts.large import draw_large
from huun.pdf.layouts.phone import draw_phone
from huun.pdf.pen import Pen

_LAYOUTS = {"phone": draw_phone, "booklet": draw_booklet, "cards": draw_cards, "large": draw_large}


def lay_out(pen: Pen, about: Description) -> list[Notice]:
    return _LAYOUTS[pen.options.layout](pen, about)
