"""How a game lists the parts of its faces or emblems."""

from collections.abc import Mapping
from typing import NamedTuple

from huun.core.i18n import Words

# The choice that leaves a part out.
NONE = "none"


class Feature(NamedTuple):
    """One part of a face, with its choices by id."""

    title: Words
    choices: Mapping[str, Words]
    # Chance takes only this many, from the start; 0 is all. Another number or order changes people's faces.
    rolled: int = 0
    note: Words = ""
