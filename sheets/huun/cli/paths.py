"""What holds for the paths of every command: `output` is written, and all the others are read."""

import os
from argparse import Namespace
from pathlib import Path

from huun.core.errors import HuunError
from huun.core.i18n import msg


def check_paths(arguments: Namespace) -> None:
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
