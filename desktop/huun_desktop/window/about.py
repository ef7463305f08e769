"""The version, and credit for the games, the type and the libraries."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from huun import __version__
from huun.core.i18n import Words, joined, msg
from huun.drawing import ornament
from huun.drawing.look import BARK_PAPER
from huun.drawing.palette import ACCENT, GROUND, INK, LABEL, ORNAMENT
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.kind import AnyKind
from huun.games.registry import GAMES, KINDS
from huun_desktop.widgets.basics import Label, button, column, frame, grid, heading, row
from huun_desktop.widgets.dialogs import Dialog, on_enter
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import wearing

_FONTS = (
    ("Podkova", Face.DISPLAY, "The Podkova Project Authors"),
    ("Fira Sans", Face.BOLD, "Mozilla, Telefónica"),
    ("Play", Face.TECHNICAL, "Jonas Hecksher"),
    ("Old Standard", Face.ENGRAVED, "Alexey Kryukov"),
)
LIBRARIES = {
    "Python": "PSF",
    "Qt, PySide6": "LGPL 3",
    "ReportLab": "BSD",
    "PDFium, pypdfium2": "BSD, Apache 2.0",
    "Pydantic": "MIT",
    "msgspec": "BSD",
    "NumPy": "BSD",
    "Pillow": "MIT-CMU",
    "pi-heif, libheif": "BSD, LGPL 3",
    "openpyxl": "MIT",
    "rtoml": "MIT",
    "pypdf": "BSD",
    "python-calamine": "MIT",
    "charset-normalizer": "MIT",
    "filelock": "MIT",
    "pathvalidate": "MIT",
}
_VERSION = msg("version {number}", number=__version__)
_PURPOSE = msg("Sheets to edit, play from and print")


def _draw_title(surface: Surface, box: Box) -> None:
    surface.picture("icon", Box(0, 0, 92, 92))
    surface.text(110, 28, "HUUN", Style(Face.DISPLAY, 54, INK, 0.04))
    surface.text(box.w, 37, _VERSION, Style(Face.DISPLAY, 20, ACCENT), "right")
    ornament.fret(surface, Box(112, 54, box.w - 112, 14), ORNAMENT)
    surface.text(112, 84, _PURPOSE, Style(Face.ITALIC, 16, LABEL), room=box.w - 112)


def _draw_game(kind: AnyKind, surface: Surface, box: Box) -> None:
    surface.shape(surface.look.plate(box.inset(1), 8), GROUND, ACCENT, 1.3)
    surface.picture(kind.emblem(kind.model()), Box.around(box.cx, 34, 48))
    surface.text(box.cx, 74, GAMES[kind.game].title, Style(Face.DISPLAY, 19, ACCENT), "centre", box.w - 18)


def _games() -> QLayout:
    plates = []
    for game in GAMES.values():
        kind = KINDS[game.kinds[0]]
        with wearing(kind.look):
            plates.append(Drawn(painting=partial(_draw_game, kind)).sized(None, 92))
        plates[-1].setAccessibleName(say(game.title))
    return grid(plates, 3, 10)


def _credit(name: Label, note: Words) -> QWidget:
    return frame(column(name, Label(note, size=12, colour=LABEL), gap=0))


def _show_licences(parent: QWidget) -> None:
    from huun_desktop.window.notices_dialog import NoticesDialog

    NoticesDialog(parent)


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, msg("About Huun"))
        whose = msg(
            "The games and their rules belong to their authors, whom the books do not name. Huun takes names and"
            " numbers from the books, not their text. The art is Huun’s own."
        )
        with wearing(BARK_PAPER):
            title = Drawn(painting=_draw_title).sized(None, 94)
            title.setAccessibleName(say(joined(("Huun", _VERSION, _PURPOSE), ", ")))
            body = column(
                heading(msg("The games")),
                _games(),
                Label(whose, size=13, wrap=True),
                heading(msg("Typefaces"), "SIL Open Font License"),
                grid((_credit(Label(name, face, 19), author) for name, face, author in _FONTS), 4),
                heading(msg("Built with")),
                grid((_credit(Label(name, Face.BOLD), terms) for name, terms in LIBRARIES.items()), 4),
                None,
                margin=(22, 12),
            )
            close = on_enter(button(msg("Close"), self.accept, main=True))
            foot = row(
                button(msg("Show the licences"), partial(_show_licences, self), "open"), None, close, margin=(22, 10)
            )
            self.present(column(row(title, margin=(22, 16)), (frame(body, "paper"), 1), foot, gap=0), 700)
        close.setFocus()
