"""Blows and turns. An untrained tier is a d6; sums are worked out by hand from the book and our rulings."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from huun.core.errors import HuunError
from huun.core.i18n import Translator
from huun.games.karma.combat import actions, attack, checks, choice, clock, intent, log, overrides, standing
from huun.games.karma.combat.blow import Blow, Preview
from huun.games.karma.combat.choice import Choice
from huun.games.karma.combat.dice import dice_of
from huun.games.karma.encounter import aftermath
from huun.games.karma.encounter.players_view import PlayersView
from huun.games.karma.model.encounter import Encounter, Plan
from huun.games.karma.rules.profile import profile
from huun.games.karma.rules.turns import Situation
from support import EN
from support.karma_fights import encounter, opened, sheet

MACE, KNIFE, BOLT = "light_mace.melee", "dagger.throw", "light_crossbow.shoot"
PLAN, THUG = Plan(), sheet("light_mace")


def now(ours, theirs=THUG, strike=MACE, distance=None, **choices):
    return Preview(opened([ours], [theirs], distance=distance), Blow(0, 1, strike, **choices))


def struck(fight, blow, **faces):
    """Any die that is not given is an error."""
    return attack.resolve(fight, blow, lambda purpose, _: faces[purpose])


def doubts(preview):
    return [EN(words) for words in preview.doubts()]


@pytest.mark.parametrize(("declared", "penalty"), [(1, 0), (2, -4), (3, -8), (4, -12)])
def test_each_further_action_is_minus_four_on_all(declared, penalty):
    assert now(THUG, actions=declared).bonus.value == penalty


def test_the_books_faust_rolls_draws_and_shoots_at_minus_eight():
    fight = opened([sheet("light_crossbow")], [THUG]).with_state(0, sheathed=True)
    fight = actions.draw(actions.other_action(actions.declare(fight, 3)))
    shot = Preview(fight, Blow(0, 1, BOLT))
    assert (shot.bonus.value, doubts(shot)) == (-8, [])


@pytest.mark.parametrize(("face", "lost"), [(6, 0), (5, 0), (4, 7 - 2)])
def test_the_books_poison_of_seven_against_immunity_two(face, lost):
    fight = opened([sheet(immunity=2)], [THUG])
    assert checks.resist(fight, 0, "immunity", 7, lambda *_: face).combatants[0].damage == lost


def test_the_order_is_by_initiative_then_agility():
    fight = opened([sheet(initiative=1), sheet(initiative=3)], [sheet(agility=1)])
    assert (clock.order(fight), fight.turn.who) == ([1, 2, 0], 1)


def test_the_odds_are_those_of_counting_every_throw():
    blow = now(sheet("light_mace", strength=1), sheet("leather", defence=1, damage=7), defence="dodge")
    # The dodge is d6 + 1 − 1 for wounds, and damage d6 + 1 − 2 against 3 health.
    throws = [(a > 1 and a + 1 >= max(3, d), h - 1) for a, d, h in product(range(1, 7), repeat=3)]
    assert blow.odds.hit == Fraction(sum(hit for hit, _ in throws), 216)
    assert blow.odds.wounds == Fraction(sum(hit and lost > 0 for hit, lost in throws), 216)
    assert blow.odds.downs == Fraction(sum(hit and lost >= 3 for hit, lost in throws), 216)


def test_a_blow_wounds_wears_the_armour_and_uses_the_defence_until_the_targets_turn():
    fight, blow = opened([THUG], [sheet("leather")]), Blow(0, 1, MACE, "dodge")
    fight = struck(fight, blow, attack=5, defence=5, damage=6)
    target = fight.combatants[1]
    assert (target.damage, target.armour_wear, target.failed) == (6 - 2, 1, ("dodge",))
    assert "This defence is used up for the round." in doubts(Preview(fight, blow))
    fight = clock.end_turn(fight)
    assert standing.defences_left(fight, fight.combatants[1]) == {"dodge": 1, "block": 1}


def test_nobody_with_negative_agility_defends():
    fight = opened([THUG], [sheet(agility=-1)])
    assert not any(standing.defences_left(fight, fight.combatants[1]).values())


@pytest.mark.parametrize(("defence", "lost"), [(5, 0), (6, 3)])
def test_a_counter_strikes_back_when_it_wins_by_four(defence, lost):
    fight = opened([THUG], [sheet("light_mace", skills=["counter"])])
    fight = struck(fight, Blow(0, 1, MACE, "counter"), attack=2, defence=defence, counter=3)
    assert [state.damage for state in fight.combatants] == [lost, 0]


def test_a_mace_can_hurt_through_plate_and_a_fist_cannot():
    plate = sheet("full_plate")
    # A quarter of 4, 5 or 6 is 1.
    assert now(THUG, plate).odds.wounds == Fraction(4, 6) * Fraction(3, 6)
    assert now(THUG, plate, "unarmed.melee").odds.wounds == 0


def test_a_bruise_wears_nothing_and_carries_no_poison():
    fight = opened([sheet({"item": "light_mace", "poison": 9})], [sheet("full_plate")])
    knight = struck(fight, Blow(0, 1, MACE), attack=6, damage=6).combatants[1]
    assert (knight.damage, knight.armour_wear, knight.poisoned) == (1, 0, False)


def test_a_shield_absorbs_only_a_blow_that_it_tried_to_block():
    guard = sheet("light_mace", "heavy_steel_shield")
    assert [now(THUG, guard, defence=kind).absorption.value for kind in ("block", "dodge")] == [2, 0]


def test_the_two_backstabs():
    wary, assassin = sheet("chain_shirt", perception=1), sheet("light_mace", skills=["backstab"])
    plain = now(THUG, wary, backstab="plain", defence="dodge")
    # Only a 6 meets 5 + Perception, and nothing answers it.
    assert (plain.odds.hit, plain.defence) == (Fraction(1, 6), "")
    fight, skilled = opened([assassin], [wary]), Blow(0, 1, MACE, "block", backstab="skilled")
    assert struck(fight, skilled, attack=6, damage=5).combatants[1].damage == 5
    assert struck(fight, skilled, attack=5, defence=2, damage=5).combatants[1].damage == 5 - 4


def test_the_surprised_lose_their_turn_and_defences_for_a_round():
    fight = opened([sheet("light_mace", initiative=5)], [THUG], ambushed="heroes")
    assert fight.turn.who == 1 and not any(standing.defences_left(fight, fight.combatants[0]).values())
    fight = clock.end_turn(fight)
    assert (fight.round, fight.turn.who, fight.combatants[0].sheathed) == (2, 0, True)


def flanked(target, attackers):
    fight = opened([{"sheet": THUG, "count": attackers}], [target])
    return fight.changed(
        combatants=[s.changed(engages=attackers) if s.side == "heroes" else s for s in fight.combatants]
    )


@pytest.mark.parametrize(("attackers", "bonus"), [(1, 0), (2, 2), (3, 2), (4, 4)])
def test_flanking(attackers, bonus):
    assert Preview(flanked(THUG, attackers), Blow(0, attackers, MACE)).bonus.value == bonus


def test_range_aiming_and_reloading():
    fight, shot = opened([sheet("light_crossbow")], [THUG], distance=161), Blow(0, 1, BOLT)
    # Its range is 80 ft.
    assert Preview(fight, shot).bonus.value == -4
    fight = clock.end_turn(actions.aim(fight))
    assert Preview(fight, shot).bonus.value == 0
    fight = struck(fight, shot, attack=1)
    assert "It is not loaded." in doubts(Preview(fight, shot))
    assert actions.reload(fight, 0).combatants[0].unloaded == ()


def test_a_power_costs_energy_and_will_meets_it_in_place_of_armour():
    mage = sheet(skills=["magic"], energy=3, powers=[{"energy": 2, "resisted": "will"}])
    fight, spell = opened([mage], [sheet("full_plate", will=1)]), Blow(0, 1, "power.1")
    fight = struck(fight, spell, attack=6, defence=2, damage=4)
    assert (fight.combatants[0].energy_spent, fight.combatants[1].damage) == (2, 4 - 1)
    assert "Not enough energy." in doubts(Preview(fight, spell))


def test_a_long_spear_meets_one_who_closes():
    fight = actions.move(opened([THUG], [sheet("long_spear")], distance=30), 1)
    assert intent.offered(fight, PLAN).blow.who == 1


def pair(*traits):
    return sheet("light_mace", {"item": "dagger", "off_hand": True}, traits=traits)


def dodge_in_plate(*traits):
    return now(THUG, sheet("full_plate", traits=traits), defence="dodge").their_bonus.value


def with_gift(*traits, **keys):
    return now(sheet(skills=["magic"], powers=[{}], traits=traits, **keys), strike="power.1").damage.value


def knives(*traits):
    fight = opened([sheet({"item": "dagger", "count": 9}, agility=3, strength=2, traits=traits)], [THUG], distance=20)
    first = Blow(0, 1, KNIFE)
    return Preview(fight, first).damage.value, Preview(struck(fight, first, attack=1), first).cost


def with_intuition(*traits):
    fight = opened([sheet(skills=["repair"], traits=traits)], [THUG])
    return checks.preview(fight, 0, "skill.repair", Situation(intuition=True)).extra_dice


def on_guard(*traits):
    fight = flanked(sheet(traits=traits), 2)
    blow = Preview(fight.with_state(2, total_defence=bool(traits)), Blow(0, 2, MACE, "dodge"))
    return blow.bonus.value, blow.their_bonus.value


def ambushed(*traits):
    return opened([sheet("light_mace", traits=traits)], [THUG], ambushed="heroes").combatants[0]


def offered(ours, theirs=THUG):
    return intent.offered(opened([ours], [theirs]), PLAN).blow


# What a fight makes of a sheet with the given traits; then its value without the trait, and with it.
ADVANTAGES = {
    "adrenaline": (lambda *t: offered(sheet("light_mace", damage=5, traits=t)).adrenaline, False, True),
    "power_strike": (
        lambda *t: offered(sheet("light_mace", attack=3, traits=t), sheet("chainmail")).power > 0,
        False,
        True,
    ),
    "intuition": (with_intuition, (), (6,)),
    "deadly_strike": (lambda *t: now(sheet("light_mace", traits=t)).dice["damage"], (6,), (6, 6)),
    "fencing": (lambda *t: now(sheet("light_mace", agility=2, traits=t)).bonus.value, 0, 2),
    "total_defence": (on_guard, (2, 0), (0, 2)),
    "combat_reflexes": (lambda *t: now(THUG, sheet(agility=3, traits=t)).other.defences["dodge"].per_round, 1, 3),
    "alertness": (
        lambda *t: (ambushed(*t).surprised, now(THUG, sheet(traits=t), backstab="plain").backstab),
        (True, "plain"),
        (False, ""),
    ),
    "biotic_gift": (lambda *t: with_gift(*t, biotics=2) - with_gift(biotics=2), 0, 2),
    "tech_gift": (lambda *t: with_gift(*t, technos=2) - with_gift(technos=2), 0, 2),
    "combat_experience": (
        lambda *t: (
            now(sheet("light_mace", traits=t), actions=2).bonus.value,
            standing.flank_bonus(flanked(sheet(traits=t), 4), 0, 4),
        ),
        (-4, 4),
        (-2, 0),
    ),
    "quick_draw": (lambda *t: actions.draw(opened([sheet("light_mace", traits=t)], [THUG])).turn.spent, 1, 0),
    "marksman": (lambda *t: now(sheet("light_crossbow", traits=t), strike=BOLT).bonus.value, 0, 2),
    "thrower": (knives, (0, 1), (2, 0)),
    "ambidexterity": (lambda *t: now(pair(*t), strike="dagger.melee").bonus.value, -4, -2),
    "two_weapons": (lambda *t: now(pair(*t), strike="dagger.melee").bonus.value, -4, -2),
    "two_weapon_defence": (lambda *t: now(THUG, pair(*t), defence="block").their_bonus.value, 0, 1),
    "armour_training_heavy": (dodge_in_plate, -6, -3),
    "armour_mastery_heavy": (lambda *t: dodge_in_plate("armour_training_heavy", *t), -3, 0),
}


@pytest.mark.parametrize("trait", ADVANTAGES)
def test_an_advantage_works_in_a_fight(trait):
    effect, without, with_it = ADVANTAGES[trait]
    assert (effect(), effect(trait)) == (without, with_it)


def test_adrenaline_comes_back_with_each_turn():
    fight = opened([sheet("light_mace", damage=5, traits=["adrenaline"])], [THUG])
    fight = struck(fight, intent.offered(fight, PLAN).blow, attack=1, extra=1, defence=1)
    assert not intent.blow_at(fight, PLAN, 0, 1, profile(fight, fight.combatants[0]).riposte).adrenaline
    assert intent.offered(clock.end_turn(clock.end_turn(fight)), PLAN).blow.adrenaline


def test_a_face_that_the_die_lacks_is_refused():
    with pytest.raises(HuunError, match="from 1 to 6, not 7"):
        attack.resolve(opened([THUG], [THUG]), Blow(0, 1, MACE), dice_of(Random(1), {"attack": 7}))


def test_the_gms_choices_replace_the_tactics_and_a_spent_turn_passes_on():
    fight = opened([THUG], [THUG, sheet("leather")])
    blow = choice.preview(fight, PLAN, intent.offered(fight, PLAN), Choice(whom=2, defence="", actions=2)).blow
    assert (blow.whom, blow.defence, blow.actions) == (2, "", 2)
    turns = [(fight := choice.acted(fight, PLAN, 0, lambda f: struck(f, blow, attack=1))).turn.who for _ in range(2)]
    assert turns == [0, 1]


def test_the_turn_passes_on_when_whoever_has_it_falls():
    assert overrides.override(opened([THUG, THUG], [THUG]), 0, damage=10).turn.who == 1


def test_the_aftermath_adds_wounds_wear_and_one_progress_to_a_sheet_that_has_changed():
    fight = opened([sheet("light_mace", "leather", damage=1)], [THUG])
    for _ in range(2):
        fight = struck(fight, Blow(0, 1, MACE), attack=1)
    fight = struck(fight, Blow(1, 0, MACE), attack=6, damage=5)
    after = aftermath.written_back(fight.sheets[0].changed(damage=2), aftermath.outcome(fight, PLAN, 0))
    assert (after.damage, after.gear[1].wear, after.skills[0].progress) == (2 + 5 - 2, 1, 1)


def test_the_players_learn_nothing_of_a_hidden_foe_nor_a_foes_health():
    def scene(*foes):
        fight = opened([THUG], foes)
        return PlayersView(encounter([THUG], foes).changed(fight=fight)).scene()

    assert scene(THUG, {"sheet": sheet(initiative=5), "hidden": True}) == scene(THUG)
    assert [token.health for token in scene(THUG).tokens] == [(10, 10), None]


def test_a_played_fight_is_saved_whole_and_told_in_russian():
    fight, dice = opened([THUG], [THUG], distance=40), dice_of(Random(1))
    while not clock.is_over(fight):
        fight = choice.play_turn(fight, PLAN, dice)
    whole = Encounter(fight=fight)
    assert Encounter.model_validate_json(whole.model_dump_json()) == whole
    lines = [Translator("ru")(log.told(fight, event)[0]) for event in fight.log]
    assert all(lines) and not any("a" <= letter <= "z" for letter in "".join(lines))
