"""The exact forecast against hand calculation, a brute force that shares no code with it, and the table itself."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from huun.core.errors import HuunError
from huun.games.repute.campaign import scene_play
from huun.games.repute.campaign.model import Campaign
from huun.games.repute.campaign_kind import CAMPAIGN
from huun.games.repute.forecast.evening import evening_forecast, least_hindering
from huun.games.repute.rules import harm
from huun.games.shared.campaign.evenings import Place, to_play
from support import EN

FIRST = Place(0, 0)
# The book's lists, by tier.
TIERS = (
    (
        "visibly_wounded sickly withdrawn",
        "troubling_wound lost_grip clouded_mind lingering_illness",
        "suffering maimed immobilised",
    ),
    (
        "air_of_scandal unreliable unpleasant",
        "walking_scandal rogue vile easy_mark",
        "ostracised credit_exhausted pariah",
    ),
)
FORCES = {
    "daring": "troubling_wound",
    "mastery": "lost_grip",
    "society": "walking_scandal",
    "trust": "rogue",
    "kindness": "vile",
}
LOWERS = {"daring": "suffering", "mastery": "maimed", "persuasiveness": "pariah"}
TRACKS = ("health", "reputation")


def campaign(party, *scenes, **keys):
    return Campaign(party=party, evenings=[{"scenes": [{"dangers": dangers} for dangers in scenes]}], **keys)


def forecast(data):
    return evening_forecast(data, to_play(data, 0))


@cache
def choices(track, marked, points):
    """Every set of conditions that so many more points can leave."""
    if not points or "out" in marked:
        return {marked}
    if len(marked) == 4:
        return {marked | {"out"}}
    allowed = set(" ".join(TIERS[track][(0, 1, 1, 2)[len(marked)] :]).split()) - marked
    gravest = set(TIERS[track][2].split())
    legal = (marked | {key} for key in allowed if len(marked) == 3 or gravest - marked - {key})
    return {end for each in legal for end in choices(track, each, points - 1)}


def brute_force(sheet, dangers):
    """The least chance of going out over every way to pick, and then the least expected loss."""

    @cache
    def best(step, health, reputation):
        marked = health | reputation
        if "out" in marked or step == len(dangers):
            return Fraction("out" in marked), Fraction(len(health) + len(reputation))
        danger = dangers[step]
        forced = sum(FORCES.get(kind) in marked for kind in (danger["stat"], *danger["relies_on"]))
        if danger["routine"] and not forced:
            return best(step + 1, health, reputation)
        bonus = sheet["stats"][danger["stat"]] - (LOWERS[danger["stat"]] in marked) - forced - danger["difficulty"]
        totals = (min(a + b + bonus, 9 if "clouded_mind" in marked else 99) for a, b in product(range(1, 7), repeat=2))
        ratings = [danger["rating" if track == danger["track"] else "also"] for track in TRACKS]
        out = lost = 0
        for spared, ways in Counter(9 if total >= 10 else int(total >= 7) for total in totals).items():
            ends = (choices(n, each, max(0, ratings[n] - spared)) for n, each in enumerate((health, reputation)))
            chance, loss = min(best(step + 1, *end) for end in product(*ends))
            out, lost = out + chance * ways / 36, lost + loss * ways / 36
        return out, lost

    return best(0, frozenset(sheet["health"]), frozenset(sheet["reputation"]))


@pytest.mark.parametrize("seed", range(24))
def test_it_agrees_with_a_brute_force_over_every_pick(seed):
    dice = Random(seed)
    sheet = {"stats": {stat: dice.randint(-1, 2) for stat in LOWERS}}
    lost = dice.choice([(0, 3), (3, 0), (1, 3), (2, 2), (3, 1), (2, 3)])
    for n, track in enumerate(TRACKS):
        marked = frozenset()
        sheet[track] = []
        for _ in range(lost[n]):
            (key,) = dice.choice(sorted(choices(n, marked, 1), key=sorted)) - marked
            marked, sheet[track] = marked | {key}, [*sheet[track], key]
    dangers = [
        {
            "track": dice.choice(TRACKS),
            "rating": dice.choice([1, 1, 2]),
            "also": dice.choice([0, 0, 1]),
            "difficulty": dice.randint(-1, 1),
            "stat": dice.choice(list(LOWERS)),
            "relies_on": dice.sample(["society", "trust", "kindness"], dice.randint(0, 2)),
            "routine": dice.random() < 0.25,
        }
        for _ in range(4)
    ]
    (fate,) = forecast(campaign([sheet], dangers[:2], dangers[2:])).end.fates
    loss = sum((5 - left) * share for track in (fate.health, fate.reputation) for left, share in enumerate(track))
    assert (fate.out, loss) == pytest.approx(tuple(map(float, brute_force(sheet, dangers))), abs=1e-12)


def test_one_danger_by_hand():
    """2d6 + 1: 10 ways in 36 to a full success, 16 to a partial one, 10 to a miss."""
    party = [{"stats": {"daring": 2}}, {"stats": {"daring": 2}, "health": ["sickly", "lost_grip"]}, {"health": ["out"]}]
    end = forecast(campaign(party, [{"rating": 3, "also": 1, "difficulty": 1, "stat": "Daring"}])).end
    assert end.fates[0].health == pytest.approx([0, 0, 10 / 36, 16 / 36, 0, 10 / 36])
    assert end.fates[0].reputation == pytest.approx([0, 0, 0, 0, 10 / 36, 26 / 36])
    assert [fate.out for fate in end.fates] == pytest.approx([0, 10 / 36, 1])
    assert end.hero_out == pytest.approx(10 / 36)


def test_a_pick_looks_ahead_to_the_next_scene():
    sheet = {"id": "a", "health": ["sickly", "lingering_illness"]}
    for stat, pick in (("daring", "lost_grip"), ("mastery", "troubling_wound")):
        data = scene_play.roll(campaign([sheet], [{}], [{"stat": stat, "rating": 2}]), FIRST, 0, {"a": 2})
        assert least_hindering(data, FIRST, "a", "health") == pick
        # The point that is owed counts, and leaves 2, which only a miss on the bare dice takes.
        assert forecast(data).end.hero_out == pytest.approx(15 / 36)


def test_playing_out_every_roll_of_a_duel_gives_the_forecast():
    party = [
        {"id": "a", "stats": {"mastery": 2}, "health": ["sickly", "lingering_illness"]},
        {"id": "b", "stats": {"mastery": 1}, "reputation": ["unreliable", "rogue", "vile", "pariah"]},
    ]
    dangers = [
        {"track": "reputation", "stat": "persuasiveness", "relies_on": ["trust"], "routine": True, "against": ["b"]},
        {"stat": "mastery", "also": 1, "opposed": True},
        {"stat": "daring", "rating": 2, "against": ["a"]},
    ]
    anyone, health = [], Counter()

    def play(data, share):
        if (index := scene_play.current(data, FIRST)) is None:
            anyone.append(share * any(map(harm.is_out, data.party)))
            health[harm.points_left(data.party[0], "health")] += share
            return
        cell = next(cell for cell in scene_play.cells_at(data, FIRST, index) if cell.waits)
        throws = {}
        for a, b in product(range(1, 7), repeat=2):
            throws.setdefault(cell.roll.luck.throw(a + b).outcome, []).append(a + b)
        for sums in throws.values():
            after = scene_play.roll(data, FIRST, index, {cell.character.id: sums[0]})
            play(scene_play.pick_for_all(after, FIRST, index, least_hindering), share * len(sums) / 36)

    play(data := campaign(party, dangers), 1)
    end = forecast(data).end
    assert 0.5 < end.hero_out == pytest.approx(sum(anyone))
    assert end.fates[0].health == pytest.approx([health[left] for left in range(6)])


def test_the_ready_made_evening_is_dangerous_only_toward_its_end():
    stages = forecast(CAMPAIGN.examples(EN)[0]).stages
    assert stages[2].hero_out < 0.03 and 0.1 < stages[-1].hero_out < 0.35


def test_an_endless_evening_is_refused():
    with pytest.raises(HuunError):
        forecast(campaign([{}] * 6, [{}] * 200))
