"""A hero's back page. What its wide column has no room for follows on further pages, at their full width."""

from collections.abc import Iterator
from functools import partial

from huun.core.i18n import Words, msg
from huun.drawing.palette import RULE
from huun.drawing.shapes import Box
from huun.games.hunger.pdf.hero.deeds import ROOM_FOR_DEEDS, draw_deeds, victims
from huun.games.hunger.pdf.hero.entries import Section
from huun.games.hunger.pdf.hero.front import HEADING_HEIGHT, Front
from huun.games.hunger.pdf.hero.moves import moves_section
from huun.games.hunger.pdf.hero.pencil import LINE, draw_lines
from huun.games.hunger.pdf.hero.sorcery import gifts_and_rituals
from huun.pdf.flow import NAMED, Strip, body_of, paged, prose, ruled_rest, section, stack

_NARROW, _GUTTER, _GAP = 59.0, 5.0, 3.0
_HEAD = HEADING_HEIGHT + _GAP
_STORY_LINES, _ROOMY_STORY_LINES = 3, 8
# The share of the column that gifts and rituals may take before the moves have theirs.
_GIFTS_SHARE = 0.4
_CONTINUED = msg("continued further on")


class _Rows:
    """A section, of which the first items stay on the back page."""

    def __init__(self, front: Front, whole: Section, width: float) -> None:
        self.front, self.width, self.title, self.hint = front, width, whole.title, whole.hint
        self.left = list(whole.items)
        self.kept: list[Strip] = []
        self.pencil_lines = 0

    @property
    def height(self) -> float:
        content = sum(strip.height for strip in self.kept) + self.pencil_lines * LINE
        return _HEAD + content if content else 0

    def take(self, room: float) -> None:
        """As many more items as fit in so much more room."""
        room -= 0 if self.height else _HEAD
        while self.left:
            strips = self.left[0](self.width)
            room -= sum(strip.height for strip in strips)
            if room < 0:
                return
            self.kept += strips
            del self.left[0]

    def rule(self, lines: int, room: float) -> None:
        """Up to so many more lines for pencil, unless some of it is on a later page."""
        if not self.left:
            self.pencil_lines += max(0, min(lines, int((room - (0 if self.height else _HEAD)) / LINE)))

    def draw(self, box: Box) -> None:
        body = self.front.heading(box, self.title, _CONTINUED if self.left else self.hint)
        stack(self.kept, body)
        ruled = self.pencil_lines * LINE
        draw_lines(self.front.pen, Box(body.x, body.y + self.height - _HEAD - ruled, body.w, ruled))

    def rest(self) -> list[Strip]:
        pen = self.front.pen
        return section(pen, self.title, (strip for item in self.left for strip in item(pen.area.w)), self.hint)


class _Prose(_Rows):
    """The user's text, standing on ruled lines."""

    def __init__(self, front: Front, title: Words, text: str, width: float) -> None:
        self._text = text.expandtabs(4).strip("\n").rstrip()
        self._lines = front.pen.wrap(self._text, NAMED, width)
        super().__init__(front, Section(title, [partial(self._line, line) for line in self._lines]), width)

    def _line(self, text: str, _width: float) -> list[Strip]:
        def draw(box: Box) -> None:
            self.front.pen.rule(box.x, box.right, box.bottom, RULE, 0.18)
            self.front.pen.text(box.x, box.bottom - 2.4, text, NAMED)

        return [Strip(LINE, draw)]

    def rest(self) -> list[Strip]:
        told = 0
        for line in self._lines[: len(self.kept)]:
            told = self._text.index(line, told) + len(line)
        return section(self.front.pen, self.title, prose(self.front.pen, self._text[told:].lstrip(), NAMED))


def back_pages(front: Front, others: Iterator[Section]) -> list[list[Strip]]:
    """The back page, and any that follow it."""
    pen, hero = front.pen, front.hero
    body = body_of(pen)
    width = body.w - _NARROW - _GUTTER
    story, notes = _Prose(front, msg("Story"), hero.story, width), _Prose(front, msg("Notes"), hero.notes, width)
    moves, gifts, *more = (_Rows(front, s, width) for s in (moves_section(front), gifts_and_rituals(front), *others))
    # Under the count of lives if all of them fit there.
    offered = _Rows(front, victims(front), _NARROW)
    offered.take(body.h - ROOM_FOR_DEEDS)
    if offered.left:
        more.append(_Rows(front, victims(front), width))
    parts = (story, moves, gifts, *more, notes)

    def room() -> float:
        return body.h + _GAP - sum(part.height for part in parts)

    # Each of the three has its place before any takes more, and what is written comes before lines for pencil.
    story.take(_HEAD + _STORY_LINES * LINE + 0.1)
    story.rule(1 - len(story.kept), room())
    gifts.take(body.h * _GIFTS_SHARE)
    gifts.rule(0 if gifts.kept else 2, room())
    for part in (moves, gifts, story, *more, notes):
        part.take(room())
    story.rule(_STORY_LINES - len(story.kept) - story.pencil_lines, room())
    notes.rule(3, room())
    gifts.rule(2, room())
    story.rule(_ROOMY_STORY_LINES - len(story.kept) - story.pencil_lines, room())
    gifts.rule(4, room() / 3)
    (notes if notes.height else story).rule(int(body.h), room())

    def draw(box: Box) -> None:
        spared = draw_deeds(front, box._replace(w=_NARROW), 0 if offered.left else offered.height)
        if spared.h:
            offered.draw(spared)
        if front.blank:
            front.field(box.x, box.cx, pen.area.y + 7.5, msg("Name"), "")
        y = box.y
        for part in parts:
            if part.height:
                part.draw(Box(box.right - width, y, width, part.height))
                y += part.height

    later = paged(pen, (strip for part in parts if part.left for strip in part.rest()))
    if later:
        later[-1] += ruled_rest(pen, later[-1], headed=not notes.left)
    return [[Strip(body.h, draw)], *later]
