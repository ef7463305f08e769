"""What a scene has on paper in any game: its heading, the text to read aloud and the GM's notes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from huun.core.i18n import Words, joined, msg, msg_n
from huun.drawing import ornament
from huun.drawing.palette import ENTRY, GROUND, ORNAMENT
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.games.shared.campaign.model import Campaign, Scene
from huun.pdf.flow import NAMED, WRITTEN, Strip, paged, prose, room_under, ruled_rest, section, stack
from huun.pdf.pen import PT, Pen

_TITLE = Style(Face.DISPLAY, 17 * PT, ENTRY)
_ASIDE = Style(Face.BOLD, 9.5 * PT, ORNAMENT)
_ALOUD = Style(Face.TEXT, 12 * PT)
_NOTES = WRITTEN._replace(size=10 * PT)
_PLATE = 10.0
# A longer text goes on in another frame, so that a page can break.
_FRAME_LINES = 24


def rest_words(scene: Scene) -> Words:
    return msg_n("after {n} day of rest", "after {n} days of rest", scene.days) if scene.days else ""


def number_plate(pen: Pen, box: Box, number: int, colour: str) -> None:
    pen.shape(pen.look.plate(box, box.h / 5), pen.wash(colour), colour, 0.3)
    style = Style(Face.DISPLAY, box.h * 0.72, pen.on_banner(colour))
    pen.text(box.cx, box.cy, str(number), style, "centre", box.w - 1)


def heading(pen: Pen, number: int, scene: Scene, colour: str) -> list[Strip]:
    aside = joined((msg("done") if scene.done else "", rest_words(scene)), " · ")
    room = pen.area.w - _PLATE - 7 - pen.width_of(aside, _ASIDE)

    def draw(box: Box) -> None:
        number_plate(pen, Box(box.x + 0.2, box.y + 0.2, _PLATE, _PLATE), number, colour)
        pen.text(box.x + _PLATE + 3.5, box.y + _PLATE / 2, scene.title, _TITLE, room=room)
        pen.text(box.right, box.y + _PLATE / 2, aside, _ASIDE, "right")

    whole = pen.fitted(scene.title, _TITLE, room)[2]
    return [Strip(_PLATE + 1.5, draw), *([] if whole else prose(pen, scene.title, NAMED))]


def _paragraphs(pen: Pen, text: str, style: Style, width: float) -> list[Strip]:
    each = (prose(pen, paragraph, style, width) for paragraph in text.splitlines() if paragraph.strip())
    return [strip for lines in each for strip in (Strip(1.4), *lines)][1:]


def _frame(pen: Pen, label: Words, lines: Sequence[Strip], box: Box) -> None:
    frame = Box(box.x + 0.2, box.y + 2.6, box.w - 0.4, box.h - 3)
    pen.shape(pen.look.plate(frame, 2.4), pen.wash(GROUND), ORNAMENT, 0.4)
    stack(lines, frame.inset(5, 3.4))
    if title := pen.say(label).upper():
        style = ornament.heading_style(8.5 * PT, pen.on_banner(ORNAMENT))
        tab = Box(frame.x + 5, frame.y - 2.1, pen.measure(title, style) + 6, 4.2)
        pen.shape(pen.look.cell(tab), pen.wash(ORNAMENT), ORNAMENT, 0.3)
        pen.text(tab.cx, tab.cy, title, style, "centre")


def read_aloud(pen: Pen, text: str, label: Words = "") -> Iterator[Strip]:
    lines = _paragraphs(pen, text, _ALOUD, pen.area.w - 10.4)
    for start in range(0, len(lines), _FRAME_LINES):
        some = lines[start : start + _FRAME_LINES]
        yield Strip(sum(line.height for line in some) + 8.8, partial(_frame, pen, label, some))


def gm_notes(pen: Pen, text: str) -> list[Strip]:
    return section(pen, msg("GM notes"), _paragraphs(pen, text, _NOTES, pen.area.w))


def story_so_far(pen: Pen, campaign: Campaign, evening: int) -> list[Strip]:
    """For the players: what was read to them on this evening, or else on the one before.

    A scene that was ticked off without being run has not been read.
    """
    each = (
        [scene.read_aloud for scene in one.scenes if scene.begun and (scene.done or scene.running)]
        for one in reversed(campaign.evenings[max(0, evening - 1) : evening + 1])
    )
    texts = next(filter(None, each), [])
    return section(pen, msg("The story so far"), (strip for text in texts for strip in read_aloud(pen, text)))


def scene_pages(pen: Pen, scenes: Iterable[Sequence[Strip]]) -> list[list[Strip]]:
    """A scene starts a page unless all of it fits under the one before. Room that is left is ruled."""
    pages: list[list[Strip]] = []
    for scene in scenes:
        if pages and room_under(pen, (*pages[-1], *(below := [Strip(7), *scene]))) >= 0:
            pages[-1] += below
        else:
            pages += paged(pen, scene)
    return [[*page, *ruled_rest(pen, page, headed=True)] for page in pages]
