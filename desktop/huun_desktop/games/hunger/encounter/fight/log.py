"""How the events of a fight look in its log."""

from huun.drawing.palette import DANGER, INK
from huun.drawing.surface import Face, Style
from huun.games.hunger.combat.log import GRAVE, HEADINGS, told
from huun.games.hunger.model.encounter import Event
from huun_desktop.games.shared.encounter.log import HEADING, Wording


def _style(event: Event) -> Style:
    if event.what in HEADINGS:
        return HEADING
    hurts = event.what in ("attack", "volley") and event.n > 0
    face = Face.BOLD if hurts or event.what in GRAVE else Face.ITALIC if event.what == "note" else Face.TEXT
    return Style(face, 13, DANGER.dark if event.what in GRAVE else INK)


WORDING = Wording(told, _style)
