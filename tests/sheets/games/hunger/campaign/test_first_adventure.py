"""The ready-made evening."""

import pytest

from huun.games.hunger.campaign.scene_encounter import encounter_of
from huun.games.hunger.campaign_kind import CAMPAIGN
from huun.games.hunger.encounter_kind import ENCOUNTER
from huun.games.hunger.forecast.evening import requests
from huun.games.shared.campaign.evenings import to_play
from huun.games.shared.questions import ANSWERS
from support import EN, RU

(ADVENTURE,) = CAMPAIGN.examples(EN)


@pytest.mark.parametrize(("say", "label"), [(EN, "Ours, not from the book."), (RU, "Наше, не из книги.")])
def test_it_is_labelled_as_ours_and_breaks_no_rule(say, label):
    (adventure,) = CAMPAIGN.examples(say)
    view = CAMPAIGN.derive(adventure)
    assert label in adventure.notes and view.notices == ()
    assert len({hero.id for hero in adventure.party} - {""}) == 4
    assert [hero["points_spent"] for hero in CAMPAIGN.as_json(view)["party"]] == [18] * 4
    fights = [encounter_of(adventure, place) for place in to_play(adventure, 0) if adventure.at(place.path).encounter]
    assert [ENCOUNTER.derive(fight).notices for fight in fights] == [()] * 3


def test_the_evening_kills_a_hero_in_10_to_25_runs_of_100_and_every_fight_has_its_share():
    found = ANSWERS.now(requests.ask(ADVENTURE, 0, 2000))
    assert 0.10 < found.total.hero_death < 0.25
    road, stair, jar = (stage.hero_death for stage in found.course.stages if stage.fight)
    assert 0 < road < stair - road < jar - stair
    # As its notes warn.
    giftless = ADVENTURE.changed(party=[hero.changed(gifts=()) for hero in ADVENTURE.party])
    assert 2.5 < ANSWERS.now(requests.ask(giftless, 0, 1000)).total.hero_death / found.total.hero_death < 3.9
