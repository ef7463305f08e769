from huun.games.hunger.campaign.scene_play import finish
from huun.games.hunger.campaign.steps.aftermath import write_aftermath
from huun.games.shared.campaign.evenings import Place
from support.parties import FORD, fought, small_campaign


def test_only_the_ten_latest_finished_fights_are_kept_and_any_that_never_reached_the_party():
    unwritten = fought(small_campaign(), [2])
    written = write_aftermath(unwritten, FORD)
    scenes = [each.at(FORD.path).changed(done=True) for each in (unwritten, *[written] * 12)]
    after = finish(written.put(("evenings", 0, "scenes"), scenes), Place(0, 12)).evenings[0].scenes
    assert [scene.fight is not None for scene in after] == [True, False, False, *[True] * 10]
    assert after[1].encounter.fighters == scenes[1].encounter.fighters
