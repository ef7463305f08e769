"""Readers of a command line's values, which refuse in the user's language."""

import argparse
import re

from huun.core.i18n import Translator, msg


def whole_number(say: Translator, low: int, high: int, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,12}", text.strip()) or not low <= int(text) <= high:
        words = msg("{text} is not a whole number from {low} to {high}", text=repr(text), low=low, high=high)
        raise argparse.ArgumentTypeError(say(words))
    return int(text)
