"""The sample ambush in the window, for the tests of a running fight."""

from pathlib import Path

from PySide6.QtWidgets import QComboBox

from huun.games.hunger.combat import clock
from huun.storage import files
from huun_desktop.games.hunger.encounter.fight.panel.blow_widgets import MainButton
from huun_desktop.games.hunger.encounter.fight.players_window import PlayersWindow
from huun_desktop.games.shared.rolling import DICE
from support.driver import settle

# Ambushed, the heroes (0–3) start on 2, 1, 2 and 3. Three spearmen (4–6) and two archers tie on 9; their chief has 8.
AMBUSH = files.load(Path(__file__).parents[1] / "samples" / "cenote-ambush.huun")
SPEARMEN, ARCHERS, CHIEF = 4, 5, 6


def begin(launch, encounter=AMBUSH, **options):
    DICE.seed(1)
    app = launch(encounter, **options)
    app.press("F5")
    return app


def shown(app, name):
    return app.find(name, QComboBox).currentText()


def main_button(app):
    (button,) = (button for button in app.window.findChildren(MainButton) if button.isVisible())
    return button


def fighter(app, who):
    return app.data.fight.combatants[who]


def initiatives(app):
    return [state.initiative for state in app.data.fight.combatants]


def wounds(app):
    return [state.body.wounds for state in app.data.fight.combatants]


def throw(app, die):
    app.type("The attacker’s die", str(die))
    app.press("Return")


def fight_on(app, step):
    """To the end, each step being one entry in the history."""
    for _ in range(400):
        if clock.winner(app.data.fight):
            return
        before = app.document.history.index()
        step()
        assert app.document.history.index() == before + 1
    raise AssertionError("the fight does not end")


def players_window(app):
    app.press("F8")
    app.window.activateWindow()
    settle()
    return app.window.findChild(PlayersWindow)
