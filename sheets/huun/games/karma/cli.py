"""The game's own commands. Every start reads their names, so each imports its rules only when it is run."""

import argparse
import re
from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING

from huun.core.argument_types import whole_number
from huun.core.i18n import Translator, folded, joined, msg, msg_in, percent
from huun.games.game import Command, Terminal, Told

if TYPE_CHECKING:
    from huun.core.model import Document


def _roll(say: Translator, text: str) -> tuple[int, int]:
    """The sides and the bonus. Russian books write the die with their own letters."""
    found = re.fullmatch(r"1?[d\u0434\u043a]([0-9]{1,3})([+-][0-9]{1,3})?", folded(text).replace(" ", ""))
    if not found or not 2 <= int(found[1]) <= 100:
        words = msg("{text} is not a roll such as d8+2, with 2 to 100 sides", text=repr(text))
        raise argparse.ArgumentTypeError(say(words))
    return int(found[1]), int(found[2] or 0)


def _odds_arguments(parser: argparse.ArgumentParser, say: Translator) -> None:
    add, roll, name = parser.add_argument, partial(_roll, say), say(msg("ROLL"))
    add("roll", type=roll, metavar=name, help=say(msg("the die with all its modifiers, such as d8+2")))
    add("--against", type=roll, metavar=name, help=say(msg("the roll of the defence, which makes this an attack")))
    least = msg("what the roll must meet; by default 5, or 3 for an attack")
    add("--difficulty", type=partial(whole_number, say, 0, 999), metavar="N", help=say(least))
    add("--json", action="store_true", help=say(msg("JSON for scripts, with chances from 0 to 1")))


def _odds(arguments: Namespace, console: Terminal) -> None:
    from huun.games.karma.rules.odds import Contest, shares
    from huun.games.karma.tables import DIFFICULTIES, SETTINGS

    (die, bonus), (their_die, their_bonus) = arguments.roll, arguments.against or (0, 0)
    usual = SETTINGS["undefended"].value if their_die else DIFFICULTIES["normal"].value
    difficulty = usual if arguments.difficulty is None else arguments.difficulty
    success, fumble = shares(Contest(die, bonus, difficulty, their_die, their_bonus))[0], 1 / die
    if arguments.json:
        console.json({"success": success, "fumble": fumble})
        return
    console.line(joined((msg_in("karma", "Success"), percent(success)), ": "))
    console.line(joined((msg_in("karma", "Fumble"), percent(fumble)), ": "))


def forecast(document: "Document", arguments: Namespace, console: Terminal) -> Told | None:
    from huun.games.karma.forecast import command

    return command.forecast(document, arguments, console)


COMMANDS = {
    "odds": Command(
        summary=msg("give the exact odds of a check"),
        examples=("d8+2 --against d6+1 --game karma",),
        add_arguments=_odds_arguments,
        run=_odds,
    ),
}
