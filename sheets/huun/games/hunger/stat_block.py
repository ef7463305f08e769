"""Any hero or foe in a few lines: as words, and drawn alike on screen and on paper.

`size` is that of the text, in the surface's unit: about 13 pixels, or 2.7 millimetres.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from huun.art import ornament, pictures
from huun.art.palette import BLOOD, GOLD, INK, LABEL, OCHRE, RULE, WHITE
from huun.art.shapes import Box, cartouche
from huun.art.surface import Face, Style, Surface
from huun.core.text import Words, figure, joined, msg, msg_in
from huun.games.hunger import motifs
from huun.games.hunger.carrying import Carried
from huun.games.hunger.combat.profile import Move, Profile, profile_of
from huun.games.hunger.condition_wording import dose_name, modifiers_words, potion_name
from huun.games.hunger.creature import BodyPart, WeakSpot
from huun.games.hunger.model import Foe, Gear, Hero
from huun.games.hunger.ratings import wounds_words
from huun.games.hunger.tables import BACABS, DEAD, EMBLEMS, GODS, LIMBS, MODES, SIZES, SKILLS, SPIRITS, ZONES
from huun.games.hunger.wording import arm_numbers, cover_words, metres, specials

OURS = msg("Huun’s own, not from the book")
_LEADING = 1.27


class Line(NamedTuple):
    title: Words
    words: Words


class AttackLine(NamedTuple):
    picture: str
    name: Words
    rating: int
    damage: int
    notes: Words


class StatBlock(NamedTuple):
    name: Words
    subtitle: Words
    emblem: str
    # Initiative, dash and armour by zone.
    figures: tuple[Line, ...]
    attacks: tuple[AttackLine, ...]
    # Guards, weak spots, parts, skills, poisons and the rest, without those that are empty.
    lines: tuple[Line, ...]


class Row(NamedTuple):
    """A slice of a drawn block, between which a page may break."""

    height: float
    draw: Callable[[Box], object]


def emblem_of(sheet: Hero) -> str:
    """The chosen emblem, or else the god whose skills the sheet is best at."""
    if sheet.creature.emblem in EMBLEMS:
        return f"foes/{sheet.creature.emblem}"
    return max(GODS, key=lambda god: sum(sheet.skills.get(key, 0) for key, skill in SKILLS.items() if skill.god == god))


def name_of(sheet: Hero) -> Words:
    return sheet.name.strip() or (msg("Unnamed foe") if sheet.kind == Foe().kind else msg("Unnamed hero"))


def picture_of(sheet: Hero, thing: Carried) -> str:
    return f"gear/{sheet.creature.attacks[-2 - thing.index].icon if thing.index <= -2 else thing.item.icon}"


def poison_words(thing: Carried) -> Words:
    if not thing.gear.poison:
        return ""
    poison = potion_name(thing.gear.poison)
    return msg("venom: {poison}", poison=poison) if thing.index < 0 else msg("coated: {poison}", poison=poison)


def part_name(part: BodyPart) -> Words:
    return part.name.strip() or msg("Body part")


def spot_name(spot: WeakSpot) -> Words:
    return spot.name.strip() or ZONES["vulnerable"].name


def part_armour(sheet: Hero, part: BodyPart) -> int:
    return sheet.creature.armour if part.armour is None else part.armour


def _aside(words: Words, aside: Words) -> Words:
    return joined((words, joined(("(", aside, ")"), "")), " ") if aside else words


def _weak_spots(sheet: Hero) -> Line:
    spots = (_aside(spot_name(spot), msg("armour {n}", n=spot.armour)) for spot in sheet.creature.weak_spots)
    return Line(msg("Weak spots"), joined(spots))


def _parts(sheet: Hero) -> Line:
    def described(part: BodyPart) -> Words:
        armour, wounds = msg("armour {n}", n=part_armour(sheet, part)), wounds_words(part.wounds) if part.wounds else ""
        return _aside(part_name(part), joined((armour, msg("vital") if part.vital else "", wounds)))

    return Line(msg("Body parts"), joined(map(described, sheet.creature.parts)))


def creature_lines(sheet: Hero) -> Iterator[Line]:
    """What a creature has in place of gear."""
    if sheet.creature.armour:
        yield Line(msg("Natural armour"), figure(sheet.creature.armour))
    for arm in profile_of(sheet).view.arms:
        if arm.thing.index < 0:
            bare = replace(arm, thing=replace(arm.thing, gear=Gear()))
            yield Line(arm.thing.name, joined((arm_numbers(bare), poison_words(arm.thing)), " · "))
    yield from (line for line in (_weak_spots(sheet), _parts(sheet)) if line.words)


def charm_lines(sheet: Hero) -> Iterator[Line]:
    if tattoos := joined(BACABS[tattoo.bacab].short for tattoo in sheet.tattoos if tattoo.bacab in BACABS):
        yield Line(msg("Tattoo"), tattoos)
    if sheet.spirit in SPIRITS:
        yield Line(msg("Pamitli"), SPIRITS[sheet.spirit].name)


def _attack(sheet: Hero, move: Move) -> AttackLine:
    item, damage = move.item, move.damage.value
    notes = (
        metres(move.use.range) if move.ranged else "",
        msg("{n} unarmoured", n=damage + item.unarmoured) if item.unarmoured else "",
        *(specials(item) if move.use == item.attacks[0] else ()),
        poison_words(move.thing),
    )
    name = move.name if len(item.attacks) > 1 or item.group == "shield" else move.thing.name
    return AttackLine(picture_of(sheet, move.thing), name, move.rating.value, damage, joined(notes))


def _guards(profile: Profile) -> Iterator[Words]:
    for arm in profile.view.arms:
        if arm.defences:
            ratings = {guard.rating.value: MODES[guard.use.mode].name for guard in reversed(arm.defences)}
            uses = joined(joined((mode, figure(n)), "\xa0") for n, mode in reversed(ratings.items()))
            yield _aside(joined((arm.thing.name, uses), ": "), cover_words(arm.thing.item))
    yield joined((msg("Dodge"), figure(profile.view.athletics.value)), "\xa0")


def stat_block(sheet: Hero) -> StatBlock:
    """The sheet as it stands, with its wounds and effects."""
    profile = profile_of(sheet)
    view = profile.view
    zones = [spot for key, spot in profile.spots.items() if key in ("torso", "head")]
    limbs = [
        Line(msg("limbs"), figure(spot.armour)) for key, spot in profile.spots.items() if key == "arm" and spot.armour
    ]
    armed = [move for move in profile.moves.values() if move.thing.index != -1]
    ranked = sorted((rated for rated in view.skills.values() if rated.rank), key=lambda rated: -rated.rank)
    levels = ((GODS[god].name, patron.level.value) for god, patron in view.patrons.items())
    condition = (
        wounds_words(sheet.wounds) if sheet.wounds else "",
        joined((msg("Lost limbs"), joined(LIMBS[k].name if k in LIMBS else k for k in sheet.lost_limbs)), ": ")
        if sheet.lost_limbs
        else "",
        *map(dose_name, sheet.poisons),
        *(_aside(effect.name or msg("Effect"), modifiers_words(view, effect.modifiers)) for effect in sheet.effects),
    )
    lines = (
        Line(msg_in("stat block", "Guards"), joined(_guards(profile), "; ")),
        _weak_spots(sheet),
        _parts(sheet),
        Line(msg("Skills"), joined(joined((r.skill.name, figure(r.rating.value)), "\xa0") for r in ranked)),
        Line(msg("Patronage"), joined(joined((name, figure(level)), "\xa0") for name, level in levels if level)),
        Line(msg("Condition"), joined(condition, "; ")),
    )
    return StatBlock(
        name_of(sheet),
        OURS if sheet.creature.ours else joined((SIZES[sheet.size].name, sheet.city), " · "),
        emblem_of(sheet),
        (
            Line(msg_in("stat block", "initiative"), figure(view.initiative.value)),
            Line(msg_in("stat block", "dash, m"), figure(view.dash.value)),
            *(Line(spot.name, figure(spot.armour)) for spot in zones),
            *limbs,
        ),
        tuple(_attack(sheet, move) for move in armed or profile.moves.values()),
        tuple(line for line in lines if line.words),
    )


def as_words(sheet: Hero) -> Words:
    """For a tooltip or a screen reader."""
    block = stat_block(sheet)
    attacks = (
        joined((joined((a.name, figure(a.rating)), " "), msg("damage {n}", n=a.damage), a.notes)) for a in block.attacks
    )
    figures = [joined(line, " ") for line in block.figures]
    armour = joined((msg("Armour"), joined(figures[2:])), ": ")
    lines = (joined(line, ": ") for line in block.lines)
    return joined((block.name, block.subtitle, joined(figures[:2]), armour, *attacks, *lines), "\n")


def draw_emblem(surface: Surface, box: Box, name: str) -> None:
    """The ink saver keeps only an emblem's lines and its darkest details."""
    if not surface.ink_saver or not name.startswith("foes/"):
        surface.picture(name, box)
        return
    unit, origin = box.w / pictures.SIZE, (box.x, box.y)
    for part in pictures.picture(name):
        shape = tuple(
            tuple(tuple(origin[n % 2] + value * unit for n, value in enumerate(step)) for step in outline)
            for outline in part.shape
        )
        surface.shape(shape, part.fill and (INK if part.fill == INK else WHITE), part.stroke, part.width * unit * 0.7)


def draw_mark(surface: Surface, cell: Box, wound: int, *, marked: bool) -> None:
    place = Box.around(cell.cx, cell.cy, min(cell.w, cell.h) * 0.78)
    if wound < DEAD:
        motifs.wound_mark(surface, place, wound, marked=marked)
        return
    surface.shape(cartouche(place.inset(-place.w * 0.06)), surface.wash(INK), INK, place.w / 15)
    motifs.wound_mark(surface, place.inset(place.w * 0.14), wound, marked=marked)


def draw_track(surface: Surface, box: Box, wounds: int) -> None:
    """A wound track in one line, at least seven times as wide as it is high."""
    for wound, cell in enumerate(box.columns(DEAD), 1):
        draw_mark(surface, cell, wound, marked=wounds >= wound)


def _head(surface: Surface, block: StatBlock, size: float, box: Box) -> None:
    draw_emblem(surface, Box(box.x, box.y, size * 3.2, size * 3.2), block.emblem)
    x = box.x + size * 3.7
    surface.text(x, box.y + size * 0.95, block.name, Style(Face.DISPLAY, size * 1.5), room=box.right - x)
    surface.text(x, box.y + size * 2.4, block.subtitle, Style(Face.ITALIC, size * 0.92, LABEL), room=box.right - x)


def _figures(surface: Surface, block: StatBlock, size: float, box: Box) -> None:
    small = Style(Face.TEXT, size * 0.85, LABEL)
    needs = [max(size * 2.6, surface.width_of(line.title, small)) + size * 0.4 for line in block.figures]
    x, scale = box.x, min(1.5, box.w / sum(needs))
    for index, (line, need) in enumerate(zip(block.figures, needs, strict=True)):
        place = Box.around(x + need * scale / 2, box.y + size * 0.9, min(size * 2.6, need * scale * 0.9), size * 1.65)
        if index < 2:
            ornament.value_box(surface, place, line.words, INK, WHITE if index else surface.wash(GOLD))
        else:
            _armour(surface, place, line.words)
        surface.text(place.cx, box.y + size * 2.4, line.title, small, "centre", need * scale)
        x += need * scale


def _armour(surface: Surface, box: Box, value: Words) -> None:
    """A shield, so that armour needs no caption of its own."""
    left, right, waist = box.cx - box.h * 0.56, box.cx + box.h * 0.56, box.y + box.h * 0.5
    low = box.y + box.h * 0.88
    outline = (
        (left, box.y),
        (right, box.y),
        (right, waist),
        (right, low, right, low, box.cx, box.bottom + box.h * 0.08),
    )
    tones = motifs.TONES["hurakan"]
    shape = ((*outline, (left, low, left, low, left, waist), ()),)
    surface.shape(shape, surface.wash(tones.tint), tones.dark, box.h / 16)
    surface.text(box.cx, box.cy, value, Style(Face.DISPLAY, box.h * 0.82, tones.dark), "centre", right - left)


def _text_rows(surface: Surface, lines: list[str], style: Style, indent: float) -> Iterator[Row]:
    def write(text: str, box: Box) -> None:
        surface.text(box.x + indent, box.cy, text, style)

    return (Row(style.size * _LEADING, partial(write, text)) for text in lines)


def _attack_rows(surface: Surface, attack: AttackLine, width: float, size: float) -> Iterator[Row]:
    bold, small, indent = Style(Face.BOLD, size), Style(Face.ITALIC, size * 0.92, LABEL), size * 1.7
    damage = msg("damage {n}", n=attack.damage)
    right = width - surface.width_of(damage, bold) - size * 2.9
    first, *more = surface.wrap(attack.name, bold, right - indent) or [""]
    after = indent + surface.measure(first, bold) + size * 0.4
    inline = not more and after + surface.width_of(attack.notes, small) < right

    def draw_first(box: Box) -> None:
        surface.picture(attack.picture, Box.around(box.x + size * 0.68, box.cy, size * 1.3))
        surface.text(box.x + indent, box.cy, first, bold)
        surface.text(box.x + after, box.cy, attack.notes if inline else "", small)
        place = Box.around(box.x + right + size * 1.4, box.cy, size * 2.2, size * 1.4)
        ornament.value_box(surface, place, figure(attack.rating), OCHRE)
        surface.text(box.right, box.cy, damage, bold._replace(colour=BLOOD), "right")

    yield Row(size * 1.62, draw_first)
    yield from _text_rows(surface, more, bold, indent)
    if not inline:
        yield from _text_rows(surface, surface.wrap(attack.notes, small, width - indent), small, indent)


def _line_rows(surface: Surface, line: Line, width: float, size: float) -> Iterator[Row]:
    title, style = Style(Face.BOLD, size, OCHRE), Style(Face.TEXT, size)
    start = surface.width_of(line.title, title) + size * 0.4
    text = " ".join(filter(None, surface.say(line.words).replace("\n", " ").replace("\t", " ").split(" ")))
    first = next(iter(surface.wrap(text, style, width - start)), "")
    if text[len(first) : len(first) + 1] not in ("", " "):
        first = first.rpartition(" ")[0]

    def draw_first(box: Box) -> None:
        y = box.bottom - size * _LEADING / 2
        surface.text(box.x, y, line.title, title)
        surface.text(box.x + start, y, first, style)

    yield Row(size * (_LEADING + 0.18), draw_first)
    yield from _text_rows(surface, surface.wrap(text[len(first) :].lstrip(" "), style, width), style, 0)


def rows(surface: Surface, sheet: Hero, width: float, size: float, *, head: bool = True) -> list[Row]:
    """Without `head`, the emblem and the name are the caller's to draw."""
    block = stat_block(sheet)
    rule = Row(size * 0.4, lambda box: surface.rule(box.x, box.right, box.cy, RULE, size / 15))
    return [
        *([Row(size * 3.7, partial(_head, surface, block, size))] if head else []),
        Row(size * 3.05, partial(_figures, surface, block, size)),
        rule,
        *(row for attack in block.attacks for row in _attack_rows(surface, attack, width, size)),
        rule,
        *(row for line in block.lines for row in _line_rows(surface, line, width, size)),
    ]


def height(surface: Surface, sheet: Hero, width: float, size: float, *, head: bool = True) -> float:
    return sum(row.height for row in rows(surface, sheet, width, size, head=head))


def draw(surface: Surface, box: Box, sheet: Hero, size: float, *, head: bool = True) -> float:
    """Draws from the top of the box, whatever its height, and returns the height used."""
    y = box.y
    for row in rows(surface, sheet, box.w, size, head=head):
        row.draw(Box(box.x, y, box.w, row.height))
        y += row.height
    return y - box.y
