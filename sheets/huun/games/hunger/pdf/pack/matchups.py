"""The who-can-hurt-whom grid on paper."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from huun.core.i18n import Words, msg, percent
from huun.drawing.palette import BAND, DANGER, ENTRY, GROUND, INK, LABEL, RULE
from huun.drawing.shapes import Box, line, rectangle, rounded
from huun.drawing.surface import Face, Style
from huun.games.hunger.combat.distance import between_sides
from huun.games.hunger.encounter.matchups import CALLED, Blow, Cell, Grid, Line, grid
from huun.games.hunger.encounter.start import line_up
from huun.games.hunger.model.encounter import Fighter
from huun.games.hunger.pdf.pack.cast import Cast
from huun.games.hunger.pdf.pack.layout import label, together
from huun.games.hunger.pdf.pack.tracks import SIDE_COLOURS
from huun.games.hunger.tables import DYING
from huun.games.shared.encounter.model import SIDES
from huun.pdf.flow import HINT, Strip, prose, section
from huun.pdf.pen import PT, Pen

_WHO, _MOVE, _ACROSS, _ROW, _LEADING = 29.0, 45.0, 4, 4.0, 3.0
# Beyond so many pairs of unlike opponents the grid would run to dozens of pages.
MOST_PAIRS = 150
# So many of one fighter's attacks stay on one page, under one name.
_KEPT = 8
_NAME = Style(Face.BOLD, 8 * PT, ENTRY)
_TEXT = Style(Face.TEXT, 8 * PT)
_ATTACKERS = {"heroes": msg("The heroes attack"), "foes": msg("The foes attack")}


def _lines(pen: Pen, x: float, y: float, lines: Sequence[str], style: Style, room: float) -> None:
    for n, text in enumerate(lines):
        pen.text(x, y + n * _LEADING, text, style, room=room)


def _places(box: Box, count: int) -> list[Box]:
    return Box(box.x + _WHO + _MOVE, box.y, box.w - _WHO - _MOVE, box.h).columns(count)


def _blow(pen: Pen, box: Box, blow: Blow) -> None:
    y = box.y + _ROW / 2
    if blow.harmless:
        pen.shape(rectangle(box.inset(0.3, 0.25)), pen.wash(DANGER.tint))
        pen.text(box.cx, y, "×", Style(Face.BOLD, 10 * PT, DANGER.dark), "centre")
        return
    pen.text(box.cx - 1, y, percent(blow.chance, 0), _TEXT._replace(colour=LABEL), "right")
    rare: dict[str, Words] = {"critical": f"({blow.critical_wounds})", "poison": msg("poison")}
    wounds = rare.get(blow.verdict, str(blow.wounds))
    style = Style(Face.DISPLAY, 10 * PT) if blow.wounds else Style(Face.TEXT, pen.smallest_text, DANGER.dark)
    pen.text(box.cx + 0.2, y, wounds, style, room=box.w / 2 + 1.2)


def _head(pen: Pen, side: str, targets: Sequence[Words], cells: Sequence[Cell]) -> Strip:
    room = (pen.area.w - _WHO - _MOVE) / len(targets) - 2
    names = [label(pen, name, _NAME, room) for name in targets]

    def draw(box: Box) -> None:
        pen.shape(rectangle(box), pen.wash(BAND))
        pen.rule(box.x, box.right, box.bottom, INK, 0.25)
        used = pen.text(box.x + 1.5, box.cy, _ATTACKERS[side], Style(Face.DISPLAY, 10.5 * PT, SIDE_COLOURS[side]))
        small = HINT._replace(size=pen.smallest_text)
        pen.text(box.x + used + 3.5, box.cy, msg("boxed: where they aim"), small, room=_WHO + _MOVE - used - 4)
        for place, name, cell in zip(_places(box, len(names)), names, cells, strict=True):
            for n, text in enumerate(name):
                pen.text(place.cx, place.y + 2.1 + n * _LEADING, text, _NAME, "centre", room)
            for half, spot in zip(place.columns(2), (cell.torso.spot.name, CALLED), strict=True):
                pen.text(half.cx, place.bottom - 1.7, spot, small, "centre", half.w)

    return Strip(4 + max(map(len, names)) * _LEADING, draw, keep_with_next=True)


def _row(pen: Pen, who: Sequence[str], move: Sequence[str], cells: Sequence[Cell], shaded: bool, box: Box) -> None:
    if shaded:
        pen.shape(rectangle(box), pen.wash(GROUND))
    if who:
        pen.rule(box.x, box.right, box.y + 0.1, RULE, 0.18)
    _lines(pen, box.x + 1.5, box.y + _ROW / 2, who, _NAME, _WHO - 2.5)
    _lines(pen, box.x + _WHO, box.y + _ROW / 2, move, _TEXT, _MOVE - 1)
    for place, cell in zip(_places(box, len(cells)), cells, strict=True):
        pen.shape(line((place.x, place.y), (place.x, place.bottom)), None, RULE, 0.18)
        for half, blow in zip(place.columns(2), (cell.torso, cell.called), strict=True):
            _blow(pen, half, blow)
            if blow is cell.picked and not blow.harmless:
                frame = Box.around(half.cx - 1.3, half.y + _ROW / 2, min(half.w - 2.8, 11.5), _ROW - 0.5)
                pen.shape(rounded(frame, 0.8), None, LABEL, 0.18)


def _table(pen: Pen, table: Grid, names: Sequence[Words]) -> Iterator[Strip]:
    """Targets that do not fit across the page get a further table."""
    attacks: dict[int, list[Line]] = {}
    for attack in table.lines:
        attacks.setdefault(attack.row, []).append(attack)
    across = ceil(len(table.targets) / ceil(len(table.targets) / _ACROSS))
    for start in range(0, len(table.targets), across):
        targets = [names[row] for row in table.targets[start : start + across]]
        head = _head(pen, table.side, targets, table.lines[0].cells[start : start + across])
        strips = [head]
        for order, (row, own) in enumerate(attacks.items()):
            for n, attack in enumerate(own):
                who = [] if n % _KEPT else label(pen, names[row], _NAME, _WHO - 2.5)
                move = label(pen, attack.move.name, _TEXT, _MOVE - 1)
                draw = partial(_row, pen, who, move, attack.cells[start : start + across], order % 2 == 1)
                tall = _ROW + (max(len(who), len(move)) - 1) * _LEADING
                strips.append(Strip(tall, draw, keep_with_next=n + 1 < len(own) and (n + 1) % _KEPT > 0, head=head))
        yield from (*together(strips, pen.area.h / 4), Strip(1.5))


def matchups(pen: Pen, cast: Cast) -> list[Strip]:
    able = [group for group in cast.groups if group.sheet.wounds < DYING]
    sides, title = Counter(group.side for group in able), msg("Who can hurt whom")
    if len(sides) < len(SIDES):
        return []
    if sides["heroes"] * sides["foes"] > MOST_PAIRS:
        return section(pen, title, prose(pen, msg("There are too many unlike fighters to print this grid."), HINT))
    rows = [Fighter(side=group.side, sheet=group.rated, cover=group.cover) for group in able]
    encounter = cast.encounter.changed(fighters=rows, fight=None)
    if cast.fight:
        encounter = encounter.changed(distance=between_sides(cast.fight), conditions=cast.fight.conditions)
    # Rows that fight alike share a line, which then bears no one row's numbers.
    twins = [sum((other.rated, other.cover) == (group.rated, group.cover) for other in able) > 1 for group in able]
    names = [group.name if twin else group.title for group, twin in zip(able, twins, strict=True)]
    fight = line_up(encounter)
    strips = [strip for side in SIDES for strip in _table(pen, grid(fight, side, encounter.forecast), names)]
    key = msg("chance to hit with no reaction, and wounds; (1) only on a critical; × cannot wound")
    return section(pen, title, strips, key)
