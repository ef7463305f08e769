"""An evening's forecast, against the tracker's engine and the party's own steps."""

from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest

from huun.core.i18n import Translator
from huun.games.hunger.campaign import scene_play
from huun.games.hunger.campaign.scene_encounter import encounter_of
from huun.games.hunger.campaign.steps.aftermath import write_aftermath
from huun.games.hunger.campaign_kind import CAMPAIGN
from huun.games.hunger.combat import clock
from huun.games.hunger.encounter.start import open_fight
from huun.games.hunger.forecast import requests as lone
from huun.games.hunger.forecast.evening import chain, requests, wording
from huun.games.hunger.model.campaign import Campaign
from huun.games.shared.campaign.evenings import Place
from support import hero
from support.same_dice import Luck, fast_path_with, tracked_with

# Near the healers' ratings, so that their wounds decide.
HEALERS_DICE = (20, 10, 1, 9, 11)
# Reacting wisely weighs fighters as the forecast starts, which is the same for all its runs.
TACTICS = {"heroes": {"react": "always", "morale": "break"}, "foes": {"react": "always", "morale": "stand"}}
BLESSED = [{"lasts": "days", "days": 2, "modifiers": [{"amount": 2}]}, {"modifiers": [{"amount": 1}]}]
CLEAVER = hero("macuahuitl", skills={"melee": 3}, adjustments=[{"target": "damage", "amount": 2}])
PARTY = (
    hero("macuahuitl", "euatl", id="a", name="Ana", skills={"melee": 3}, effects=BLESSED),
    hero("axe", "ichcahuipilli", id="b", name="Ben", skills={"melee": 3}, wounds=1),
    hero("spear", "ichcahuipilli", id="c", name="Chen", skills={"melee": 2}),
)


def fight(foe, count=1, aim="best", **keys):
    plan = TACTICS | {"foes": TACTICS["foes"] | {"aim": aim}}
    return {"fighters": [{"count": count, "sheet": foe}], "forecast": plan, **keys}


def campaign_of(*scenes, party=PARTY, **keys):
    return Campaign.model_validate({"party": party, "evenings": [{"scenes": scenes}], **keys})


def forecast(campaign, runs=300):
    return requests.ask(campaign, 0, runs).work_out(lambda _: None)


def _luck_of(luck, kept):
    """The tracker's fight has no place for the dead."""
    lots = luck.target_lots[:, kept][..., kept]
    return SimpleNamespace(rolls=luck.rolls[:, kept], priorities=luck.priorities[:, kept], target_lots=lots)


def _tracked(campaign, place, cast, luck, number):
    """A scene that has begun, as a GM runs it: the campaign afterwards, whether the fight was won, and its blows."""
    start, plan = open_fight(encounter := encounter_of(campaign, place)), encounter.forecast
    there = {sheet.id for sheet in start.sheets}
    kept = [n for n, state in enumerate(cast.fight.combatants) if cast.fight.sheets[state.sheet].id in there]
    end, struck = tracked_with(_luck_of(luck, kept), number, start, plan)
    blows = {kept[n]: [(when, kept[whom], target) for when, whom, target in own] for n, own in enumerate(struck) if own}
    campaign = write_aftermath(campaign.put((*place.path, "encounter", "fight"), end), place)
    return scene_play.finish(campaign, place), clock.winner(end) == "heroes", blows


def _state(campaign, one):
    if one.id in campaign.captives:
        return "taken"
    if one.wounds == 6 and not one.care.stabilised:
        return "left"
    return ("unhurt", "light", "light", "light", "heavy", "heavy", "dying", "dead")[one.wounds]


def played_alike(monkeypatch, count, *scenes, **keys):
    """On the same dice, blow for blow. It gives the heroes as they entered each later scene, to show what was tried."""
    campaign = campaign_of(*scenes, **keys)
    fights, play_out = [], chain.play_out

    def rigged(cast, field, dice, progress):
        luck = Luck(cast.size, field.count, len(fights) + 1)
        field.priority = luck.priorities.T.astype(np.float32, order="C")
        with fast_path_with(luck) as struck:
            fights.append((cast, luck, struck))
            yield from play_out(cast, field, dice, progress)

    monkeypatch.setattr(chain, "play_out", rigged)
    monkeypatch.setattr(chain, "healers_dice", lambda _, count: np.resize(HEALERS_DICE, count))
    found, runs, going, entered = forecast(campaign, count), [campaign] * count, list(range(count)), []
    for scene, (stage, (cast, luck, struck)) in enumerate(zip(found.course.stages, fights, strict=True)):
        assert stage.reached == len(going) / count
        for number, run in enumerate(list(going)):
            runs[run] = scene_play.begin(runs[run], Place(0, scene), HEALERS_DICE[number % len(HEALERS_DICE)])
            entered += runs[run].party if scene else ()
            runs[run], won, blows = _tracked(runs[run], Place(0, scene), cast, luck, number)
            assert blows == {who: own for who, own in enumerate(struck[number]) if own}, (scene, run)
            going = going if won else [other for other in going if other != run]
        states = [[_state(run, one) for one in run.party] for run in runs]
        assert stage.hero_death == sum(bool({"dead", "left"} & set(each)) for each in states) / count
        for shares, own in zip(stage.heroes, zip(*states, strict=True), strict=True):
            assert {key: round(share * count) for key, share in shares.items() if share > 1e-9} == Counter(own)
    assert found.total.heroes_win == len(going) / count
    return entered


def test_wounds_deaths_blessings_and_rests_carry_on_as_in_the_tracker(monkeypatch):
    entered = played_alike(
        monkeypatch,
        24,
        {"encounter": fight(CLEAVER, 2, "limbs", ambushed="heroes")},
        {"encounter": fight(hero("axe", tactics={"captives": True}), 2, "torso"), "absent": ["c"]},
        {"encounter": fight(CLEAVER, 2, distance=10), "days": 6},
    )
    assert {6, 7} <= {one.wounds for one in entered}


def test_lost_limbs_carry_on_as_in_the_tracker(monkeypatch):
    scenes = ({"encounter": fight(CLEAVER, 2, "limbs", ambushed="heroes"), "days": days} for days in (0, 30))
    party = [hero("macuahuitl", "wooden_shield", "ichcahuipilli", id=key, skills={"melee": 3}) for key in "abcd"]
    assert any(one.lost_limbs and not one.wounds for one in played_alike(monkeypatch, 12, *scenes, party=party))


def test_the_best_healer_rolls_as_in_the_tracker(monkeypatch):
    party = [hero("axe", id="a", wounds=3), hero("axe", id="b", skills={"healing": 1}, wounds=2)]
    entered = played_alike(
        monkeypatch, 5, *({"encounter": fight(hero()), "days": days} for days in (1, 2)), party=party
    )
    assert len({one.wounds for one in entered if one.id == "a"}) > 1


def test_wear_and_spent_poison_carry_on_as_in_the_tracker(monkeypatch):
    gear = [
        {"item": "knife", "poison": "black_lily"},
        {"item": "wicker_shield", "slot": "hands", "wear": 3},
        {"item": "ichcahuipilli"},
    ]
    # A hero blocks only if they cannot dodge and are not tied with the attacker.
    quick = hero("axe", skills={"melee": 3}, adjustments=[{"target": "initiative", "amount": 1}])
    party = [hero(id="a", gear=gear, skills={"melee": 3}, lost_limbs=["left_leg"])]
    scene = {"encounter": fight(quick, 1, "torso"), "days": 1}
    entered = played_alike(monkeypatch, 24, scene, scene, scene, party=party)
    assert len({one.gear[1].wear for one in entered}) > 2 and any(not one.gear[0].poison for one in entered)


def test_the_first_adventures_fights_go_as_in_the_tracker(monkeypatch):
    (adventure,) = CAMPAIGN.examples(Translator("en"))
    _, road, _, stair, jar = adventure.evenings[0].scenes
    assert any(one.wounds for one in played_alike(monkeypatch, 5, road, stair, jar, party=adventure.party))


def test_one_who_was_stabilised_outlives_a_lost_fight_as_in_the_tracker(monkeypatch):
    party = [hero(id="a", wounds=6, care={"stabilised": True}), hero("axe", id="b")]
    played_alike(monkeypatch, 6, {"encounter": fight(CLEAVER, 2)}, party=party)


@pytest.mark.parametrize(
    ("wounds", "days", "state"),
    [(6, 5, "dying"), (6, 6, "heavy"), (6, 11, "heavy"), (6, 15, "light"), (6, 21, "unhurt")],
)
def test_with_no_healer_from_n_wounds_to_one_fewer_takes_n_days(wounds, days, state):
    found = forecast(campaign_of({"days": days}, party=[hero(wounds=wounds)]), 5)
    assert found.course.stages[0].heroes[0][state] == found.total.heroes_win == 1


@pytest.mark.parametrize(("wounds", "mended"), [(0, 0.65), (2, 0.55), (5, 0.5), (6, 0.5)])
def test_the_best_healer_as_they_stand_rolls_for_a_rest(wounds, mended):
    # Rank 3 gives 13, less 1 for each wound; the untrained have 10. Any success takes a day off the sixth wound's six.
    party = [hero(wounds=6), hero(), hero(skills={"healing": 3}, wounds=wounds)]
    found = forecast(campaign_of({"days": 5}, party=party), 10_000)
    assert 1 - found.course.stages[0].heroes[0]["dying"] == pytest.approx(mended, abs=0.015)


def test_it_starts_from_what_has_happened():
    brute = fight(hero("axe"))
    party = (PARTY[0].changed(wounds=3), PARTY[1].changed(wounds=7), PARTY[2])
    campaign = campaign_of(
        {"encounter": brute, "done": True}, {"encounter": brute, "days": 9}, party=party, captives=["c"]
    )
    place = Place(0, 1)
    start = open_fight(encounter_of(campaign, place)).put(("combatants", 0, "body", "wounds"), 5)
    campaign = campaign.put((*place.path, "encounter", "fight"), start)
    found, alone = forecast(campaign), lone.ask(encounter_of(campaign, place), 300, running=True).work_out(float)
    assert found.course.start[0]["heavy"] == 1 and [stage.days for stage in found.course.stages] == [0]
    assert (found.total.hero_death, found.total.heroes_win) == (alone.hero_death, alone.heroes_win)
    assert " ".join(map(Translator("en"), wording.starting_point(campaign, 0))).endswith(
        "played: 1. “Unnamed scene” goes on from round 1. Dead or captive, and so not counted: Ben, Chen."
    )
    assert not requests.ask(write_aftermath(campaign, place), 0).worth_asking


def test_typing_a_name_or_a_note_leaves_it_the_same_question():
    campaign = campaign_of({"encounter": fight(hero("axe"))})
    typed = (
        campaign.put((*Place(0, 0).path, "name"), "Ford")
        .put(("party", 0, "name"), "Ix")
        .put(("party", 1, "notes"), "?")
    )
    assert (
        requests.ask(typed, 0) == requests.ask(campaign, 0) != requests.ask(campaign.put(("party", 0, "wounds"), 1), 0)
    )
