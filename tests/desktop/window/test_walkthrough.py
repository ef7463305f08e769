import re
from functools import cache

import pytest
from babel.messages.pofile import read_po
from PySide6.QtWidgets import QLabel

from huun.core.assets import ASSETS
from huun.core.i18n import LANGUAGES
from huun.core.walkthrough import read_walkthrough
from huun_desktop.window.walkthrough import WalkthroughWindow
from support.driver import Driver

READERS = ("player", "gm")


@cache
def interface():
    """Each English wording of the window, with its Russian ones."""
    wordings = {}
    with (ASSETS / "locale/ru/LC_MESSAGES/huun.po").open("rb") as file:
        for message in read_po(file):
            if not message.pluralizable:
                english, russian = (text.replace("&", "").rstrip("…") for text in (message.id, message.string))
                wordings.setdefault(english, set()).add(russian)
    return wordings


def names(passage):
    return [name for bold in re.findall(r"\*\*(.+?)\*\*", passage.text) for name in bold.split(" → ")]


def passages(reader, language):
    return [passage for section in read_walkthrough(reader, language) for passage in section.passages]


@pytest.mark.parametrize("reader", READERS)
def test_every_name_in_bold_is_the_windows_own_and_the_same_in_both_languages(reader):
    wrong = []
    for english, russian in zip(passages(reader, "en"), passages(reader, "ru"), strict=True):
        assert english.mark == russian.mark and len(names(english)) == len(names(russian)), russian.text
        for name in names(english):
            if not interface().get(name, set()) & set(names(russian)):
                wrong.append((name, interface().get(name)))
    assert not wrong


def reading(app):
    return Driver(app.window.findChild(WalkthroughWindow))


def text_of(reader):
    reader.labels()
    return [label.accessibleName() for label in reader.window.findChildren(QLabel) if label.isVisible()]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("who", READERS)
def test_help_opens_it_and_one_button_leads_through_all_of_it(launch, who, language):
    title, *lines = (ASSETS / "help" / language / f"{who}.md").read_text("utf-8").splitlines()
    app = launch(language=language)
    app.menu(title.removeprefix("# "))
    reader = reading(app)
    read = text_of(reader)
    for heading in [line[3:] for line in lines if line.startswith("## ")][1:]:
        reader.click({"en": "Next: ", "ru": "Дальше: "}[language] + heading)
        read += text_of(reader)
    assert read == [re.sub(r"^(\d\.|-) |\*", "", line) for line in lines if line and line[0] != "#"]
    reader.click({"en": "Close", "ru": "Закрыть"}[language])
    assert not reader.window.isVisible()


def test_it_follows_the_language_and_the_text_size_and_keeps_its_place(launch):
    app = launch()
    app.menu("Player’s walk-through")
    reader = reading(app)
    reader.choose("Walk-through", "GM’s walk-through")
    reader.click("Next: Gather the party")
    app.menu("Русский")
    first = text_of(reader)[0]
    assert first.startswith("Кампания — это один файл")
    usual = reader.find(first).font().pixelSize()
    app.window.resize_text(1)
    assert reader.find(first).font().pixelSize() > usual
    app.window.resize_text(0)
