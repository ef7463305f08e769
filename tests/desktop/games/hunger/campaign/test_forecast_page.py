"""The evening's forecast and design to a risk, in the window with a real worker."""

import pytest
from PySide6.QtWidgets import QApplication, QListWidget, QWidget

from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.encounter import Encounter
from huun.games.shared.questions import ANSWERS
from huun_desktop.games.shared import forecaster
from huun_desktop.games.shared.forecaster import Forecaster
from support.page_checks import MARKUP, assert_no_markup

PARTY = [{"name": name, "skills": {"melee": 3}, "gear": [{"item": "macuahuitl"}]} for name in ("Ana", MARKUP)]
FOES = {"count": 2, "sheet": {"kind": "hunger-foe", "name": "Raider", "gear": [{"item": "axe"}]}}


def told(app, name):
    return app.find(name, QWidget).accessibleDescription()


def answer(held):
    """In this process, and at once."""
    for question in held._open[:1]:
        ANSWERS.now(question)
    held.changed.emit()


def test_the_page_follows_edits_and_a_designed_line_up_is_one_click_from_a_scene(launch, qtbot, monkeypatch):
    ANSWERS.forget()
    scenes = [{"name": MARKUP, "encounter": {"fighters": [FOES]}}]
    app = launch(Campaign.model_validate({"party": PARTY, "evenings": [{"scenes": scenes}]}))
    app.turn_to("Forecast")
    answer(Forecaster.of(app.document))
    before = told(app, "The party, scene by scene")
    assert before.startswith(f"{MARKUP} · Getting there: 100%")
    assert not any("best healer" in label for label in app.labels())
    app.click("What it assumes")
    assert any("best healer" in label for label in app.labels()) and "Left out of the fights" in app.labels()
    assert_no_markup(app.window)

    monkeypatch.setattr(forecaster, "_SETTLE_MS", 50)
    app.click("Design to a risk…")
    app.choose("Who may appear", "In the forest")
    app.click("Cancel the forecast")
    assert "The forecast was cancelled." in app.labels()
    app.click("Try again")
    qtbot.waitUntil(lambda: bool(app.all("Make a scene")), timeout=30_000)
    app.click("Make a scene")
    made = app.data.evenings[0].scenes[1]
    assert QApplication.activeModalWidget() is None and made.encounter.fighters[0].sheet.name in made.name
    assert {row.sheet.name for row in made.encounter.fighters} <= {
        "Jaguar",
        "Peccary",
        "Lancehead",
        "Forest archer",
        "Reed whisperer",
    }

    assert told(app, "The party, scene by scene") == ""
    answer(Forecaster.of(app.document))
    assert told(app, "The party, scene by scene").splitlines()[0] == before
    assert made.name in told(app, "The party, scene by scene")
    app.window.activateWindow()
    qtbot.waitUntil(app.window.isActiveWindow)
    app.press("Ctrl+Z")
    assert told(app, "The party, scene by scene") == before


@pytest.mark.parametrize(("heroes", "refusal"), [([], "There is no hero fit to fight"), (PARTY, "There are no foes")])
def test_the_designer_says_what_it_lacks(launch, heroes, refusal):
    app = launch(Encounter.model_validate({"fighters": [{"side": "heroes", "sheet": one} for one in heroes]}))
    app.click("Design to a risk…")
    app.choose("Who may appear", "My own foes")
    assert app.find("Foes", QListWidget).count() == 0 and any(refusal in label for label in app.labels())


def test_a_scenes_own_forecast_waits_for_the_one_that_printing_needs(launch):
    ANSWERS.forget()
    scenes = [{"name": "Ford", "encounter": {"fighters": [FOES]}}]
    app = launch(Campaign.model_validate({"party": PARTY, "evenings": [{"scenes": scenes}]}))
    app.turn_to("Evening")
    held, awaited = Forecaster.of(app.document), app.window.view.editor.awaited
    (scenes_own,) = held._open
    assert awaited(app.document)
    # As after a rough answer.
    held.changed.emit()
    assert held._open[1:] == [scenes_own]
    answer(held)
    assert not awaited(app.document) and held._open == [scenes_own]
