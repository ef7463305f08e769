"""`huun forecast`."""

from argparse import Namespace

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.games.game import Terminal
from huun.games.hunger.encounter.start import line_up
from huun.games.hunger.forecast import requests, why_words, wording
from huun.games.hunger.forecast.why import Why
from huun.games.hunger.model.encounter import Encounter
from huun.games.shared.questions import ANSWERS

_BESIDES = ("maimed", "left_dying", "taken")


def forecast(arguments: Namespace, console: Terminal) -> None:
    def refusal(words: Words) -> HuunError:
        return HuunError(joined((str(arguments.file), words), ": "))

    encounter = console.load(arguments.file)
    if not isinstance(encounter, Encounter):
        raise refusal(msg("Only an encounter can be forecast, and this file’s kind is {kind}.", kind=encounter.kind))
    if arguments.seed is not None:
        encounter = encounter.put(("forecast", "seed"), arguments.seed)
    fight = encounter.fight if arguments.as_it_stands else None
    if arguments.as_it_stands and not fight:
        console.warn(arguments.file, msg("No fight is running, so the forecast is of the set-up."))
    question = requests.ask(encounter, arguments.fights, running=fight is not None)
    if not question.opposed:
        raise refusal(msg("A forecast needs fighters on both sides."))
    start = fight or line_up(encounter)
    found = requests.named(ANSWERS.now(question), start)
    if arguments.json:
        keys: tuple[str, ...] = ("heroes_win", "foes_win", "undecided", "hero_death", "fights", "seed")
        keys += ("hero_killed", "hero_left_dying", "hero_taken")
        heroes = [
            {"name": console.say(hero.name), **hero.shares, **{key: getattr(hero, key) for key in _BESIDES}}
            for hero in found.heroes
        ]
        left_out = [console.say(words) for words in wording.omissions(start)]
        details = {"heroes": heroes, "rounds": found.rounds, "left_out": left_out}
        console.json({**{key: getattr(found, key) for key in keys}, **details})
        return
    for line in wording.chance_lines(found):
        console.line(line)
    reasons = ANSWERS.now(Why(question))
    for line in (
        "",
        *why_words.sentences(reasons, found, encounter),
        why_words.rerun_words(reasons),
        "",
        *map(wording.fate_words, found.heroes),
        wording.length_words(found),
        "",
        wording.basis_words(found),
        wording.scale_words(),
        *wording.assumptions(start, encounter.forecast),
    ):
        console.line(line)
