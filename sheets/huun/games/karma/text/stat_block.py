"""A character or a foe in a few titled lines."""

from collections.abc import Iterator

from huun.core.i18n import Words, figure, joined, msg, msg_in, signed, signed_or_zero
from huun.games.karma.rules.prices import SECTIONS
from huun.games.karma.rules.ratings import Attack
from huun.games.karma.rules.view import CharacterView
from huun.games.karma.tables import VALUES
from huun.games.karma.text import wording

VITALS, ATTACKS, SPEED = msg_in("karma", "In battle"), msg("Attacks"), msg_in("karma, short", "Speed")


def armed_attacks(view: CharacterView) -> tuple[Attack, ...]:
    """Bare hands only for one who has nothing else."""
    return view.attacks[:-1] or view.attacks


def attack_words(attack: Attack) -> Words:
    damage = msg_in("karma", "damage {dice}", dice=wording.damage_words(attack))
    return joined((joined((attack.name, wording.roll_words(attack.hit)), " "), damage, attack_notes(attack)))


def attack_notes(attack: Attack) -> Words:
    item, power, poison = attack.thing.item, attack.power, attack.thing.gear.poison
    return joined(
        (
            wording.range_words(item) if attack.mode != "melee" or item.reach else "",
            msg("reload {n}", n=item.reload) if item.reload else "",
            msg("poison {n}", n=poison) if poison else "",
            msg("energy {n}", n=power.energy) if power and power.energy else "",
            msg("resisted by {value}", value=VALUES[power.resisted].name) if power and power.resisted else "",
        )
    )


def in_brief(view: CharacterView) -> Iterator[tuple[Words, Words]]:
    def valued(key: str, written: Words) -> Words:
        return joined((VALUES[key].name, written), " ")

    health, energy = view.value("health"), view.value("energy")
    vitals = (
        valued("health", figure(health) if view.health_now == health else f"{figure(view.health_now)} / {health}"),
        joined((view.absorption.title, wording.absorption_words(view.ratings)), " "),
        valued("initiative", signed_or_zero(view.value("initiative"))),
        joined((SPEED, msg("{n} ft", n=view.value("speed"))), " "),
        valued("perception", signed_or_zero(view.value("perception"))),
        valued("energy", f"{figure(view.energy_now)} / {figure(energy)}") if view.character.powers else "",
    )
    defences = (
        joined(
            (rated.bonus.title, wording.roll_words(rated), f"×{rated.per_round}" if rated.per_round > 1 else ""), "\xa0"
        )
        for rated in view.rolls.values()
        if rated.use == "resist" or (rated.per_round and rated.skill and view.is_equipped_for(rated.skill.listed.id))
    )
    levels = (joined((number.title, signed(number.value)), " ") for number in view.attributes.values() if number.value)
    lines = (
        (SECTIONS["attributes"], joined(levels)),
        (VITALS, joined(vitals, " · ")),
        (ATTACKS, joined(map(attack_words, armed_attacks(view)), "; ")),
        (msg("Defences"), joined(defences)),
        (msg_in("karma", "Armour"), joined(thing.name for thing in view.load if thing.worn)),
        (SECTIONS["traits"], joined(trait.name for trait in view.traits)),
    )
    return (line for line in lines if line[1])
