"""A character for `huun show`: as JSON for scripts, and as lines for people."""

from collections.abc import Iterator

from huun.core.i18n import Words, msg, msg_in
from huun.core.numbers import explained
from huun.games.karma.rules.prices import SECTIONS
from huun.games.karma.rules.units import money, pounds
from huun.games.karma.rules.view import CharacterView
from huun.games.karma.text import wording
from huun.games.shared.report import section, story_and_notes


def as_json(view: CharacterView) -> dict[str, object]:
    return {
        "karma_spent": view.ledger.spent.value,
        "karma_left": view.ledger.left.value,
        "attributes": {key: number.value for key, number in view.attributes.items()},
        "derived": {key: number.value for key, number in view.values.items()},
        "health_now": view.health_now,
        "energy_now": view.energy_now,
        "absorption": view.absorption.value,
        "weight": view.weight,
        "skills": {
            key: {"tier": skill.tier, "die": skill.die, "bonus": view.rolls[skill.key].bonus.value}
            for key, skill in view.skills.items()
        },
        "attacks": [
            {
                "item": attack.thing.item.id,
                "mode": attack.mode,
                "die": attack.hit.die,
                "bonus": attack.hit.bonus.value,
                "damage_dice": list(attack.dice),
                "damage_bonus": attack.damage.value,
            }
            for attack in view.attacks
        ],
    }


def as_lines(view: CharacterView) -> Iterator[Words]:
    character = view.character
    if character.gloss:
        yield character.gloss
    yield explained(view.ledger.spent if character.is_foe else view.ledger.left)
    yield msg("Health {now} / {most}", now=view.health_now, most=view.value("health"))
    if "energy" in view.values:
        yield msg("Energy {now} / {most}", now=view.energy_now, most=view.value("energy"))
    yield from section(SECTIONS["attributes"], ([explained(n)] for n in view.attributes.values()))
    numbers = (*view.values.values(), view.absorption, view.penalty)
    yield from section(SECTIONS["values"], ([explained(number)] for number in numbers))
    yield from section(SECTIONS["traits"], ((trait.name, trait.text) for trait in view.traits))
    skills = ((s.name, wording.roll_words(view.rolls[s.key]), wording.progress_words(s)) for s in view.skills.values())
    yield from section(SECTIONS["skills"], skills)
    attacks = (
        (a.name, wording.roll_words(a.hit), msg_in("karma", "damage {dice}", dice=wording.damage_words(a)))
        for a in view.attacks
    )
    defences = ((d.bonus.title, wording.roll_words(d), wording.per_round_words(d)) for d in view.defences)
    yield from section(msg_in("karma", "In battle"), (*attacks, *defences))
    gear = ((thing.name, wording.item_numbers(thing.item), pounds(thing.weight)) for thing in view.load)
    yield from section(msg("Gear"), (*gear, *([(money(character.purse),)] if character.purse else ())))
    yield from story_and_notes(character.story, character.notes)
