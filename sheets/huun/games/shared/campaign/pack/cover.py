"""The first page of an evening's pack: its title, its plan, and whatever the game adds."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from huun.core.i18n import Words, joined, msg
from huun.drawing import ornament
from huun.drawing.palette import ENTRY, GROUND, LABEL, ORNAMENT, RULE
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.games.shared.campaign.model import Scene
from huun.games.shared.campaign.pack.contents import Contents
from huun.games.shared.campaign.pack.scenes import number_plate, rest_words
from huun.pdf.flow import CAPTION, NAMED, SMALL, Letterhead, Strip, body_of, prose, section, stack
from huun.pdf.pen import PT, Pen

_MASTHEAD, _ART = 44.0, 34.0
_NAME = Style(Face.DISPLAY, 32 * PT, ENTRY)
_EVENING = Style(Face.ITALIC, 13 * PT, LABEL)
_SCENE = Style(Face.DISPLAY, 11.5 * PT, ENTRY)
_PAGE = Style(Face.BOLD, 9 * PT, LABEL)
_SCENE_ROOM, _PAGE_ROOM = 58.0, 12.0


class Planned(NamedTuple):
    """A line of the plan."""

    scene: Scene
    # What is in it, in the game's words.
    holds: Words
    colour: str


class Cover(NamedTuple):
    letterhead: Letterhead
    evening: Words
    # On either side of the title.
    pictures: tuple[str, str]

    def _room(self, pen: Pen) -> float:
        return pen.area.w - 2 * _ART - 20

    def opening(self, pen: Pen) -> list[Strip]:
        """The masthead, which is taller than other pages' headers, and the names that it has to cut."""
        names = ((self.letterhead.name, _NAME), (self.evening, _EVENING))
        cut = (words for words, style in names if not pen.fitted(words, style, self._room(pen))[2])
        masthead = Strip(pen.area.y + _MASTHEAD + 5 - body_of(pen).y, lambda _: self._masthead(pen))
        return [masthead, *(strip for words in cut for strip in prose(pen, words, NAMED))]

    def _masthead(self, pen: Pen) -> None:
        box, room = pen.area._replace(h=_MASTHEAD - 1).inset(0.3), self._room(pen)
        pen.shape(pen.look.plate(box, 4), pen.wash(GROUND), ORNAMENT, 0.6)
        for picture, x in zip(self.pictures, (box.x + 5 + _ART / 2, box.right - 5 - _ART / 2), strict=True):
            pen.picture(picture, Box.around(x, box.cy, _ART))
        game = pen.say(self.letterhead.game).upper()
        pen.text(box.cx, box.y + 8, game, ornament.heading_style(11 * PT, ORNAMENT), "centre", room)
        pen.text(box.cx, box.cy - 0.5, self.letterhead.name, _NAME, "centre", room)
        pen.text(box.cx, box.bottom - 9, self.evening, _EVENING, "centre", room)
        self.letterhead.frieze(pen, Box(pen.area.x, pen.area.y + _MASTHEAD + 1, pen.area.w, 3.9))

    def print(self, pen: Pen, pages: Sequence[Sequence[Strip]]) -> None:
        """The first page begins with `opening`."""
        head, area = self.letterhead, pen.area
        pen.new_page(pen.say(head.name))
        stack(pages[0], body_of(pen))
        pen.rule(area.x, area.right, area.bottom - 4, RULE, 0.18)
        head.print(pen, pages[1:], front_note=joined((head.name, head.game), " · "))


def _page_words(contents: Contents, key: object) -> Words:
    return msg("p. {n}", n=contents.pages[key]) if key in contents.pages else ""


def _rows(pen: Pen, contents: Contents, index: int, planned: Planned) -> Iterator[Strip]:
    scene, left = planned.scene, 8 + _SCENE_ROOM + 2
    words = joined((msg("done") if scene.done else "", rest_words(scene), planned.holds), " · ")
    names = prose(pen, " ".join(pen.say(scene.title).split()), _SCENE._replace(size=11 * PT), _SCENE_ROOM)
    holds = prose(pen, words, SMALL, pen.area.w - left - _PAGE_ROOM)

    def draw(start: int, box: Box) -> None:
        for lines, x in ((names[start : start + 8], 8), (holds[start : start + 8], left)):
            stack(lines, box._replace(x=box.x + x, y=box.cy - sum(line.height for line in lines) / 2))
        if not start:
            number_plate(pen, Box.around(box.x + 2.9, box.cy, 5.4), index + 1, planned.colour)
            pen.text(box.right, box.cy, _page_words(contents, index), _PAGE, "right")
        pen.rule(box.x, box.right, box.bottom, RULE, 0.12)

    for start in range(0, max(len(names), len(holds)), 8):
        tall = max(sum(line.height for line in lines[start : start + 8]) for lines in (names, holds))
        yield Strip(max(7, tall + 1), partial(draw, start))


def plan(pen: Pen, contents: Contents, scenes: Sequence[Planned]) -> list[Strip]:
    """A scene's key in `contents` is its index. The other places follow in one line."""

    def draw_others(box: Box) -> None:
        others = (
            joined((title, _page_words(contents, key)), ", ")
            for key, title in contents.titles.items()
            if not isinstance(key, int)
        )
        pen.text(box.right, box.cy + 0.6, joined(others, "  ·  "), CAPTION._replace(size=8.5 * PT), "right", box.w)

    rows = (strip for index, planned in enumerate(scenes) for strip in _rows(pen, contents, index, planned))
    return section(pen, msg("The plan"), (*rows, Strip(5, draw_others))) if scenes else []
