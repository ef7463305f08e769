"""The game's own commands. Every start reads their names, so each imports its rules only when it is run."""

import argparse
from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING

from huun.core.argument_types import signed_number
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


COMMANDS = {
    "odds": Command(
        summary=msg("give the exact odds of a check"),
        examples=("12 --against 9",),
        add_arguments=_odds_arguments,
        run=_odds,
    ),
}
