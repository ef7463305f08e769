from pathlib import Path

import pytest

from huun.core.errors import HuunError
from huun.core.identity import Known
from huun.games.hunger.combat import overrides
from huun.games.hunger.encounter.hero_links import link_heroes, write_heroes
from huun.games.hunger.encounter.start import line_up
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.model.hero import Foe
from support import EN, hero

IX, TWIN, BEAST, LOST = map(Path, ("ix.huun", "twin.huun", "beast.huun", "lost.huun"))
FILES = {IX: hero(name="Ix"), TWIN: hero(name="Ix", city="Tikal"), BEAST: Foe(name="Ix")}


def load(path):
    if path not in FILES:
        raise HuunError("unreadable")
    return FILES[path]


def links(library, chosen=(), count=1, side="heroes"):
    """Of so many heroes called Ix, the first with one wound and the second with two."""
    fight = line_up(Encounter(fighters=[Fighter(side=side, count=count, sheet=hero(name="Ix"))]))
    for who in range(count):
        fight = overrides.set_wounds(fight, who, who + 1)
    return link_heroes(
        fight,
        [(Known(name, *identity), path) for name, path, *identity in library],
        lambda review: chosen[review.who] if chosen else None,
        load,
    )


def test_a_hero_is_found_by_name_however_it_is_typed():
    (link,) = links([("Other", TWIN), (" IX ", IX)])
    assert (link.path, link.hero, link.pending) == (IX, FILES[IX], True)


@pytest.mark.parametrize(
    ("library", "count", "trouble", "unfiled"),
    [
        ([], 1, "no hero of this name", True),
        ([("Ix", None)], 1, "never been saved", False),
        ([("Ix", IX), ("Ix", TWIN)], 1, "Several heroes", False),
        ([("Ix", IX)], 2, "Several heroes", False),
        ([("Ix", BEAST)], 1, "beast.huun holds no hero", False),
        ([("Ix", LOST)], 1, "unreadable", False),
    ],
)
def test_nothing_is_guessed(library, count, trouble, unfiled):
    link = links(library, count=count)[0]
    assert trouble in EN(link.trouble)
    assert (link.hero, link.pending, link.unfiled) == (None, False, unfiled)


def test_a_file_chosen_by_hand_wins_over_the_name():
    (link,) = links([("Ix", IX)], [TWIN])
    assert (link.hero.city, link.namesakes) == ("Tikal", (IX,))


def test_a_hero_among_the_foes_is_linked_only_if_the_library_knows_the_name():
    assert links([], side="foes") == []
    assert [link.path for link in links([("Ix", IX)], side="foes")] == [IX]


def test_a_file_takes_one_hero_and_a_failure_holds_up_nobody():
    saved = {}
    chosen = links([], [LOST, IX, IX, TWIN], count=4)
    written, failures = write_heroes(chosen, lambda path, change: saved.update({path: change(load(path)).wounds}))
    assert (written, saved) == ({IX: 1, TWIN: 3}, {IX: 2, TWIN: 4})
    assert list(map(EN, failures)) == ["Ix 1: unreadable", "Ix 3: ix.huun has just taken another hero’s wounds."]
