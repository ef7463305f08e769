"""The grid of dangers and characters, for the window and for paper. `size` is that of its ordinary text."""

from huun.core.i18n import Words, figure, joined, msg, msg_in, signed, signed_or_zero
from huun.drawing.palette import DANGER, ENTRY, GOOD, INK, LABEL, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box, circle, rectangle
from huun.drawing.surface import Face, Style, Surface
from huun.games.repute.campaign.facing import Cell, Roll
from huun.games.repute.campaign.journal_words import NO_ROLL, OUTCOMES
from huun.games.repute.campaign.model import RESULTS, SceneDanger
from huun.games.repute.drawing.look import SIGNS, TONES, notched
from huun.games.repute.drawing.motifs import OUTCOME_COLOURS
from huun.games.repute.model import Character
from huun.games.repute.rules import harm, luck
from huun.games.repute.rules.dangers import roll_words, title_of
from huun.games.repute.tables import TRACKS
from huun.games.shared.charts import share_words

# Heights, in sizes.
HEAD, ROW = 3.6, 3.9
_SHORT = (msg_in("luck", "success"), msg_in("luck", "partial"), msg_in("luck", "miss"))
KEY = msg("the modifier and the chance of harm; “!” if a condition forces the roll")


def _signed_points(surface: Surface, x: float, y: float, points: dict[str, int], size: float) -> float:
    """Each track's sign and number. Gives where they end."""
    for track, n in points.items():
        surface.picture(SIGNS[track], Box(x, y - size / 2, size, size), TONES[track].dark)
        x += size * 1.6 + surface.text(x + size * 1.15, y, figure(n), Style(Face.BOLD, size, TONES[track].dark))
    return x


def draw_character(surface: Surface, box: Box, one: Character, size: float) -> None:
    name = Style(Face.BOLD, size * 0.95, LABEL if harm.is_out(one) else ENTRY)
    first, *rest = surface.say(one.title).split()
    while rest[1:] and surface.measure(f"{first} {rest[0]}", name) < box.w - size:
        first += f" {rest.pop(0)}"
    lines = [one.title] if surface.width_of(one.title, name) < box.w - size or not rest else [first, " ".join(rest)]
    for n, text in enumerate(reversed(lines)):
        surface.text(box.cx, box.bottom - size * (1.9 + 1.1 * n), text, name, "centre", box.w)
    points = {track: harm.points_left(one, track) for track in TRACKS}
    _signed_points(surface, box.cx - size * 1.8, box.bottom - size * 0.7, points, size * 0.92)


def draw_danger(surface: Surface, box: Box, number: int, danger: SceneDanger, size: float) -> None:
    title, left = Style(Face.BOLD, size * 1.08), box.x + size * 1.7
    surface.text(box.x + size * 0.75, box.cy, str(number), Style(Face.DISPLAY, size * 1.3, ORNAMENT), "centre")
    surface.text(left, box.cy - size * 1.12, title_of(danger), title, room=box.right - left)
    x, small = _signed_points(surface, left, box.cy + size * 0.1, danger.ratings, size * 0.92), size * 0.9
    difficulty = msg("difficulty {n}", n=danger.difficulty)
    surface.text(x, box.cy + size * 0.1, difficulty, Style(Face.TEXT, small, LABEL), room=box.right - x)
    stat = joined((roll_words(danger) or msg("No stat"), msg("face to face") if danger.opposed else ""), " · ")
    surface.text(left, box.cy + size * 1.2, stat, Style(Face.ITALIC, small, LABEL), room=box.right - left)


def _draw_roll(surface: Surface, box: Box, roll: Roll, size: float) -> None:
    inner, y = box.inset(size * 0.5, 0), box.y + size * 1.1
    penalty = roll.luck.penalty
    style = Style(Face.DISPLAY, size * 1.35, DANGER.dark if penalty else INK)
    used = surface.text(inner.x, y, signed_or_zero(roll.luck.bonus.value), style)
    surface.text(inner.right, y, share_words(float(roll.risk)), Style(Face.BOLD, size), "right", inner.w - used - 1)
    x = inner.x
    for share, colour in zip(map(float, roll.odds), OUTCOME_COLOURS, strict=True):
        if share:
            surface.shape(rectangle(Box(x, y + size * 0.8, inner.w * share, size * 0.32)), colour, PAPER, size / 16)
        x += inner.w * share
    y = box.bottom - size * 0.72
    if roll.luck.forced_by:
        seal = Box.around(inner.x + size * 0.45, y, size * 0.95)
        surface.shape(circle(seal), surface.wash(DANGER.dark), DANGER.dark, size / 16)
        surface.text(seal.cx, y, "!", Style(Face.BOLD, size * 0.85, surface.on_banner(DANGER.dark)), "centre")
    cap = f"≤{roll.luck.rules.full - 1}" if roll.luck.clouded and not roll.luck.paying else ""
    words = joined((signed(penalty) if penalty else "", cap), " ")
    surface.text(inner.right, y, words, Style(Face.BOLD, size * 0.88, DANGER.dark), "right")


def draw_cell(surface: Surface, box: Box, cell: Cell, size: float) -> None:
    box, faint = box.inset(size * 0.14), Style(Face.ITALIC, size * 0.9, LABEL)
    plate, roll, faced = notched(box, size * 0.35), cell.roll, cell.faced
    if faced and faced.result in RESULTS:
        colour = OUTCOME_COLOURS[RESULTS.index(faced.result)]
        surface.shape(plate, surface.wash(colour), colour, size / 14)
        ink = surface.on_banner(colour)
        surface.text(box.cx, box.cy - size * 0.5, figure(faced.total), Style(Face.DISPLAY, size * 1.6, ink), "centre")
        words = _SHORT[RESULTS.index(faced.result)]
        surface.text(box.cx, box.cy + size * 0.95, words, faint._replace(colour=ink), "centre", box.w - size * 0.4)
    elif faced or (roll and not roll.needed):
        surface.shape(plate, surface.wash(GOOD.tint), RULE, size / 16)
        surface.text(box.cx, box.cy, NO_ROLL, faint._replace(colour=GOOD.dark), "centre", box.w - size * 0.4)
    elif roll:
        forced = bool(roll.luck.forced_by)
        surface.shape(plate, surface.wash(DANGER.tint) if forced else PAPER, DANGER.dark if forced else RULE, size / 14)
        _draw_roll(surface, box, roll, size)
    else:
        surface.text(box.cx, box.cy, "–", faint, "centre")


def cell_words(cell: Cell) -> Words:
    """All that the cell stands for, a line at a time."""
    roll, faced = cell.roll, cell.faced
    if faced:
        return joined((figure(faced.total), OUTCOMES[faced.result]), " · ") if faced.result in OUTCOMES else NO_ROLL
    if roll is None:
        return msg("Out of the game") if harm.is_out(cell.character) else msg("Does not face it")
    if not roll.needed:
        return NO_ROLL
    terms = joined(joined((term.label, value), " ") for term, value in roll.luck.bonus.written())
    outcomes = (
        joined((name, share_words(float(share), 1), harm_words(roll.harm(n))), " · ")
        for n, (name, share) in enumerate(zip(luck.OUTCOMES, roll.odds, strict=True))
    )
    return joined((terms, roll.luck.remarks(), *outcomes), "\n")


def harm_words(points: dict[str, int]) -> Words:
    return joined(joined((TRACKS[track].name, figure(-n)), "\xa0") for track, n in points.items() if n) or luck.NO_HARM
