"""Where a hero breaks the game's rules. Each is a warning, since the GM may allow it."""

from collections.abc import Iterator

from huun.core.errors import Notice
from huun.core.faces import face_notices
from huun.core.i18n import joined, msg, msg_n
from huun.core.model import KeyPath
from huun.core.portrait import portrait_notices
from huun.core.unknown import unknown_id, unknown_keys
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.carrying import occupants, on_shields, spirit_at_hand
from huun.games.hunger.rules.house_rules import repeated_ids
from huun.games.hunger.rules.lost_limbs import ruled_out
from huun.games.hunger.rules.modifiers import FAMILIES
from huun.games.hunger.rules.ratings import Ratings
from huun.games.hunger.tables import BACABS, EMBLEMS, GODS, LIMBS, POISONS, POTIONS, SLOTS, SPIRITS

_OTHER_TARGETS = (
    *("initiative", "dash", "burden", "points", "armour", "armour.body", "armour.head"),
    *(f"patronage.{god}" for god in GODS),
)


def review(ratings: Ratings) -> tuple[Notice, ...]:
    return (*_points(ratings), *_gear(ratings), *_sorcery(ratings), *_file(ratings), *_unknown_ids(ratings))


def _points(ratings: Ratings) -> Iterator[Notice]:
    excess = ratings.points_spent().value - ratings.points_allowed()
    if excess > 0 and ratings.hero.kind == Hero.model_fields["kind"].default:
        words = msg_n("{n} skill point too many is spent.", "{n} skill points too many are spent.", excess)
        yield Notice("points_overspent", words, "points")
    for key in sorted(ratings.rulebook.hidden):
        if ratings.hero.skills.get(key):
            name = ratings.all_skills[key].skill.name
            yield Notice("skill_hidden", msg("The house rules hide {skill}, so its rank does not count.", skill=name))


def _gear(ratings: Ratings) -> Iterator[Notice]:
    for key, slot in SLOTS.items():
        crowd = occupants(key, ratings.load) if key != "stowed" else []
        if len(crowd) > 1:
            names = joined([*(thing.name for thing in crowd[:4]), "…" if crowd[4:] else ""])
            words = msg("{slot}: there is room for only one of these: {items}.", slot=slot.name, items=names)
            yield Notice("slot_full", words, f"slot.{key}")
    riding = on_shields(ratings.load)
    for thing in ratings.load:
        if thing.slot != "stowed" and not thing.in_place and thing.index not in riding:
            places = joined(SLOTS[slot].name for slot in thing.item.slots)
            words = msg("{item} is out of place. It belongs here: {places}.", item=thing.name, places=places)
            yield Notice("wrong_slot", words, f"slot.{thing.slot}")
    for index, why in ruled_out(ratings.hero, ratings.load).items():
        thing = ratings.load[index]
        yield Notice("limb_lost", msg("{item}: {why}.", item=thing.name, why=why), f"slot.{thing.slot}")


def _sorcery(ratings: Ratings) -> Iterator[Notice]:
    hero = ratings.hero
    if hero.spirit in SPIRITS and not spirit_at_hand(ratings.load):
        yield Notice("pamitli_missing", msg("The spirit cannot help without a whole pamitli at hand."), "spirit")
    for god, patron in ratings.patrons.items():
        gifts = sum(gift.god == god for gift in hero.gifts)
        if gifts > 1:
            yield Notice("too_many_gifts", msg("{god} grants only one gift.", god=GODS[god].name), "gifts")
        if gifts and not patron.level.value:
            words = msg("The gift sleeps until {god} is your patron.", god=GODS[god].name)
            yield Notice("gift_dormant", words, "gifts")
    for ritual in hero.rituals:
        if ritual.level > ratings.patrons[ritual.god].level.value:
            words = msg(
                "“{ritual}” needs level {n} of {patronage}.",
                ritual=ritual.name or msg("Ritual"),
                n=ritual.level,
                patronage=ratings.patrons[ritual.god].level.title,
            )
            yield Notice("ritual_too_high", words, "rituals")


def _file(ratings: Ratings) -> Iterator[Notice]:
    hero = ratings.hero
    yield from unknown_keys(hero)
    for skill in hero.skills:
        if skill not in ratings.all_skills:
            yield unknown_id(("skills",), skill, ratings.skills)
    yield from repeated_ids(hero.house_rules)
    seen = set(ratings.rulebook.skills)
    for own in hero.own_skills:
        if own.id in seen:
            words = msg("“{name}” is hidden, because another skill has the id “{id}”.", name=own.name, id=own.id)
            yield Notice("repeated_id", words)
        seen.add(own.id)
    for thing in ratings.load:
        if thing.gear.item not in ratings.rulebook.items:
            yield unknown_id(
                ("gear", thing.index, "item"), thing.gear.item, ratings.rulebook.items, f"slot.{thing.slot}"
            )
        if thing.gear.slot and thing.gear.slot not in SLOTS:
            yield unknown_id(("gear", thing.index, "slot"), thing.gear.slot, SLOTS, "slot.stowed")
    if hero.spirit and hero.spirit not in SPIRITS:
        yield unknown_id(("spirit",), hero.spirit, SPIRITS, "spirit")
    yield from portrait_notices(hero.portrait)
    yield from face_notices(hero)


def _unknown_ids(ratings: Ratings) -> Iterator[Notice]:
    hero = ratings.hero
    lists = (
        ("tattoos", "bacab", BACABS),
        ("gear", "poison", {"", *POISONS}),
        ("brews", "potion", POTIONS),
        ("poisons", "potion", POTIONS),
    )
    for rows, key, known in lists:
        for index, row in enumerate(getattr(hero, rows)):
            if getattr(row, key) not in known:
                yield unknown_id((rows, index, key), getattr(row, key), known)
    named = (("venom", set(POISONS)), ("part", {part.id for part in hero.creature.parts}))
    for index, attack in enumerate(hero.creature.attacks):
        for key, ids in named:
            if getattr(attack, key) and getattr(attack, key) not in ids:
                yield unknown_id(("creature", "attacks", index, key), getattr(attack, key), ids)
    if hero.creature.emblem not in {"", *EMBLEMS}:
        yield unknown_id(("creature", "emblem"), hero.creature.emblem, EMBLEMS)
    for index, limb in enumerate(hero.lost_limbs):
        if limb not in LIMBS:
            yield unknown_id(("lost_limbs", index), limb, LIMBS)
    targets = {*FAMILIES, *_OTHER_TARGETS, *(f"skill.{key}" for key in ratings.all_skills)}
    modifiers: list[tuple[KeyPath, str]] = [
        (("adjustments", index), row.target) for index, row in enumerate(hero.adjustments)
    ]
    modifiers += [
        ((rows, index, "modifiers", n), modifier.target)
        for rows in ("gifts", "rituals", "relics", "effects")
        for index, row in enumerate(getattr(hero, rows))
        for n, modifier in enumerate(row.modifiers)
    ]
    for path, target in modifiers:
        # One weapon's number waits until that weapon is in hand.
        if target not in targets and target.partition(".")[0] not in ("attack", "defence", "damage"):
            yield unknown_id((*path, "target"), target, targets)
