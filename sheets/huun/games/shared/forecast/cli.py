"""`huun forecast`, which the game of its file answers. Every start reads its name, so it imports little."""

import argparse
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from huun.core.argument_types import whole_number
from huun.core.errors import HuunError
from huun.core.i18n import Translator, joined, msg
from huun.core.limits import MAX_ROWS
from huun.games.game import Command, Game, Terminal


def _arguments(parser: argparse.ArgumentParser, say: Translator) -> None:
    from huun.games.shared.encounter.tactics import MOST_SEED
    from huun.games.shared.forecast.result import FIGHTS, MOST_FIGHTS

    add, fights, seed = (
        parser.add_argument,
        partial(whole_number, say, 1, MOST_FIGHTS),
        partial(whole_number, say, 0, MOST_SEED),
    )
    add("file", type=Path, metavar=say(msg("FILE")), help=say(msg("an encounter’s or a campaign’s .huun file")))
    add("--fights", type=fights, metavar="N", help=say(msg("how many fights to play; by default {n}", n=FIGHTS)))
    add("--seed", type=seed, metavar="S", help=say(msg("decides the dice; by default the encounter’s own")))
    evening = msg("of a campaign, counted from 1; by default the first with a scene to play")
    add("--evening", type=partial(whole_number, say, 1, MAX_ROWS), metavar="N", help=say(evening))
    add("--as-it-stands", action="store_true", help=say(msg("start from the running fight, not from the set-up")))
    add("--json", action="store_true", help=say(msg("JSON for scripts, with chances from 0 to 1")))


def _tell(game_of: Callable[[str], Game], arguments: Namespace, console: Terminal) -> None:
    document = console.load(arguments.file)
    try:
        if (told := game_of(document.kind).forecast(document, arguments, console)) is None:
            words = msg(
                "Only an encounter or a campaign can be forecast, and this file’s kind is {kind}.", kind=document.kind
            )
            raise HuunError(words)
    except HuunError as error:
        raise HuunError(joined((str(arguments.file), error.words), ": ")) from error
    if isinstance(told, dict):
        console.json(told)
        return
    for line in told:
        console.line(line)


def _run(game_of: Callable[[str], Game], arguments: Namespace, console: Terminal) -> None:
    from huun.games.shared.spare_cores import EXTRAS

    with EXTRAS.for_a_command():
        _tell(game_of, arguments, console)


def forecast_command(game_of: Callable[[str], Game]) -> Command:
    return Command(
        summary=msg("play an encounter or an evening out many times and give the chances"),
        examples=("ambush.huun --seed 7", "campaign.huun --evening 2"),
        add_arguments=_arguments,
        run=partial(_run, game_of),
    )
