"""A foe's sheet. Its sections flow, and what is left of the first page goes to wound tracks for more of the same."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from huun.core.i18n import Words, figure, joined, msg, msg_in
from huun.core.portrait import portrait_jpeg
from huun.drawing import ornament
from huun.drawing.palette import BAND, DANGER, ENTRY, GROUND, INK, PAPER, RULE
from huun.drawing.shapes import Box, cartouche, rectangle, stepped
from huun.drawing.surface import Face, Style
from huun.games.hunger import GAME
from huun.games.hunger.drawing import motifs, stat_card
from huun.games.hunger.model.creature import BodyPart
from huun.games.hunger.model.hero import Foe, Hero
from huun.games.hunger.pdf.hero import battle
from huun.games.hunger.pdf.hero.front import HEADING_HEIGHT, Front
from huun.games.hunger.pdf.hero.sorcery import condition_hint, house_rules_section
from huun.games.hunger.rules.ratings import Arm, RatedSkill
from huun.games.hunger.rules.units import metres
from huun.games.hunger.rules.view import at_rest, derive
from huun.games.hunger.tables import GODS, SIZES, SLOTS, WORN_SLOTS
from huun.games.hunger.text import stat_block
from huun.games.hunger.text.conditions import condition_rows
from huun.games.hunger.text.tactics import sheet_words
from huun.games.hunger.text.wording import cover_words, damage_notes, item_numbers, specials
from huun.pdf.flow import (
    FIELD_LABEL,
    HINT,
    NAMED,
    SMALL,
    Column,
    Letterhead,
    Strip,
    abreast,
    body_of,
    deal,
    in_full,
    prose,
    room_under,
    ruled_rest,
    section,
    stack,
    table,
    tabled,
)
from huun.pdf.pen import PT, Pen

_MASTHEAD, _ROW, _GUTTER = 32.0, 7.2, 5.0
_NOTE = HINT._replace(size=8 * PT)


def _masthead(front: Front, box: Box) -> None:
    pen, foe = front.pen, front.hero
    place = Box(box.x + 0.3, box.y + 0.3, box.h - 0.6, box.h - 0.6)
    if (jpeg := portrait_jpeg(foe.portrait)) or front.blank:
        motifs.portrait_frame(pen, place, jpeg)
    else:
        pen.picture(stat_block.emblem_of(foe), place)
    rest = Box(place.right + 4, box.y, box.w - place.w - 4.3, box.h)
    style = ornament.heading_style(15 * PT)
    used = pen.text(rest.x, rest.y + 2.8, pen.say(GAME).upper(), style)
    pen.text(rest.x + used + 3, rest.y + 2.8, pen.say(msg("Foe")).upper(), style._replace(colour=DANGER.dark))
    pen.text(rest.right, rest.y + 3, stat_block.OURS if foe.creature.ours else "", _NOTE, "right")
    motifs.frieze(pen, Box(rest.x, rest.y + 7, rest.w, 3.9))
    front.field(rest.x, rest.right, rest.y + 22.5, msg("Name"), foe.name, Style(Face.DISPLAY, 28 * PT, ENTRY))
    size = "" if front.blank else SIZES[foe.size].name
    fields = ((msg("Size"), size), (msg("City"), foe.city), (msg("Role"), foe.house))
    for (label, words), cell in zip(fields, rest.columns(3, 3), strict=True):
        front.field(cell.x, cell.right, box.bottom - 0.8, label, words)


def _wounds_and_armour(front: Front, box: Box) -> None:
    pen, view = front.pen, front.view
    battle.draw_wounds(front, box._replace(w=box.w * 0.66))
    body = front.heading(box._replace(x=box.x + box.w * 0.68, w=box.w * 0.32), msg("Armour"))
    values = [(SLOTS[slot].name, view.armour[slot].value) for slot in WORN_SLOTS]
    if front.hero.creature.parts:
        # A giant's head is one of its parts, with an armour of its own.
        values = values[:1]
    values.append((msg("Natural"), front.hero.creature.armour))
    tones = motifs.TONES["hurakan"]
    pen.shape(stepped(body.inset(0.2), 1.1), pen.wash(tones.tint), tones.dark, 0.3)
    for (label, value), cell in zip(values, body.inset(1, 0).columns(len(values)), strict=True):
        pen.text(cell.cx, cell.y + 3.6, label, FIELD_LABEL._replace(colour=tones.dark), "centre", cell.w)
        place = Box.around(cell.cx, cell.y + 11.8, 13, 10)
        ornament.value_box(pen, place, "" if front.blank else figure(value), tones.dark)


def _in_pairs(cells: Sequence[Strip], across: int = 2) -> Iterator[Strip]:
    for start in range(0, len(cells), across):
        yield abreast([[cell] for cell in cells[start : start + across]], across, _GUTTER)


def _columns(box: Box) -> tuple[float, ...]:
    return tuple(box.x + offset for offset in (64, 78, 94, 109))


def _arm(front: Front, arm: Arm | None) -> Strip:
    pen = front.pen
    name = front.shortened(msg("Attack"), arm.thing.name if arm else "", 49)
    uses = (arm.attack(ranged=False), arm.attack(ranged=True), arm.defence(ranged=False)) if arm else (None,) * 3
    notes: list[Words] = []
    if arm:
        item, shot, block, missile = arm.thing.item, arm.attack(ranged=True), uses[2], arm.defence(ranged=True)
        differs = missile and block and missile.rating.value != block.rating.value
        notes = [
            *damage_notes(arm),
            metres(shot.use.range) if shot else "",
            msg("block {n} against missiles", n=missile.rating.value) if missile and differs else "",
            *(cover_words(item), *specials(item), stat_block.poison_words(arm.thing)),
            msg("durability left: {n}", n=arm.thing.durability_left) if item.durability else "",
        ]
    lines = pen.wrap(joined(notes, "; "), _NOTE, pen.area.w - 117)

    def draw(box: Box) -> None:
        *boxes, damage = _columns(box)
        for x, use in zip(boxes, uses, strict=True):
            if use or not arm:
                value = figure(use.rating.value) if use else ""
                ornament.value_box(pen, Box.around(x, box.cy, 10, 5.8), value, INK if use else RULE)
            else:
                pen.text(x, box.cy, "–", SMALL, "centre")
        if arm:
            pen.picture(arm.thing.picture, Box.around(box.x + 3.6, box.cy, 5.6))
            pen.text(box.x + 8, box.cy, *name)
            harm = figure(arm.attacks[0].damage.value) if arm.attacks else ""
            pen.text(damage, box.cy, harm, Style(Face.DISPLAY, 15 * PT, DANGER.dark), "centre")
        for n, text in enumerate(lines):
            pen.text(box.x + 116, box.cy + (n - (len(lines) - 1) / 2) * 3, text, _NOTE)
        pen.rule(box.x, box.right, box.bottom, RULE, 0.18)

    return Strip(max(_ROW, len(lines) * 3 + 1.4), draw)


def _attacks(front: Front) -> list[Strip]:
    pen, view = front.pen, front.view

    def draw_head(box: Box) -> None:
        pen.shape(rectangle(box), pen.wash(BAND))
        titles = (msg("In melee"), msg("At range"), msg("Parry, block"), msg("Damage"))
        for x, title in zip(_columns(box), titles, strict=True):
            pen.text(x, box.cy, title, FIELD_LABEL._replace(colour=INK), "centre")

    head = Strip(battle.TABLE_HEAD, draw_head, True)
    rows = [_arm(front, arm) for arm in ((None,) * 4 if front.blank else view.arms or (view.unarmed,))]
    dodge = "" if front.blank else joined((msg("Dodge"), figure(view.athletics.value)), " ")
    return section(pen, msg("Attacks"), [head, *(Strip(row.height, row.draw, head=head) for row in rows)], dodge)


def _rated(front: Front, name: tuple[str, Style], value: str, border: str = INK, fill: str = GROUND) -> Strip:
    def draw(box: Box) -> None:
        front.pen.shape(rectangle(box.inset(0, 0.3)), front.pen.wash(fill))
        front.pen.text(box.x + 2, box.cy, *name)
        ornament.value_box(front.pen, Box.around(box.right - 6, box.cy, 10, 5.6), value, border)

    return Strip(_ROW, draw)


def _weak_spots(front: Front) -> list[Strip]:
    room = front.pen.area.w / 3 - 19
    cells = [
        _rated(
            front,
            front.shortened(msg("Weak spots"), stat_block.spot_name(spot), room),
            figure(spot.armour),
            DANGER.dark,
        )
        for spot in front.hero.creature.weak_spots
    ] or [_rated(front, ("", NAMED), "", RULE)] * 3 * front.blank
    hint = msg("their armour; wounds there are doubled, and nowhere else")
    return section(front.pen, msg("Weak spots"), _in_pairs(cells, 3), hint)


def _part(front: Front, part: BodyPart | None) -> Strip:
    pen = front.pen
    name = front.shortened(msg("Body part"), part.title if part else "", 33)

    def draw(box: Box) -> None:
        vital = bool(part and part.vital)
        pen.text(box.x, box.cy - 1.4 * vital, *name)
        pen.text(box.x, box.cy + 2.1, msg("vital") if vital else "", FIELD_LABEL._replace(colour=DANGER.dark))
        armour = figure(front.hero.creature.armour_of(part)) if part else ""
        ornament.value_box(pen, Box.around(box.x + 39, box.cy, 9, 5.8), armour, motifs.TONES["hurakan"].dark)
        stat_card.draw_track(pen, Box(box.x + 45, box.y + 1, box.w - 45, box.h - 2), part.wounds if part else 0)
        pen.rule(box.x, box.right, box.bottom, RULE, 0.18)

    return Strip(7.8, draw)


def _skills(front: Front) -> list[Strip]:
    def cell(rated: RatedSkill) -> Strip:
        tones, style = motifs.TONES[rated.skill.god], Style(Face.BOLD, 10 * PT)
        name = front.shortened(msg("Skill"), rated.skill.name, front.pen.area.w / 4 - 18, style)
        return _rated(front, name, figure(rated.rating.value), tones.dark, tones.tint)

    view, own = front.view, {skill.id for skill in front.hero.own_skills}
    shown = [rated for rated in view.skills.values() if rated.rank or rated.skill.id in own]
    cells = [_rated(front, ("", NAMED), "", RULE)] * 8 if front.blank else list(map(cell, shown))
    levels = (joined((GODS[god].name, figure(p.level.value)), " ") for god, p in view.patrons.items() if p.level.value)
    patrons = joined(levels)
    return section(
        front.pen, msg("Skills"), _in_pairs(cells, 4), joined((msg("Patronage"), patrons), ": ") if patrons else ""
    )


def _gear(front: Front) -> list[Strip]:
    view = front.view
    rows = ((t.name, SLOTS[t.slot].name, item_numbers(t.item)) for t in view.load if not view.arm_of(t))
    return tabled(front.pen, msg("Gear"), rows, Column("", 4, NAMED), Column("", 1.5, SMALL), Column("", 7, SMALL))


def _sorcery_and_condition(front: Front) -> list[Strip]:
    """One table where a hero has five, so that a sorcerer or a giant still takes one page."""
    sorcery = list(stat_block.sorcery_lines(front.view, stories=True))
    condition = [(msg("Condition"), joined(row, " · ")) for row in condition_rows(front.view, front.hero)]
    title = msg_in("page", "Sorcery") if sorcery else msg("Condition")
    rows = table(front.pen, (Column("", 1, SMALL), Column("", 6.5)), (*sorcery, *condition))
    return section(front.pen, title, rows, condition_hint(front))


def _tactics(front: Front) -> list[Strip]:
    pen, sheet = front.pen, front.hero
    played = joined((msg("In a fight"), sheet_words(sheet)), ": ")
    tactics = [] if front.blank else prose(pen, played, Style(Face.BOLD, 9.5 * PT))
    notes = prose(pen, sheet.notes)
    lines = [*(replace(line, keep_with_next=bool(notes)) for line in tactics), *notes]
    return section(pen, msg("Tactics and notes"), lines, msg("the book has no rules for tactics; these are ours"))


def _copies(pen: Pen, room: float) -> list[Strip]:
    def draw(number: int, box: Box) -> None:
        badge = Box.around(box.x + 3.6, box.cy, 6.6, 5.8)
        pen.shape(cartouche(badge), pen.wash(BAND), RULE if pen.ink_saver else PAPER, 0.2)
        pen.text(badge.cx, badge.cy, figure(number), Style(Face.DISPLAY, 12 * PT), "centre")
        stat_card.draw_track(pen, Box(box.x + 9, box.y + 0.8, box.w - 9, box.h - 1.6), 0)

    count = min(4, int((room - 12) / 8.4)) * 3
    cells = [Strip(8.4, partial(draw, number + 2)) for number in range(count)]
    return section(pen, msg("More of the same"), _in_pairs(cells, 3), msg("a wound track for each"))


def draw_foe(pen: Pen, foe: Foe | None) -> None:
    sheet: Hero = foe or Foe()
    front = Front(pen, sheet, derive(sheet if pen.options.as_it_stands else at_rest(sheet)), blank=foe is None)
    pen.new_page(sheet.name)
    _masthead(front, pen.area._replace(h=_MASTHEAD))
    body = body_of(pen)
    parts = [_part(front, part) for part in ((None,) * 4 if front.blank else sheet.creature.parts)]
    # A description of one line needs no heading.
    epigraph = told if len(told := prose(pen, sheet.story, NAMED)) == 1 else []
    strips = [
        Strip(pen.area.y + _MASTHEAD + 3 - body.y, lambda _: None),
        *([*epigraph, Strip(1.5)] if epigraph else []),
        Strip(HEADING_HEIGHT + 18, partial(_wounds_and_armour, front)),
        Strip(3),
        Strip(HEADING_HEIGHT + 13, partial(battle.draw_initiative, front)),
        *_attacks(front),
        *_weak_spots(front),
        *section(
            pen, msg("Body parts"), _in_pairs(parts), msg("armour and wounds; a part is lost at the mortal wound")
        ),
        *_skills(front),
        *_gear(front),
        *_sorcery_and_condition(front),
        *house_rules_section(front),
    ]
    strips += in_full(pen, front.cut)
    writing = [
        *section(pen, msg("Description"), [] if epigraph else prose(pen, sheet.story)),
        *_tactics(front),
    ]
    pages = deal([*strips, *writing], body.h)
    if len(pages) > 1 and len(alone := deal(strips, body.h)) == 1:
        # Long notes start on a page of their own, and leave the first to the fight.
        pages = [*alone, *deal(writing, body.h)]
    first, *others = pages
    if not sheet.creature.parts:
        first += _copies(pen, room_under(pen, first))
    first += ruled_rest(pen, [*first, Strip(0.5)], headed=True)
    stack(first, body)
    stands = msg("Ratings include wounds.") if pen.options.as_it_stands else msg("Take the wounds off the ratings.")
    note = joined((stands, msg("The book has no stat blocks; the rules for body parts are ours.")), " ")
    Letterhead(stat_block.name_of(sheet), GAME, motifs.frieze).print(pen, others, front_note=note)
