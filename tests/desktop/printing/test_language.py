import pytest

from huun.games.registry import KINDS
from huun.games.shared.questions import ANSWERS
from huun_desktop.printing.preview import PageStack
from support import EN, RU, Printout


def previewed(app):
    return Printout(app.window.findChild(PageStack).pdf).text


def test_the_preview_follows_its_language_and_the_document_stays_as_it_is(launch):
    english, russian = (KINDS["hunger"].examples(say)[0] for say in (EN, RU))
    app = launch(english)
    app.type("House or temple", "Reed house")
    app.preview()
    app.choose("Language", "Русский")
    text = previewed(app)
    assert russian.story in text and russian.name in text and "Reed house" in text and english.name not in text
    assert app.data == english.changed(house="Reed house")


def test_the_worker_finds_the_forecast_of_a_translated_pack(launch, monkeypatch):
    example = KINDS["hunger-encounter"].examples(RU)[0]
    app = launch(example.changed(fighters=[example.fighters[0], example.fighters[-1].changed(count=1)]))
    monkeypatch.setattr(ANSWERS, "now", lambda question: ANSWERS.to(question) or pytest.fail("the window would freeze"))
    app.preview()
    assert KINDS["hunger-encounter"].examples(EN)[0].name in previewed(app)
