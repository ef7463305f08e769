"""`huun forecast`."""

from argparse import Namespace
from functools import partial

from huun.core.model import Document
from huun.games.game import Terminal, Told
from huun.games.karma.forecast import requests, wording
from huun.games.karma.forecast.evening import EVENINGS
from huun.games.karma.forecast.result import HeroFate
from huun.games.karma.forecast.why import WHY, why
from huun.games.karma.model.campaign import Campaign
from huun.games.karma.model.encounter import Encounter
from huun.games.shared.forecast import result_words
from huun.games.shared.forecast.command import after_the_chances, as_asked, chances_json
from huun.games.shared.questions import ANSWERS


def _fate_json(console: Terminal, hero: HeroFate) -> object:
    return {"name": console.say(hero.name), **{str(fate): share for fate, share in hero.endings.items()}}


def forecast(document: Document, arguments: Namespace, console: Terminal) -> Told | None:
    if isinstance(document, Campaign):
        return EVENINGS.told(document, arguments, console, wording.fate_words, partial(_fate_json, console))
    if not isinstance(document, Encounter):
        return None
    encounter = as_asked(document, arguments, console)
    start = requests.start_of(encounter, running=True)
    found = requests.named(ANSWERS.now(requests.ask(encounter, arguments.fights, running=True)), start)
    if arguments.json:
        return chances_json(found, map(partial(_fate_json, console), found.heroes), wording.omissions(start), console)
    reasons = ANSWERS.now(why(encounter, arguments.fights, running=True))
    return [
        *result_words.chance_lines(found),
        *after_the_chances(WHY, reasons, found, encounter, map(wording.fate_words, found.heroes)),
        *wording.assumptions(start),
    ]
