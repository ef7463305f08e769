"""The welcome page's offer of a ready-made evening, to run or to print."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.core.model import Document
from huun.drawing.palette import BAND, ENTRY, LABEL, ORNAMENT
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun_desktop.documents.workspace import Workspace
from huun_desktop.games.registry import editor_of
from huun_desktop.widgets.basics import button, row
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_OFFER = msg("A first adventure: one evening for a GM and four players, with its own heroes.")


def _draw(data: Document, room: float, surface: Surface, box: Box) -> None:
    surface.shape(surface.look.plate(box.inset(1), 8), BAND, ORNAMENT, 1.3)
    surface.picture("foes/owl", Box.around(33, box.cy, 46))
    surface.text(66, 21, data.name, Style(Face.DISPLAY, 22, ENTRY), room=box.w - 74 - room)
    surface.text(66, 43, _OFFER, Style(Face.ITALIC, 13, LABEL), room=box.w - 74 - room)


def first_adventure(workspace: Workspace, data: Document) -> QWidget:
    def run() -> None:
        editor_of(data.kind).run(workspace.open_example(data))

    def preview() -> None:
        # The preview follows the editor's own pages.
        workspace.open_example(data).turn_to(len(editor_of(data.kind).pages))

    buttons = (button(msg("Run the adventure"), run, "die"), button(msg("Print the adventure"), preview, "print"))
    room = sum(each.sizeHint().width() for each in buttons) / px(100) * 100 + 30
    band = Drawn(painting=partial(_draw, data, room)).sized(None, 60)
    band.setAccessibleName(say(data.title))
    band.setAccessibleDescription(say(_OFFER))
    band.setLayout(row(None, *buttons, gap=8, margin=(14, 0)))
    return band
