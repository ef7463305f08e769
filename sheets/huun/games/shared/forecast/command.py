"""What `huun forecast` does alike for every game's fights."""

from argparse import Namespace
from collections.abc import Iterable

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.games.game import Terminal
from huun.games.shared.encounter.fighter_rows import E
from huun.games.shared.encounter.model import Encounter
from huun.games.shared.forecast import result_words
from huun.games.shared.forecast.result import Chances
from huun.games.shared.forecast.why import Reasons
from huun.games.shared.forecast.why_words import WhyWords

_KEYS = ("heroes_win", "foes_win", "undecided", "hero_death", "fights", "seed")
_LOSSES = ("hero_killed", "hero_left_dying", "hero_taken")


def as_asked(encounter: E, arguments: Namespace, console: Terminal) -> E:
    """With the seed that was given, and with its fight only if the forecast is to start from that."""
    if arguments.evening:
        raise HuunError(msg("Only a campaign has evenings."))
    if arguments.seed is not None:
        encounter = encounter.put(("forecast", "seed"), arguments.seed)
    if arguments.as_it_stands and not encounter.at(("fight",)):
        console.warn(arguments.file, msg("No fight is running, so the forecast is of the set-up."))
    return encounter if arguments.as_it_stands else encounter.changed(fight=None)


def chances_json(
    found: Chances, heroes: Iterable[object], left_out: Iterable[Words], console: Terminal
) -> dict[str, object]:
    details = {"heroes": list(heroes), "rounds": found.rounds, "left_out": list(map(console.say, left_out))}
    return {**{key: getattr(found, key) for key in (*_KEYS, *_LOSSES)}, **details}


def after_the_chances(
    why: WhyWords, reasons: Reasons, found: Chances, encounter: Encounter, fates: Iterable[Words]
) -> list[Words]:
    """The text's middle. The game's own assumptions follow it."""
    return [
        "",
        *why.sentences(reasons, found, encounter),
        reasons.basis(),
        "",
        *fates,
        result_words.length_words(found),
        "",
        result_words.basis_words(found),
        result_words.scale_words(),
    ]
