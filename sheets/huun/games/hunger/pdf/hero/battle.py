"""The fighting half of the first page: wounds, armour, weapons and the initiative monitor."""

from collections.abc import Sequence

from huun.core.i18n import Words, figure, joined, msg
from huun.core.numbers import Number
from huun.drawing import ornament
from huun.drawing.palette import BAND, DANGER, GROUND, INK, PAPER, RULE
from huun.drawing.shapes import Box, line, rectangle, rounded
from huun.drawing.surface import Face, Style
from huun.games.hunger.drawing import motifs
from huun.games.hunger.edits.tallies import wear_key
from huun.games.hunger.pdf.hero.front import Front
from huun.games.hunger.pdf.hero.marks import mark_wound
from huun.games.hunger.rules.carrying import Carried
from huun.games.hunger.rules.ratings import Arm
from huun.games.hunger.rules.units import metres
from huun.games.hunger.rules.view import HeroView
from huun.games.hunger.tables import CARRYING_SLOTS, MONITOR, SIZES, SLOTS, WORN_SLOTS
from huun.games.hunger.text.conditions import limbs_words
from huun.games.hunger.text.wording import arm_notes
from huun.pdf.flow import CAPTION, FIELD_LABEL, HINT
from huun.pdf.pen import PT

TABLE_HEAD = 4.4
_BOXES = 6

WeaponRow = tuple[str, Carried | None]


def draw_wounds(front: Front, box: Box) -> None:
    if front.hero.lost_limbs:
        lost = joined((msg("Lost limbs"), limbs_words(front.hero)), ": ")
        style = FIELD_LABEL._replace(size=8.5 * PT, colour=DANGER.dark)
        used = front.pen.text(box.right, box.y + 2.5, lost, style, "right", box.w - 28)
        track = front.heading(box._replace(w=box.w - used - 2), msg("Wounds"))._replace(w=box.w)
    else:
        track = front.heading(box, msg("Wounds"), msg("a penalty to every action and to initiative"))
    motifs.wound_zones(front.pen, track)
    for wound, place in motifs.wound_boxes(track).items():
        mark_wound(front.pen, place, wound, marked=front.hero.wounds >= wound)


def _durability(front: Front, right: float, y: float, thing: Carried | None) -> float:
    """Boxes to cross off, ending at `right`; returns where they start."""
    pen = front.pen
    if thing and thing.item.durability > _BOXES:
        return right - pen.text(right, y, f"{thing.durability_left} / {thing.item.durability}", FIELD_LABEL, "right")
    count = thing.item.durability if thing else _BOXES
    for n in range(count):
        place = Box.around(right - 1.5 - (count - 1 - n) * 3.7, y, 3)
        pen.shape(rounded(place, 0.8), PAPER, INK if thing else RULE, 0.25)
        key = wear_key(thing) if thing else f"pencil-{y:.0f}"
        if pen.tick_box(
            key, n + 1, place.inset(-0.3), marked=bool(thing and n < thing.gear.wear), tip=msg("durability")
        ):
            ornament.tick(pen, place.inset(-0.4))
    return right - count * 3.7 + 0.7


def worn_piece(view: HeroView, slot: str) -> Carried | None:
    pieces = (thing for thing in view.load if thing.worn and thing.slot == slot)
    return max(pieces, key=lambda thing: (not thing.broken, thing.item.armour), default=None)


def draw_armour(front: Front, box: Box) -> None:
    pen, view = front.pen, front.view
    body = front.heading(box, msg("Armour"))
    armour_x, burden_x, half = body.right - 14, body.right - 4.3, (body.h - 2.6) / 2
    pen.text(armour_x, body.y + 0.9, msg("armour"), CAPTION, "centre", 9.5)
    pen.text(burden_x, body.y + 0.9, msg("burden"), CAPTION, "centre", 8.6)
    for index, slot in enumerate(WORN_SLOTS):
        y, piece = body.y + 2.6 + (index + 0.5) * half, worn_piece(view, slot)
        wears = piece.item.durability if piece else front.blank
        # The names have no captions over them, so they share the block's whole height.
        rule = body.y - 0.8 + index * (body.h + 2) / 2 + 4.4 if wears else y + 1.6
        if not wears and index == 0:
            rule -= 1.2
        front.field(body.x, body.right - 20, rule, SLOTS[slot].name, piece.name if piece else "")
        if wears:
            pen.text(body.x, rule + 2.5, msg("durability"), CAPTION)
            _durability(front, body.right - 20, rule + 2.5, piece)
        burden = sum(thing.item.burden for thing in view.load if thing.worn and thing.slot == slot)
        for x, value in ((armour_x, view.armour[slot].value), (burden_x, burden)):
            known = piece or value
            place = Box.around(x, y, 8.2, min(6.2, half - 1))
            ornament.value_box(pen, place, figure(value) if known else "", INK if known or front.blank else RULE)


def weapon_rows(view: HeroView) -> list[WeaponRow]:
    """Each carrying place has a row, and one more for each further thing in it."""
    rows: list[WeaponRow] = []
    for slot in CARRYING_SLOTS:
        here = [thing for thing in view.load if thing.slot == slot]
        rows += [(slot, thing) for thing in here] or [(slot, None)]
    return rows


def draw_weapons(front: Front, box: Box, rows: Sequence[WeaponRow], hint: Words) -> None:
    pen = front.pen
    body = front.heading(box, msg("Weapons"), hint)
    head = Box(body.x, body.y, body.w, TABLE_HEAD)
    pen.shape(rectangle(head), pen.wash(BAND))
    pen.shape(rectangle(Box(body.x, head.bottom, 22, body.h - TABLE_HEAD)), pen.wash(GROUND))
    style = FIELD_LABEL._replace(colour=INK)
    pen.text(body.x + 2, head.cy, msg("Place"), style)
    pen.text(body.x + 24, head.cy, msg("Item"), style)
    titles = (msg("In melee"), msg("At range"), msg("Parry, block"), msg("Damage"), msg("Range"))
    for x, title in zip(_columns(body), titles, strict=True):
        pen.text(x, head.cy, title, style, "centre")
    if front.blank or any(thing and thing.item.durability for _, thing in rows):
        pen.text(_columns(body)[0] - 8, head.cy, msg("durability"), CAPTION, "right")
    height = (body.h - TABLE_HEAD) / len(rows)
    for index, (slot, thing) in enumerate(rows):
        row = Box(body.x, head.bottom + index * height, body.w, height)
        pen.rule(row.x, row.right, row.y, RULE, 0.18)
        icon = thing.item.icon if thing else SLOTS[slot].icon
        pen.picture(f"gear/{icon}", Box.around(row.x + 3.8, row.cy, min(5.6, height - 0.9)))
        pen.text(row.x + 8, row.cy, SLOTS[slot].name, FIELD_LABEL, room=13.5)
        end = _columns(row)[0] - 7
        if front.blank or (thing and thing.item.durability):
            end = _durability(front, end - 1, row.cy, thing) - 1.5
        if thing:
            front.entry(row.x + 24, row.cy, SLOTS[slot].name, thing.name, end - row.x - 24)
        _weapon_numbers(front, row, front.view.arm_of(thing) if thing else None, empty=thing is None)
    pen.rule(body.x, body.right, body.bottom, INK, 0.35)


def _columns(row: Box) -> tuple[float, ...]:
    return tuple(row.right - offset for offset in (107, 93, 76.5, 62, 7.5))


def _weapon_numbers(front: Front, row: Box, arm: Arm | None, *, empty: bool) -> None:
    pen = front.pen
    *boxes, damage_x, range_x = _columns(row)
    ranged = arm.attack(ranged=True) if arm else None
    uses = (arm.attack(ranged=False), ranged, arm.defence(ranged=False)) if arm else (None, None, None)
    for x, use in zip(boxes, uses, strict=True):
        place = Box.around(x, row.cy, 10, min(5.6, row.h - 0.9))
        if use or empty:
            ornament.value_box(pen, place, front.figure(use.rating) if use else "", INK if use else RULE)
        else:
            pen.text(x, row.cy, "–", CAPTION, "centre")
    if empty:
        for x in (damage_x - 6, range_x - 7.5):
            pen.shape(line((x, row.y + 1.2), (x, row.bottom - 1.2)), None, RULE, 0.18)
    if not arm:
        return
    if arm.attacks:
        pen.text(damage_x, row.cy, front.figure(arm.attacks[0].damage), Style(Face.DISPLAY, 14 * PT), "centre")
    if ranged:
        pen.text(range_x, row.cy, metres(ranged.use.range), Style(Face.DISPLAY, 11.5 * PT), "centre", 14)
    left = damage_x + (4 if arm.attacks else -6)
    room = (range_x - 6.5 if ranged else row.right) - left
    style = HINT._replace(size=8.5 * PT)
    if pen.width_of(arm_notes(arm), style) > room:
        style = HINT._replace(size=pen.smallest_text)
    lines = pen.wrap(arm_notes(arm), style, room)
    if len(lines) > 2:
        front.cut.append((arm.thing.name, arm_notes(arm)))
        lines = [lines[0], pen.fitted(joined(lines[1:], " "), style, room)[0]]
    for n, text in enumerate(lines):
        pen.text(left, row.cy + (n - (len(lines) - 1) / 2) * 2.6, text, style)


def _labelled(front: Front, right: float, y: float, label: Words, number: Number, value: Words, width: float) -> float:
    ornament.value_box(front.pen, Box(right - width, y - 2.5, width, 5), value if front.figure(number) else "")
    style = ornament.heading_style(9.5 * PT)
    return right - width - 5 - front.pen.text(right - width - 1.5, y, front.pen.say(label).upper(), style, "right")


def draw_initiative(front: Front, box: Box) -> None:
    pen, view = front.pen, front.view
    y = box.y + 2.5
    right = _labelled(front, box.right - 0.2, y, msg("Dash"), view.dash, metres(view.dash.value), 14)
    right = _labelled(front, right, y, msg("Start"), view.initiative, front.figure(view.initiative), 9)
    base = SIZES[front.hero.size].value
    counted = pen.options.as_it_stands or front.blank
    hint = msg("{n} − burden − wounds", n=base) if counted else msg("{n} − burden; take off wounds", n=base)
    body = front.heading(box._replace(w=right - box.x), msg("Initiative"), hint)
    cells = Box(box.x + 0.2, body.y + 0.5, box.w - 0.4, body.h - 0.8).columns(len(MONITOR), 0.8)
    for value, cell in zip(MONITOR, cells, strict=True):
        start = not front.blank and value == view.initiative.value
        motifs.initiative_cell(pen, cell, value, start=start, token=not front.blank and value == view.initiative_now)
        spot = Box.around(cell.cx, cell.cy, min(cell.w, cell.h))
        pen.tick_box(f"initiative-{value}", 1, spot, marked=False, colour=DANGER.dark, tip=msg("Initiative"))
