"""`huun design`, which the game of its file answers. Every start reads its name, so it imports little."""

import argparse
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from huun.core.argument_types import fraction, output_file, whole_number
from huun.core.i18n import Translator, msg
from huun.games.game import Command, Game, Terminal


def _arguments(parser: argparse.ArgumentParser, say: Translator) -> None:
    from huun.games.shared.encounter.tactics import MOST_SEED

    add, file, seed = parser.add_argument, say(msg("FILE")), partial(whole_number, say, 0, MOST_SEED)
    risk, foes = msg("the chance that a hero dies, from 0 to 1"), msg("foes to choose from; by default the ready-made")
    add("file", type=Path, metavar=file, help=say(msg("an encounter’s or a campaign’s .huun file")))
    add("--risk", type=partial(fraction, say), required=True, metavar="R", help=say(risk))
    written = say(msg("the encounter to write"))
    add("-o", "--output", type=partial(output_file, say), required=True, metavar="OUT.huun", help=written)
    add("--foes", type=Path, nargs="+", action="extend", default=[], metavar=file, help=say(foes))
    add("--seed", type=seed, default=1, metavar="S", help=say(msg("another seed finds other foes")))
    parser.set_defaults(output_suffix=".huun")


def _run(game_of: Callable[[str], Game], arguments: Namespace, console: Terminal) -> None:
    from huun.games.shared.design.command import design

    document = console.load(arguments.file)
    design(game_of(document.kind).designs(), document, arguments, console)


def design_command(game_of: Callable[[str], Game]) -> Command:
    return Command(
        summary=msg("choose foes who make a fight as risky as you want"),
        examples=("campaign.huun --risk 0.2 -o fight.huun",),
        add_arguments=_arguments,
        run=partial(_run, game_of),
    )
