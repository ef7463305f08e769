"""An evening's forecast, against the tracker's engine and the party's own steps."""

from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest

from huun.core.i18n import Translator
from huun.games.hunger.campaign.scene_encounter import encounter_of
from huun.games.hunger.campaign.steps.aftermath import write_aftermath
from huun.games.hunger.campaign.steps.time import end_scene, pass_days
from huun.games.hunger.combat import clock
from huun.games.hunger.encounter.start import open_fight
from huun.games.hunger.forecast import requests as lone
from huun.games.hunger.forecast.evening import chain, requests, wording
from huun.games.hunger.model.campaign import Campaign
from huun.games.shared.campaign.evenings import Place
from support import hero
from support.same_dice import Luck, fast_path_with, tracked_with

RUNS, IDS = 14, ("a", "b", "c")
# Reacting wisely weighs fighters as the forecast starts, which is the same for all its runs.
TACTICS = {"heroes": {"react": "always", "morale": "break"}, "foes": {"react": "always", "morale": "stand"}}
FRAYED = [{"item": "macuahuitl"}, {"item": "wicker_shield", "wear": 3}, {"item": "euatl", "wear": 2}]
BLESSED = [{"lasts": "days", "days": 2, "modifiers": [{"amount": 2}]}, {"modifiers": [{"amount": 1}]}]
PARTY = (
    hero(id="a", name="Ana", gear=FRAYED, skills={"melee": 3}, effects=BLESSED),
    hero(
        id="b",
        name="Ben",
        gear=[{"item": "axe", "poison": "black_lily"}, {"item": "ichcahuipilli"}],
        skills={"melee": 3},
        wounds=1,
    ),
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
    """The scene as a GM runs it: the campaign afterwards, whether the fight was won, and its blows."""
    campaign = pass_days(campaign, IDS, campaign.at(place.path).days)
    start, plan = open_fight(encounter := encounter_of(campaign, place)), encounter.forecast
    there = {sheet.id for sheet in start.sheets}
    kept = [n for n, state in enumerate(cast.fight.combatants) if cast.fight.sheets[state.sheet].id in there]
    end, struck = tracked_with(_luck_of(luck, kept), number, start, plan)
    blows = {kept[n]: [(when, kept[whom], target) for when, whom, target in own] for n, own in enumerate(struck) if own}
    campaign = write_aftermath(campaign.put((*place.path, "encounter", "fight"), end), place)
    return end_scene(campaign, IDS), clock.winner(end) == "heroes", blows


def _state(campaign, one):
    if one.id in campaign.captives:
        return "taken"
    if one.wounds == 6 and not one.care.stabilised:
        return "left"
    return ("unhurt", "light", "light", "light", "heavy", "heavy", "dying", "dead")[one.wounds]


def test_with_the_same_dice_the_tracker_and_the_party_steps_play_the_same_evenings(monkeypatch):
    cleaver, captor = (
        hero("macuahuitl", skills={"melee": 3}, adjustments=[{"target": "damage", "amount": 2}]),
        hero("axe", tactics={"captives": True}),
    )
    campaign = campaign_of(
        {"encounter": fight(cleaver, 2, "limbs", ambushed="heroes")},
        {"encounter": fight(captor, 2, "torso"), "absent": ["c"]},
        {"encounter": fight(cleaver, 2, distance=10), "days": 6},
    )
    fights, play_out = [], chain.play_out

    def rigged(cast, field, dice, progress):
        luck = Luck(cast.size, field.count, len(fights) + 1)
        field.priority = luck.priorities.T.astype(np.float32, order="C")
        with fast_path_with(luck) as struck:
            fights.append((cast, luck, struck))
            yield from play_out(cast, field, dice, progress)

    monkeypatch.setattr(chain, "play_out", rigged)
    found, runs, going, entered = forecast(campaign, RUNS), [campaign] * RUNS, list(range(RUNS)), []
    for scene, (stage, (cast, luck, struck)) in enumerate(zip(found.course.stages, fights, strict=True)):
        assert stage.reached == len(going) / RUNS
        for number, run in enumerate(list(going)):
            entered += pass_days(runs[run], IDS, stage.days).party if scene else ()
            runs[run], won, blows = _tracked(runs[run], Place(0, scene), cast, luck, number)
            assert blows == {who: own for who, own in enumerate(struck[number]) if own}, (scene, run)
            going = going if won else [other for other in going if other != run]
        states = [[_state(run, one) for one in run.party] for run in runs]
        assert stage.hero_death == sum(bool({"dead", "left"} & set(each)) for each in states) / RUNS
        for shares, own in zip(stage.heroes, zip(*states, strict=True), strict=True):
            assert {key: round(share * RUNS) for key, share in shares.items() if share > 1e-9} == Counter(own)
    assert found.total.heroes_win == len(going) / RUNS
    # Or the comparison would have proved little.
    assert {6, 7} <= {one.wounds for one in entered} and 0 < len(going) < RUNS
    assert any(one.lost_limbs and one.wounds < 6 for one in entered)
    assert any(one.id == "a" and one.gear[2].wear > 2 for one in entered)
    assert {one.gear[0].poison for one in entered if one.id == "b"} == {"", "black_lily"}


@pytest.mark.parametrize(
    ("wounds", "days", "state"), [(6, 5, "dying"), (6, 6, "heavy"), (6, 21, "unhurt"), (4, 4, "light")]
)
def test_from_n_wounds_to_one_fewer_takes_n_days(wounds, days, state):
    found = forecast(campaign_of({"days": days}, party=[hero(wounds=wounds)]), 5)
    assert found.course.stages[0].heroes[0][state] == found.total.heroes_win == 1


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
