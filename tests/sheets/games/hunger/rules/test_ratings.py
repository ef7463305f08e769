"""Expected values come from the book and its rulings."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huun.games.hunger.rules.view import at_rest, derive
from huun.games.hunger.tables import ITEMS
from huun.games.hunger.text.report import as_json
from support import EN, RU, hero

COLUMNS = {
    "tepeu": ["melee", "shooting", "throwing", "tactics", "stealth", "tracking", "ball_game"],
    "hurakan": ["athletics", "awareness", "survival", "healing", "potions", "craft", "nature"],
    "kukumatz": ["persuasion", "manipulation", "command", "rites", "sorcery", "lore", "languages"],
}
# Item: ({attack: (modifier, damage, range)}, {defence: (modifier, cover)}).
ARMS = {
    "dart": ({"melee": (-1, 1, 0), "throw": (0, 1, 8)}, {"parry": (-3, 0)}),
    "atlatl": ({"throw": (1, 2, 20)}, {}),
    "sling": ({"shoot": (-3, 1, 40)}, {}),
    "bow": ({"shoot": (-1, 1, 25)}, {"parry": (-6, 0)}),
    "blowgun": ({"shoot": (0, 0, 16)}, {}),
    "spear": ({"melee": (-1, 1, 0), "thrust": (-1, 2, 0), "throw": (-2, 2, 6)}, {"parry": (-3, 0)}),
    "macuahuitl": ({"melee": (-1, 2, 0)}, {"parry": (-2, 0)}),
    "axe": ({"melee": (0, 1, 0)}, {"parry": (-3, 0)}),
    "knife": ({"melee": (-2, 1, 0)}, {"parry": (-4, 0)}),
    "wooden_shield": ({"bash": (-1, 1, 0)}, {"block": (2, -2), "block_missile": (2, -2)}),
    "wicker_shield": ({}, {"block": (1, -2), "block_missile": (4, -4)}),
}


def shown(*gear, **keys):
    return as_json(derive(hero(*gear, **keys)))


@pytest.mark.parametrize("level", [0, 4])
@pytest.mark.parametrize("item", ARMS)
def test_weapons_and_shields(item, level):
    (arm,) = derive(hero(item, skills={"melee": 3, "throwing": 2, "shooting": 1}, patronage={"tepeu": level})).arms
    base, lift = (16, 1) if level else (10, 0)
    attacks, defences = ARMS[item]
    assert {a.use.mode: (a.rating.value, a.damage.value, a.use.range) for a in arm.attacks} == {
        mode: (base + {"throw": 2, "shoot": 1}.get(mode, 3) + modifier, damage + lift, distance)
        for mode, (modifier, damage, distance) in attacks.items()
    }
    assert {d.use.mode: (d.rating.value - base - 3, d.use.cover) for d in arm.defences} == defences


@pytest.mark.parametrize(
    ("trait", "values"),
    [
        ("unarmoured", {"macuahuitl": 1}),
        ("pierce", {"axe": 1}),
        ("reach", {"spear": 1}),
        ("close_in", {"knife": 3}),
        ("durability", {"wicker_shield": 6, "pamitli": 3}),
    ],
)
def test_special_traits(trait, values):
    assert {key: getattr(item, trait) for key, item in ITEMS.items() if getattr(item, trait)} == values


@pytest.mark.parametrize(
    ("gear", "body", "head", "burden"),
    [
        ("euatl", 1, 0, 1),
        ("ichcahuipilli", 2, 0, 2),
        ("pamitli", 0, 1, 0),
        ("helmet", 0, 2, 0),
        ("pack", 0, 0, 0),
        ("ichcahuipilli@stowed", 0, 0, 0),
        ("wooden_shield pamitli@back", 0, 0, 0),
    ],
)
def test_armour(gear, body, head, burden):
    view = derive(hero(*gear.split()))
    assert (view.armour["body"].value, view.armour["head"].value, view.burden.value) == (body, head, burden)


@pytest.mark.parametrize(("short", "protects"), [(1, 1), (0, 0)])
def test_gear_breaks_at_no_durability_and_other_gear_never_wears(short, protects):
    wear = {"wicker_shield": 6 - short, "pamitli": 3 - short, "euatl": 99}
    view = derive(hero(gear=[{"item": item, "wear": amount} for item, amount in wear.items()]))
    assert (len(view.arms), view.armour["head"].value, view.armour["body"].value) == (protects, protects, 1)


@pytest.mark.parametrize(
    ("gear", "ready"), [("axe@stowed", 0), ("wooden_shield@hands", 1), ("wooden_shield@belt", 0), ("bow@back", 1)]
)
def test_what_is_ready(gear, ready):
    assert len(derive(hero(gear)).arms) == ready


def test_bare_hands():
    (attack,) = derive(hero(skills={"melee": 2})).unarmed.attacks
    assert (attack.rating.value, attack.damage.value) == (12, 0)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(
    skills=st.dictionaries(st.sampled_from([skill for row in COLUMNS.values() for skill in row]), st.integers(0, 3)),
    ticked=st.fixed_dictionaries({"tepeu": st.integers(0, 4), "kukumatz": st.integers(0, 4)}),
    blood=st.sampled_from([None, "tepeu", "kukumatz"]),
    wounds=st.integers(0, 7),
    burden=st.integers(0, 2),
    size=st.sampled_from([("large", 6), ("human", 9), ("small", 12)]),
)
def test_the_formulas(skills, ticked, blood, wounds, burden, size):
    level = {god: n + (god == blood and n < 3) for god, n in ticked.items()}
    bonus = {god: (0, 1, 2, 3, 6)[n] for god, n in level.items()} | {"hurakan": sum(min(n, 3) for n in level.values())}
    armour = ("helmet", "euatl", "ichcahuipilli")[burden]
    got = shown(armour, skills=skills, patronage=ticked, bloodletting=blood, wounds=wounds, size=size[0])
    assert got["skills"] == {
        skill: 10 + skills.get(skill, 0) + bonus[god] - burden - wounds for god, row in COLUMNS.items() for skill in row
    }
    assert got["patronage"] == level
    assert got["points_spent"] == sum(rank * (rank + 1) // 2 for rank in skills.values())
    assert got["initiative"] == max(1, size[1] - burden - wounds)
    assert got["dash"] == 12 - burden + skills.get("athletics", 0)


def test_wound_zones():
    zones = ["none", "light", "light", "light", "heavy", "heavy", "mortal", "dead"]
    assert [shown(wounds=n)["wound_zone"] for n in range(8)] == zones


@pytest.mark.parametrize(
    ("lives", "level"), [(0, 0), (1, 1), (19, 1), (20, 2), (399, 2), (400, 3), (7999, 3), (8000, 4)]
)
def test_levels_come_at_running_totals_per_god(lives, level):
    got = shown(sacrifices=[{"god": "kukumatz", "count": n} for n in (lives // 2, lives - lives // 2)])
    assert (got["lives"], got["patronage"]) == ({"tepeu": 0, "kukumatz": lives}, {"tepeu": 0, "kukumatz": level})


@pytest.mark.parametrize(
    ("qualities", "lives"),
    [("", 1), ("noble", 20), ("kin", 20), ("willing", 20), ("noble kin", 40), ("noble kin willing", 60)],
)
def test_precious_victims(qualities, lives):
    victims = {"god": "tepeu", "count": 2, **dict.fromkeys(qualities.split(), True)}
    assert shown(sacrifices=[victims])["lives"]["tepeu"] == 2 * lives


@pytest.mark.parametrize(("ticked", "blood", "level"), [(1, None, 2), (3, None, 3), (0, "tepeu", 3), (4, "tepeu", 4)])
def test_the_higher_of_ticked_and_earned_holds(ticked, blood, level):
    got = shown(patronage={"tepeu": ticked}, bloodletting=blood, sacrifices=[{"god": "tepeu", "count": 20}])
    assert got["patronage"]["tepeu"] == level


def test_tattoos_and_the_spirit_are_never_baked_into_a_rating():
    assert set(shown("pamitli", spirit="jaguar", tattoos=[{"bacab": "chimi"}])["skills"].values()) == {10}


def test_a_write_in_skill_is_rated_and_paid_for():
    got = shown(own_skills=[{"id": "song", "god": "kukumatz"}], skills={"song": 2}, patronage={"kukumatz": 4})
    assert (got["skills"]["song"], got["points_spent"]) == (18, 3)


def test_a_number_carries_its_terms_and_their_sources():
    tired = hero("macuahuitl", "euatl", skills={"melee": 3}, patronage={"tepeu": 1}, bloodletting="tepeu", wounds=1)
    terms = derive(tired).arms[0].attacks[0].rating.terms
    assert [(EN(term.label), term.value) for term in terms] == [
        ("Base", 10),
        ("Melee rank", 3),
        ("Tepeu’s patronage", 2),
        ("Euatl (burden)", -1),
        ("1 wound", -1),
        ("Macuahuitl", -1),
    ]
    assert (terms[0].source, terms[-1].source) == ("ours", "book")
    assert derive(at_rest(tired)).arms[0].attacks[0].rating.value == 10 + 3 + 1 - 1 - 1


EIGHTEEN = {"melee": 3, "lore": 3, "craft": 3}


@pytest.mark.parametrize(
    ("sheet", "codes"),
    [
        (hero(skills=EIGHTEEN), ""),
        (hero(skills={**EIGHTEEN, "rites": 1}), "points_overspent"),
        (hero(skills={**EIGHTEEN, "rites": 1}, awarded_points=1), ""),
        (hero("axe@belt", "knife@belt"), "slot_full"),
        (hero("wooden_shield@back", "pack@back"), "slot_full"),
        (hero("helmet", "pamitli"), "slot_full"),
        (hero("dart@quiver", "atlatl@quiver"), ""),
        (hero("spear@quiver", "spear@hands"), ""),
        (hero("axe@stowed", "knife@stowed"), ""),
        (hero("wicker_shield", "pamitli@back", spirit="eagle"), ""),
        (hero("helmet@belt"), "wrong_slot"),
        (hero("pamitli@stowed", spirit="eagle"), "pamitli_missing"),
        (hero(gifts=[{"god": "tepeu"}]), "gift_dormant"),
        (hero(gifts=[{"god": "tepeu"}], bloodletting="tepeu"), ""),
        (hero(gifts=[{"god": "tepeu"}] * 2, patronage={"tepeu": 1}), "too_many_gifts"),
        (hero("musket", "axe@boot", skills={"mele": 1}, spirit="owl", tattoos=[{"bacab": "x"}]), "unknown_id " * 5),
        (hero(own_skills=[{"id": "Melee", "name": "Brawling"}]), "repeated_id"),
        (hero(own_skills=[{"id": "song"}, {"id": "dance"}, {"id": "song"}]), "repeated_id"),
        (hero(portrait="не картинка"), "portrait_damaged"),
    ],
)
def test_warnings(sheet, codes):
    notices = derive(sheet).notices
    assert [notice.code for notice in notices] == codes.split()
    assert all(EN(notice.words) != RU(notice.words) for notice in notices)
