"""The reference's tables, made from the rule tables."""

from huun.core.i18n import Words, either, figure, joined, msg, msg_in, signed, signed_or_zero
from huun.core.reference import Block, Column, Row, Scale, Table
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.rules.prices import step_price, total_price
from huun.games.karma.rules.skills import progress_needed
from huun.games.karma.rules.units import money, pounds
from huun.games.karma.tables import (
    ACTION_PENALTY,
    ARMOURS,
    ATTRIBUTES,
    CLASSES,
    DIFFICULTIES,
    HARMS,
    LEVELS,
    MUTATIONS,
    SHIELDS,
    SKILLS,
    TIERS,
    TRAITS,
    VALUES,
    WEAPONS,
    Item,
)
from huun.games.karma.text import wording

_PRICE, _WEIGHT = msg_in("karma", "Price"), msg_in("karma", "Weight")
_NONE = "–"
# All the traits are too many for one column of the GM screen.
_PEACEFUL = (
    "adrenaline",
    "intuition",
    "alertness",
    "short_sleep",
    "mutation",
    "gene_thief",
    "transformation",
    "fast_regeneration",
    "biotic_gift",
    "tech_gift",
)


def _attributes() -> Table:
    rows = (Row((each.name, each.text), picture=f"karma/{key}") for key, each in ATTRIBUTES.items())
    return Table((Column("", 3), Column("", 7)), tuple(rows))


def _levels() -> Table:
    first = ATTRIBUTES["strength"].price
    columns = (
        *(Column("", 1, True), Column("", 4.5)),
        *(Column(msg_in("karma", "This step"), 2, True), Column(msg_in("karma", "In all"), 2, True)),
    )

    def row(level: int) -> Row:
        outward = (level > 0) - (level < 0)
        prices = (step_price(first, level - outward, outward), total_price(first, level))
        return Row((signed_or_zero(level), LEVELS[level].name, *map(figure, prices)))

    return Table(columns, tuple(map(row, sorted(LEVELS, reverse=True))))


def _values(*, modular: bool) -> Table:
    def row(key: str) -> Row:
        value = VALUES[key]
        fed = ATTRIBUTES[value.attribute].name if value.attribute in ATTRIBUTES else ""
        prices = ", ".join(figure(step_price(value.price, rank)) for rank in range(3)) if value.price else _NONE
        grows = msg("Grows with: {attribute}.", attribute=fed) if fed else ""
        return Row((value.name, joined((value.text, grows), " "), prices), value.source)

    columns = (Column("", 3.5), Column("", 6.2), Column(msg_in("karma", "Steps"), 1.9, True))
    return Table(columns, tuple(row(key) for key, value in VALUES.items() if bool(value.module) == modular))


def _traits(*, peaceful: bool) -> Table:
    def effect(key: str) -> Words:
        needs = wording.trait_requirements(TRAITS[key])
        return joined((TRAITS[key].text, msg_in("karma", "Needs: {missing}.", missing=needs) if needs else ""), " ")

    columns = (Column(msg_in("karma", "Trait"), 3.6), Column(msg("Effect"), 7), Column(_PRICE, 1.2, True))
    rows = (
        Row((trait.name, effect(key), ", ".join(map(figure, trait.prices))), trait.source)
        for key, trait in TRAITS.items()
        if (key in _PEACEFUL) == peaceful
    )
    return Table(columns, tuple(rows))


def _skills(title: Words, *, trained: bool) -> Table:
    def adds(key: str) -> Words:
        skill = SKILLS[key]
        best = either([ATTRIBUTES[each].name for each in skill.attributes]) if skill.attributes else ""
        return joined((best, *(VALUES[each].name for each in (skill.adds, skill.use) if each in VALUES)), " + ")

    rows = (Row((skill.name, adds(key)), skill.source) for key, skill in SKILLS.items() if skill.trained == trained)
    return Table((Column(title, 4), Column(msg_in("karma", "Adds to the die"), 6)), tuple(rows))


def _tiers(rules: HouseRules) -> Table:
    tiers = range(1, TIERS + 1)
    columns = (
        Column(msg_in("karma", "Tier"), 3),
        *(Column(figure(tier), 1.6 if tier == TIERS else 1, True) for tier in tiers),
    )
    dice = Row((msg_in("karma", "Die"), *wording.tier_dice(rules)), "ours")
    points = (figure(needed) if (needed := progress_needed(tier)) else _NONE for tier in tiers)
    return Table(columns, (dice, Row((msg_in("karma", "To the next"), *points), "reading")))


def _price(item: Item) -> Words:
    return money(item.price) if item.price else _NONE


def _weapons(*, melee: bool) -> Table:
    def row(item: Item) -> Row:
        about = joined(
            (joined((HARMS[item.harm].name, wording.range_words(item))), wording.item_requirements(item)), "\n"
        )
        weight = pounds(item.weight) if item.weight else _NONE
        return Row((item.name, wording.die_words(item), about, _price(item), weight), item.source)

    columns = (
        *(Column(msg("Item"), 4), Column(msg("Damage"), 1.9, True), Column(msg("Type and requirements"), 6.4)),
        *(Column(_PRICE, 1.5, True), Column(_WEIGHT, 1.7, True)),
    )
    return Table(columns, tuple(row(item) for item in WEAPONS.values() if ("melee" in item.modes) == melee))


def _armours(group: str) -> Table:
    def row(item: Item) -> Row:
        cap = _NONE if item.dodge_cap is None else signed(item.dodge_cap)
        numbers = (figure(item.absorbs), cap, figure(item.penalty), figure(item.durability))
        return Row((item.name, *numbers, _price(item), pounds(item.weight)), item.source)

    titles = (
        *(msg_in("karma, short", "Absorbs"), msg_in("karma, short", "Dodge"), msg_in("karma", "Penalty")),
        *(msg_in("karma, short", "Durab."), _PRICE, _WEIGHT),
    )
    columns = (
        Column(CLASSES[group].name, 2.8),
        *(Column(title, 1.35 if title == _PRICE else 1, True) for title in titles),
    )
    return Table(columns, tuple(row(item) for item in (ARMOURS | SHIELDS).values() if item.group == group))


def listings(rules: HouseRules) -> dict[str, list[Block]]:
    """By the id of their topic."""
    actions = (Row((figure(ACTION_PENALTY * (n - 1)), msg_in("karma", "{n} a turn", n=n))) for n in range(1, 5))
    return {
        "attributes": [_attributes()],
        "levels": [_levels()],
        "values": [_values(modular=False)],
        "modules": [_values(modular=True)],
        "traits": [_traits(peaceful=True)],
        "mutations": [
            Table((Column("", 3), Column("", 7)), tuple(Row((m.name, m.text), m.source) for m in MUTATIONS.values()))
        ],
        "battle_traits": [_traits(peaceful=False)],
        "checks": [Scale(msg("Difficulty"), tuple(Row((figure(d.value), d.name)) for d in DIFFICULTIES.values()))],
        "skills": [
            _skills(msg_in("karma", "Natural skills"), trained=False),
            _skills(msg_in("karma", "Trained skills"), trained=True),
        ],
        "progress": [_tiers(rules)],
        "turns": [Scale("", tuple(actions))],
        "weapons": [_weapons(melee=True)],
        "missiles": [_weapons(melee=False)],
        "armours": [_armours(group) for group in CLASSES],
    }
