"""The game's own commands. Every start reads their names, so each imports its rules only when it is run."""

import argparse
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from huun.core.argument_types import fraction, output_file, signed_number, whole_number
from huun.core.i18n import Translator, joined, msg, percent
from huun.games.game import Command, Terminal, Told

if TYPE_CHECKING:
    from huun.core.model import Document


def _odds_arguments(parser: argparse.ArgumentParser, say: Translator) -> None:
    add, rating, name = parser.add_argument, partial(signed_number, say), say(msg("RATING"))
    add("rating", type=rating, metavar=name, help=say(msg("the rating with all its modifiers")))
    add("--against", type=rating, metavar=name, help=say(msg("the rating of whoever reacts")))
    add("--tattoo", action="store_true", help=say(msg("a tattoo helps the roll")))
    add("--json", action="store_true", help=say(msg("JSON for scripts, with chances from 0 to 1")))


def _odds(arguments: Namespace, console: Terminal) -> None:
    from huun.games.hunger.rules import odds as d20

    chances = d20.odds(arguments.rating, arguments.against, arguments.tattoo)
    shares = {"success": chances.success, "critical": chances.critical, "botch": chances.botch}
    if arguments.json:
        console.json({key: float(share) for key, share in shares.items()})
        return
    titles = (msg("Success"), msg("Critical success"), msg("Failure, risk of a botch"))
    for title, share in zip(titles, shares.values(), strict=True):
        console.line(joined((title, percent(share)), ": "))


def forecast(document: "Document", arguments: Namespace, console: Terminal) -> Told | None:
    from huun.games.hunger.forecast import command

    return command.forecast(document, arguments, console)


def _design_arguments(parser: argparse.ArgumentParser, say: Translator) -> None:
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


def _design(arguments: Namespace, console: Terminal) -> None:
    from huun.games.hunger.forecast.design.command import design

    design(arguments, console)


COMMANDS = {
    "odds": Command(
        summary=msg("give the exact odds of a check"),
        examples=("12 --against 9",),
        add_arguments=_odds_arguments,
        run=_odds,
    ),
    "design": Command(
        summary=msg("choose foes who make a fight as risky as you want"),
        examples=("campaign.huun --risk 0.2 -o fight.huun",),
        add_arguments=_design_arguments,
        run=_design,
    ),
}
