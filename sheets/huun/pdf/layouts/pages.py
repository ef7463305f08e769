"""What the phone's, the booklet's and the large pages share: chapters under a running head."""

from collections.abc import Callable
from functools import partial

from huun.core.i18n import Words, msg
from huun.drawing.palette import ENTRY, NEUTRAL, RULE
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.pdf.flow import Strip, stack
from huun.pdf.layouts.description import Chapter, Description, Text
from huun.pdf.layouts.typesetter import Typesetter, height_of, together

# In ems.
_HEAD, _FOOT = 3.3, 1.9
_ENLARGED = 1.28
# A chapter with a banner may shrink a little to stay on one page.
_SQUEEZED = (1, 0.95, 0.9)
Page = list[Strip]


def body_in(area: Box, em: float) -> Box:
    return Box(area.x, area.y + _HEAD * em, area.w, area.h - (_HEAD + _FOOT) * em)


def chapters(
    setter: Typesetter,
    about: Description,
    height: float,
    on_start: Callable[[Chapter, Box], object],
    *,
    enlarged: bool = False,
) -> list[Strip]:
    """With the note on what is ours at the end. If `enlarged`, a chapter with a crest grows to a page of its own."""

    def scaled(chapter: Chapter, scale: float) -> list[Strip]:
        em = max(setter.em * scale, setter.pen.smallest_text)
        return Typesetter(setter.pen, setter.width, em).chapter(chapter, height, partial(on_start, chapter))

    def typeset(chapter: Chapter) -> list[Strip]:
        if enlarged and chapter.crest and height_of(grown := scaled(chapter, _ENLARGED)) <= height:
            return together([*grown, Strip(height - height_of(grown) - 0.01, lambda _: None)])
        tries = (scaled(chapter, scale) for scale in (_SQUEEZED if chapter.tones else ()))
        return next((together(strips) for strips in tries if height_of(strips) <= height), None) or scaled(chapter, 1)

    strips = [strip for chapter in about.chapters for strip in typeset(chapter)]
    lines = [Strip(setter.em * 0.6), *setter.blocks([Text(about.note, aside=True)], NEUTRAL)]
    # By itself the note is not worth a page.
    return [*strips[:-1], *together([strips[-1], Strip(height_of(lines), partial(stack, lines))])]


def ruled_out(setter: Typesetter, page: Page, height: float, *, is_last: bool = False) -> Page:
    """With lines for pencil down to its foot, if at least two fit. On the last page they go above the note."""
    line, end = setter.pencil_line(), len(page) - is_last
    count = int((height - height_of(page)) / line.height)
    return [*page[:end], *[line] * count, *page[end:]] if count >= 2 else page


def draw_foot(setter: Typesetter, area: Box, words: Words, number: int, total: int) -> None:
    pen, y = setter.pen, area.bottom - setter.em * 0.55
    style = setter.small._replace(size=max(pen.smallest_text, setter.em * 0.75))
    used = pen.text(area.right, y, msg("page {n} of {total}", n=number, total=total), style, "right")
    pen.text(area.x, y, words, style, room=area.w - used - setter.em)


def draw_page(setter: Typesetter, about: Description, area: Box, page: Page, number: int, total: int) -> None:
    pen, em = setter.pen, setter.em
    pen.text(area.x, area.y + em * 0.7, about.name or about.game, Style(Face.DISPLAY, em * 1.35, ENTRY), room=area.w)
    about.frieze(pen, Box(area.x, area.y + em * 1.65, area.w, em * 0.9))
    stack(page, body_in(area, em))
    pen.rule(area.x, area.right, area.bottom - em * 1.35, RULE, 0.18)
    draw_foot(setter, area, about.game, number, total)
