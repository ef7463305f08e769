"""A panel at rest, unfolded, and with something in force."""

from random import Random

import pytest
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox

from huun.core.i18n import Translator, msg
from huun.games.karma.encounter import start
from huun.games.registry import KINDS
from huun_desktop.games.shared.encounter.kit import FIGHT_PAGE
from huun_desktop.games.shared.fold import Fold
from huun_desktop.games.shared.numbers import TermsList
from support import EN, hero
from support.fight_table import begin, fighter, shown, throw
from support.page_checks import assert_fits, assert_ignores_the_wheel, cut_texts, missed_by, named_controls, visible

each_game = pytest.mark.parametrize("kind", ["hunger", "karma", "repute"])


def tags(app):
    app.all("")
    names = (button.accessibleName() for button in visible(app.window, QAbstractButton))
    return [name.removeprefix("Take off: ") for name in names if name.startswith("Take off: ")]


def odds(app, name="In all"):
    return app.find(name).accessibleDescription()


def panel_of(app, title="Circumstances"):
    widget = app.find(title, Fold)
    while not widget.findChild(TermsList):
        widget = widget.parentWidget()
    return widget


@pytest.mark.parametrize(("kind", "roll"), [("hunger", "Roll d20"), ("karma", "Roll"), ("repute", "Try your luck")])
def test_at_rest_there_is_only_the_roll(launch, kind, roll):
    panel = panel_of(launch(KINDS[kind].model()))
    assert [button.accessibleName() for button in visible(panel, QAbstractButton)] == [roll, "Circumstances"]
    assert [field.property("role") for field in visible(panel, QAbstractSpinBox, QComboBox)] == ["die"]


@each_game
@pytest.mark.parametrize("language", ["en", "ru"])
def test_unfolded_it_fits_and_every_control_is_named_and_reached(launch, kind, language):
    title = Translator(language)(msg("Circumstances"))
    app = launch(KINDS[kind].examples(EN)[0], language=language)
    app.click(title)
    panel = panel_of(app, title)
    assert_fits(panel)
    controls = named_controls(panel)
    app.find(title).setFocus()
    below = {each for each in controls if app.find(title).parentWidget().isAncestorOf(each)} - {app.find(title)}
    assert below and missed_by(app, ["Tab"] * 30, below) == set()
    assert assert_ignores_the_wheel(app, panel) > 1


def test_a_heros_circumstances_stay_in_sight_and_come_off_one_by_one(launch, monkeypatch):
    cut = cut_texts(monkeypatch)
    app = launch(hero(skills={"melee": 3}))
    app.click("Circumstances")
    app.click("Difficulty: −3")
    app.click("Superiority")
    app.choose("Foe’s shield", "Wicker shield")
    app.click("Circumstances")
    assert tags(app) == ["Difficulty: −3  hard", "Superiority +3", "Foe’s shield: Wicker shield"]
    app.window.grab()
    assert odds(app).startswith("55%") and cut == [] and not app.all("Zone")
    app.click("Stealth")
    assert tags(app) == []
    app.click("Melee")
    app.click("Take off: Difficulty: −3  hard")
    assert odds(app).startswith("70%") and app.window.focusWidget() is app.find("Circumstances")
    # Superiority helps one action only.
    app.click("Roll d20")
    assert tags(app) == ["Foe’s shield: Wicker shield"] and not app.document.modified


def test_an_adjustment_is_offered_unfolded_and_stays_in_sight(launch):
    app = launch(hero())
    assert not app.all("Adjust by hand")
    app.click("Circumstances")
    app.click("Adjust by hand")
    app.click("Circumstances")
    app.click("Remove")
    assert app.data == hero()


def test_karma_shows_only_what_bears_on_the_roll(launch):
    app = launch(KINDS["karma"].model(gear=[{"item": "sickle"}]))
    plain = odds(app)
    app.click("Circumstances")
    app.choose("Target’s defence", "Dodge")
    app.type("Their bonus", "2")
    app.click("Circumstances")
    assert tags(app) == ["Target’s defence: Dodge", "Their bonus: +2"] and odds(app) != plain
    app.click("Take off: Target’s defence: Dodge")
    assert tags(app) == [] and odds(app) == plain


def test_a_danger_to_reputation_stays_in_sight(launch):
    app = launch(KINDS["repute"].model())
    for name in ("Circumstances", "In danger: Reputation", "Danger rating: 2", "Trust", "Circumstances"):
        app.click(name)
    assert tags(app) == ["Trust", "In danger: Reputation 2"]
    app.click("Take off: In danger: Reputation 2")
    assert tags(app) == ["Trust"]


def test_the_tracker_takes_off_a_stance_as_a_step_and_keeps_its_target(launch):
    app = begin(launch)
    target = shown(app, "Target")
    app.click("Circumstances")
    app.choose("Zone", "arm")
    app.choose("Own stance", "+3  aggressive")
    app.click("Circumstances")
    assert tags(app) == ["Zone: arm", "Own stance: +3  aggressive"] and shown(app, "Target") == target
    for tag in tags(app):
        app.click(f"Take off: {tag}")
    assert tags(app) == [] and {bond.stance for bond in fighter(app, 4).bonds} <= {"normal"}
    app.document.history.undo()
    assert "Own stance: +3  aggressive" in tags(app)


def test_combined_actions_under_way_cannot_be_taken_off(launch):
    app = begin(launch)
    app.click("Circumstances")
    app.choose("Actions at once", "2 (−3)")
    app.click("Circumstances")
    throw(app, 19)
    assert not app.find("Take off: Actions at once: 2 (−3)").isEnabled()


def test_karmas_tracker(launch):
    encounter = KINDS["karma-encounter"].examples(EN)[0]
    app = launch(encounter.changed(fight=start.open_fight(encounter, Random(3))))
    app.document.turn_to(FIGHT_PAGE)
    plain, before = odds(app, "Chances"), tags(app)
    assert not app.all("Modifier to the attack")
    app.click("Circumstances")
    app.type("Modifier to the attack", "-9")
    app.click("Circumstances")
    assert tags(app) == ["Modifier to the attack: −9", *before] and odds(app, "Chances") != plain
    app.click("Take off: Modifier to the attack: −9")
    assert tags(app) == before and odds(app, "Chances") == plain
