"""What holds for the paths of every command: `output` is written, and all the others are read."""

import glob
import os
import sys
from argparse import Namespace
from pathlib import Path

from huun.core.errors import HuunError
from huun.core.i18n import msg


def _matches(path: Path) -> list[Path]:
    """Only * and ? are wild, since a name on Windows may have brackets and cannot have those."""
    rest = str(path).removeprefix(path.anchor)
    if "*" not in rest and "?" not in rest:
        return [path]
    names = glob.glob(rest.replace("[", "[[]"), root_dir=path.anchor or None)  # noqa: PTH207
    if not names:
        raise HuunError(msg("No file matches {pattern}.", pattern=path))
    return [Path(path.anchor, name) for name in sorted(names, key=str.casefold)]


def expand_wildcards(arguments: Namespace) -> None:
    """As a shell does everywhere but on Windows."""
    for name, value in vars(arguments).items():
        if isinstance(value, list) and all(isinstance(each, Path) for each in value):
            setattr(arguments, name, [match for each in value for match in _matches(each)])
        elif isinstance(value, Path) and name != "output":
            first, *others = _matches(value)
            if others:
                raise HuunError(msg("{pattern} matches several files, and only one is wanted here.", pattern=value))
            setattr(arguments, name, first)


def check_paths(arguments: Namespace) -> None:
    if sys.platform == "win32":
        expand_wildcards(arguments)
    given = dict(vars(arguments))
    output = given.pop("output", None)
    values = (each for value in given.values() for each in (value if isinstance(value, list) else [value]))
    inputs = [value for value in values if isinstance(value, Path)]
    _leave_deleted_folder([*inputs, output] if output else inputs)
    if output:
        from huun.storage.outputs import check_output

        check_output(output, given.get("output_suffix", output.suffix.lower()), inputs)


def _leave_deleted_folder(paths: list[Path]) -> None:
    """Libraries ask for the current folder as they load, whether or not the command needs it."""
    try:
        Path.cwd()
    except FileNotFoundError as error:
        if not all(path.is_absolute() for path in paths):
            raise HuunError(msg("The current folder has been deleted. Go to another, or give full paths.")) from error
        os.chdir(os.sep)
