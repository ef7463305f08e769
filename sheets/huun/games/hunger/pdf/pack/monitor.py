"""The initiative monitor for the middle of the table: a pyramid that the tokens climb down."""

from huun.core.i18n import Words, figure, joined, msg
from huun.drawing import ornament
from huun.drawing.palette import DANGER, GROUND, INK, LABEL, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box, line, polygon, rectangle, rounded, stepped
from huun.drawing.surface import Face, Style
from huun.games.hunger.combat.clock import FULL, LEAST_TO_ACT, LEAST_TO_REACT
from huun.games.hunger.drawing import motifs
from huun.games.hunger.pdf.pack.layout import label
from huun.games.hunger.pdf.pack.tracks import SIDE_COLOURS
from huun.games.hunger.tables import ACTIONS, CLOCK, MONITOR
from huun.games.shared.encounter.model import SIDES
from huun.pdf.flow import BODY, HINT, Strip, body_of
from huun.pdf.pen import PT, Pen

_STAIR, _STEP, _RULES, _HEADING = 25.0, 2.0, 24.0, 6.0
# The shrine's height, in tiers.
_SHRINE = 2.1
_WAVES, _MOST_WAVES = 23.5, 4
_STONE = motifs.TONES["tepeu"]


def _stair(pen: Pen, tier: Box, value: int) -> None:
    """The absolute scale's steps are the solid ones."""
    step, marked = Box.around(tier.cx, tier.cy, _STAIR, tier.h), value % FULL == 0
    pen.shape(rectangle(step), pen.wash(ORNAMENT if marked else PAPER), ORNAMENT, 0.5)
    ink, sign = (pen.on_banner(ORNAMENT),) * 2 if marked else (INK, ORNAMENT)
    pen.text(step.x + 7.6, step.cy, figure(value), Style(Face.DISPLAY, 25 * PT, ink), "centre")
    motifs.maya_numeral(pen, Box.around(step.right - 6, step.cy, 6.6), value, sign)


def _tier(pen: Pen, box: Box, value: int) -> None:
    slope, lip = _STEP * 0.6, 1.3
    wall = ((box.x, box.bottom), (box.x + slope, box.y), (box.right - slope, box.y), (box.right, box.bottom))
    pen.shape(polygon(wall), pen.wash(_STONE.tint if value >= LEAST_TO_ACT else PAPER), ORNAMENT, 0.3)
    pen.shape(rectangle(Box(box.x + 0.4, box.y, box.w - 0.8, lip)), pen.wash(_STONE.mid), ORNAMENT, 0.25)
    for edge, way in ((box.x + 3.2, 1), (box.right - 3.2, -1)):
        curl = ((9, 0.36), (0, 0.36), (0, 0.8), (5, 0.8), (5, 0.56), (2.4, 0.56))
        pen.shape(line(*((edge + way * x, box.y + y * box.h) for x, y in curl)), None, _STONE.mid, 0.45)
    _stair(pen, box, value)


def _aside(pen: Pen, box: Box, words: Words) -> None:
    pen.text(box.cx + _STAIR / 2 + 3, box.cy + 0.5, words, HINT._replace(size=9 * PT), room=box.w / 2 - _STAIR)


def _shrine(pen: Pen, box: Box, area: Box) -> None:
    roof = Box(box.x, box.y + box.h * 0.22, box.w, box.h * 0.2)
    room = Box(box.x + 3, roof.bottom, box.w - 6, box.bottom - roof.bottom)
    pen.shape(rectangle(room), pen.wash(GROUND), ORNAMENT, 0.3)
    pen.shape(rectangle(roof), pen.wash(_STONE.mid), ORNAMENT, 0.3)
    half = (box.w - box.h * 0.5) / 2 - 2
    for x, mirrored in ((box.x + 2, False), (box.right - 2 - half, True)):
        ornament.fret(pen, Box(x, roof.y - 3.6, half, 3.6), ORNAMENT, mirrored=mirrored)
    door = Box.around(box.cx, room.cy, _STAIR, room.h)
    pen.shape(rectangle(door), PAPER, ORNAMENT, 0.5)
    pen.text(door.cx, door.cy + 0.6, f"{MONITOR[0] + 1}+", Style(Face.DISPLAY, 25 * PT), "centre")
    pen.picture("hurakan", Box.around(box.cx, box.y + box.h * 0.22, box.h * 0.5))
    for side, god, x in (("heroes", "tepeu", area.x + 12), ("foes", "kukumatz", area.right - 12)):
        pen.picture(god, Box.around(x, box.y + 11, 22))
        title = ornament.heading_style(10 * PT, pen.on_banner(SIDE_COLOURS[side]))
        plate = Box.around(box.cx + (box.w / 4 + 3) * (1 if side == "foes" else -1), roof.cy, 30, roof.h)
        pen.shape(stepped(plate, 0.7), pen.wash(SIDE_COLOURS[side]), SIDE_COLOURS[side], 0.3)
        pen.text(plate.cx, plate.cy, pen.say(SIDES[side]).upper(), title, "centre", plate.w - 2)


def _debt(pen: Pen, box: Box, value: str, words: Words) -> None:
    pen.shape(rounded(box.inset(0.2, 0.6), 3, 0.8), None, LABEL, 0.25, 1)
    pen.text(box.cx, box.cy, value, Style(Face.DISPLAY, 23 * PT, LABEL), "centre")
    _aside(pen, box, words)


def _rules(pen: Pen, box: Box) -> None:
    pen.shape(stepped(box.inset(0.2), 1.1, 2), pen.wash(GROUND), RULE, 0.3)
    costs = Box(box.x + 3, box.y, 57, box.h)
    pen.text(costs.cx, box.y + 3.8, msg("An action costs"), ornament.heading_style(9.5 * PT), "centre")
    for action, place in zip(ACTIONS.values(), costs.columns(len(ACTIONS)), strict=True):
        ornament.value_box(
            pen, Box.around(place.cx, box.cy + 0.4, 12, 9), figure(action.value), DANGER.dark, colour=DANGER.dark
        )
        pen.text(place.cx, box.bottom - 3.6, action.name, BODY._replace(size=8.5 * PT), "centre", place.w)
    left = costs.right + 5
    pen.shape(line((left - 3, box.y + 3), (left - 3, box.bottom - 3)), None, RULE, 0.18)
    rules = (
        msg("The highest token acts and steps down by the cost. Tokens on one step act at once."),
        msg(
            "A full action needs at least {act}. A reaction needs {react}, and to be within {gap} of the attacker.",
            act=LEAST_TO_ACT,
            react=LEAST_TO_REACT,
            gap=CLOCK["reaction_window"].value,
        ),
        msg(
            "New round: starting initiative less wounds, plus up to {n} left over, or less the debt.",
            n=CLOCK["most_carried"].value,
        ),
    )
    style = BODY._replace(size=8.5 * PT)
    lines = pen.wrap(joined(rules, "\n"), style, box.right - left - 3)
    leading = min(4.8, (box.h - 3) / len(lines))
    for n, text in enumerate(lines):
        pen.text(left, box.cy + (n - (len(lines) - 1) / 2) * leading, text, style)


def _draw(pen: Pen, box: Box) -> None:
    ornament.heading(pen, box._replace(h=_HEADING - 2), msg("Initiative monitor"), 11 * PT)
    tier = (box.h - _HEADING - _RULES - 2.5) / (len(MONITOR) + _SHRINE + 0.9)
    top = box.y + _HEADING + tier * _SHRINE
    for n, value in enumerate(MONITOR):
        place = Box(box.x, top + n * tier, box.w, tier)
        if value >= 0:
            _tier(pen, place.inset(value * _STEP + 0.3, 0), value)
        else:
            _debt(pen, place._replace(y=place.y + 0.6), figure(value), msg("debt"))
    _shrine(pen, Box(box.cx - 56, box.y + _HEADING, 112, tier * _SHRINE), box)
    lowest = Box(box.x, top + len(MONITOR) * tier + 0.6, box.w, tier * 0.9)
    _debt(pen, lowest, figure(MONITOR[-1] - 1), msg("and lower: by ambush or poison"))
    _rules(pen, Box(box.x, box.bottom - _RULES, box.w, _RULES))


def _waves(pen: Pen, waves: dict[int, Words], box: Box) -> None:
    """Places where the tokens wait. The monitor is for all to see, so they come off."""
    pen.shape(line((box.x, box.y + 2), (box.right, box.y + 2)), None, INK, 0.2, 1.2)
    pen.text(box.x, box.y + 4.6, msg("For the GM only: cut this off, and keep each wave’s tokens on it."), HINT)
    rounds = list(waves)
    last = len(rounds[:_MOST_WAVES]) - 1
    for n, place in enumerate(Box(box.x, box.y + 7, box.w, box.h - 7).columns(last + 1, 2)):
        own = rounds[n:] if n == last else rounds[n : n + 1]
        pen.shape(rounded(place.inset(0.2), 2), pen.wash(GROUND), DANGER.dark, 0.3, 1)
        title = joined((msg("Round {n}", n=own[0]), "+" * bool(own[1:])), "")
        pen.text(place.x + 2.5, place.y + 3.6, title, ornament.heading_style(11 * PT, DANGER.dark))
        style, room = BODY._replace(size=8.5 * PT), place.w - 5
        for k, text in enumerate(label(pen, joined(waves[each] for each in own), style, room)):
            pen.text(place.x + 2.5, place.y + 7.6 + 3.3 * k, text, style, room=room)


def monitor(pen: Pen, waves: dict[int, Words]) -> list[Strip]:
    foot = [Strip(_WAVES, lambda box: _waves(pen, waves, box))] if waves else []
    return [Strip(body_of(pen).h - _WAVES * len(foot) - 0.01, lambda box: _draw(pen, box)), *foot]
