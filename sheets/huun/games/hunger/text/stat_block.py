"""Any hero or foe in a few lines of words."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from huun.core.i18n import Words, figure, joined, msg, msg_in
from huun.games.hunger.model.creature import BodyPart, WeakSpot
from huun.games.hunger.model.hero import Gear, Gift, Hero, Relic, Ritual
from huun.games.hunger.rules.carrying import Carried
from huun.games.hunger.rules.face import emblem_of as emblem_of
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.rules.units import metres
from huun.games.hunger.rules.view import HeroView
from huun.games.hunger.tables import BACABS, GODS, MODES, SIZES, SPIRITS, ZONES
from huun.games.hunger.text.conditions import (
    dose_name,
    freshness,
    limbs_words,
    modifiers_words,
    potion_name,
    ritual_price,
)
from huun.games.hunger.text.powers import rules_words
from huun.games.hunger.text.tactics import sheet_words
from huun.games.hunger.text.wording import arm_numbers, cover_words, specials

if TYPE_CHECKING:
    from huun.games.hunger.rules.profile import Move

OURS = msg("Huun’s own, not from the book")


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
    portrait: str
    # Initiative, dash and armour by zone.
    figures: tuple[Line, ...]
    attacks: tuple[AttackLine, ...]
    # Guards, weak spots, parts, skills, poisons and the rest, without those that are empty.
    lines: tuple[Line, ...]


def name_of(sheet: Hero) -> Words:
    return sheet.name.strip() or (msg("Unnamed foe") if sheet.is_foe else msg("Unnamed hero"))


def poison_words(thing: Carried) -> Words:
    if not thing.gear.poison:
        return ""
    poison = potion_name(thing.gear.poison)
    return msg("venom: {poison}", poison=poison) if thing.index < 0 else msg("coated: {poison}", poison=poison)


def spot_name(spot: WeakSpot) -> Words:
    return spot.name.strip() or ZONES["vulnerable"].name


def _aside(words: Words, aside: Words) -> Words:
    return joined((words, joined(("(", aside, ")"), "")), " ") if aside else words


def _weak_spots(sheet: Hero) -> Line:
    spots = (_aside(spot_name(spot), msg("armour {n}", n=spot.armour)) for spot in sheet.creature.weak_spots)
    return Line(msg("Weak spots"), joined(spots))


def _parts(sheet: Hero) -> Line:
    def described(part: BodyPart) -> Words:
        armour = msg("armour {n}", n=sheet.creature.armour_of(part))
        wounds = wounds_words(part.wounds) if part.wounds else ""
        return _aside(part.title, joined((armour, msg("vital") if part.vital else "", wounds)))

    return Line(msg("Body parts"), joined(map(described, sheet.creature.parts)))


def creature_lines(view: HeroView) -> Iterator[Line]:
    """What a creature has in place of gear."""
    sheet = view.hero
    if sheet.creature.armour:
        yield Line(msg("Natural armour"), figure(sheet.creature.armour))
    for arm in view.arms:
        if arm.thing.index < 0:
            bare = replace(arm, thing=replace(arm.thing, gear=Gear()))
            yield Line(arm.thing.name, joined((arm_numbers(bare), poison_words(arm.thing)), " · "))
    yield from (line for line in (_weak_spots(sheet), _parts(sheet)) if line.words)


def _charm_lines(sheet: Hero) -> Iterator[Line]:
    if tattoos := joined(BACABS[tattoo.bacab].short for tattoo in sheet.tattoos if tattoo.bacab in BACABS):
        yield Line(msg("Tattoo"), tattoos)
    if sheet.spirit in SPIRITS:
        yield Line(msg("Pamitli"), SPIRITS[sheet.spirit].name)


def _labelled(sheet: Hero, title: Words, *, ours: bool = True) -> Words:
    """A sheet that is ours as a whole says so once, at its top."""
    return msg("{what} (ours)", what=title) if ours and not sheet.creature.ours else title


def tactics_lines(sheet: Hero) -> Iterator[Line]:
    if words := sheet_words(sheet):
        yield Line(_labelled(sheet, msg("Tactics")), words)


def sorcery_lines(view: HeroView, *, stories: bool = False) -> Iterator[Line]:
    """Without `stories`, a text is told only where there is no rule to tell."""
    sheet = view.hero

    def told(row: Gift | Ritual | Relic, aside: Words = "") -> Words:
        ruled = row.modifiers or (not isinstance(row, Relic) and row.power)
        does = joined((row.text if stories or not ruled else "", rules_words(view, row)), " ")
        return joined((_aside(row.name, aside), does), ". ")

    yield from _charm_lines(sheet)
    for gift in sheet.gifts:
        yield Line(_labelled(sheet, msg("Gift"), ours=gift.ours), told(gift))
    for ritual in sheet.rituals:
        price = ritual_price(ritual.level) if stories else ""
        yield Line(_labelled(sheet, msg("Ritual"), ours=ritual.ours), told(ritual, price))
    for relic in sheet.relics:
        yield Line(msg("Relic"), told(relic, "" if relic.worn else msg("not worn")))
    brews = (_aside(joined((dose_name(b), f"×{b.doses}"), "\xa0"), freshness(sheet, b)) for b in sheet.brews)
    if sheet.brews:
        yield Line(msg("Brews"), joined(brews, "; "))


def _attack(move: "Move") -> AttackLine:
    item, damage = move.item, move.damage.value
    notes = (
        metres(move.use.range) if move.ranged else "",
        msg("{n} unarmoured", n=damage + item.unarmoured) if item.unarmoured else "",
        *(specials(item) if move.use == item.attacks[0] else ()),
        poison_words(move.thing),
    )
    name = move.name if len(item.attacks) > 1 or item.group == "shield" else move.thing.name
    return AttackLine(move.thing.picture, name, move.rating.value, damage, joined(notes))


def _guards(view: HeroView) -> Iterator[Words]:
    for arm in view.arms:
        if arm.defences:
            ratings = {guard.rating.value: MODES[guard.use.mode].name for guard in reversed(arm.defences)}
            uses = joined(joined((mode, figure(n)), "\xa0") for n, mode in reversed(ratings.items()))
            yield _aside(joined((arm.thing.name, uses), ": "), cover_words(arm.thing.item))
    yield joined((msg("Dodge"), figure(view.athletics.value)), "\xa0")


def stat_block(sheet: Hero, *, sorcery: bool = True, tactics: bool = True) -> StatBlock:
    """The sheet as it stands, with its wounds and effects."""
    # Late, so that `huun show` loads no combat for a hero.
    from huun.games.hunger.rules.profile import profile_of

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
        joined((msg("Lost limbs"), limbs_words(sheet)), ": ") if sheet.lost_limbs else "",
        *map(dose_name, sheet.poisons),
        *(_aside(effect.name or msg("Effect"), modifiers_words(view, effect.modifiers)) for effect in sheet.effects),
    )
    lines = (
        Line(msg_in("stat block", "Guards"), joined(_guards(view), "; ")),
        _weak_spots(sheet),
        _parts(sheet),
        Line(msg("Skills"), joined(joined((r.skill.name, figure(r.rating.value)), "\xa0") for r in ranked)),
        Line(msg("Patronage"), joined(joined((name, figure(level)), "\xa0") for name, level in levels if level)),
        *(sorcery_lines(view) if sorcery else ()),
        Line(msg("Condition"), joined(condition, "; ")),
        *(tactics_lines(sheet) if tactics else ()),
    )
    return StatBlock(
        name_of(sheet),
        OURS if sheet.creature.ours else joined((SIZES[sheet.size].name, sheet.city), " · "),
        emblem_of(sheet),
        sheet.portrait,
        (
            Line(msg_in("stat block", "initiative"), figure(view.initiative.value)),
            Line(msg_in("stat block", "dash, m"), figure(view.dash.value)),
            *(Line(spot.name, figure(spot.armour)) for spot in zones),
            *limbs,
        ),
        tuple(_attack(move) for move in armed or profile.moves.values()),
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
