from itertools import count
from random import Random

import numpy as np
import pytest

from huun.games.karma.campaign import scene_play
from huun.games.karma.campaign.party import PARTY, SCENES
from huun.games.karma.campaign.steps.aftermath import party_outcomes, write_aftermath
from huun.games.karma.campaign_kind import CAMPAIGN
from huun.games.karma.combat import clock
from huun.games.karma.encounter.start import sprung
from huun.games.karma.forecast.autoplay import play
from huun.games.karma.forecast.evening import ask
from huun.games.karma.forecast.vectorised.chain import Runs
from huun.games.karma.forecast.vectorised.simulate import FATE
from huun.games.karma.rules.profile import profile_of
from huun.games.shared.campaign.evenings import Place, to_play
from support import EN

ADVENTURE = CAMPAIGN.examples(EN)[0]
BEACON = Place(0, 1)


def forecast(campaign, runs):
    return ask(campaign, 0, runs).work_out(lambda _: None)


def by_the_tracker(campaign, shares):
    """Each hero's damage, energy and wear after the steps that a GM takes, and the fates on a lost field."""
    thrown, lost = count(), {}
    for place in to_play(campaign, 0):
        campaign = scene_play.begin(campaign, place)
        if campaign.at(place.path).encounter:
            encounter = SCENES.encounter_of(campaign, place)
            fight = play(
                clock.end_turn(sprung(encounter)),
                encounter.forecast,
                lambda _, dice: sum(int(shares[next(thrown)] * sides) + 1 for sides in dice),
            )
            campaign = campaign.put((*place.path, "encounter", "fight"), fight)
            lost = {one.id: FATE[o.fate] for one, o in party_outcomes(campaign, place) if o.fate in ("taken", "left")}
            campaign = write_aftermath(campaign, place)
            if clock.winner(fight) != "heroes":
                break
        campaign = scene_play.finish(campaign, place)
    return [
        [
            one.damage,
            one.energy_spent,
            *(p.thing.gear.wear if p.thing else 0 for p in (own.armour, own.shield)),
            lost.get(one.id, 0),
        ]
        for one in PARTY.members(campaign)
        for own in (profile_of(one),)
    ]


def test_the_chain_and_the_tracker_end_alike_on_the_same_dice():
    # One heals by the hour, one starts nearly dead, one misses a fight, and the last fight is often lost.
    campaign = ADVENTURE.put(("party", 0, "traits", "fast_regeneration"), 1).put(("party", 2, "damage"), 9)
    campaign = campaign.put(("evenings", 0, "scenes", 3, "absent"), [campaign.party[3].id])
    runs, question = 8, ask(campaign, 0)
    shares, thrown = np.random.default_rng(1).random((runs, 20_000)), np.zeros(runs, int)

    def luck(cast, some):
        def dice(fights, sides):
            faces = (shares[some[fights], thrown[some[fights]]] * sides).astype(np.int32) + (sides > 0)
            thrown[some[fights]] += sides > 0
            return faces

        return np.repeat(np.arange(cast.count)[:, None], len(some), 1), dice

    chain = Runs(question.party, runs, luck)
    chain.play(question.legs, lambda _: None)
    ends = np.array([[*hero.condition, hero.lost] for hero in chain.heroes.values()]).transpose(2, 0, 1).tolist()
    assert ends == [by_the_tracker(campaign, each) for each in shares]
    assert 0 < len(chain.going) < runs


def test_the_ready_made_evening_is_risky_and_breaks_no_rule():
    found = forecast(ADVENTURE, 2000)
    assert 0.1 < found.total.hero_death < 0.25 and found.course.stages[-1].reached > 0.85
    assert not CAMPAIGN.derive(ADVENTURE).notices


def test_a_fight_under_way_goes_on_from_where_it_stands():
    campaign = scene_play.start_fight(scene_play.finish(ADVENTURE, Place(0, 0)), BEACON, Random(1))
    campaign = campaign.put((*BEACON.path, "encounter", "fight", "combatants", 0, "damage"), 99)
    found = forecast(campaign, 50)
    assert found.course.start[0]["dead"] == found.course.stages[0].hero_death == found.total.hero_killed == 1


@pytest.mark.parametrize("path", [("party", 0, "name"), ("party", 1, "story"), (*BEACON.path, "read_aloud")])
def test_typing_leaves_the_question_the_same(path):
    assert ask(ADVENTURE.put(path, "Typed"), 0) == ask(ADVENTURE, 0) != ask(ADVENTURE.put(("party", 0, "damage"), 1), 0)
