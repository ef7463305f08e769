"""The lists of the first page. Each returns what it had no room for."""

from collections.abc import Sequence

from huun.core.i18n import Words, figure, joined, msg, msg_in, signed
from huun.drawing.palette import ACCENT, DANGER, ENTRY, INK, LABEL, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.games.karma.drawing.motifs import TONES, slanted
from huun.games.karma.edits.tallies import progress_key, wear_key
from huun.games.karma.pdf.front import Front, number_cell, track
from huun.games.karma.rules.carrying import Carried
from huun.games.karma.rules.prices import SECTIONS
from huun.games.karma.rules.ratings import Attack
from huun.games.karma.rules.skills import KnownSkill, progress_needed
from huun.games.karma.rules.units import pounds
from huun.games.karma.rules.view import TakenTrait
from huun.games.karma.tables import HARMS, MODES, TIERS
from huun.games.karma.text import wording
from huun.pdf.flow import BODY, CAPTION, FIELD_LABEL, HINT, NAMED
from huun.pdf.pen import PT

SKILL_ROWS, WEAPON_ROWS, ARMOUR_ROWS = 13, 4, 2
_NOTE = Style(Face.TEXT, 8.5 * PT, LABEL)
_FIGURE = Style(Face.DISPLAY, 11 * PT, ENTRY)
_LINE, _DURABLE = 3.7, 10
ROLL, TIER, PROGRESS = msg_in("karma", "Roll"), msg_in("karma", "Tier"), msg_in("karma", "Progress")
TO_HIT = msg_in("karma", "To hit")


def _slot(place: Box) -> Box:
    return Box.around(place.cx, place.cy, place.w - 2, min(5, place.h - 0.8))


def _named(front: Front, place: Box, thing: Carried, after: Words = "") -> None:
    pen = front.pen
    pen.picture(f"karma/{thing.item.icon}", Box.around(place.x + 3.2, place.cy, 4.4), ORNAMENT)
    room = place._replace(x=place.x + 6.8, w=place.w - 9 - pen.width_of(after, HINT))
    pen.text(room.x + front.entry(msg("Item"), thing.name, room, NAMED) + 1.5, place.cy, after, HINT)


def count_words(thing: Carried) -> str:
    return f"×{thing.gear.count}" if thing.gear.count > 1 else ""


def missing_words(trait: TakenTrait) -> Words:
    return msg_in("karma", "Needs: {missing}.", missing=trait.missing) if trait.missing else ""


def draw_skills(front: Front, box: Box) -> Sequence[KnownSkill]:
    pen, skills, longest = front.pen, list(front.view.skills.values()), progress_needed(TIERS - 1)
    dice = " · ".join(wording.tier_dice(front.character.house_rules))
    body = front.heading(box, SECTIONS["skills"], msg("dice by tier: {dice}", dice=dice))
    rows = front.grid(body, ((msg("Skill"), 44), (TIER, 17), (ROLL, 17), (PROGRESS, 32)), SKILL_ROWS)
    for n, (name, tiers, roll, progress) in enumerate(rows):
        skill = skills[n] if n < len(skills) else None
        known = None if front.blank else skill
        rated = front.view.rolls[known.key] if known else None
        dark = (TONES[rated.attribute].dark if rated.attribute else LABEL) if rated else RULE
        if skill:
            often = wording.per_round_words(rated) if rated and rated.use == "defence" else ""
            used = pen.text(name.right - 0.5, name.cy, often, HINT, "right")
            style = BODY._replace(size=9.5 * PT) if not skill.trained else NAMED
            front.entry(msg("Skill"), skill.name, name._replace(x=name.x + 1.5, w=name.w - used - 3), style)
        for tier, pip in enumerate(Box.around(tiers.cx, tiers.cy, tiers.w - 2, 2.8).columns(TIERS, -0.3)):
            lit = known is not None and tier < known.tier
            pen.shape(slanted(pip, 0.9), dark if lit else PAPER, dark if lit else RULE, 0.18)
        number_cell(pen, _slot(roll), wording.roll_words(rated) if rated else "", dark, ENTRY)
        if known and (not known.needed or known.progress > known.needed):
            pen.text(progress.cx, progress.cy, wording.progress_words(known), _NOTE, "centre")
            continue
        cells = Box.around(progress.cx, progress.cy, progress.w - 2, 3).columns(longest, 0.4)
        for point, cell in enumerate(cells[: known.needed if known else longest]):
            key = progress_key(known) if known else f"pencil-skill-{n}"
            lit = pen.tick_box(key, point + 1, cell, marked=known is not None and point < known.progress, tip=PROGRESS)
            pen.shape(pen.look.cell(cell), ACCENT if lit else PAPER, LABEL if known else RULE, 0.18)
    return skills[SKILL_ROWS:]


def draw_traits(front: Front, box: Box) -> Sequence[TakenTrait]:
    pen, body = front.pen, front.heading(box, SECTIONS["traits"], msg_in("karma", "price in karma"))
    y, left = body.y, []
    for trait in front.view.traits:
        name = Style(Face.BOLD, 9.5 * PT, DANGER.dark if trait.flaw else ENTRY)
        parts = (
            (trait.name, name, 13),
            (trait.text, _NOTE, 4),
            (missing_words(trait), _NOTE._replace(colour=DANGER.dark), 4),
        )
        rows = [(row, style) for words, style, margin in parts for row in pen.wrap(words, style, body.w - margin)]
        height = len(rows) * _LINE + 1.6
        if y + height > body.bottom:
            left.append(trait)
            continue
        pen.shape(slanted(Box(body.x, y + 1.3, 2.2, 2.6), 0.9), DANGER.dark if trait.flaw else ACCENT)
        pen.text(body.right, y + 2.6, figure(trait.price), _FIGURE._replace(colour=name.colour), "right")
        for n, (row, style) in enumerate(rows):
            pen.text(body.x + 3.6, y + 2.6 + n * _LINE, row, style)
        y += height
        pen.rule(body.x, body.right, y, RULE, 0.12)
    for n in range(count := int((body.bottom - y) / 5.6)):
        pen.rule(body.x, body.right, y + (body.bottom - y) * (n + 1) / count, RULE, 0.12)
    return left


def attack_notes(attack: Attack) -> Words:
    """What tells it from another with the same weapon."""
    thing = attack.thing
    mode = MODES[attack.mode] if attack.mode != thing.item.modes[0] else ""
    return joined((count_words(thing), mode, msg_in("karma", "off hand") if thing.gear.off_hand else ""))


def draw_weapons(front: Front, box: Box) -> Sequence[Attack]:
    pen, attacks = front.pen, () if front.blank else front.view.attacks
    body = front.heading(box, msg_in("karma", "Weapons"), msg("a tie hits; absorption comes off the damage"))
    columns = (
        *((msg("Item"), 74), (TO_HIT, 20), (msg("Damage"), 23), (msg_in("karma", "Type"), 40)),
        *((msg_in("karma", "Range"), 19), (msg_in("karma", "Weight"), 14)),
    )
    for n, (name, hit, damage, *notes) in enumerate(front.grid(body, columns, WEAPON_ROWS)):
        attack = attacks[n] if n < len(attacks) else None
        number_cell(pen, _slot(hit), wording.roll_words(attack.hit) if attack else "", INK if attack else RULE, ENTRY)
        number_cell(pen, _slot(damage), wording.damage_words(attack) if attack else "", RULE, ENTRY)
        if attack:
            thing, item = attack.thing, attack.thing.item
            _named(front, name, thing, attack_notes(attack))
            facts = (
                HARMS[item.harm].name if item.harm else "",
                wording.range_words(item) if attack.mode != "melee" or item.reach else "",
                pounds(thing.weight) if thing.weight and attack.mode == item.modes[0] else "",
            )
            for words, place in zip(facts, notes, strict=True):
                pen.text(place.cx, place.cy, words, _NOTE._replace(colour=INK), "centre", place.w - 1)
    return attacks[WEAPON_ROWS:]


def draw_armour(front: Front, box: Box) -> Sequence[Carried]:
    pen, view = front.pen, front.view
    worn, body = [thing for thing in view.load if thing.worn], front.heading(box, msg_in("karma", "Armour"))
    columns = (
        *((msg("Item"), 41), (msg_in("karma", "Absorbs"), 13), (msg_in("karma", "Penalty"), 12)),
        *((msg_in("karma", "Dodge up to"), 16), (msg_in("karma", "Durability"), 28)),
    )
    *rows, (label, *totals, _) = front.grid(body, columns, ARMOUR_ROWS + 1)
    for n, (name, *places, wear) in enumerate(rows):
        cells = Box.around(wear.cx, wear.cy, wear.w - 1.5, 3)
        if n >= len(worn):
            track(pen, cells, _DURABLE, 0, RULE, _DURABLE, f"pencil-armour-{n}" if front.blank else "")
            continue
        thing, item = worn[n], worn[n].item
        _named(front, name, thing, count_words(thing))
        cap = "–" if item.dodge_cap is None else signed(item.dodge_cap)
        for words, place in zip((figure(item.absorbs), figure(item.penalty), cap), places, strict=True):
            pen.text(place.cx, place.cy, words, BODY, "centre")
        if item.durability > _DURABLE:
            pen.text(wear.cx, wear.cy, f"{thing.durability_left} / {item.durability}", BODY, "centre")
        else:
            track(pen, cells, item.durability, thing.gear.wear, LABEL, _DURABLE, wear_key(thing))
    title = msg("In all (with a block)") if view.ratings.shielding else msg_in("karma", "In all, with traits")
    pen.text(label.x + 1.5, label.cy, title, FIELD_LABEL._replace(size=8.5 * PT))
    cap = "–" if view.dodge_cap is None else signed(view.dodge_cap)
    sums = (wording.absorption_words(view.ratings), figure(view.penalty.value), cap)
    for words, place in zip(sums, totals, strict=True):
        front.cell(_slot(place), words)
    return worn[ARMOUR_ROWS:]


def draw_belongings(front: Front, box: Box) -> Sequence[Carried]:
    pen, character, body = front.pen, front.character, front.heading(box, msg("Gear"))
    purse = Box(body.x, body.y, body.w, 5.2)
    coins = ((msg_in("karma", "Gold"), character.gold), (msg_in("karma", "Silver"), character.silver))
    for (label, count), place in zip(coins, purse.columns(2, 4), strict=True):
        pen.text(place.x, place.cy, label, FIELD_LABEL._replace(size=8.5 * PT))
        front.cell(
            Box(place.right - 20, place.y, 19.8, place.h), figure(count), ORNAMENT, DANGER.dark if count < 0 else ENTRY
        )
    things = [thing for thing in front.view.load if not thing.worn and not thing.wielded]
    height = (body.bottom - purse.bottom) / 3
    for n in range(3):
        row = Box(body.x, purse.bottom + n * height, body.w, height)
        pen.rule(row.x, row.right, row.bottom, RULE, 0.12)
        if n < len(things):
            weight = pounds(things[n].weight) if things[n].weight else ""
            used = pen.text(row.right, row.cy, weight, CAPTION, "right")
            _named(front, row._replace(x=row.x - 1, w=row.w - used), things[n], count_words(things[n]))
    return things[3:]
