"""The `huun` command."""

import io
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from huun.cli.arguments import parse
from huun.cli.console import Console
from huun.cli.paths import check_paths
from huun.core.errors import HuunError
from huun.core.i18n import Translator, system_language

# Given the files and the language asked for, if any; returns the exit code.
OpenWindow = Callable[[Sequence[Path], str | None], int]


def run(argv: Sequence[str], open_window: OpenWindow) -> int:
    """0 on success, 1 when a file could not be read or written, 2 on wrong usage."""
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows would otherwise use a code page that has no Cyrillic.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        arguments = parse(argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    console = Console(Translator(arguments.lang or system_language()))
    try:
        check_paths(arguments)
        if arguments.command is None:
            return open_window(arguments.files, arguments.lang)
        from huun.cli.commands import COMMANDS

        COMMANDS[arguments.command](arguments, console)
    except HuunError as error:
        console.fail(error.words)
    except BrokenPipeError:
        pass  # The reader has seen enough.
    except KeyboardInterrupt:
        return 130
    return int(console.failed)
