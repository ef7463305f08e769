"""From the welcome page to the ready-made evening."""

from huun_desktop.games.shared import forecaster
from support import Printout


def test_one_click_runs_the_first_scene(launch):
    app = launch()
    app.click("Run the adventure")
    assert [scene.running for scene in app.data.evenings[0].scenes] == [True, False, False, False, False]
    assert app.find("Finish the scene").isVisible()


def test_two_clicks_and_a_file_name_print_it(launch, user, tmp_path, qtbot, monkeypatch):
    monkeypatch.setattr(forecaster, "_SETTLE_MS", 0)
    app = launch()
    app.click("Print the adventure")
    qtbot.waitUntil(lambda: bool(app.all("Export PDF…")), timeout=60_000)
    user.paths.append(tmp_path / "rain.pdf")
    app.click("Export PDF…")
    assert "The Stolen Rain" in Printout(tmp_path / "rain.pdf").pages[0].text
    assert not app.document.modified
