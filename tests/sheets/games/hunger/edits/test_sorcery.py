"""Blood, poisons, remedies, brews and modifiers. Expected values come from the book and its rulings."""

import pytest

from huun.core.errors import HuunError
from huun.games.hunger.edits import sorcery
from huun.games.hunger.edits.healing import end_scene, is_dying, pass_days
from huun.games.hunger.rules.view import derive
from support import EN, hero, printed


def values(someone, *keys):
    return tuple(derive(someone).numbers[key].value for key in keys)


def plus(target, amount):
    return [{"target": target, "amount": amount}]


@pytest.mark.parametrize(("counting", "totals"), [("running", (1, 20, 400, 8000)), ("separate", (1, 21, 421, 8421))])
def test_levels_come_at_their_totals(counting, totals):
    for level, lives in enumerate(totals, 1):
        for offered, expected in ((lives - 1, level - 1), (lives, level)):
            priest = hero(sacrifices=[{"count": offered}], house_rules={"sacrifices": counting})
            assert values(priest, "patronage.tepeu", "patronage.kukumatz") == (expected, 0)


def test_the_willing_noble_sister_is_sixty():
    patron = derive(hero(sacrifices=[{"noble": True, "kin": True, "willing": True}])).patrons["tepeu"]
    assert (patron.lives, patron.level.value, patron.next_threshold) == (60, 2, 400)


@pytest.mark.parametrize(("level", "lifted"), [(0, 1), (2, 3), (3, 3), (4, 4)])
def test_bloodletting_lasts_a_scene(level, lifted):
    bled = hero(patronage={"tepeu": level}, bloodletting="tepeu", tattoos=[{"temporary": True}, {"bacab": "chimi"}])
    after = end_scene(bled)
    assert values(bled, "patronage.tepeu") + values(after, "patronage.tepeu") == (lifted, level)
    assert bled.wounds == 0 and [tattoo.bacab for tattoo in after.tattoos] == ["chimi"]


def test_a_gift_works_while_the_patronage_does():
    bled = hero(gifts=[{"name": "Claws", "modifiers": plus("initiative", 2)}], bloodletting="tepeu")
    assert values(bled, "initiative") + values(end_scene(bled), "initiative") == (11, 9)


@pytest.mark.parametrize(("level", "lives"), [(2, 1), (3, 20)])
def test_a_ritual_costs_lives_that_earn_nothing(level, lives):
    ritual = {"name": "Rain", "level": level, "modifiers": plus("actions", 2), "lasts": "days", "days": 2}
    priest = hero(rituals=[ritual])
    after = sorcery.perform_ritual(priest, 0)
    assert [row.count for row in after.sacrifices] == [lives] and values(after, "patronage.tepeu") == (0,)
    course = (priest, after, end_scene(after), pass_days(after, 1).hero, pass_days(after, 2).hero)
    assert [values(then, "skill.craft")[0] for then in course] == [10, 12, 12, 12, 10]
    assert [notice.code for notice in derive(priest).notices] == ["ritual_too_high"]


@pytest.mark.parametrize(("worn", "damage"), [(True, 2), (False, 1)])
def test_a_relic_works_while_worn(worn, damage):
    assert values(hero("axe", relics=[{"modifiers": plus("damage", 1), "worn": worn}]), "damage.axe.melee") == (damage,)


@pytest.mark.parametrize(
    ("potion", "drunk", "in_scene", "afterwards"),
    [
        ("purple_lily", False, (13, 8, 0), (13, 9, 0)),
        ("black_lily", False, (12, 9, 0), (13, 9, 0)),
        ("snake_oil", False, (12, 8, 1), (12, 8, 1)),
        ("bone_dust", False, (13, 3, 0), (13, 9, 0)),
        ("purple_lily", True, (13, 9, 0), (13, 9, 0)),
        ("black_lily", True, (6, 9, 0), (6, 9, 0)),
        ("snake_oil", True, (7, 3, 6), (7, 3, 6)),
        ("bone_dust", True, (13, 9, 0), (13, 9, 0)),
    ],
)
def test_each_poison(potion, drunk, in_scene, afterwards):
    def state(someone):
        return *values(someone, "attack.axe.melee"), derive(someone).initiative_now, someone.wounds

    victim = sorcery.suffer_poison(hero("axe", skills={"melee": 3}), potion, drunk=drunk)
    assert (state(victim), state(end_scene(victim))) == (in_scene, afterwards)
    assert bool(end_scene(victim).poisons) == (drunk and potion != "snake_oil")


def test_the_cleansing_fire_leaves_only_its_fever():
    ill = hero(poisons=[{"potion": "black_lily", "drunk": True}], effects=[{"disease": True}, {"name": "Fog"}])
    cured = sorcery.take_remedy(ill, "cleansing_fire")
    assert [dose.potion for dose in cured.poisons] == ["cleansing_fire"] and [e.name for e in cured.effects] == ["Fog"]
    assert values(cured, "skill.craft") == (10,) and pass_days(cured, 1).hero.poisons == ()


def test_the_essence_turns_seven_into_six_not_stabilised():
    revived = sorcery.take_remedy(hero(wounds=7, care={"stabilised": True}), "sky_stone")
    assert revived.wounds == 6 and is_dying(revived)


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ({"wounds": 6, "brews": [{"potion": "sky_stone"}]}, "only for the dead"),
        ({"wounds": 7, "lost_limbs": ["head"], "brews": [{"potion": "sky_stone"}]}, "beheading"),
        ({"brews": [{"potion": "emerald_infusion"}]}, "no wounds"),
        ({"wounds": 1, "care": {"infusion": True}, "brews": [{"potion": "emerald_infusion"}]}, "already"),
        ({"wounds": 1, "brews": [{"potion": "emerald_infusion", "age": 3}]}, "spoilt"),
    ],
)
def test_a_useless_draught_is_refused_with_its_cause(state, cause):
    with pytest.raises(HuunError) as refused:
        sorcery.drink(hero(**state), 0)
    assert cause in EN(refused.value.words)


@pytest.mark.parametrize(("rules", "keeps"), [({}, 3), ({"brew_days": 5}, 5)])
def test_brews_and_coatings_spoil_together(rules, keeps):
    coated = sorcery.coat(hero("axe", brews=[{"potion": "snake_oil", "doses": 2, "age": 1}], house_rules=rules), 0, 0)
    assert coated.brews[0].doses == 1
    for days, left, poison in ((keeps - 2, 1, "snake_oil"), (keeps - 1, 0, "")):
        later = pass_days(coated, days).hero
        assert (sorcery.days_left(later, later.brews[0]), later.gear[0].poison) == (left, poison)


def test_the_last_dose_empties_the_flask():
    after = sorcery.drink(hero(wounds=2, brews=[{"potion": "emerald_infusion"}]), 0)
    assert after.care.infusion and after.brews == ()


def test_every_number_takes_a_labelled_adjustment():
    plain = hero("spear", "wooden_shield", "euatl", "helmet")
    for key, number in derive(plain).numbers.items():
        view = derive(plain.changed(adjustments=[{"target": key, "amount": 2, "label": "GM"}]))
        assert view.numbers[key].value == number.value + 2, key
        assert ("GM", 2) in [(term.label, term.value) for term in view.numbers[key].terms] and not view.notices


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("actions", (11, 11, 8, 1, 9)),
        ("skill.melee", (10, 11, 8, 1, 9)),
        ("attack", (10, 11, 7, 1, 9)),
        ("defence", (10, 10, 8, 1, 9)),
        ("damage", (10, 10, 7, 2, 9)),
        ("burden", (9, 9, 6, 1, 8)),
        ("patronage.tepeu", (11, 11, 8, 1, 9)),
        ("patronage.hurakan", (11, 10, 7, 1, 9)),
    ],
)
def test_a_modifier_reaches_what_is_built_on_its_target_once(target, expected):
    keys = ("skill.craft", "attack.axe.melee", "defence.axe.parry", "damage.axe.melee", "initiative")
    assert values(hero("axe", effects=[{"modifiers": plus(target, 1)}]), *keys) == expected


BUSY = hero(
    "axe",
    wounds=2,
    bloodletting="tepeu",
    care={"infusion": True},
    lost_limbs=["left_arm"],
    gifts=[{"name": "Night eyes"}],
    rituals=[{"name": "Red rain", "level": 3}],
    relics=[{"name": "Iguana scale", "modifiers": plus("damage", 1)}],
    brews=[{"potion": "bone_dust", "age": 1}],
    poisons=[{"potion": "black_lily"}],
    effects=[
        {"name": "Fog", "modifiers": plus("actions", -3)},
        {"name": "Blessing", "modifiers": plus("actions", 4), "lasts": "days", "days": 5},
    ],
    adjustments=[{"label": "Old scar", "target": "skill.melee", "amount": -1}],
    house_rules={"brew_days": 9},
)


def test_the_second_page_prints_it_all():
    text = " ".join(page.text for page in printed(BUSY, as_it_stands=True).pages[1:])
    wanted = (
        *("Red rain", "20 lives", "Iguana scale", "Damage +1", "Bone dust", "keeps 8 more days", "Black lily"),
        *("Fog", "Every action −3", "Blessing", "5 days", "Old scar", "Melee −1", "Emerald infusion", "Left arm"),
        "Days that a brew keeps",
    )
    assert [words for words in wanted if words not in text] == []


# At rest: 10 + 4 − 1. As it stands: also + 1 bloodletting − 2 wounds − 1 poison − 3 fog.
@pytest.mark.parametrize(("as_it_stands", "melee"), [(False, "13"), (True, "8")])
def test_at_rest_keeps_only_what_outlasts_the_scene(as_it_stands, melee):
    assert melee in printed(BUSY, as_it_stands=as_it_stands).pages[0].after("Melee", 1)
