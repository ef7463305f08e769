"""A hero for `huun show`: as JSON for scripts, and as lines for people."""

from collections.abc import Iterator

from huun.core.i18n import Words, joined, msg, msg_in
from huun.core.numbers import explained
from huun.games.hunger.rules.patronage import lives_words
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.rules.view import HeroView
from huun.games.hunger.tables import GODS, SIZES, SLOTS
from huun.games.hunger.text.conditions import condition_rows
from huun.games.hunger.text.stat_block import OURS, creature_lines, sorcery_lines, tactics_lines
from huun.games.hunger.text.wording import arm_numbers, item_numbers
from huun.games.shared.report import indented, section, story_and_notes


def as_json(view: HeroView) -> dict[str, object]:
    return {
        "skills": {key: rated.rating.value for key, rated in view.skills.items()},
        "points_spent": view.points_spent.value,
        "patronage": {god: patron.level.value for god, patron in view.patrons.items()},
        "lives": {god: patron.lives for god, patron in view.patrons.items()},
        "initiative": view.initiative.value,
        "dash": view.dash.value,
        "wound_zone": view.wound_zone.id if view.wound_zone else "none",
        "attacks": [
            {"item": arm.thing.item.id, "mode": a.use.mode, "rating": a.rating.value, "damage": a.damage.value}
            for arm in view.arms
            for a in arm.attacks
        ],
        "defences": [
            {"item": arm.thing.item.id, "mode": defence.use.mode, "rating": defence.rating.value}
            for arm in view.arms
            for defence in arm.defences
        ],
    }


def as_lines(view: HeroView) -> Iterator[Words]:
    hero, zone = view.hero, view.wound_zone
    if hero.is_foe:
        yield joined((SIZES[hero.size].name, hero.city, hero.house, OURS if hero.creature.ours else ""), " · ")
    else:
        yield joined((hero.city, hero.house, msg("Glory {n}", n=hero.glory)), " · ")
        yield msg("Skill points {spent} / {allowed}", spent=view.points_spent.value, allowed=view.points_allowed)
    yield joined((wounds_words(hero.wounds), zone.name), " · ") if zone else msg("Unhurt")
    yield from map(explained, (view.initiative, view.dash, *view.armour.values()))
    for god, entry in GODS.items():
        yield ""
        if patron := view.patrons.get(god):
            yield joined((explained(patron.level), lives_words(patron.lives) if patron.lives else ""), " · ")
        else:
            yield entry.name
        yield from (indented(explained(rated.rating)) for rated in view.column(god))
    if view.load:
        yield from ("", msg("Gear"))
    for thing in view.load:
        numbers = arm_numbers(arm) if (arm := view.arm_of(thing)) else item_numbers(thing.item)
        yield indented(thing.name, SLOTS[thing.slot].name, numbers)
    yield from section(msg("Creature"), creature_lines(view))
    yield from section(msg_in("page", "Sorcery"), sorcery_lines(view, stories=True))
    yield from section(msg("Condition"), condition_rows(view, hero))
    for line in tactics_lines(hero):
        yield from section(line.title, [(line.words,)])
    yield from story_and_notes(hero.story, hero.notes)
