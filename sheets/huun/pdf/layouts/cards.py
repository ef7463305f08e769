"""Poker-size cards, edge to edge, so that one cut serves two."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from huun.core.errors import Notice
from huun.core.i18n import Words, joined, msg
from huun.drawing import pictures
from huun.drawing.palette import INK, NEUTRAL, PAPER, RULE, Tones
from huun.drawing.shapes import Box, circle, line
from huun.drawing.surface import Face, Style
from huun.pdf.flow import CAPTION, Strip, deal, stack
from huun.pdf.layouts.cover import cover
from huun.pdf.layouts.description import Card, Description, Draw, Text
from huun.pdf.layouts.typesetter import Typesetter, draw_sign, height_of
from huun.pdf.options import ADVICE
from huun.pdf.pen import PT, Pen

WIDTH, HEIGHT = 63.5, 88.9
# The white edge that forgives a crooked cut, and the frame's own padding.
_EDGE, _PADDING = 2.2, 3.2
_INNER = Box(0, 0, WIDTH, HEIGHT).inset(_EDGE + _PADDING)
_BANNER, _FOOT = 10.0, 4.4
_BODY = _INNER.h - _BANNER - _FOOT - 1
_SIZES = (9.5, 9, 8.5, 8, 7.5)
_LEAST_PICTURE, _MOST_PICTURE = 13.0, 34.0
_MARK_GAP, _MARK = 1.0, 3.5


def _title(pen: Pen, title: Words, colour: str) -> tuple[list[str], Style]:
    """In as large a type as fits the banner. It has more than two lines only if none does."""
    text, room = " ".join(pen.say(title).split()), _INNER.w - 4
    for size, most in ((14, 1), (12, 1), (11, 2), (9.5, 2)):
        style = Style(Face.DISPLAY, size * PT, colour)
        lines = pen.wrap(text, style, room)
        if len(lines) <= most and all(pen.measure(word, style) <= room for word in text.split()):
            break
    return lines, style


def _picture(pen: Pen, card: Card, box: Box) -> None:
    """A small sign stands on a disc between rules; an emblem needs neither."""
    disc = box.inset(0, 1).fitting(1, 1)
    if callable(card.sign) or pictures.is_emblem(card.sign):
        draw_sign(pen, disc, card.sign, card.tones.dark)
        return
    for offset, reach in ((0, 0), (-1.3, 3), (1.3, 3)):
        pen.rule(box.x + 1 + reach, box.right - 1 - reach, box.cy + offset, card.tones.mid, 0.3)
    pen.shape(circle(disc), PAPER, card.tones.dark, 0.4)
    pen.shape(circle(disc.inset(1)), pen.wash(card.tones.mid), card.tones.mid, 0.2)
    draw_sign(pen, disc.inset(disc.w * 0.19), card.sign, card.tones.dark)


def _foot(pen: Pen, inner: Box, label: Words, owner: Words, colour: str) -> None:
    y = inner.bottom - 1.5
    used = pen.text(inner.x + 1, y, label, CAPTION._replace(face=Face.BOLD, colour=colour), room=inner.w - 2)
    style, name = CAPTION._replace(face=Face.ITALIC), " ".join(pen.say(owner).split())
    fitting = (text for text in (name, name.partition(" ")[0]) if pen.measure(text, style) <= inner.w - used - 4)
    pen.text(inner.right - 1, y, next(fitting, ""), style, "right")


def _inner(pen: Pen, about: Description, place: Box, tones: Tones) -> Box:
    about.frame(pen, place.inset(_EDGE), tones)
    return place.inset(_EDGE + _PADDING)


def _draw_card(about: Description, card: Card, strips: Sequence[Strip], count: str, pen: Pen, place: Box) -> None:
    inner, tones = _inner(pen, about, place, card.tones), card.tones
    banner = inner._replace(h=_BANNER)
    pen.shape(pen.look.plate(banner, 1.5), pen.wash(tones.dark) if card.title else PAPER, tones.dark, 0.3)
    lines, style = _title(pen, card.title, pen.on_banner(tones.dark))
    shown = [lines[0], " ".join(lines[1:])] if lines[1:] else lines
    for n, text in enumerate(shown):
        pen.text(banner.cx, banner.cy + (n - (len(shown) - 1) / 2) * 3.9, text, style, "centre", inner.w - 3)
    body = Box(inner.x, banner.bottom + 0.5, inner.w, _BODY)
    if (room := _BODY - height_of(strips)) >= _LEAST_PICTURE and card.sign and not count:
        size = min(room - 1, _MOST_PICTURE)
        _picture(pen, card, Box(body.x, body.y + min(2, (room - size) / 2), body.w, size))
        body = body._replace(y=body.y + min(room, size + 3))
    stack(strips, body)
    _foot(pen, inner, joined((card.label, count), " "), about.name, tones.dark)


def _faces(pen: Pen, about: Description, card: Card) -> Iterator[Draw]:
    """One, unless its words need more at the smallest type."""
    if _title(pen, card.title, INK)[0][2:]:
        card = replace(card, blocks=(Text(card.title), *card.blocks))
    sets = [Typesetter(pen, _INNER.w - 1, size * PT).blocks(card.blocks, card.tones) for size in _SIZES]
    pictured = (strips for strips in sets[:3] if height_of(strips) + _LEAST_PICTURE <= _BODY)
    whole = (strips for strips in sets if height_of(strips) <= _BODY)
    chosen = next(pictured, None) or next(whole, None)
    parts = [chosen] if chosen else deal(sets[-1], _BODY) or [[]]
    for number, strips in enumerate(parts, 1):
        yield partial(_draw_card, about, card, strips, f"{number}/{len(parts)}" if parts[1:] else "")


def _own_faces(pen: Pen, about: Description) -> Iterator[Draw]:
    def draw(strips: Sequence[Strip], pen: Pen, place: Box) -> None:
        stack(strips, _inner(pen, about, place, NEUTRAL).inset(0, 1))

    height = _INNER.h - 2
    for strips in deal(cover(Typesetter(pen, _INNER.w, 7.5 * PT), about, height), height):
        yield partial(draw, strips)


def _cut_marks(pen: Pen, places: Sequence[Box]) -> None:
    left, top = places[0].x, places[0].y
    right, bottom = max(place.right for place in places), places[-1].bottom
    for x in sorted({round(x, 3) for place in places for x in (place.x, place.right)}):
        for y, way in ((top, -1), (bottom, 1)):
            pen.shape(line((x, y + way * _MARK_GAP), (x, y + way * (_MARK_GAP + _MARK))), None, INK, 0.15)
    for y in sorted({round(y, 3) for place in places for y in (place.y, place.bottom)}):
        for x, way in ((left, -1), (right, 1)):
            pen.shape(line((x + way * _MARK_GAP, y), (x + way * (_MARK_GAP + _MARK), y)), None, INK, 0.15)
    # The outer marks go with the first strip that is cut off; these stay.
    for x, y in sorted({(x, y) for place in places for x in (place.x, place.right) for y in (place.y, place.bottom)}):
        pen.shape(line((x - 1, y), (x + 1, y)) + line((x, y - 1), (x, y + 1)), None, RULE, 0.12)


def draw_cards(pen: Pen, about: Description) -> list[Notice]:
    # Three rows would leave a Letter printer no margin.
    across, down = (3, 3) if pen.page.h >= 3 * HEIGHT + 28 else (4, 2)
    if across > down:
        pen.use_paper(pen.page.h, pen.page.w)
    pen.prefer("PrintScaling", "None")
    grid = Box.around(pen.page.cx, pen.page.cy - 1, across * WIDTH, down * HEIGHT)
    places = [Box(grid.x + x * WIDTH, grid.y + y * HEIGHT, WIDTH, HEIGHT) for y in range(down) for x in range(across)]
    faces = [*_own_faces(pen, about), *(face for card in about.cards for face in _faces(pen, about, card))]
    faces += list(_faces(pen, about, about.spare_card)) * (-len(faces) % across)
    pages = [faces[at : at + len(places)] for at in range(0, len(faces), len(places))]
    for number, page in enumerate(pages, 1):
        pen.new_page(pen.say(about.name or about.game) if number == 1 else "")
        for face, place in zip(page, places, strict=False):
            face(pen, place)
        _cut_marks(pen, places[: len(page)])
        y, style = grid.bottom + 1.8 + _MARK_GAP + _MARK, CAPTION._replace(size=pen.smallest_text)
        advice = joined((ADVICE["cards"], msg("page {n} of {total}", n=number, total=len(pages))), "  ·  ")
        used = pen.text(grid.right - 2, y, advice, style, "right")
        pen.text(grid.x + 2, y, about.name or about.game, style, room=grid.w - used - 9)
    return []
