import json

import pytest
from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QWidget

from huun.cli import main as cli
from huun.games.hunger.encounter.start import open_fight
from huun.games.hunger.forecast import command, requests
from huun.games.hunger.model.encounter import Encounter
from huun.games.shared.questions import ANSWERS, Answers
from huun.storage import files
from huun_desktop.games.hunger.encounter.forecast.forecast_state import ForecastState
from huun_desktop.widgets.drawn import Steps
from support import hero
from support.driver import settle
from support.fights import row
from support.forecasts import from_set_up

DUEL = Encounter(
    name="Ford",
    ambushed="heroes",
    fighters=[row(hero("macuahuitl", name="Tok"), "heroes"), row(hero("macuahuitl", name="Raider"))],
)


@pytest.fixture
def forecasts_held():
    """Here they run by themselves."""


@pytest.fixture
def start(launch, qtbot):
    ANSWERS.forget()

    def open_(encounter=DUEL):
        app = launch(encounter)
        app.forecast_state = ForecastState.of(app.document)
        app.worker = app.forecast_state.forecaster.process
        app.wait = lambda: qtbot.waitUntil(lambda: not app.forecast_state.forecaster.busy)
        app.told = lambda name: " ".join(widget.accessibleDescription() for widget in app.all(name, QWidget)).strip()
        return app

    return open_


def test_the_summary_follows_edits_that_matter_and_agrees_with_the_command(start, tmp_path, capsys, monkeypatch):
    app = start()
    app.wait()
    first = app.told("Forecast in brief")
    assert app.forecast_state.found == from_set_up(DUEL, 200)
    monkeypatch.setattr(command, "ANSWERS", Answers())
    files.save(DUEL, path := tmp_path / "ford.huun")
    cli.run(["forecast", str(path), "--fights", "200", "--json"], pytest.fail)
    assert f"The heroes win: {json.loads(capsys.readouterr().out)['heroes_win'] * 100:g}%" in first

    app.document.edit("Edit", lambda data: data.changed(notes="Rain").put(("fighters", 0, "sheet", "name"), "Balam"))
    assert not app.forecast_state.forecaster.busy and app.told("Forecast in brief") == first

    bright = app.find("Forecast in brief").grab().toImage()
    app.document.edit("Edit", lambda data: data.put(("fighters", 1, "count"), 4))
    assert any("Out of date" in label for label in app.labels())
    assert app.find("Forecast in brief").grab().toImage() != bright
    assert app.forecast_state.reasons is None
    app.wait()
    assert app.forecast_state.found.heroes_win < 0.1 and app.forecast_state.reasons
    app.press("Ctrl+Z")
    assert not app.forecast_state.forecaster.busy and app.told("Forecast in brief") == first


def test_the_page_weighs_the_ambush_and_takes_a_count_in_one_step(start):
    app = start()
    app.turn_to("Forecast")
    app.wait()
    assert "Tok: unhurt" in app.told("How each hero ends")
    assert "against cunning ones" in app.told("How well the foes fight")
    app.click("Forecast: Balance")
    app.wait()
    sprung, foreseen = map(ANSWERS.to, app.forecast_state.ambush)
    assert sprung.heroes_win < foreseen.heroes_win
    assert app.told("The ambush sprung and foreseen").count("The heroes win") == 2
    assert app.told("Number of foes").count("A hero dies") == 8
    app.mark("Number of foes", 3)
    assert (app.data.fighters[1].count, app.document.history.count()) == (3, 1)
    app.find("Number of foes", Steps).setFocus()
    app.press("Left")
    assert app.data.fighters[1].count == 2
    app.choose("Foes: Morale", "flees when hurt")
    app.click("Tactics: Heroes")
    app.choose("Heroes: Reactions", "never reacts")
    assert "Foes: flees when hurt" in app.labels() and app.data.forecast.heroes.react == "never"
    app.choose("Heroes: Reactions", "as each sheet says")
    assert app.data.forecast.heroes.react is None
    app.type("Seed", "9")
    app.wait()
    assert (app.data.forecast.foes.morale, app.forecast_state.found.seed) == ("flee", 9)


def test_a_running_fight_is_forecast_from_where_it_stands_and_shown_blow_by_blow(start, qtbot):
    app = start(DUEL.changed(fight=open_fight(DUEL).put(("combatants", 1, "body", "wounds"), 7)))
    app.turn_to("Forecast")
    app.wait()
    assert "The heroes win: 100%" in app.told("Chances")
    app.click("Start from: From the set-up")
    app.click("Forecast: Show me one")
    app.wait()
    assert not app.forecast_state.stale and app.forecast_state.found.heroes_win < 0.6
    qtbot.waitUntil(lambda: all("Tok" in app.told(name) for name in ("A typical fight", "A disastrous fight")))
    assert any("60 in all" in label for label in app.labels())


def test_cancelling_a_crash_and_closing(start, qtbot, monkeypatch):
    monkeypatch.setattr(requests, "FIGHTS", 100_000_000)
    app = start()
    qtbot.waitUntil(lambda: app.worker.state() == QProcess.ProcessState.Running)
    app.click("Cancel the forecast")
    assert "The forecast was cancelled." in app.labels()
    app.click("Try again")
    app.worker.kill()
    qtbot.waitUntil(lambda: any("stopped unexpectedly" in label for label in app.labels()))
    app.click("Try again")
    # A new question takes over from the endless one.
    monkeypatch.setattr(requests, "FIGHTS", 200)
    app.document.edit("Edit", lambda data: data.changed(foreseen=True))
    app.wait()
    assert app.forecast_state.found.fights == 200
    states = []
    app.document.destroyed.connect(lambda: states.append(app.worker.state()))
    app.document.history.setClean()
    app.window.workspace.close(app.document)
    settle()
    assert states == [QProcess.ProcessState.NotRunning]


def test_the_worker_ends_when_the_window_is_gone(start, qtbot):
    app = start()
    app.wait()
    with qtbot.waitSignal(app.worker.finished):
        app.worker.closeWriteChannel()
    assert app.worker.exitCode() == 0


def test_one_side_starts_no_work(start):
    app = start(DUEL.remove(("fighters", 1)))
    assert not app.all("Forecast in brief")
    app.turn_to("Forecast")
    assert "Two sides make a fight" in app.labels() and not app.forecast_state.forecaster.busy


def test_the_preview_waits_for_the_worker_and_plays_no_fight_itself(start, monkeypatch):
    monkeypatch.setattr(requests.Question, "work_out", pytest.fail)
    app = start()
    app.turn_to("Print preview")
    assert "The pack will be shown as soon as its forecast is ready…" in app.labels()
    app.wait()
    assert any(label.endswith(" pages") for label in app.labels())
