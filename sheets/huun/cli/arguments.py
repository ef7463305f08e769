"""The command line's grammar and help, in the user's language."""

import argparse
import codecs
import gettext
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from huun import __version__
from huun.core.argument_types import output_file, output_path, whole_number
from huun.core.assets import ASSETS
from huun.core.i18n import LANGUAGES, Translator, Words, joined, msg, system_language
from huun.games.registry import ABOUT, GAME_COMMANDS, GAMES, KINDS, variants
from huun.pdf.options import FULL, LAYOUTS, PAPERS
from huun.storage.encodings import CODE_PAGES

# argparse's own wording, listed so that it gets into our catalogue.
_ARGPARSE = (
    msg("usage: "),
    msg("options"),
    msg("positional arguments"),
    msg("show this help message and exit"),
    msg("%(prog)s: error: %(message)s\n"),
    msg("argument %(argument_name)s: %(message)s"),
    msg("the following arguments are required: %s"),
    msg("unrecognized arguments: %s"),
    msg("expected one argument"),
    msg("invalid choice: %(value)r (choose from %(choices)s)"),
)
# Stands for the list of parts until the help is shown.
_PARTS = "<parts>"
_COMMANDS: dict[str, Words] = {
    "pdf": msg("print sheets into one PDF"),
    "show": msg("show a sheet’s numbers and how they add up"),
    **{name: command.summary for name, command in GAME_COMMANDS.items()},
    "import": msg("make a file of each row of a CSV, XLSX, ODS or XLS roster"),
    "export": msg("write a roster, or a picture of a page"),
}
_EXAMPLES = {
    "pdf": (
        "hero.huun -o hero.pdf",
        "hero.huun --layout phone --fillable -o phone.pdf",
        "--blank karma --ink-saver -o blank.pdf",
        "ambush.huun --handout -o table.pdf",
    ),
    "show": ("hero.huun", "hero.pdf --json"),
    **{
        name: tuple(example for each in variants(name).values() or [command] for example in each.examples)
        for name, command in GAME_COMMANDS.items()
    },
    "import": ("roster.xlsx -o heroes",),
    "export": ("hero.huun foe.huun -o roster.xlsx", "hero.huun -o sheet.png"),
}


@contextmanager
def _argparse_in(language: str) -> Iterator[None]:
    """argparse asks the default gettext domain, which follows the environment."""
    domain, before = gettext.textdomain(), os.environ.get("LANGUAGE")
    gettext.bindtextdomain("huun", ASSETS / "locale")
    gettext.textdomain("huun")
    os.environ["LANGUAGE"] = language
    try:
        yield
    finally:
        gettext.textdomain(domain)
        if before is None:
            del os.environ["LANGUAGE"]
        else:
            os.environ["LANGUAGE"] = before


def _scan(argv: Sequence[str]) -> tuple[str, int | None]:
    """The language and the command's position, which are needed before the real parse."""
    language, position, first = system_language(), None, True
    for index, word in enumerate(argv):
        named = index > 0 and argv[index - 1] == "--lang"
        if named or word.startswith("--lang="):
            asked = word.removeprefix("--lang=").lower()
            language = asked if asked in LANGUAGES else language
        elif first and not word.startswith("-"):
            position, first = index if word in _COMMANDS else None, False
    return language, position


def parse(argv: Sequence[str]) -> argparse.Namespace:
    language, position = _scan(argv)
    say, rest = Translator(language), list(argv)
    command = None if position is None else rest.pop(position)
    with _argparse_in(language):
        parser = argparse.ArgumentParser(
            prog=f"huun {command}" if command else "huun",
            description=say(_COMMANDS[command] if command else ABOUT),
            formatter_class=_Help,
            allow_abbrev=False,
        )
        parser.add_argument(
            "--lang", type=str.lower, choices=LANGUAGES, help=say(msg("language; by default the system’s"))
        )
        if command:
            examples = (f"  huun {command} {example}" for example in _EXAMPLES[command])
            parser.epilog = "\n".join((say(msg("for example:")), *examples))
        if command in GAME_COMMANDS:
            _of_a_game(command, rest, parser, say)
        else:
            _GRAMMARS[command](parser, say)
        arguments = parser.parse_intermixed_args(rest)
        if command == "pdf" and sum(map(bool, (arguments.files, arguments.blank, arguments.gm_screen))) != 1:
            parser.error(say(msg("give one of these: files, --blank or --gm-screen")))
        if command == "pdf" and arguments.rules and not arguments.gm_screen:
            parser.error(say(msg("--rules needs --gm-screen")))
        if command == "pdf" and arguments.party and not arguments.files:
            parser.error(say(msg("--party needs the characters’ files")))
        if (
            command == "pdf"
            and (arguments.party or arguments.gm_screen)
            and (arguments.fillable or arguments.layout != FULL)
        ):
            parser.error(say(msg("--layout and --fillable are for characters’ own sheets, not --party or --gm-screen")))
        if command == "show" and arguments.json and arguments.markdown:
            parser.error(say(msg("give --json or --markdown, not both")))
        if command == "export" and arguments.page != 1 and arguments.output.suffix.lower() != ".png":
            parser.error(say(msg("--page is only for a PNG")))
    arguments.command = command
    return arguments


def _of_a_game(name: str, argv: Sequence[str], parser: argparse.ArgumentParser, say: Translator) -> None:
    """The other arguments depend on `--game`, so that is read first."""
    command, games = GAME_COMMANDS[name], variants(name)
    if len(games) > 1:
        which = msg("whose rules; by default {game}", game=next(iter(games)))
        parser.add_argument("--game", type=str.lower, choices=games, help=say(which))
        early = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
        early.add_argument("--game", type=str.lower, nargs="?")
        command = games.get(early.parse_known_args(argv)[0].game, command)
    command.add_arguments(parser, say)
    parser.set_defaults(run=command.run)


def _files(parser: argparse.ArgumentParser, say: Translator, count: str) -> None:
    parser.add_argument(
        "files",
        nargs=count,
        type=Path,
        metavar=say(msg("FILE")),
        help=say(msg("a .huun file, or a PDF that Huun made")),
    )


def _window(parser: argparse.ArgumentParser, say: Translator) -> None:
    _files(parser, say, "*")
    parser.add_argument("--version", action="version", version=f"huun {__version__}", help=say(msg("show the version")))
    commands = (f"  huun {name:<9}{say(summary)}" for name, summary in _COMMANDS.items())
    parser.epilog = "\n".join((say(msg("commands, each with its own --help:")), *commands))


def _known_parts() -> list[str]:
    """This loads every game, so it waits until parts or help are asked for."""
    return list(dict.fromkeys(part.id for kind in KINDS.values() for part in kind.parts))


class _Help(argparse.RawDescriptionHelpFormatter):
    def _get_help_string(self, action: argparse.Action) -> str:
        words = action.help or ""
        return words.replace(_PARTS, ", ".join(_known_parts())) if _PARTS in words else words


def _parts(say: Translator, text: str) -> tuple[str, ...]:
    known, parts = _known_parts(), tuple(text.lower().replace(",", " ").split()) or (text,)
    for part in parts:
        if part not in known:
            words = msg("there is no part {part}; choose from {parts}", part=repr(part), parts=", ".join(known))
            raise argparse.ArgumentTypeError(say(words))
    return parts


def _ticks(parser: argparse.ArgumentParser, say: Translator) -> None:
    parser.add_argument("--ticks", action="store_true", help=say(msg("count what has been ticked in a fillable PDF")))


def _pdf(parser: argparse.ArgumentParser, say: Translator) -> None:
    _files(parser, say, "*")
    add = parser.add_argument
    what = msg("the PDF to write")
    add("-o", "--output", type=partial(output_file, say), required=True, metavar="OUT.pdf", help=say(what))
    parser.set_defaults(output_suffix=".pdf")
    add("--paper", type=str.lower, choices=PAPERS, default="a4", help=say(msg("paper size; by default A4")))
    how = msg("a character’s pages: the full sheet, for a phone, an A5 booklet, cards, or large print")
    add("--layout", type=str.lower, choices=LAYOUTS, default=FULL, help=say(how))
    add("--fillable", action="store_true", help=say(msg("wounds, conditions and wear can be ticked in a PDF viewer")))
    _ticks(parser, say)
    add("--ink-saver", action="store_true", help=say(msg("outlines in place of solid colour")))
    add("--as-it-stands", action="store_true", help=say(msg("count wounds and scene effects in the ratings")))
    which = msg("which parts of a pack to print: {parts}", parts=_PARTS)
    add("--parts", type=partial(_parts, say), metavar="A,B", help=say(which))
    add("--handout", action="store_true", help=say(msg("only the players’ parts, with no GM notes or hidden foes")))
    evening = msg("which evening of a campaign; by default the first with a scene to play")
    add("--evening", type=partial(whole_number, say, 1, 9999), metavar="N", help=say(evening))
    add("--party", action="store_true", help=say(msg("the GM’s summary of these characters, in place of their sheets")))
    add("--no-attach", action="store_true", help=say(msg("do not put the .huun files inside the PDF")))
    blank = msg("an empty sheet for pencil, in place of files: {kinds}", kinds=", ".join(KINDS))
    add("--blank", type=str.lower, choices=KINDS, metavar=say(msg("KIND")), help=say(blank))
    games = joined(joined((key, game.title), " – ") for key, game in GAMES.items())
    screen = msg("a game’s rules in brief, in place of files: {games}", games=games)
    add("--gm-screen", type=str.lower, choices=GAMES, metavar=say(msg("GAME")), help=say(screen))
    rules = msg("the GM screen’s house rules: a file of that game, or a library with one file of house rules")
    add("--rules", type=Path, metavar=say(msg("FILE")), help=say(rules))


def _show(parser: argparse.ArgumentParser, say: Translator) -> None:
    _files(parser, say, "+")
    parser.add_argument("--json", action="store_true", help=say(msg("one JSON object a line, for scripts")))
    parser.add_argument("--markdown", action="store_true", help=say(msg("a short stat block, for a chat")))
    _ticks(parser, say)


def _encoding(say: Translator, name: str) -> str:
    try:
        # Some of Python's codecs are not for text, or cannot pass over a bad byte.
        b"\xff".decode(name, "replace")
    except (LookupError, ValueError) as error:
        words = msg(
            "“{name}” is not an encoding; try one of: {choices}", name=name, choices=joined(("utf-8", *CODE_PAGES))
        )
        raise argparse.ArgumentTypeError(say(words)) from error
    return codecs.lookup(name).name


def _import(parser: argparse.ArgumentParser, say: Translator) -> None:
    add, kinds = parser.add_argument, [kind.id for kind in KINDS.values() if kind.roster]
    add("table", type=Path, metavar=say(msg("TABLE")), help=say(msg("a CSV, XLSX, ODS or XLS roster")))
    where = msg("where the files go; none is ever overwritten")
    add("-o", "--output", type=partial(output_path, say), required=True, metavar=say(msg("FOLDER")), help=say(where))
    what = msg("what the rows become; by default heroes")
    add("--as", dest="kind", type=str.lower, choices=kinds, help=say(what))
    how = msg("a CSV’s encoding, such as cp1251 or koi8-r; by default it is guessed")
    add("--encoding", type=partial(_encoding, say), metavar=say(msg("ENCODING")), help=say(how))


def _exported(say: Translator, text: str) -> Path:
    if (path := output_file(say, text)).suffix.lower() not in (".csv", ".xlsx", ".png"):
        raise argparse.ArgumentTypeError(say(msg("the name must end in .csv, .xlsx or .png")))
    return path


def _export(parser: argparse.ArgumentParser, say: Translator) -> None:
    _files(parser, say, "+")
    _ticks(parser, say)
    add, what = parser.add_argument, msg("a roster if it ends in .csv or .xlsx, a picture if in .png")
    add("-o", "--output", type=partial(_exported, say), required=True, metavar="OUT", help=say(what))
    which = msg("which page to picture; by default the first")
    add("--page", type=partial(whole_number, say, 1, 9999), default=1, metavar="N", help=say(which))
    add("--paper", type=str.lower, choices=PAPERS, default="a4", help=say(msg("paper size; by default A4")))


_GRAMMARS: dict[str | None, Callable[[argparse.ArgumentParser, Translator], None]] = {
    None: _window,
    "pdf": _pdf,
    "show": _show,
    "import": _import,
    "export": _export,
}
