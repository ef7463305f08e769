"""The offer of today's rulings to a file of format 1."""

import json

import pytest

from support import hero

ACCEPT = "Use the new rulings"
OLD = json.dumps(
    {"format": 1, "kind": "hunger", "name": "Ix", "lost_limbs": ["left_leg"], "gear": [{"item": "helmet"}]}
)


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "old.huun").write_text(OLD)
    return path


def test_it_shows_what_would_change_and_is_one_step_of_undo(launch, path):
    app = launch(hero())
    assert not app.all(ACCEPT)
    app.window.workspace.open([path])
    assert (app.document.modified, app.document.view.dash.value) == (False, 12)
    app.click("What would change…")
    assert {"Dash, in metres: 12 → 6", "Armour on the vulnerable spot: 0 → 2", "hinder in a fight"} <= set(app.labels())
    app.click(ACCEPT)
    assert (app.document.view.dash.value, app.all(ACCEPT)) == (6, [])
    app.document.history.undo()
    assert (app.document.modified, len(app.all(ACCEPT)), path.read_text()) == (False, 1, OLD)


def test_once_declined_it_stays_away_and_nothing_is_edited(launch, path):
    app = launch()
    app.window.workspace.open([path])
    app.click("Keep the earlier rulings")
    assert (app.document.modified, app.all(ACCEPT), path.read_text()) == (False, [], OLD)
    app.window.workspace.add(app.data, path)
    assert not app.all(ACCEPT)
    app.window.workspace.add(app.data)
    assert app.all(ACCEPT)
