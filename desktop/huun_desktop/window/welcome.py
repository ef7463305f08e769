"""What the window shows while no document is open: a new one, and the ready-made ones."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.core.model import Document
from huun.drawing import ornament
from huun.drawing.palette import ACCENT, GROUND, INK, LABEL, ORNAMENT
from huun.drawing.shapes import Box, stepped
from huun.drawing.surface import Face, Style, Surface
from huun.games.kind import AnyKind
from huun.games.registry import GAMES, KINDS, MAIN_GAME
from huun_desktop.documents.workspace import Workspace
from huun_desktop.widgets.basics import button, column, frame, heading, row, scrolled
from huun_desktop.widgets.drawn import Drawn, DrawnButton
from huun_desktop.widgets.language import say, translator
from huun_desktop.widgets.theme import font, px, wearing
from huun_desktop.window.first_adventure import first_adventure


def _draw_title(kind: AnyKind, surface: Surface, box: Box) -> None:
    title, style = say(GAMES[kind.game].title).upper(), Style(Face.DISPLAY, 56, INK, 0.03)
    first, _, last = title.rpartition(" ")
    half = surface.measure(title, style) / 2
    surface.text(box.cx - half, 36, first, style)
    surface.text(box.cx + half, 36, last, style._replace(colour=ACCENT), "right")
    ornament.fret(surface, Box(box.cx - half, 70, half * 2, 18), ORNAMENT)
    surface.text(
        box.cx, 112, msg("Make a hero, play from the sheet, print it."), Style(Face.ITALIC, 18, LABEL), "centre"
    )


def _draw_card(kind: AnyKind, data: Document, surface: Surface, box: Box) -> None:
    surface.shape(stepped(box.inset(2), 5, 2), GROUND, INK, 1.5)
    surface.picture(kind.emblem(data), Box.around(box.cx, 50, 72))
    surface.text(box.cx, 104, data.name, Style(Face.DISPLAY, 23), "centre", box.w - 24)
    surface.text(box.cx, 125, kind.summary(data), Style(Face.BOLD, 13, ORNAMENT), "centre", box.w - 24)
    style = Style(Face.TEXT, 13, LABEL)
    for index, text in enumerate(surface.wrap(kind.blurb(data), style, box.w - 30)[:5]):
        surface.text(box.cx, 146 + index * 16, text, style, "centre")


def _draw_game(kind: AnyKind, surface: Surface, box: Box) -> None:
    surface.shape(surface.look.plate(box.inset(1), 8), GROUND, ACCENT, 1.3)
    surface.picture(kind.emblem(kind.model()), Box.around(31, box.cy, 40))
    surface.text(60, 19, kind.new_title, Style(Face.DISPLAY, 20, ACCENT), room=box.w - 68)
    surface.text(60, 39, GAMES[kind.game].title, Style(Face.ITALIC, 13, LABEL), room=box.w - 68)


def _worth_offering() -> list[AnyKind]:
    """The main game's encounters, and the other games' characters."""
    return [kind for kind in KINDS.values() if kind.role == ("encounter" if kind.game == MAIN_GAME.id else "character")]


def _other_starts(workspace: Workspace) -> list[QWidget]:
    starts: list[QWidget] = []
    for kind in _worth_offering():
        with wearing(kind.look):
            start = DrawnButton(name=kind.new_title, painting=partial(_draw_game, kind))
        start.setFixedHeight(px(56))
        start.clicked.connect(lambda _checked=False, key=kind.id: workspace.new(key))
        starts.append(start)
    return starts


def welcome(workspace: Workspace) -> QWidget:
    kind = KINDS[MAIN_GAME.kinds[0]]
    cards = []
    for data in kind.examples(translator()):
        cards.append(DrawnButton(name=data.name, painting=partial(_draw_card, kind, data)))
        cards[-1].setFixedHeight(px(226))
        cards[-1].setMinimumWidth(px(180))
        cards[-1].clicked.connect(lambda _checked=False, data=data: workspace.open_example(data))
    new = button(kind.new_title, partial(workspace.new, kind.id), "new", main=True)
    existing = button(msg("Open a file…"), workspace.ask_to_open, "open")
    for each in (new, existing):
        each.setFont(font(Face.DISPLAY, px(19)))
        each.setMinimumSize(px(220), px(46))
    campaigns = (KINDS[key] for key in MAIN_GAME.kinds if KINDS[key].role == "campaign")
    adventures = [data for each in campaigns for data in each.examples(translator())]
    content = frame(
        column(
            None,
            Drawn(painting=partial(_draw_title, kind)).sized(None, 128),
            row(None, new, existing, None, gap=12),
            heading(msg("Or take a ready-made one"), msg("ours, not the book’s")),
            row(*((card, 1) for card in cards), gap=14),
            *(first_adventure(workspace, data) for data in adventures[:1]),
            row(*((start, 1) for start in _other_starts(workspace)), gap=14),
            None,
            gap=10,
        )
    )
    content.setMaximumWidth(px(980))
    page = scrolled(frame(row(None, (content, 100), None, margin=(20, 10)), "paper"))
    page.setFocusProxy(new)
    return page
