"""The game's own commands. Every start reads their names, so each imports its rules only when it is run."""

from argparse import ArgumentParser, Namespace
from functools import partial
from typing import TYPE_CHECKING

from huun.core.argument_types import signed_number
from huun.core.i18n import Translator, joined, msg, percent
from huun.games.game import Command, Terminal, Told

if TYPE_CHECKING:
    from huun.core.model import Document


def _odds_arguments(parser: ArgumentParser, say: Translator) -> None:
    add, about = parser.add_argument, msg("the stat with all its modifiers, less the difficulty")
    add("modifier", type=partial(signed_number, say), metavar=say(msg("MODIFIER")), help=say(about))
    add("--clouded", action="store_true", help=say(msg("a clouded mind stops the total short of a full success")))
    add("--json", action="store_true", help=say(msg("JSON for scripts, with chances from 0 to 1")))


def _odds(arguments: Namespace, console: Terminal) -> None:
    from huun.games.repute.model import HouseRules
    from huun.games.repute.rules import luck

    shares = luck.odds(HouseRules(), arguments.modifier, capped=arguments.clouded)
    if arguments.json:
        console.json(dict(zip(("full", "partial", "miss"), map(float, shares), strict=True)))
        return
    for title, share in zip(luck.OUTCOMES, shares, strict=True):
        console.line(joined((title, percent(share)), ": "))


def forecast(document: "Document", arguments: Namespace, console: Terminal) -> Told | None:
    from huun.games.repute.forecast import command

    return command.forecast(document, arguments, console)


COMMANDS = {
    "odds": Command(
        summary=msg("give the exact odds of a check"),
        examples=("1 --game repute",),
        add_arguments=_odds_arguments,
        run=_odds,
    ),
}
