"""A character, for a phone, a booklet, cards and large print."""

from collections.abc import Iterator
from functools import partial

from huun.core.house_settings import changed_settings
from huun.core.i18n import Words, figure, joined, msg, msg_in, signed, signed_or_zero
from huun.core.tallies import MOST_BOXES
from huun.drawing.palette import ACCENT, DANGER, NEUTRAL, PAPER, RULE, Tones
from huun.drawing.shapes import Box, circle, line
from huun.games.karma import GAME
from huun.games.karma.drawing import motifs
from huun.games.karma.drawing.motifs import ENERGY, HEALTH, PLAIN, TONES, chamfered, slanted
from huun.games.karma.edits.tallies import progress_key, wear_key
from huun.games.karma.model.character import Character
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.pdf import lists
from huun.games.karma.pdf.character import NOTE
from huun.games.karma.pdf.figures import value_words
from huun.games.karma.rules.carrying import Carried
from huun.games.karma.rules.prices import SECTIONS
from huun.games.karma.rules.ratings import Attack
from huun.games.karma.rules.skills import KnownSkill
from huun.games.karma.rules.units import pounds
from huun.games.karma.rules.view import TakenTrait, at_rest, derive
from huun.games.karma.tables import ACTION_PENALTY, ATTRIBUTES, DIFFICULTIES, HARMS, SETTINGS, TIERS, VALUES
from huun.games.karma.text import stat_block, wording
from huun.pdf.layouts.description import (
    Block,
    Boxes,
    Card,
    Chapter,
    Description,
    Drawn,
    Figure,
    Figures,
    Lines,
    Pips,
    Row,
    Rows,
    Text,
    card_of,
    house_rules,
    pencil_card,
    story_and_notes,
)
from huun.pdf.options import PrintOptions
from huun.pdf.pen import Pen

_WEAPON, _ARMOUR, _TRAIT = msg("Weapon"), msg_in("karma", "Armour"), msg_in("karma", "Trait")
_ABSORBS, _PENALTY = msg_in("karma", "Absorbs"), msg_in("karma", "Penalty")
_POOLS = (("health", "regeneration", HEALTH, "karma/endurance"), ("energy", "recovery", ENERGY, "karma/spark"))
_PENCIL_BOXES = 20


def _frame(pen: Pen, box: Box, tones: Tones) -> None:
    """A plate with a circuit trace in each square corner."""
    unit, colour = min(1.6, 0.3 + box.w / 90), ACCENT if tones is NEUTRAL else tones.dark
    pen.shape(chamfered(box.inset(0.3), unit * 5), pen.wash(tones.tint), colour, unit * 0.45)
    inner = box.inset(0.3 + unit * 1.4)
    for x, y, dx, dy in ((inner.right, inner.y, -unit, unit), (inner.x, inner.bottom, unit, -unit)):
        ends = ((x + dx * 16, y), (x, y + dy * 12))
        pen.shape(line(ends[0], (x, y), ends[1]), None, tones.mid, unit * 0.3)
        for end in ends:
            pen.shape(circle(Box.around(*end, unit)), PAPER, colour, unit * 0.2)


def _badges(pen: Pen, box: Box) -> None:
    size = box.h * 0.72
    pen.rule(box.x + size, box.right - size, box.bottom - size / 2, RULE, 0.25)
    for (key, tones), place in zip(TONES.items(), box.columns(len(TONES)), strict=True):
        plate = Box.around(place.cx, box.bottom - size / 2, size)
        pen.shape(chamfered(plate, size * 0.26), pen.wash(tones.dark), tones.dark, 0.3)
        pen.picture(f"karma/{key}", plate.inset(size * 0.16), pen.on_banner(tones.dark))


def _dial(attribute: str, level: int | None, pen: Pen, box: Box) -> None:
    motifs.dial(pen, box, attribute, level)


def _wear(thing: Carried) -> Boxes | None:
    most = thing.item.durability
    return Boxes(wear_key(thing), msg("Wear"), most, thing.gear.wear, 1.15) if 0 < most <= MOST_BOXES else None


def _thing(thing: Carried, *notes: Words, figures: tuple[Figure, ...] = ()) -> Row:
    name, boxes = joined((thing.name, lists.count_words(thing)), " "), _wear(thing)
    left = msg("durability left: {n}", n=thing.durability_left) if thing.item.durability and not boxes else ""
    note = joined((*notes, left, pounds(thing.weight) if thing.weight else ""), " · ")
    return Row(name, note=note, sign=f"karma/{thing.item.icon}", figures=figures, boxes=boxes)


def _attack(attack: Attack) -> Row:
    thing, item = attack.thing, attack.thing.item
    figures = Figure(lists.TO_HIT, wording.roll_words(attack.hit)), Figure(msg("Damage"), wording.damage_words(attack))
    note = joined((HARMS[item.harm].name if item.harm else "", stat_block.attack_notes(attack)), " · ")
    name = joined((thing.name, lists.attack_notes(attack)))
    return Row(name, note=note, sign=f"karma/{item.icon}", figures=figures, boxes=_wear(thing))


def _armour(thing: Carried) -> Row:
    cap = thing.item.dodge_cap
    figures = Figure(_ABSORBS, figure(thing.absorbs)), Figure(_PENALTY, figure(thing.item.penalty))
    return _thing(thing, "" if cap is None else msg("dodge up to {n}", n=signed(cap)), figures=figures)


def _trait(trait: TakenTrait) -> Row:
    price = joined((msg_in("karma", "price in karma"), figure(trait.price)), ":\xa0")
    note = joined((trait.text, lists.missing_words(trait)), "\n")
    return Row(trait.name, note=note, aside=price, sign="karma/spark", tones=DANGER if trait.flaw else None)


class _Describer:
    def __init__(self, options: PrintOptions, document: Character | None) -> None:
        self.options, self.blank, character = options, document is None, document or Character()
        self.view = derive(character if options.as_it_stands else at_rest(character))
        self.character = self.view.character
        self.attacks = () if self.blank else self.view.attacks
        self.armour = [_armour(thing) for thing in self.view.load if thing.worn]
        self.baggage = [thing for thing in self.view.load if not thing.worn and not thing.wielded]

    def shown(self, value: Words) -> Words:
        return "" if self.blank else value

    def figures(self) -> list[Figure]:
        view = self.view
        return [
            Figure(VALUES["health"].name, self.shown(figure(view.value("health"))), HEALTH),
            Figure(VALUES["initiative"].name, self.shown(signed_or_zero(view.value("initiative"))), TONES["agility"]),
            Figure(view.ledger.left.title, self.shown(figure(view.ledger.left.value)), TONES["character"]),
        ]

    def attributes(self) -> Chapter:
        view = self.view
        levels = {key: None if self.blank else view.attributes[key].value for key in ATTRIBUTES}
        dials = [
            Figure(each.name, "", TONES[key], partial(_dial, key, levels[key])) for key, each in ATTRIBUTES.items()
        ]
        pooled = {key for pool in _POOLS for key in pool[:2]}
        order = [*ATTRIBUTES, ""]
        keys = sorted(
            view.values.keys() - pooled,
            key=lambda key: (order.index(VALUES[key].attribute or ""), list(VALUES).index(key)),
        )
        rows = [
            Row(
                view.values[key].title,
                self.shown(value_words(key, view.value(key))),
                strong=False,
                tones=TONES.get(VALUES[key].attribute, PLAIN),
            )
            for key in keys
        ]
        return Chapter(SECTIONS["attributes"], [Figures(dials), Rows(rows, short=True)])

    def pools(self) -> Iterator[Chapter]:
        view, lost = self.view, {"health": self.character.damage, "energy": self.character.energy_spent}
        labels = {"health": msg("Health lost"), "energy": msg("Energy spent")}
        for key, restored, tones, sign in _POOLS:
            if key == "health" or (key in view.values and (self.blank or view.value(key) > 0)):
                most, is_current = view.value(key), self.options.as_it_stands and not self.options.fillable
                whole = f"{figure(most - lost[key])} / {figure(most)}" if is_current else figure(most)
                rows = [
                    Row(msg_in("karma", "now / max") if is_current else msg("Maximum"), self.shown(whole)),
                    Row(VALUES[restored].name, self.shown(signed_or_zero(view.value(restored))), strong=False),
                ]
                count = _PENCIL_BOXES if self.blank else most if most <= MOST_BOXES else 0
                boxes = Boxes(key, labels[key], count, lost[key], 1.6)
                yield Chapter(VALUES[key].name, [Rows(rows, short=True), boxes], tones, sign=sign)

    def skill(self, skill: KnownSkill) -> Row:
        rated = self.view.rolls[skill.key]
        often = wording.per_round_words(rated) if rated.use == "defence" and not self.blank else ""
        boxes = Boxes(progress_key(skill), "", skill.needed, skill.progress, 1.1)
        has_boxes = skill.progress <= skill.needed and (self.options.can_be_ticked or skill.progress)
        over = joined((lists.PROGRESS, wording.progress_words(skill)), " ") if skill.progress > skill.needed else ""
        return Row(
            skill.name,
            self.shown(wording.roll_words(rated)),
            joined((often, over), " · "),
            pips=Pips(0 if self.blank else skill.tier, TIERS, slanted),
            boxes=boxes if has_boxes and skill.needed else None,
            strong=skill.trained or skill.tier > 1,
            tones=TONES.get(rated.attribute, PLAIN),
        )

    def skills(self) -> Chapter:
        dice = " · ".join(wording.tier_dice(self.character.house_rules))
        rows = [self.skill(skill) for skill in self.view.skills.values()]
        rows += [Row("", "", pips=Pips(0, TIERS, slanted), strong=False)] * (6 if self.blank else 0)
        legend = msg("Boxes mark progress towards the next tier.") if any(row.boxes for row in rows) else ""
        blocks: list[Block] = [Rows(rows), Text(legend, aside=True)]
        return Chapter(SECTIONS["skills"], blocks, hint=msg("dice by tier: {dice}", dice=dice))

    def kit(self) -> Iterator[Chapter]:
        view, character = self.view, self.character
        pencil = [Row("", figures=(Figure(lists.TO_HIT, ""), Figure(msg("Damage"), "")))] * (4 if self.blank else 0)
        weapons = Rows([*map(_attack, self.attacks), *pencil], short=True)
        yield Chapter(msg_in("karma", "Weapons"), [weapons], hint=msg("a tie hits; absorption comes off the damage"))
        totals = (
            Figure(_ABSORBS, self.shown(wording.absorption_words(view.ratings))),
            Figure(_PENALTY, self.shown(figure(view.penalty.value))),
            Figure(
                msg_in("karma", "Dodge up to"), self.shown("–" if view.dodge_cap is None else signed(view.dodge_cap))
            ),
        )
        hint = msg("In all (with a block)") if view.ratings.shielding else msg_in("karma", "In all, with traits")
        yield Chapter(_ARMOUR, [Figures(totals), Rows(self.armour, short=True), Lines(2 * self.blank)], hint=hint)
        purse = (
            Figure(msg_in("karma", "Gold"), self.shown(figure(character.gold))),
            Figure(msg_in("karma", "Silver"), self.shown(figure(character.silver))),
            Figure(msg_in("karma", "Carried"), self.shown(pounds(view.weight))),
        )
        things = [_thing(thing, wording.item_numbers(thing.item)) for thing in self.baggage]
        yield Chapter(msg("Gear"), [Figures(purse), Rows(things, short=True), Lines(2 * self.blank)])

    def scales(self) -> Chapter:
        actions = (
            joined((msg_in("karma", "{n} a turn", n=n), figure(ACTION_PENALTY * (n - 1))), ":\xa0") for n in (2, 3, 4)
        )
        blocks: list[Block] = [
            Figures([Figure(each.name, figure(each.value)) for each in DIFFICULTIES.values()]),
            Text(joined((msg_in("karma", "Actions"), joined(actions, " · ")), " · "), aside=True),
        ]
        return Chapter(msg("Difficulty"), blocks)

    def adjustments(self) -> list[Row]:
        numbers = self.view.numbers
        return [
            Row(
                row.label.strip() or msg("Adjustment"),
                note=joined((numbers[row.target].title if row.target in numbers else "", signed(row.amount)), " "),
                sign="karma/spark",
            )
            for row in self.character.adjustments
        ]

    def chapters(self) -> Iterator[Chapter]:
        character = self.character
        yield from (self.attributes(), *self.pools(), self.skills(), *self.kit())
        traits = Rows([_trait(trait) for trait in self.view.traits], short=True)
        yield Chapter(SECTIONS["traits"], [traits, Lines(4 * self.blank)])
        yield Chapter(msg("Adjustments"), [Rows(self.adjustments(), short=True)])
        awards = [Row(each.note.strip() or GAME, signed(each.amount), strong=False) for each in character.awards]
        yield Chapter(msg_in("karma", "Awards"), [Rows(awards, short=True)])
        yield self.scales()
        yield house_rules(changed_settings(SETTINGS, HouseRules(), character.house_rules))
        yield from story_and_notes(character.story, character.notes)

    def cards(self) -> Iterator[Card]:
        for pool in self.pools():
            yield Card(msg("Condition"), pool.title, pool.sign, pool.tones or PLAIN, pool.blocks)
        if self.blank:
            yield from [pencil_card(_WEAPON, "karma/blades", TONES["strength"], lists.TO_HIT, msg("Damage"))] * 2
            yield pencil_card(_ARMOUR, "karma/armour", TONES["agility"], _ABSORBS, _PENALTY)
            yield from [pencil_card(_TRAIT, "karma/spark", TONES["mind"])] * 2
        for attack in self.attacks:
            label, tones = (attack.thing.item.name, ENERGY) if attack.power else (_WEAPON, TONES["strength"])
            yield card_of(label, _attack(attack), tones)
        spare = [_thing(t, wording.item_numbers(t.item)) for t in self.baggage if wording.item_numbers(t.item)]
        for label, rows, tones in (
            (_ARMOUR, self.armour, TONES["agility"]),
            (msg("Gear"), spare, TONES["agility"]),
            (_TRAIT, map(_trait, self.view.traits), TONES["mind"]),
            (msg("Adjustment"), self.adjustments(), ENERGY),
        ):
            yield from (card_of(label, row, tones) for row in rows)


def describe(options: PrintOptions, document: Character | None) -> Description:
    describer = _Describer(options, document)
    character = describer.character
    return Description(
        game=GAME,
        name=character.title if document else "",
        emblem=motifs.emblem_of(character) if document else "",
        portrait=character.portrait,
        facts=((msg_in("karma", "Concept"), character.gloss), (msg("Player"), character.player)),
        figures=describer.figures(),
        chapters=list(describer.chapters()),
        cards=list(describer.cards()),
        spare_card=pencil_card("", motifs.EMBLEM, PLAIN),
        note=NOTE,
        frieze=motifs.frieze,
        frame=_frame,
        crest=Drawn(4.6, _badges, Drawn(3.2, _badges)),
    )
