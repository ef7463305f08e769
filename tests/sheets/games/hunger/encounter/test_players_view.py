"""Players learn nothing hidden."""

from random import Random

import pypdfium2
import pytest

from huun.games.hunger.combat import clock, overrides, squads
from huun.games.hunger.encounter.players_view import PlayersView
from huun.games.hunger.encounter.start import open_fight, reinforce
from huun.games.hunger.encounter.tokens import all_tokens
from huun.games.hunger.model.encounter import Encounter
from support import EN, hero, printed
from support.fights import fight_of, row
from support.namesakes import any_row

HERO, SPEARMAN = hero("axe", name="Hero"), hero("spear", name="Spearman")


def scene(fight):
    return PlayersView(Encounter(fight=fight)).scene()


def marks(fight):
    return [token.mark for token in scene(fight).tokens]


def revealed(fight, who):
    return overrides.override(fight, who, lambda state: state.changed(hidden=False))


def test_whoever_comes_into_sight_takes_the_next_number_for_the_gm_too():
    fight = reinforce(fight_of(HERO, row(SPEARMAN, count=2), row(SPEARMAN, count=3, hidden=True)), row(SPEARMAN))
    assert marks(fight) == ["H", "S1", "S2", "S3"]
    fight = revealed(revealed(fight, 5), 3)
    assert marks(fight) == ["H", "S1", "S2", "S5", "S4", "S3"]
    assert [token.mark for token in all_tokens(fight)] == ["H", "S1", "S2", "S5", "S6", "S4", "S3"]


def test_a_gap_in_a_saved_fight_is_closed():
    fight = fight_of(HERO, row(SPEARMAN, count=3), row(SPEARMAN, count=3, hidden=True))
    assert marks(fight.put(("combatants", 3, "number"), 7)) == ["H", "S1", "S2", "S3"]


def test_the_others_keep_their_numbers_when_one_flees():
    fight = overrides.set_gone(fight_of(HERO, row(SPEARMAN, count=3)), 2, "fled")
    assert marks(fight) == ["H", "S1", "S3"]
    assert PlayersView(Encounter(fight=fight)).groups(as_it_stands=True)[1].numbers == (1, 3)


def test_the_next_round_shows_while_a_hidden_foe_acts_last():
    fight = fight_of(HERO, SPEARMAN, row(SPEARMAN, hidden=True), at=(9, 9, 7))
    fight = clock.advance(clock.spend(clock.spend(fight, 0, 6), 1, 6))
    assert (fight.round, clock.acting(fight), scene(fight).round) == (1, (2,), 2)
    assert [(EN(token.name), token.acting) for token in scene(fight).tokens] == [("Hero", True), ("Spearman", True)]


def test_of_a_foes_wounds_only_the_zone_is_seen():
    def wounded(who):
        return {scene(overrides.set_wounds(fight_of(HERO, SPEARMAN), who, n)).tokens[who].wounds for n in (1, 2)}

    assert (wounded(0), wounded(1)) == ({1, 2}, {1})


def test_a_wave_appears_in_its_round_with_the_next_numbers():
    fight = fight_of(HERO, row(SPEARMAN, arrives=3), row(SPEARMAN, count=2, arrives=2), SPEARMAN)
    seen = [marks(fight), *(marks(fight := clock.next_round(fight)) for _ in range(2))]
    assert seen == [["H", "S"], ["H", "S2", "S3", "S1"], ["H", "S4", "S2", "S3", "S1"]]


def test_a_wave_that_is_brought_forward_keeps_the_number_it_came_in_with():
    fight = fight_of(HERO, SPEARMAN, row(SPEARMAN, arrives=2), row(SPEARMAN, arrives=3))
    fight = overrides.override(fight, 3, lambda state: state.changed(arrives=1))
    assert (marks(fight), marks(clock.next_round(fight))) == (["H", "S1", "S2"], ["H", "S1", "S3", "S2"])


def in_sight(fight):
    return [n for n, state in enumerate(fight.combatants) if not state.hidden and state.arrives <= fight.round]


def hidden_turns(fight):
    """The fight after each action of the hidden, who touch nobody, until somebody in sight is to act."""
    while not fight.phase and (lurking := [n for n in clock.acting(fight) if fight.combatants[n].hidden]):
        yield (fight := clock.advance(clock.spend(fight, lurking[0], 6)))


def played(fight, dice, tied):
    """One step that depends only on the dice and on those in sight."""
    deed, seen = dice.random(), in_sight(fight)
    # By the rules a newcomer waits for the end of a tie, whoever began it.
    if deed < 0.2 and not tied:
        return reinforce(fight, any_row(dice))
    if deed < 0.3:
        return overrides.set_wounds(fight, dice.choice(seen), dice.randint(0, 5))
    if fight.phase:
        return squads.next_phase(fight)
    who = dice.choice([n for n in clock.acting(fight) if n in seen])
    return clock.pass_turn(fight, who) if deed < 0.5 else clock.spend(fight, who, dice.choice((3, 6)))


def with_and_without_secrets(seed):
    """Pairs of encounters, step by step, that players must not be able to tell apart."""
    dice = Random(seed)
    rows = [any_row(dice, "heroes"), *(any_row(dice) for _ in range(dice.randint(1, 3)))]
    bare = Encounter(fighters=rows, squads=seed % 5 == 4)
    for _ in range(dice.randint(1, 4)):
        # The hidden may come in during the test; the other waves are still on their way at its end.
        veil = dice.choice(({"hidden": True, "arrives": dice.randint(1, 3)}, {"arrives": dice.randint(20, 22)}))
        late = any_row(dice, dice.choice(("heroes", "foes")), leader=dice.random() < 0.3, **veil)
        rows.insert(dice.randint(0, len(rows)), late.put(("sheet", "notes"), "Traitor"))
    full = bare.changed(name="Ambush by the traitor priest", notes="They flee at dawn", fighters=rows)
    full = full.put(("forecast", "heroes", "morale"), "break").put(("forecast", "foes", "captives"), True)
    yield bare, full
    plain, secret = open_fight(bare), open_fight(full)
    for _ in range(14):
        states = [secret, *hidden_turns(secret)]
        yield from ((bare.changed(fight=plain), full.changed(fight=state)) for state in states)
        step, tied = dice.random(), states[-1].moment is not None
        plain, secret = (clock.advance(played(fight, Random(step), tied)) for fight in (plain, states[-1]))
        if dice.random() < 0.1:
            secret = reinforce(secret, any_row(dice, hidden=True))


@pytest.mark.parametrize("seed", range(30))
def test_secrets_change_nothing_in_the_view(seed):
    for pair in with_and_without_secrets(seed):
        bare, full = map(PlayersView, pair)
        assert full.scene() == bare.scene()
        assert all(full.groups(as_it_stands=now) == bare.groups(as_it_stands=now) for now in (False, True))


@pytest.mark.parametrize("seed", range(4))
def test_secrets_change_no_byte_of_the_handout(seed):
    *_, pair = with_and_without_secrets(seed)
    parts = ("tokens", "monitor", "party", "sheets")
    bare, full = (printed(encounter, handout=True, parts=parts, as_it_stands=bool(seed % 2)) for encounter in pair)
    assert full.data == bare.data and "NAME TOKENS" in full.text and "traitor" not in full.text.lower()
    assert pypdfium2.PdfDocument(full.data).get_metadata_value("Title") == "For the players"


def test_a_hidden_row_added_during_the_fight_takes_nothing_from_a_hero():
    rows = [row(HERO.changed(story="Born at the ford"), "heroes"), row(SPEARMAN)]
    plan = Encounter(fighters=[row(HERO.changed(story="An impostor"), hidden=True), *rows])
    groups = PlayersView(plan.changed(fight=open_fight(Encounter(fighters=rows)))).groups(as_it_stands=True)
    assert [group.sheet.story for group in groups] == ["Born at the ford", ""]
