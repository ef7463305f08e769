"""A character's sheet: one page to play from, and more only when there is more to say."""

from collections.abc import Sequence

from huun.core.i18n import Words, figure, msg, msg_in
from huun.drawing.palette import ACCENT, DANGER, GROUND, INK, RULE
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.games.karma import GAME
from huun.games.karma.drawing import motifs
from huun.games.karma.model.character import Character
from huun.games.karma.pdf import figures, lists
from huun.games.karma.pdf.continuation import Overflow, continuation
from huun.games.karma.pdf.front import HEAD_HEIGHT, TITLE_HEIGHT, Front, split
from huun.games.karma.tables import ACTION_PENALTY, DIFFICULTIES
from huun.pdf import flow
from huun.pdf.pen import PT, Pen

_GAP, _SCALES, _FOOT = 1.8, 10.5, 4.2
NOTE = msg(
    "A roll succeeds if it meets the difficulty. The dice of the tiers and the base values are not from the book."
)


def _scale(pen: Pen, box: Box, title: Words, steps: Sequence[tuple[int, Words]]) -> None:
    pen.shape(motifs.chamfered(box, 2.6), pen.wash(GROUND), RULE, 0.25)
    used = pen.text(box.x + 3, box.cy, title, Style(Face.DISPLAY, 10.5 * PT, ACCENT)) + 4
    shares = [max(9, pen.width_of(label, flow.CAPTION)) + 4 for _, label in steps]
    places = split(box._replace(x=box.x + used, w=box.w - used - 2), shares)
    for (value, label), place in zip(steps, places, strict=True):
        style = Style(Face.DISPLAY, 13 * PT, DANGER.dark if value < 0 else INK)
        pen.text(place.cx, box.y + 3.5, figure(value), style, "centre")
        pen.text(place.cx, box.y + 7.7, label, flow.CAPTION, "centre")


def draw_scales(pen: Pen, box: Box) -> None:
    left, _, right = split(box.inset(0.2, 0), (114, 2, 74))
    _scale(pen, left, msg("Difficulty"), [(each.value, each.name) for each in DIFFICULTIES.values()])
    actions = [(ACTION_PENALTY * (n - 1), msg_in("karma", "{n} a turn", n=n)) for n in range(1, 5)]
    _scale(pen, right, msg_in("karma", "Actions"), actions)


def _draw_front(front: Front) -> Overflow:
    pen, area, y = front.pen, front.pen.area, front.pen.area.y

    def band(height: float, gap: float = _GAP) -> Box:
        nonlocal y
        y += height + gap
        return Box(area.x, y - height - gap, area.w, height)

    pen.new_page(front.character.name)
    figures.draw_masthead(front, band(27.5, 2.6))
    figures.draw_attributes(front, band(51))
    figures.draw_trained_values(front, band(7.6))
    figures.draw_tracks(front, band(15.4, 1))
    # The three lists share what height the paper leaves.
    counts, head = (lists.SKILL_ROWS, lists.WEAPON_ROWS, lists.ARMOUR_ROWS + 1), TITLE_HEIGHT + HEAD_HEIGHT
    row = (area.bottom - _FOOT - _SCALES - _GAP - y - (head + 0.8) * len(counts)) / sum(counts)
    abilities, weapons, kit = (band(head + row * count, 0.8) for count in counts)
    skills, _, traits = split(abilities, (110, 4, 76))
    armour, _, belongings = split(kit, (110, 4, 76))
    draw_scales(pen, Box(area.x, y + _GAP, area.w, _SCALES))
    return Overflow(
        lists.draw_skills(front, skills),
        lists.draw_traits(front, traits),
        lists.draw_weapons(front, weapons),
        (*lists.draw_armour(front, armour), *lists.draw_belongings(front, belongings)),
    )


def draw_sheet(pen: Pen, document: Character | None) -> None:
    front = Front(pen, document)
    pages = flow.paged(pen, continuation(front, _draw_front(front)))
    if pages:
        pages[-1] += flow.ruled_rest(pen, pages[-1])
    flow.Letterhead(front.character.title, GAME, motifs.frieze).print(pen, pages, front_note=NOTE)
