"""A GM runs a fight in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox

from huun.games.hunger.combat import clock
from huun.storage import files
from huun_desktop.games.shared.encounter.kit import AFTERMATH_PAGE
from support.fight_table import (
    AMBUSH,
    SPEARMEN,
    begin,
    fight_on,
    fighter,
    initiatives,
    main_button,
    shown,
    throw,
    wounds,
)

START = [2, 1, 2, 3, 9, 9, 9, 9, 9, 8]
DUEL = AMBUSH.changed(fighters=[AMBUSH.fighters[3], AMBUSH.fighters[SPEARMEN].changed(count=1)])


def test_a_plain_attack_takes_two_clicks_and_is_one_step(launch):
    app = begin(launch)
    before = app.data
    assert initiatives(app) == START
    app.click("Яш-Шукуб")
    app.click("Attack")
    blow = next(event for event in app.data.fight.log if event.what == "attack")
    assert (blow.who, blow.whom, blow.spot, fighter(app, 4).initiative) == (4, 3, "torso", 3)
    after = app.data
    app.press("Ctrl+Z")
    assert app.data == before
    app.press("Ctrl+Y")
    assert app.data == after


@pytest.mark.parametrize(("die", "dealt"), [(20, 0), (5, 4), (1, 6)])
def test_typed_dice_decide_and_a_vulnerable_spot_doubles(launch, die, dealt):
    # A spear deals 2, or 3 on a critical.
    app = begin(launch)
    app.click("Яш-Шукуб")
    app.click("Circumstances")
    app.choose("Zone", "vulnerable spot")
    throw(app, die)
    assert wounds(app)[3] == dealt and fighter(app, 4).bond(3).edge == bool(dealt)
    assert app.window.focusWidget().accessibleName() == "The attacker’s die" and app.window.focusWidget().given is None


@pytest.mark.parametrize("way", ["mouse", "keys", "dice"])
def test_a_fight_from_a_distance_runs_to_its_end(launch, way):
    app = begin(launch, DUEL.changed(distance=20))
    assert main_button(app).accessibleName() == "Close in"

    def typed():
        app.press("F6")
        app.keys("4" if main_button(app).accessibleName() == "Attack" else "")
        app.press("Return")

    steps = {"mouse": lambda: app.click(main_button(app).accessibleName()), "keys": lambda: app.press("Ctrl+R")}
    fight_on(app, steps.get(way, typed))
    deeds = [event for event in app.data.fight.log if event.what in ("dash", "attack")]
    assert deeds[0].what == "dash" and max(wounds(app)) >= 6
    assert way != "dice" or {event.die for event in deeds if event.what == "attack"} == {4}
    app.press("Ctrl+R")
    assert app.document.page == AFTERMATH_PAGE


def test_a_bow_is_readied_before_it_is_shot_and_stays_in_hand(launch):
    app = begin(launch, AMBUSH.changed(ambushed=None))
    app.choose("Who acts", "Йатзили")
    box = app.find("Weapon", QComboBox)
    app.choose("Weapon", bow := next(text for text in map(box.itemText, range(box.count())) if text.startswith("Bow")))
    app.click("Ready a shot")
    app.choose("Who acts", "Йатзили")
    assert shown(app, "Weapon") == bow and "shot readied" in app.find("Йатзили").accessibleDescription()
    app.click("Attack")
    assert not fighter(app, 2).readied


def test_nobody_is_offered_bare_hands_while_armed(launch):
    app = begin(launch)
    app.choose("Who acts", "Яш-Шукуб")
    app.click("Circumstances")
    for zone in ("torso", "vulnerable spot"):
        app.choose("Zone", zone)
        assert shown(app, "Weapon").startswith("Knife")


def test_digits_spend_from_a_list_but_never_while_typing(launch):
    app = begin(launch)
    app.find("Target", QComboBox).setFocus()
    for key in "6310":
        app.press(key)
    assert initiatives(app)[4:8] == [3, 6, 8, 9] and fighter(app, 7).passed
    before = app.data
    app.click("Circumstances")
    for name in ("The attacker’s die", "The GM’s modifier", "A note for the log"):
        field = app.type(name, "")
        app.press("6")
        assert "6" in field.text() and app.data == before
    app.press("Return")
    assert app.data.fight.log[-1].text == "6"
    app.press("6")
    assert fighter(app, 8).initiative == 3


def test_a_key_walks_the_targets(launch):
    app, seen = begin(launch), []
    for key in ("F7", "F7", "F7", "F7", "Shift+F7"):
        app.press(key)
        seen.append(shown(app, "Target"))
    assert seen == ["Муван-Холь", "Йатзили", "Яш-Шукуб", "Иш-Сакнит", "Яш-Шукуб"]


def test_only_the_third_of_six_is_hurt_after_reopening(launch, user, tmp_path):
    six = AMBUSH.put(("fighters", SPEARMEN, "count"), 6)
    app = begin(launch, six)
    app.mark("Wounds: Копейщик 3", 2)
    user.paths.append(path := tmp_path / "six.huun")
    app.press("Ctrl+S")
    app = launch(files.load(path))
    app.turn_to("Fight")
    assert [app.find(f"Wounds: Копейщик {n}").value() for n in range(1, 7)] == [0, 0, 2, 0, 0, 0]
    assert sum(wounds(app)) == 2 and app.data.fighters == six.fighters


def test_a_tie_is_resumed_from_the_file_and_its_fallen_still_strike(launch, user, tmp_path):
    app = begin(launch, DUEL.changed(ambushed=None))
    assert initiatives(app) == [9, 9]
    app.choose("Who acts", "Копейщик")
    app.click("Circumstances")
    app.choose("Zone", "vulnerable spot")
    throw(app, 1)
    user.paths.append(path := tmp_path / "tie.huun")
    app.press("Ctrl+S")
    app = launch(files.load(path))
    app.turn_to("Fight")
    assert wounds(app) == [6, 0] and shown(app, "Who acts") == "Яш-Шукуб"
    throw(app, 20)
    assert app.all("Round 1. The foes have won.") and main_button(app).accessibleName() == "Aftermath"


@pytest.mark.parametrize("how", ["kill", "remove"])
@pytest.mark.parametrize(
    ("keys", "actor", "following"),
    [
        ("", "Копейщик 1", "Копейщик 2"),
        ("66", "Копейщик 3", "Лучник 1"),
        ("6666", "Лучник 2", "Вожак"),
        # Alone and last in the round: Яш-Шукуб and the foes all carry 3 onto 9, and he is listed first.
        ("66666", "Вожак", "Яш-Шукуб"),
    ],
)
def test_the_right_one_acts_when_the_actor_is_taken_out(launch, how, keys, actor, following):
    app = begin(launch)
    for key in keys:
        app.press(key)
    before = app.data
    assert shown(app, "Who acts") == actor
    if how == "kill":
        app.mark(f"Wounds: {actor}", 7)
    else:
        app.click(f"Override: {actor}")
        app.choose("Presence", "out of the fight")
        app.click("Done")
    assert shown(app, "Who acts") == following and app.find("Who acts", QComboBox).findText(actor) < 0
    app.click("Undo")
    assert app.data == before and shown(app, "Who acts") == actor


def test_a_restart_returns_to_the_set_up_and_can_be_undone(launch):
    app = begin(launch)
    fresh = app.data
    throw(app, 1)
    app.choose("Who acts", "Вожак")
    fought = app.data
    app.press("F5")
    assert app.data == fresh != fought and shown(app, "Who acts") == "Копейщик 1"
    app.press("Ctrl+Z")
    assert app.data == fought


def test_the_dying_are_counted_until_stabilised(launch):
    app = begin(launch)
    app.mark("Wounds: Йатзили", 6)
    app.menu("Next round")
    assert "dying, 9 rounds left" in app.find("Йатзили").accessibleDescription()
    app.click("Stabilise: Йатзили")
    app.menu("Next round")
    assert fighter(app, 2).rounds_left == 9 and not app.all("Stabilise: Йатзили")


def test_undo_in_a_fighters_dialog_stops_at_its_opening(launch, qtbot):
    app = begin(launch)
    before = app.data
    app.click("Override: Вожак")
    qtbot.waitUntil(app.front.isActiveWindow)
    app.type("Initiative", "15")
    app.click("Left arm")
    assert clock.acting(app.data.fight) == (9,) and fighter(app, 9).body.lost_limbs == ("left_arm",)
    for _ in range(4):
        app.press("Ctrl+Z")
    assert app.data == before and app.find("Initiative").value() == 8


def test_a_remembered_bonus_is_granted_counted_and_cleared(launch):
    def target_number():
        return int(app.find("Chance to hit").accessibleDescription().split(" · ")[-1])

    app = begin(launch)
    app.click("Йатзили")
    plain = target_number()
    app.click("Override: Копейщик 1")
    app.choose("A one-use +3 against", "Йатзили")
    app.click("Done")
    assert target_number() == plain + 3
    app.click("Take off: Superiority: +3")
    assert target_number() == plain and fighter(app, 4).bonds == ()


def test_the_sides_are_set_apart_in_mid_fight(launch):
    app = begin(launch, AMBUSH.changed(distance=8))
    app.click("Close in")
    app.click("Distance and conditions")
    app.type("Metres between the sides", "30")
    app.choose("Conditions", app.find("Conditions", QComboBox).itemText(1))
    app.click("Done")
    app.choose("Who acts", "Копейщик 1")
    assert app.data.fight.conditions == "hard" and any("30\xa0m away" in label for label in app.labels())
    assert (app.data.distance, app.data.conditions) == (8, "clear")


def test_reinforcements_join_up_to_the_limit(launch, qtbot):
    app = begin(launch)
    app.menu("Reinforcements…")
    for count, total in ((2, 12), (189, 12)):
        app.type("How many", str(count))
        app.click("Add")
        assert len(app.data.fight.combatants) == total
    assert "A fight holds at most 200 fighters, the fallen included. Places left: 188." in app.labels()
    assert app.data.fighters == AMBUSH.fighters


def test_the_acting_row_is_kept_in_view_among_forty(launch, qtbot):
    app = begin(launch, AMBUSH.put(("fighters", SPEARMEN, "count"), 33))
    for _ in range(36):
        row = app.find(shown(app, "Who acts"), QAbstractButton)
        assert row.visibleRegion().boundingRect() == row.rect()
        app.press("6")


def test_a_click_on_a_token_aims_at_it(launch, qtbot):
    app = begin(launch)
    monitor = app.find("Initiative monitor")
    # The cell of 1 is the thirteenth of seventeen, and its first token is just under the numeral.
    point = monitor.rect().topLeft()
    point.setX(round(monitor.width() * 12.5 / 17))
    point.setY(70)
    qtbot.mouseClick(monitor, Qt.MouseButton.LeftButton, pos=point)
    assert shown(app, "Target") == "Муван-Холь"


def test_squads_close_in_strike_once_a_round_and_fall_together(launch):
    app = begin(launch, DUEL.changed(squads=True, ambushed=None, distance=10))
    offered = []
    for _ in range(3):
        offered.append(main_button(app).accessibleName())
        app.press("Ctrl+R")
    assert offered == ["Close in", "Next phase", "Next phase"] and app.data.fight.phase == "melee"
    for name in ("Яш-Шукуб", "Копейщик"):
        app.mark(f"Wounds: {name}", 5)
    for unit in ("Яш-Шукуб", "Копейщик"):
        assert shown(app, "Squad") == unit
        if app.all("The defender’s die"):
            app.type("The defender’s die", "20")
        throw(app, 1)
    assert min(wounds(app)) >= 6 and main_button(app).accessibleName() == "Next phase"
    app.press("Ctrl+R")
    assert clock.winner(app.data.fight) == "neither" and main_button(app).accessibleName() == "Aftermath"


def test_a_click_in_the_roster_picks_a_squads_target(launch):
    app = begin(launch, AMBUSH.changed(squads=True, ambushed=None))
    app.click("Next phase")
    unit = shown(app, "Squad")
    app.click("Лучник 2")
    assert (shown(app, "Squad"), shown(app, "Target")) == (unit, "Лучник ×2")


def test_a_giants_part_takes_the_blow_on_its_own_track(launch):
    giant = {"name": "Hill", "creature": {"armour": 5, "parts": [{"id": "a", "name": "Knee", "armour": 0}]}}
    spearman = AMBUSH.fighters[SPEARMEN].changed(count=1, side="heroes")
    app = begin(launch, AMBUSH.changed(ambushed="foes", fighters=[spearman, {"sheet": giant}]))
    app.click("Circumstances")
    app.choose("Zone", "Knee")
    throw(app, 2)
    assert (app.find("Wounds: Hill: Knee").value(), app.find("Wounds: Hill").value()) == (2, 0)
    app.mark("Wounds: Hill: Knee", 6)
    assert app.find("Wounds: Hill").value() == 2
    app.choose("Who acts", "Копейщик")
    assert (
        "Knee: out of action" in app.labels()
        and app.find("Zone", QComboBox).findText("Knee", Qt.MatchFlag.MatchContains) < 0
    )
