"""Choosing the parts of a pack in the print preview."""

from huun.storage import files
from huun_desktop.printing.preview import PageStack
from support import SAMPLE, SAMPLES, Printout


def preview(launch, document=None):
    app = launch(document or files.load(SAMPLES / "cenote-ambush.huun").changed(notes="A trap."))
    app.preview()
    return app


def shown(app):
    return Printout(app.window.findChild(PageStack).pdf).text


def test_ticks_shape_the_pdf_and_are_remembered(launch):
    app = preview(launch)
    assert "FOE CARDS" in shown(app) and "GLORY" not in shown(app)
    app.click("Foe cards")
    app.click("Heroes’ sheets")
    text = shown(app)
    assert "FOE CARDS" not in text and "GLORY" in text
    assert shown(preview(launch)) == text


def test_the_handout_offers_only_the_players_parts_and_keeps_its_last_one(launch, user, tmp_path):
    app = preview(launch)
    assert "A trap." in shown(app)
    app.click("For whom: For players")
    assert not app.all("GM overview") and "A trap." not in shown(app)
    app.click("Name tokens")
    app.click("Party summary")
    assert not app.find("Initiative monitor").isEnabled()
    user.paths.append(tmp_path / "out.pdf")
    app.click("Export PDF…")
    assert len(Printout(tmp_path / "out.pdf").pages) == 1 and user.suggested[0].endswith("For the players.pdf")
    app.click("For whom: For the GM")
    assert "PARTY SUMMARY" in shown(app)


def test_choices_that_mean_nothing_are_hidden(launch):
    app = preview(launch, files.load(SAMPLE))
    assert not app.all("For whom: For players") and app.all("Ratings: At rest")
    app.click("Sheet: Blank")
    assert not app.all("Ratings: At rest")
