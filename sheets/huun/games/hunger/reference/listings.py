"""The reference's tables, made from the very rule tables that the sheet computes with."""

from collections.abc import Callable, Mapping
from fractions import Fraction

from huun.core.i18n import LANGUAGES, Words, figure, joined, msg, msg_in, percent, searchable, signed, signed_or_zero
from huun.core.reference import Block, Column, Row, Scale, Spellings, Table
from huun.core.rule_tables import Entry, entries, read_rules
from huun.games.hunger import tables
from huun.games.hunger.edits.healing import prognosis
from huun.games.hunger.model.hero import Care, Hero
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules.circumstances import MOST_STEPS_CLOSED, reach_term
from huun.games.hunger.rules.odds import odds
from huun.games.hunger.rules.ratings import skills_of
from huun.games.hunger.rules.units import metres
from huun.games.hunger.rules.zones import zones_of_a_person
from huun.games.hunger.tables import Item
from huun.games.hunger.text.wording import item_numbers, item_traits

_NONE = "–"
_TARGETS = range(3, 21)
_REACTORS = (6, 9, 12, 15)


def _scale(table: Mapping[str, Entry], title: Words = "", written: Callable[[int], str] = signed_or_zero) -> Scale:
    return Scale(title, tuple(Row((written(e.value), e.name), e.source) for e in table.values()))


def _glossary(table: Mapping[str, Entry]) -> Table:
    return Table((Column("", 3), Column("", 7)), tuple(Row((e.name, e.text), e.source) for e in table.values()))


def _figures(*titles: Words) -> tuple[Column, ...]:
    return tuple(Column(title, 1, figures=True) for title in titles)


def _odds() -> Table:
    def row(target: int) -> Row:
        shares: list[Fraction] = [odds(target).success, odds(target, tattoo=True).success]
        shares += [odds(target, against).success for against in _REACTORS]
        return Row((figure(target), *map(percent, shares)))

    against = (msg_in("reference", "against {n}", n=n) for n in _REACTORS)
    titles = (msg_in("reference", "Target"), msg_in("reference", "alone"), msg_in("reference", "tattoo"), *against)
    return Table(_figures(*titles), tuple(map(row, _TARGETS)))


def _zones(rules: HouseRules) -> Table:
    def row(zone: tables.Zone) -> Row:
        armour = tables.SLOTS[zone.armour].name if zone.armour else _NONE
        doubled, severed = msg("wounds double"), msg("can be severed")
        effects = joined((doubled if zone.vulnerable else "", severed if zone.severs else ""))
        return Row((zone.name, armour, effects), zone.source)

    columns = (Column(msg("Zone"), 3), Column(msg("Armour"), 2), Column("", 5.5))
    return Table(columns, tuple(map(row, zones_of_a_person(rules).values())))


def _item_name(item: Item) -> Words:
    return item.name if item.name == item.short or item.id == "atlatl" else joined((item.short, item.name), " · ")


def _weapons() -> Table:
    rows = []
    for item in (*(i for i in tables.ITEMS.values() if i.group == "weapon"), tables.UNARMED):
        parry = next((signed(use.modifier) for use in item.defences), _NONE)
        for index, use in enumerate(item.attacks):
            notes = joined((tables.MODES[use.mode].name, metres(use.range) if use.range else ""), " ")
            notes = joined((notes, *(() if index else item_traits(item))), "; ")
            cells = (
                "" if index else _item_name(item),
                signed(use.modifier),
                figure(use.damage),
                "" if index else parry,
            )
            rows.append(Row((*cells, notes), use.source, "" if index else f"gear/{item.icon}"))
    titles = (msg_in("reference", "Attack"), msg("Damage"), msg_in("reference", "Parry"))
    figures = (Column(title, 1.3, figures=True) for title in titles)
    return Table((Column(msg("Item"), 3.6), *figures, Column("", 4.3)), tuple(rows))


def _protection() -> Table:
    def row(item: Item) -> Row:
        sources = (use.source for use in (*item.attacks, *item.defences) if use.source != "book")
        return Row((_item_name(item), item_numbers(item)), next(sources, item.source), f"gear/{item.icon}")

    rows = (row(item) for item in tables.ITEMS.values() if item.group in ("shield", "armour"))
    return Table((Column("", 3.3), Column("", 6.7)), tuple(rows))


def _wounds() -> Table:
    rows = (
        Row((_NONE.join(map(str, sorted({z.first, z.last}))), z.name, z.text), z.source)
        for z in tables.WOUND_ZONES.values()
    )
    return Table((*_figures(""), Column("", 2), Column("", 6.5)), tuple(rows))


def _healing(rules: HouseRules) -> Table:
    wounds = range(1, tables.DEAD)
    care, infusion = Care(first_aid=True, stabilised=True), tables.REMEDIES["emerald_infusion"].name
    cases = (
        (msg("Rest after first aid"), care),
        (infusion, care.changed(infusion=True)),
        (msg("Infusion and Healing"), care.changed(infusion=True, treatment="success")),
    )
    rows = (
        Row((name, *(figure(prognosis(Hero(wounds=n, care=given, house_rules=rules))[-1][0]) for n in wounds)), "ours")
        for name, given in cases
    )
    return Table((Column(msg("Days to heal, by wounds"), 5), *_figures(*map(str, wounds))), tuple(rows))


def _patronage() -> Table:
    shared = tables.NUMBERS["highest_shared_level"].value
    rows = (
        Row(
            (str(n), str(level.lives), signed(level.value), signed(min(n, shared)), str(level.ritual_lives or _NONE)),
            level.source,
        )
        for n, level in tables.LEVELS.items()
    )
    titles = (msg_in("reference", "Level"), msg_in("reference", "Lives"), msg("The god’s skills"))
    return Table(_figures(*titles, msg("Hurakan’s skills"), msg("Lives for a ritual")), tuple(rows))


def _skills(rules: HouseRules) -> Table:
    skills = skills_of(Hero(house_rules=rules)).values()
    rows = (
        Row((god.name, god.text, joined(s.name for s in skills if s.god == key)), "ours", key)
        for key, god in tables.GODS.items()
    )
    return Table((Column("", 2.2), Column("", 2.2), Column("", 6)), tuple(rows))


def _names(sex: str) -> Spellings:
    names = tables.NAMES[sex]
    spelt = {language: sorted((name[language] for name in names), key=searchable) for language in LANGUAGES}
    return Spellings({language: ", ".join(each) for language, each in spelt.items()})


def listings(rules: HouseRules) -> dict[str, tuple[Block, ...]]:
    """By the id of their topic."""
    steps = (
        Row((signed(reach_term(1, 0, n).value), msg("closed by {n}", n=n) if n else msg("at full length")), "reading")
        for n in range(MOST_STEPS_CLOSED + 1)
    )
    stances = (Row((signed_or_zero(s.value), s.name, s.text), s.source) for s in tables.STANCES.values())
    poisons = (Row((p.name, p.text, p.drunk_text), p.source) for p in tables.POISONS.values())
    bacabs = (Row((b.name, joined((b.short, b.gloss)), b.text), b.source) for b in tables.BACABS.values())
    ranks = (Row((str(cost), signed(rank))) for rank, cost in enumerate(tables.RANK_COSTS) if rank)
    cities = (Row((city.name, city.ruler), city.source) for city in tables.CITIES.values())
    poison_columns = (Column("", 2.4), Column(msg("on a blade"), 3.5), Column(msg("in a drink"), 4))
    return {
        "difficulty": (_scale(tables.DIFFICULTIES),),
        "odds": (_odds(),),
        "superiority": (_glossary(tables.SUPERIORITIES),),
        "actions": (_scale(tables.ACTIONS, written=figure),),
        "initiative": (_scale(tables.SIZES, written=figure),),
        "zones": (_zones(rules),),
        "stances": (Table((*_figures(""), Column("", 2), Column("", 7)), tuple(stances)),),
        "reach": (Scale(msg("The longer weapon, by steps closed"), tuple(steps)),),
        "range": (_scale(tables.RANGES),),
        "shooting": (
            _scale(tables.MOVEMENTS, msg("Shooter")),
            _scale(tables.CONDITIONS, msg("Light, visibility, the target’s size")),
        ),
        "damage": (_wounds(),),
        "healing": (_healing(rules),),
        "weapons": (_weapons(),),
        "protection": (_protection(),),
        "hiding": (_scale(tables.CONTRASTS, msg("Contrast")),),
        "social": (_scale(tables.PROSPECTS, msg("They expect")), _scale(tables.DISPOSITIONS, msg("Disposition"))),
        "languages": (_scale(tables.TOPICS, msg("Topic")),),
        "patronage": (_patronage(),),
        "poisons": (Table(poison_columns, tuple(poisons)),),
        "remedies": (_glossary(tables.REMEDIES),),
        "tattoos": (Table((Column("", 1.8), Column("", 2.8), Column("", 5.6)), tuple(bacabs)),),
        "pamitli": (_glossary(tables.SPIRITS),),
        "gods": (_skills(rules),),
        "points": (Scale(msg("Points in all, by rank"), tuple(ranks)),),
        "cities": (Table((Column(msg("City"), 3), Column(msg("Ruler"), 7)), tuple(cities)),),
        "heroes": (_glossary(entries(Entry, read_rules("hunger", "world")["heroes"])),),
        "male": (_names("male"),),
        "female": (_names("female"),),
    }
