"""`huun forecast`."""

from argparse import Namespace
from collections.abc import Iterable, Iterator

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.core.model import Document
from huun.games.game import Terminal, Told
from huun.games.hunger.encounter.start import line_up
from huun.games.hunger.forecast import requests, why_words, wording
from huun.games.hunger.forecast.evening import requests as evening_requests
from huun.games.hunger.forecast.evening import wording as evening_wording
from huun.games.hunger.forecast.result import Forecast
from huun.games.hunger.forecast.why import Why
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.encounter import Encounter, Fight
from huun.games.shared.campaign.course import evening_to_forecast
from huun.games.shared.forecast import result_words
from huun.games.shared.forecast.command import as_asked, chances_json
from huun.games.shared.questions import ANSWERS

_BESIDES = ("maimed", "left_dying", "taken")


def _as_json(found: Forecast, left_out: Iterable[Words], console: Terminal) -> dict[str, object]:
    heroes = [
        {"name": console.say(hero.name), **hero.shares, **{key: getattr(hero, key) for key in _BESIDES}}
        for hero in found.heroes
    ]
    return chances_json(found, heroes, left_out, console)


def _in_words(found: Forecast, why: Why, encounter: Encounter, start: Fight) -> Iterator[Words]:
    """The chances come first, since the reasons take a few seconds."""
    yield from result_words.chance_lines(found)
    reasons = ANSWERS.now(why)
    yield from (
        "",
        *why_words.sentences(reasons, found, encounter),
        why_words.rerun_words(reasons),
        "",
        *map(wording.fate_words, found.heroes),
        result_words.length_words(found),
        "",
        result_words.basis_words(found),
        result_words.scale_words(),
        *wording.assumptions(start, encounter.forecast),
    )


def _of_encounter(encounter: Encounter, arguments: Namespace, console: Terminal) -> Told:
    encounter = as_asked(encounter, arguments, console)
    fight = encounter.fight
    question = requests.ask(encounter, arguments.fights, running=fight is not None)
    if not question.opposed:
        raise HuunError(msg("A forecast needs fighters on both sides."))
    start = fight or line_up(encounter)
    found = requests.named(ANSWERS.now(question), start)
    if arguments.json:
        return _as_json(found, wording.omissions(start), console)
    return _in_words(found, Why(question), encounter, start)


def _of_evening(campaign: Campaign, arguments: Namespace, console: Terminal) -> Told:
    evening = evening_to_forecast(campaign, arguments.evening)
    question = evening_requests.ask(campaign, evening, arguments.fights, arguments.seed)
    if not question.party:
        raise HuunError(evening_wording.NO_PARTY)
    found = evening_requests.named(ANSWERS.now(question), campaign, evening)
    left_out = evening_wording.omissions(campaign, evening)
    if arguments.json:
        scenes = [
            {"name": console.say(stage.title), "reached": stage.reached, "hero_death": stage.hero_death}
            for stage in found.course.stages
        ]
        return {**_as_json(found.total, left_out, console), "scenes": scenes}
    return [
        campaign.evenings[evening].title(evening),
        *evening_wording.chance_lines(found),
        "",
        *found.course.lines(),
        "",
        *map(wording.fate_words, found.total.heroes),
        "",
        evening_wording.basis_words(found),
        result_words.scale_words(),
        result_words.DEATH,
        *evening_wording.starting_point(campaign, evening),
        *evening_wording.BETWEEN_FIGHTS,
        result_words.left_out_words(left_out),
    ]


def forecast(document: Document, arguments: Namespace, console: Terminal) -> Told | None:
    if isinstance(document, Campaign):
        return _of_evening(document, arguments, console)
    return _of_encounter(document, arguments, console) if isinstance(document, Encounter) else None
