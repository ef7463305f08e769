"""What has changed on a hero's sheet, in the sheet's own words."""

from collections.abc import Hashable, Mapping
from typing import Any

from huun.core.i18n import Words, joined, msg
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.model import hero as model
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.ratings import skills_of
from huun.games.hunger.rules.rulebook import rulebook
from huun.games.hunger.rules.view import derive
from huun.games.hunger.tables import (
    BACABS,
    DURATIONS,
    GODS,
    LIMBS,
    POTIONS,
    REMEDIES,
    SIZES,
    SLOTS,
    SPIRITS,
    TREATMENTS,
)
from huun.games.hunger.text.conditions import PREPARATIONS, dose_name, modifiers_words, target_words
from huun.games.hunger.text.house_rules import differences
from huun.games.hunger.text.powers import power_words
from huun.games.hunger.text.tactics import TACTICS, choice_words
from huun.games.hunger.text.wording import QUALITIES, victim_words
from huun.games.kind import AnyKind
from huun.games.shared.campaign.players.returned import Sheets, plain_value
from huun.games.shared.campaign.players.three_way import Difference

_LABELS: dict[str, Words] = {
    "name": msg("Name"),
    "city": msg("City"),
    "house": msg("House or temple"),
    "player": msg("Player"),
    "glory": msg("Glory"),
    "size": msg("Size"),
    "own_skills": msg("Skills"),
    "awarded_points": msg("Skill points from the GM"),
    "patronage": msg("Patronage"),
    "bloodletting": msg("Bloodletting"),
    "sacrifices": msg("Sacrifices"),
    "wounds": msg("Wounds"),
    "care": msg("Care"),
    "first_aid": msg("First aid given"),
    "stabilised": msg("Stabilised"),
    "infusion": REMEDIES["emerald_infusion"].name,
    "treatment": msg("Healing check"),
    "lost_limbs": msg("Lost limbs"),
    "initiative_now": msg("Initiative"),
    "gear": msg("Gear"),
    "slot": msg("Place"),
    "wear": msg("Wear"),
    "poison": msg("Poison"),
    "poison_age": msg("Age, days"),
    "age": msg("Age, days"),
    "creature": msg("Body"),
    "armour": msg("Armour"),
    "attacks": msg("Attacks"),
    "tattoos": msg("Tattoo"),
    "temporary": msg("temporary"),
    "spirit": msg("Pamitli spirit"),
    "gifts": msg("Gift"),
    "rituals": msg("Rituals"),
    "relics": msg("Relic"),
    "brews": msg("Brews"),
    "poisons": msg("Potions at work"),
    "effects": msg("Effects"),
    "adjustments": msg("Adjustments"),
    "story": msg("Story"),
    "notes": msg("Notes"),
    "portrait": msg("Portrait"),
    "god": msg("God"),
    "count": msg("Victims"),
    "ritual": msg("for a ritual"),
    "note": msg("Note"),
    "text": msg("What it does"),
    "modifiers": msg("What it changes"),
    "target": msg("What it changes"),
    "amount": msg("By how much"),
    "label": msg("Why"),
    "power": msg("In a fight"),
    "ours": msg("Huun’s own"),
    "level": msg("Price"),
    "lasts": msg("Lasts"),
    "days": msg("Days"),
    "doses": msg("Doses"),
    "drunk": msg("Preparation"),
    "disease": msg("a disease"),
    "worn": msg("worn"),
    **QUALITIES,
    **{key: god.name for key, god in GODS.items()},
}
# The table that names a key's values.
_TABLES: dict[object, Mapping[Any, Any]] = {
    "size": SIZES,
    "bloodletting": GODS,
    "god": GODS,
    "spirit": SPIRITS,
    "slot": SLOTS,
    "poison": POTIONS,
    "lasts": DURATIONS,
    "treatment": TREATMENTS,
}


def _row_key(row: Any) -> Hashable:
    match row:
        case str():
            return row
        case model.Gear():
            return row.item
        case model.Tattoo():
            return row.bacab
        case model.Dose():
            return row.potion, row.drunk
        case model.Sacrifice():
            return row.god, row.note
        case model.Adjustment():
            return row.target
    return str(getattr(row, "id", "") or row.name)


def _named(table: Mapping[Any, Any], key: object) -> Words:
    return table[key].name if key in table else plain_value(key)


def _row_words(hero: Hero, row: Any) -> Words:
    match row:
        case str():
            return _named(LIMBS, row)
        case model.Gear():
            item = rulebook(hero.house_rules).items.get(row.item)
            return row.name.strip() or (item.short if item else row.item)
        case model.Tattoo():
            return _named(BACABS, row.bacab)
        case model.Dose():
            return dose_name(row)
        case model.Sacrifice():
            return joined((GODS[row.god].name, victim_words(row)), " · ")
        case model.Adjustment():
            return joined((row.label, modifiers_words(derive(hero), [row])), " · ")
    return plain_value(row.name)


def _label(hero: Hero, difference: Difference) -> Words:
    first, *rest = keys = [key for key in difference.path if isinstance(key, str)]
    if first == "skills":
        return _named(skills_of(hero), rest[0])
    if first == "tactics":
        return TACTICS[rest[0]][0] if rest[0] in TACTICS else rest[0]
    if difference.row is not None:
        return joined((_row_words(hero, difference.row), _LABELS.get(keys[-1], keys[-1])), " · ")
    return joined((_LABELS.get(key, key) for key in keys), " · ")


def _value_words(hero: Hero, difference: Difference, value: Any) -> Words:
    first, last = difference.path[0], difference.path[-1]
    if isinstance(last, int):
        return _row_words(hero, value)
    if first == "skills":
        return str(value or 0)
    if value is None or value == "":
        return plain_value(value)
    if first == "tactics" and last in TACTICS:
        return choice_words(last, value)
    if first == "portrait":
        return msg("a picture")
    if difference.row is not None and last in type(difference.row).model_fields:
        match last:
            case "modifiers":
                return modifiers_words(derive(hero), value) or "—"
            case "target":
                return target_words(derive(hero), value)
            case "power":
                return power_words(derive(hero), value)
            case "drunk":
                return PREPARATIONS[value]
    return _named(_TABLES[last], value) if last in _TABLES and isinstance(value, str) else plain_value(value)


def sheets_of(kind: AnyKind) -> Sheets:
    return Sheets(
        kind=kind, party=PARTY, rule_differences=differences, row_key=_row_key, label=_label, value=_value_words
    )
