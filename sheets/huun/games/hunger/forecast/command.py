"""`huun forecast`."""

from argparse import Namespace
from collections.abc import Iterator
from functools import partial

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.core.model import Document
from huun.games.game import Terminal, Told
from huun.games.hunger.encounter.start import line_up
from huun.games.hunger.forecast import requests, why_words, wording
from huun.games.hunger.forecast.evening.wording import EVENINGS
from huun.games.hunger.forecast.result import Forecast, HeroFate
from huun.games.hunger.forecast.why import Why
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.encounter import Encounter, Fight
from huun.games.shared.forecast import result_words
from huun.games.shared.forecast.command import after_the_chances, as_asked, chances_json
from huun.games.shared.questions import ANSWERS

_BESIDES = ("maimed", "left_dying", "taken")


def _fate_json(console: Terminal, hero: HeroFate) -> object:
    return {"name": console.say(hero.name), **hero.shares, **{key: getattr(hero, key) for key in _BESIDES}}


def _in_words(found: Forecast, why: Why, encounter: Encounter, start: Fight) -> Iterator[Words]:
    """The chances come first, since the reasons take a few seconds."""
    yield from result_words.chance_lines(found)
    fates = map(wording.fate_words, found.heroes)
    yield from after_the_chances(why_words.WHY, ANSWERS.now(why), found, encounter, fates)
    yield from wording.assumptions(start, encounter.forecast)


def _of_encounter(encounter: Encounter, arguments: Namespace, console: Terminal) -> Told:
    encounter = as_asked(encounter, arguments, console)
    fight = encounter.fight
    question = requests.ask(encounter, arguments.fights, running=fight is not None)
    if not question.opposed:
        raise HuunError(msg("A forecast needs fighters on both sides."))
    start = fight or line_up(encounter)
    found = requests.named(ANSWERS.now(question), start)
    if arguments.json:
        return chances_json(found, map(partial(_fate_json, console), found.heroes), wording.omissions(start), console)
    return _in_words(found, Why(question), encounter, start)


def forecast(document: Document, arguments: Namespace, console: Terminal) -> Told | None:
    if isinstance(document, Campaign):
        return EVENINGS.told(document, arguments, console, wording.fate_words, partial(_fate_json, console))
    return _of_encounter(document, arguments, console) if isinstance(document, Encounter) else None
