"""Where a hero breaks the game's rules. Each is a warning, since the GM may allow it."""

from collections.abc import Iterator

from huun.core.errors import Notice
from huun.core.portrait import portrait_jpeg
from huun.core.text import joined, msg, msg_n
from huun.core.unknown import unknown_id, unknown_keys
from huun.games.hunger.carrying import occupants, on_shield, spirit_at_hand
from huun.games.hunger.ratings import Ratings
from huun.games.hunger.tables import BACABS, GODS, ITEMS, SKILLS, SLOTS, SPIRITS


def review(ratings: Ratings) -> tuple[Notice, ...]:
    return (*_points(ratings), *_gear(ratings), *_sorcery(ratings), *_file(ratings))


def _points(ratings: Ratings) -> Iterator[Notice]:
    excess = ratings.points_spent().value - ratings.points_allowed()
    if excess > 0:
        words = msg_n("{n} skill point too many is spent.", "{n} skill points too many are spent.", excess)
        yield Notice("points_overspent", words, "points")


def _gear(ratings: Ratings) -> Iterator[Notice]:
    for key, slot in SLOTS.items():
        crowd = occupants(key, ratings.load) if key != "stowed" else []
        if len(crowd) > 1:
            names = joined([*(thing.name for thing in crowd[:4]), "…" if crowd[4:] else ""])
            words = msg("{slot}: there is room for only one of these: {items}.", slot=slot.name, items=names)
            yield Notice("slot_full", words, f"slot.{key}")
    for thing in ratings.load:
        if thing.slot != "stowed" and not thing.in_place and not on_shield(thing, ratings.load):
            places = joined(SLOTS[slot].name for slot in thing.item.slots)
            words = msg("{item} is out of place. It belongs here: {places}.", item=thing.name, places=places)
            yield Notice("wrong_slot", words, f"slot.{thing.slot}")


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


def _file(ratings: Ratings) -> Iterator[Notice]:
    hero = ratings.hero
    yield from unknown_keys(hero)
    for skill in hero.skills:
        if skill not in ratings.skills:
            yield unknown_id(("skills",), skill, ratings.skills)
    seen = set(SKILLS)
    for own in hero.own_skills:
        if own.id in seen:
            words = msg("“{name}” is hidden, because another skill has the id “{id}”.", name=own.name, id=own.id)
            yield Notice("repeated_id", words)
        seen.add(own.id)
    for thing in ratings.load:
        if thing.gear.item not in ITEMS:
            yield unknown_id(("gear", thing.index, "item"), thing.gear.item, ITEMS, f"slot.{thing.slot}")
        if thing.gear.slot and thing.gear.slot not in SLOTS:
            yield unknown_id(("gear", thing.index, "slot"), thing.gear.slot, SLOTS, "slot.stowed")
    for index, tattoo in enumerate(hero.tattoos):
        if tattoo.bacab not in BACABS:
            yield unknown_id(("tattoos", index, "bacab"), tattoo.bacab, BACABS)
    if hero.spirit and hero.spirit not in SPIRITS:
        yield unknown_id(("spirit",), hero.spirit, SPIRITS, "spirit")
    if hero.portrait and portrait_jpeg(hero.portrait) is None:
        yield Notice("portrait_damaged", msg("The portrait is damaged and cannot be shown."), "portrait")
