"""Readers of a command line's values, which refuse in the user's language."""

import argparse
import os
import re
from pathlib import Path

from huun.core.i18n import Translator, folded, msg


def whole_number(say: Translator, low: int, high: int, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,12}", text.strip()) or not low <= int(text) <= high:
        words = msg("{text} is not a whole number from {low} to {high}", text=repr(text), low=low, high=high)
        raise argparse.ArgumentTypeError(say(words))
    return int(text)


def signed_number(say: Translator, text: str) -> int:
    """A minus copied from a sheet or a book is typographic."""
    if not re.fullmatch(r"[+-]?[0-9]{1,6}", number := folded(text)):
        raise argparse.ArgumentTypeError(say(msg("{text} is not a whole number of up to six digits", text=repr(text))))
    return int(number)


def fraction(say: Translator, text: str) -> float:
    """A Russian writes it with a comma."""
    if not re.fullmatch(r"[01]|[01]?[.,][0-9]{1,20}", text.strip()) or (share := float(text.replace(",", "."))) > 1:
        raise argparse.ArgumentTypeError(
            say(msg("{text} is not a fraction from 0 to 1, such as 0.25", text=repr(text)))
        )
    return share


def output_path(say: Translator, text: str) -> Path:
    if text == "-":
        raise argparse.ArgumentTypeError(say(msg("Huun does not write files to standard output; give a name")))
    return Path(text)


def output_file(say: Translator, text: str) -> Path:
    # A Path forgets its last slash.
    if text.endswith(("/", os.sep, "/.", f"{os.sep}.")):
        raise argparse.ArgumentTypeError(say(msg("“{name}” names a folder; add the file’s name", name=text)))
    return output_path(say, text)
