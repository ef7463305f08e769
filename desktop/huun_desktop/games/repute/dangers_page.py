"""The GM's list of dangers."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.repute.drawing import motifs
from huun.games.repute.kinds import DANGERS
from huun.games.repute.model import MOST, Danger, Dangers
from huun.games.repute.rules.dangers import DangersView, title_of
from huun.games.repute.tables import POINTS, TRACKS
from huun_desktop.documents.binding import Binder
from huun_desktop.games.repute.danger_dialog import face
from huun_desktop.games.shared.editor import Editor, Page
from huun_desktop.games.shared.titled_panel import titled_panel
from huun_desktop.widgets.basics import button, caption, column, frame, labelled, page, row
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import translator

DangersBinder = Binder[Dangers, DangersView]


def _danger(track: str, bind: DangersBinder) -> QWidget:
    def build(own: DangersBinder) -> QWidget:
        rating = own.segments("rating", TRACKS[track].short, [(n, str(n)) for n in range(1, POINTS + 1)])
        difficulty = labelled(msg("Difficulty"), own.number("difficulty", msg("Difficulty"), -MOST, MOST))
        apply = button(msg("Apply…"), lambda: face(own.document, apply, own.get()))
        name, note = own.line("name", msg("Danger"), msg("Danger")), own.line("note", msg("Note"), msg("Note"))
        remove = own.remover(lambda: title_of(own.get()))
        return frame(row(rating, (name, 2), (note, 1), difficulty, apply, remove, gap=6, margin=(0, 2)))

    return frame(column(bind.on_demand(lambda: bind.get("track") == track, build)))


def _track(bind: DangersBinder, track: str) -> QWidget:
    def banner(surface: Surface, box: Box) -> None:
        motifs.track_banner(surface, box.inset(1), track, 1, TRACKS[track].short)

    add = bind.adder("dangers", msg("Add a danger"), lambda: Danger.model_validate({"track": track}))
    head = row((Drawn(painting=banner).sized(None, 36), 1), add)
    return frame(column(head, bind.rows("dangers", partial(_danger, track), gap=0), gap=4))


def dangers_page(bind: DangersBinder) -> QWidget:
    def examples() -> None:
        ours = DANGERS.examples(translator())[0].dangers
        bind.put("dangers", msg("Add our examples"), ours)

    start = frame(row(button(msg("Add our examples"), examples, main=True), None))
    return page(*(_track(bind, track) for track in TRACKS), bind.when(lambda: not bind.data.dangers, start))


def dangers_panel(bind: DangersBinder) -> QWidget:
    how = msg("The rating is the points lost; the difficulty is how hard they are to avoid.")
    return titled_panel(bind, Dangers.untitled, how, caption(msg("Notes")), (bind.prose("notes", msg("Notes")), 1))


DANGERS_EDITOR = Editor(
    kind=DANGERS,
    pages=(Page(msg("Dangers"), dangers_page),),
    panel=dangers_panel,
)
