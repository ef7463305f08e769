"""A long log is set only where it is read, and a long list comes in batches. Neither may show."""

from random import Random

import pytest
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from huun.games.hunger.encounter import start as hunger_start
from huun.games.hunger.model.encounter import Event as HungerEvent
from huun.games.karma.encounter import start as karma_start
from huun.games.karma.model.encounter import Event as KarmaEvent
from huun.games.registry import KINDS
from huun.games.shared.encounter.model import MAX_LOG
from huun_desktop.games.shared.encounter.kit import AFTERMATH_PAGE, FIGHT_PAGE
from huun_desktop.widgets.language import translator
from huun_desktop.widgets.surface import QtSurface
from support.driver import settle
from support.fight_table import AMBUSH

GAMES = {
    "hunger": (lambda: AMBUSH, hunger_start.open_fight, HungerEvent),
    "karma": (
        lambda: KINDS["karma-encounter"].examples(translator())[0],
        lambda encounter: karma_start.open_fight(encounter, Random(1)),
        KarmaEvent,
    ),
}


def opened(launch, game, notes=0, change=lambda encounter: encounter):
    example, open_fight, event = GAMES[game]
    app, encounter = launch(), change(example())
    said = (event(what="note", text=f"<{n}> " + "and so on " * (n % 5) * 4) for n in range(notes))
    app.window.workspace.add(encounter.changed(fight=open_fight(encounter).logged(*said)))
    app.document.turn_to(FIGHT_PAGE)
    settle()
    return app


@pytest.fixture
def read(monkeypatch):
    """The notes whose first line is in sight, each with its height in the log's window."""

    def notes(log):
        written, top = {}, log.verticalScrollBar().value()
        with monkeypatch.context() as patch:
            patch.setattr(QtSurface, "write", lambda _self, _x, y, text, _style: written.update({text: y - top}))
            log.viewport().grab()
        return {int(text.split("<")[1].split(">")[0]): y for text, y in written.items() if "<" in text}

    return notes


@pytest.mark.parametrize("game", GAMES)
def test_a_log_opens_at_its_end_and_reads_back_to_its_start(launch, read, game):
    log = opened(launch, game, 300).find("Log", QScrollArea)
    bar, seen = log.verticalScrollBar(), read(log)
    assert bar.value() == bar.maximum() > 0 and max(seen) == 299
    for _ in range(30):
        bar.setValue(bar.value() - 60)
        before, seen = seen, read(log)
        assert {seen[n] - before[n] for n in seen.keys() & before.keys()} <= {60}
        assert list(seen) == list(range(min(seen), max(seen) + 1))
    bar.setValue(0)
    settle()
    assert bar.value() == 0 and min(read(log)) == 0


def test_a_full_log_loses_its_oldest_line_and_shows_its_newest(launch, read):
    app = opened(launch, "hunger", MAX_LOG)
    log = app.find("Log", QScrollArea)
    log.verticalScrollBar().setValue(5000)
    app.type("A note for the log", "<77777>")
    app.press("Return")
    assert max(read(log)) == 77777
    assert len(app.data.fight.log) == MAX_LOG and app.data.fight.log[0].text.startswith("<1>")


@pytest.mark.parametrize(("game", "pencil"), [("hunger", "Override: "), ("karma", "Overrule: ")])
def test_every_fighter_of_a_crowd_is_listed(launch, game, pencil):
    def crowded(encounter):
        return encounter.changed(fighters=[row.changed(count=14) for row in reversed(encounter.fighters)][-5:])

    app = opened(launch, game, change=crowded)
    settle()
    pencils = [each for each in app.window.findChildren(QAbstractButton) if each.accessibleName().startswith(pencil)]
    assert len(pencils) == len(app.data.fight.combatants) > 40
    assert all(each.isVisible() for each in pencils)


def test_an_unknown_key_deep_in_a_long_log_is_named():
    fight = hunger_start.open_fight(AMBUSH).changed(log=[HungerEvent()] * 300 + [{"colour": "red"}])
    assert [path for path, _ in fight.unknown_keys()] == [("log", 300, "colour")]


def test_every_hero_of_a_crowd_has_an_aftermath(launch, qtbot):
    app = opened(launch, "hunger", change=lambda encounter: encounter.put(("fighters", 0, "count"), 7))
    app.document.turn_to(AFTERMATH_PAGE)
    qtbot.waitUntil(lambda: len(app.all("Wounds")) >= 10)
    settle()
    assert len(app.all("Wounds")) == sum(state.side == "heroes" for state in app.data.fight.combatants) == 10
