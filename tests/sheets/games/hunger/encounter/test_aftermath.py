from hypothesis import given
from hypothesis import strategies as st

from huun.core.identity import Known
from huun.games.hunger.combat import effects, first_aid, overrides
from huun.games.hunger.encounter import aftermath, start
from huun.games.hunger.encounter.aftermath import Review
from huun.games.hunger.encounter.losses import losses, tally
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.model.hero import Care, Dose, Foe, Modifier
from huun.games.hunger.model.tactics import Plan
from support import EN, hero
from support.fights import fight_of, row

IX = hero("spear@hands", "spear@quiver", "wicker_shield", "knife", name="Ix", wounds=2, care={"first_aid": True})
IX = IX.put(("gear", 3, "poison"), "snake_oil").put(("gear", 3, "poison_age"), 1)


def begun(sheet=IX):
    return start.open_fight(
        Encounter(fighters=[Fighter(side="heroes", sheet=sheet), Fighter(sheet=hero(name="Rival"))])
    )


def fought():
    """Two more wounds, an arm, black lily, the second spear thrown, the shield broken and the knife's coating spent."""
    fight = overrides.set_limb(overrides.set_wounds(begun(), 0, 4), 0, "left_arm", lost=True)
    fight = overrides.poison(fight, 0, "black_lily")
    for path, value in (((1, "aside"), True), ((2, "wear"), 6), ((3, "poison"), "")):
        fight = fight.put(("combatants", 0, "body", "gear", *path), value)
    return fight


def gear(sheet):
    return [(row.item, row.slot, row.wear, row.poison, row.poison_age) for row in sheet.gear]


def test_all_that_the_fight_did_is_written_and_care_starts_anew():
    after = Review(fought(), 0).written_into(IX.changed(glory=5, story="Kept"))
    assert (after.wounds, after.lost_limbs, after.poisons) == (4, ("left_arm",), ())
    assert (after.care, after.glory, after.story) == (Care(), 5, "Kept")
    assert gear(after) == [
        ("spear", "hands", 0, "", 0),
        ("spear", "stowed", 0, "", 0),
        ("wicker_shield", "", 6, "", 0),
        ("knife", "", 0, "", 0),
    ]


@given(st.permutations(IX.gear), st.integers(0, 7), st.integers(0, 4))
def test_writing_twice_is_writing_once_however_the_file_has_changed(rows, wounds, kept):
    review = Review(fought(), 0)
    once = review.written_into(IX.changed(gear=rows[:kept], wounds=wounds))
    assert review.written_into(once) == once
    assert [row.item for row in once.gear] == [row.item for row in rows[:kept]]


def test_reordered_gear_is_found_and_gear_that_is_gone_is_named():
    review, file = Review(fought(), 0), IX.changed(gear=[IX.gear[3], IX.gear[1], IX.gear[0]])
    assert [row[:4] for row in gear(review.written_into(file))] == [
        ("knife", "", 0, ""),
        ("spear", "stowed", 0, ""),
        ("spear", "hands", 0, ""),
    ]
    assert EN(review.missing(file)) == "Wicker shield"


def test_what_the_fight_left_alone_stays_as_the_file_has_it():
    healed = IX.changed(wounds=0, poisons=[Dose(potion="purple_lily")]).put(("gear", 2, "wear"), 3)
    review = Review(begun(), 0)
    assert review.unchanged
    assert review.written_into(healed) == healed
    assert not review.drift(healed)


def test_a_hero_healed_meanwhile_can_take_only_this_fights_wounds():
    review, healed = Review(fought(), 0), IX.changed(wounds=0)
    assert EN(review.drift(healed)) == "Wounds 2 → 0"
    anew = Review(review.counted_from(healed), 0)
    assert not anew.drift(healed)
    assert anew.written_into(anew.written_into(healed)).wounds == 2


def test_a_fresh_coating_and_a_shield_switched_off_are_left_alone():
    fight = fought().put(("combatants", 0, "body", "gear", 2, "aside"), True)
    after = Review(fight, 0).written_into(IX.put(("gear", 3, "poison"), "bone_dust"))
    assert (after.gear[2].slot, after.gear[3].poison) == ("", "bone_dust")


def test_a_dying_hero_is_written_as_stabilised_only_if_they_were():
    dying = overrides.set_wounds(begun(), 0, 6)
    assert not Review(dying, 0).written_into(IX).care.stabilised
    assert Review(overrides.set_stabilised(dying, 0, True), 0).written_into(IX).care.stabilised


def test_allied_foes_are_not_reviewed_and_a_rival_hero_is_if_they_have_a_file():
    fight = start.reinforce(begun(), Fighter.model_validate({"side": "heroes", "sheet": {"kind": Foe().kind}}))
    assert aftermath.reviewed(fight) == [0]
    assert aftermath.reviewed(fight, [Known("RIVAL")]) == [0, 1]


def test_a_blades_poison_ends_with_the_fight_and_a_drunk_one_does_not():
    assert Review(overrides.poison(begun(), 0, "black_lily"), 0).unchanged
    drunk = Dose(potion="black_lily", drunk=True)
    sheet = IX.changed(poisons=[Dose(potion="purple_lily"), drunk])
    assert Review(overrides.poison(begun(sheet), 0, "black_lily"), 0).written_into(sheet).poisons == (drunk,)


def beaten():
    return fight_of(hero(name="Ix", wounds=6), row(hero(name="Ek", wounds=7), "heroes"), hero("axe"))


def test_the_killed_the_dying_and_the_taken_are_told_apart():
    fight, captors = beaten(), Plan(foes={"captives": True})
    assert losses(fight, Plan()) == {0: "dying", 1: "killed"}
    assert {loss: EN(names) for loss, names in tally(fight, captors, "heroes").items()} == {
        "killed": "Ek",
        "taken": "Ix",
    }
    assert tally(fight, captors, "foes") == {}
    assert losses(overrides.set_taken(fight, 0, False), captors)[0] == "dying"
    assert losses(overrides.set_taken(overrides.set_taken(fight, 1, True), 0, True), Plan()) == {
        0: "taken",
        1: "killed",
    }


def test_only_the_taken_are_written_as_stabilised():
    fight = beaten()
    written = [Review(fight, 0, loss).written_into(fight.sheets[0]) for loss in ("dying", "taken")]
    assert [(each.wounds, each.care.stabilised) for each in written] == [(6, False), (6, True)]


def test_a_fights_effects_are_not_written():
    assert Review(effects.lay(begun(), [0], "Curse", [Modifier(amount=-3)], 50), 0).unchanged


def test_first_aid_and_brews_are_written_once():
    sheet = hero(wounds=4, brews=[{"potion": "emerald_infusion", "age": 5}, {"potion": "emerald_infusion", "doses": 3}])
    review = Review(first_aid.resolve(effects.drink(begun(sheet), 0, 1), first_aid.attempt(0, 0), 2), 0)
    after = review.written_into(sheet)
    assert (after.care, [brew.doses for brew in after.brews]) == (Care(first_aid=True, infusion=True), [1, 2])
    assert review.written_into(after) == after
    brewed_more = sheet.put(("brews", 1, "doses"), 6)
    assert EN(review.drift(brewed_more)) == "Emerald infusion 4 → 7"
    assert Review(review.counted_from(brewed_more), 0).written_into(brewed_more).brews[1].doses == 5
