"""Choosing which evening of a campaign is printed."""

from huun.games.hunger.model.campaign import Campaign
from huun_desktop.printing.preview import PageStack
from support import Printout


def test_the_preview_shows_the_chosen_evening_until_it_is_removed(launch):
    evenings = [{"name": name, "scenes": [{"name": f"{name} scene"}]} for name in ("Dusk", "Dawn")]
    app = launch(Campaign.model_validate({"evenings": evenings}))

    def shown():
        text = Printout(app.window.findChild(PageStack).pdf).text
        return [name for name in ("Dusk", "Dawn") if f"{name} scene" in text]

    app.turn_to("Print preview")
    assert shown() == ["Dusk"]
    app.choose("Evening", "Evening 2 · Dawn")
    assert shown() == ["Dawn"]
    app.document.edit("Remove", lambda data: data.remove(("evenings", 1)))
    assert shown() == ["Dusk"]
