"""If one of these fails, run packaging/translations.py and translate what it lists."""

import gettext
import io
import re

import pytest

import translations


@pytest.fixture(scope="module", params=translations.TRANSLATED)
def catalogue(request):
    return translations.updated(request.param)


def placeholders(text):
    return set(re.findall(r"\{[^{}]*\}|%\(\w+\)[sr]|%s", text))


def forms(value):
    return [value] if isinstance(value, str) else value


def test_every_message_is_translated(catalogue):
    assert translations.untranslated(catalogue) == []


def test_placeholders_match(catalogue):
    wrong = [
        (message.id, text)
        for message in catalogue
        for text in forms(message.string)
        if message.id and text and placeholders(text) != placeholders(forms(message.id)[-1])
    ]
    assert wrong == []


def test_the_compiled_catalogue_is_current(catalogue):
    # The header is left out, since it names the version of Babel.
    def entries(data):
        return {key: text for key, text in gettext.GNUTranslations(io.BytesIO(data))._catalog.items() if key}

    committed = translations.catalogue_path(str(catalogue.locale)).with_suffix(".mo").read_bytes()
    assert entries(committed) == entries(translations.compiled(catalogue))
