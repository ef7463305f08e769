"""Tactics, waves, sorcery and the other actions of the Fight page."""

from PySide6.QtWidgets import QComboBox

from huun.core.i18n import Translator
from huun.games.hunger.combat import clock
from huun.games.registry import KINDS
from support.fight_table import AMBUSH, SPEARMEN, begin, fighter, initiatives, main_button, shown, throw, wounds
from support.page_checks import assert_fits, cut_texts

FOES = {foe.name: foe for foe in KINDS["hunger-foe"].examples(Translator("en"))}
HEROES = AMBUSH.fighters[:SPEARMEN]
# The heroes are ambushed, so the foe acts first: the levy on 8, the sorcerer on 9.
LEVY = AMBUSH.changed(fighters=[*HEROES, {"sheet": FOES["Levy spearman"], "count": 2}], notes="They want the drum.")
SORCERER = AMBUSH.changed(
    fighters=[*HEROES, {"sheet": FOES["Swamp sorcerer"]}, {"sheet": FOES["Jaguar warrior"], "count": 2, "arrives": 3}]
)


def number(app, name="Chance to hit"):
    return int(app.find(name).accessibleDescription().split(" · ")[-1])


def memo(app, name):
    return app.find(name).accessibleDescription()


def test_the_offer_follows_the_tactics_and_says_why(launch):
    app = begin(launch, LEVY)
    assert app.all("GM notes")[-1].toPlainText() == "They want the drum."
    # Quilted armour stops a spear whole, and still the levy aims nowhere else.
    app.click("Муван-Холь")
    assert any("torso, armour 2" in label for label in app.labels())
    assert any(label.startswith("Levy spearman 1: ") and "torso" in label for label in app.labels())
    app.mark("Wounds: Levy spearman 1", 2)
    assert main_button(app).accessibleName() == "Flee"
    app.press("Ctrl+R")
    assert fighter(app, 4).gone == "fled"


def test_one_key_plays_a_turn_or_all_the_foes_and_one_undoes_it(launch):
    app = begin(launch)
    before = app.data
    for key, played in (("F3", {4}), ("F4", {4, 5, 6, 7, 8, 9})):
        app.press(key)
        assert {event.who for event in app.data.fight.log if event.what == "attack"} == played
        assert key == "F3" or all(who < SPEARMEN for who in clock.acting(app.data.fight))
        app.press("Ctrl+Z")
        assert app.data == before


def test_a_sorcerer_opens_with_a_gift_that_wears_off_while_a_wave_comes_in(launch):
    app = begin(launch, SORCERER)
    assert app.find("Waves").accessibleDescription() == "Waiting for round 3: Jaguar warrior 1, Jaguar warrior 2"
    assert app.find("Who acts", QComboBox).findText("Jaguar warrior 1") < 0
    # 10, with 3 ranks of Sorcery and 2 levels of Kukumatz.
    assert (shown(app, "Action"), number(app, "Chance of success")) == ("Mist of the cenote", 15)
    throw(app, 15)
    # That was the last action of round 1, the first of the mist’s five.
    assert "Mist of the cenote: 4 rounds left" in memo(app, "Йатзили")
    for now in range(3, 7):
        app.menu("Next round")
        assert not app.all("Waves") and ("Mist" in memo(app, "Йатзили")) == (now < 6)


def test_a_rite_counts_an_edge_and_wounds_the_one_clicked(launch, qtbot):
    app = begin(launch, SORCERER)
    app.click("Override: Swamp sorcerer")
    app.choose("A one-use +3 against", "Йатзили")
    app.click("Done")
    app.choose("Action", "Summons to Xibalba")
    app.click("Йатзили")
    assert number(app, "Chance of success") == 15 + 2 + 3  # Sorcery, an easy rite, the edge
    app.window.activateWindow()
    qtbot.waitUntil(app.window.isActiveWindow)
    throw(app, 18)
    assert wounds(app)[:4] == [0, 0, 4, 0]


def test_the_gm_lays_an_effect_that_counts_and_ends_it(launch):
    app = begin(launch)
    plain = number(app)
    app.click("Effect…")
    app.type("Name", "Dazzled")
    app.choose("On whom", "Копейщик 1")
    app.click("Apply")
    assert number(app) == plain - 3 and "Dazzled: 3 rounds left" in memo(app, "Копейщик 1")
    app.click("Override: Копейщик 1")
    app.click("End the effect: Dazzled: 3 rounds left · Every action\xa0−3")
    app.click("Done")
    assert number(app) == plain


def test_an_opposed_check_first_aid_and_a_brew_each_take_an_action(launch):
    brews = [{"potion": "emerald_infusion", "doses": 1}]
    app = begin(launch, AMBUSH.changed(ambushed=None).put(("fighters", 3, "sheet", "brews"), brews))
    app.choose("Who acts", "Копейщик 1")
    app.choose("Action", "Skill check")
    app.choose("Against", "Копейщик 2")
    # The rules' own count for 10 against 10 is 154 in 400.
    assert app.find("Chance of success").accessibleDescription().startswith("38.5%")
    app.type("The defender’s die", "4")
    throw(app, 7)
    check = next(event for event in app.data.fight.log if event.what == "check")
    assert (check.die, check.guard_die, check.result, initiatives(app)[4]) == (7, 4, "failure", 3)

    app.mark("Wounds: Йатзили", 6)
    app.choose("Who acts", "Яш-Шукуб")
    app.choose("Action", "First aid")
    throw(app, 2)
    assert fighter(app, 2).stabilised and initiatives(app)[3] == 3

    app.choose("Who acts", "Яш-Шукуб")
    app.choose("Action", "Brew")
    before = app.data
    app.click("Drink")
    assert app.data == before and "There are no wounds for the infusion to heal." in app.labels()
    app.click("Йатзили")
    app.click("Give to drink")
    assert (fighter(app, 2).drank, fighter(app, 3).doses_used) == (("emerald_infusion",), (0,))


def test_a_bow_is_not_offered_to_the_one_armed_but_can_be_ordered(launch):
    archer = {"sheet": FOES["Forest archer"].changed(lost_limbs=["left_arm"])}
    app = begin(launch, AMBUSH.changed(distance=20, house_rules={}, fighters=[HEROES[3], archer]))
    box = app.find("Weapon", QComboBox)
    assert not box.currentText().startswith("Bow")
    app.choose("Weapon", next(text for text in map(box.itemText, range(box.count())) if text.startswith("Bow")))
    assert shown(app, "Weapon").startswith("Bow") and any("arm" in label and "Bow" in label for label in app.labels())


def test_circumstances_are_folded_away_unless_in_force(launch):
    def in_sight():
        return [name for name in ("The GM’s modifier", "Actions at once", "Foe’s cover", "Own stance") if app.all(name)]

    app = begin(launch)
    app.click("Яш-Шукуб")
    plain = number(app)
    assert in_sight() == []
    app.click("Circumstances")
    app.choose("Actions at once", "2 (−3)")
    app.choose("Foe’s cover", app.find("Foe’s cover", QComboBox).itemText(1))
    app.click("Circumstances")
    assert in_sight() == [] and "behind cover" in memo(app, "Яш-Шукуб")
    assert app.all("Take off: Actions at once: 2 (−3)") and app.all("Take off: Foe’s cover: exposed: head")
    for initiative in (9, 3):
        assert (shown(app, "Who acts"), number(app)) == ("Копейщик 1", plain - 3)
        throw(app, 19)
        assert initiatives(app)[4] == initiative


def test_a_stance_lapses_with_the_round_and_is_offered_again(launch):
    app = begin(launch, LEVY)
    app.click("Яш-Шукуб")
    app.click("Circumstances")
    app.choose("Own stance", app.find("Own stance", QComboBox).itemText(2))
    assert fighter(app, 4).bond(3).stance == "aggressive"
    app.press("6")
    app.menu("Next round")
    assert fighter(app, 4).bond(3).stance == "normal" and shown(app, "Action") == "Stances for the round"
    app.click("Declare")
    assert fighter(app, 4).bond(3).stance == "aggressive" and shown(app, "Action") == "Attack"


def test_captives_are_taken_in_mid_fight_and_counted_at_its_end(launch):
    app = begin(launch, LEVY)
    app.mark("Wounds: Levy spearman 1", 6)
    for name in ("Levy spearman 1", "Levy spearman 2"):
        app.click(f"Override: {name}")
        app.click("Taken captive")
        app.click("Done")
        assert "a captive" in memo(app, name)
    assert fighter(app, 4).stabilised and clock.winner(app.data.fight) == "heroes"
    assert {"Taken captive", "Levy spearman 1–2"} <= set(app.labels())


def test_no_action_or_long_name_is_cut_in_russian(launch, monkeypatch):
    name = "Уч’аан Кин Б’алам из Йашчилана"
    app = begin(launch, SORCERER.put(("fighters", SPEARMEN, "sheet", "name"), name), language="ru")
    app.mark("Раны: Йатзили", 6)
    app.choose("Действие", "Атака")
    app.click("Обстоятельства")
    cut, actions = cut_texts(monkeypatch), app.find("Действие", QComboBox)
    for action in [actions.itemText(n) for n in range(actions.count())]:
        app.choose("Действие", action)
        assert_fits(app.window.view, action)
    assert shown(app, "Кто действует") == name and cut == []
