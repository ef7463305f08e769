"""The colours that the screen and the paper share."""

from typing import NamedTuple

INK = "#2A1D17"
LABEL = "#66564A"
ENTRY = "#1F2F5C"
WHITE = "#FFFFFF"
BLOOD = "#A3121F"
GOLD = "#F2B544"
OCHRE = "#9A5210"
# Too pale for text.
RULE = "#B9AA94"
BARK = "#FAF4E6"
SAND = "#EBDDC0"


class Tones(NamedTuple):
    """Dark for text and banners, mid for accents, tint for rows."""

    dark: str
    mid: str
    tint: str


NEUTRAL = Tones(INK, RULE, BARK)
GOOD = Tones("#3F6212", "#A9C46C", "#E3EDC4")
CAUTION = Tones("#853500", "#FBCB94", "#FEEBD3")
DANGER = Tones(BLOOD, "#EE958E", "#FBE4E1")
