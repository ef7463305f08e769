"""The powers of the party's gifts. The forecast counts on them, and a hero's stat block leaves them out."""

from huun.core.i18n import joined
from huun.games.hunger.combat.powers import played
from huun.games.hunger.pdf.pack.cast import Cast
from huun.games.hunger.text.powers import power_words
from huun.pdf.flow import SMALL, Strip, prose
from huun.pdf.pen import Pen


def powers(pen: Pen, cast: Cast) -> list[Strip]:
    lines = (
        joined((group.name, joined((known.name, power_words(group.view, known.power)), ". ")), ": ")
        for group in cast.side("heroes")
        for known in played(group.sheet)
    )
    return [strip for line in lines for strip in prose(pen, line, SMALL)]
