"""The GM's list of dangers."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.repute.drawing import motifs
from huun.games.repute.kinds import DANGERS
from huun.games.repute.model import Danger, Dangers
from huun.games.repute.rules.dangers import DangersView, title_of
from huun.games.repute.rules.luck import stat_words
from huun.games.repute.tables import TRACKS
from huun_desktop.documents.binding import Binder
from huun_desktop.games.repute.danger_dialog import face
from huun_desktop.games.repute.danger_fields import RATINGS, also_field, difficulty_field, roll_fields, routine_field
from huun_desktop.games.shared.editor import Editor, Page
from huun_desktop.games.shared.titled_panel import titled_panel
from huun_desktop.widgets.basics import button, caption, card, column, frame, no_mnemonic, page, row, tipped
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import Switch
from huun_desktop.widgets.language import say, translator
from huun_desktop.widgets.theme import px

DangersBinder = Binder[Dangers, DangersView]
_MORE = msg("The roll against it")


def _brief(danger: Danger) -> Words:
    return joined((stat_words(danger.stat), msg("difficulty {n}", n=danger.difficulty)), " · ")


def _roll(bind: DangersBinder) -> QWidget:
    return card(
        row((roll_fields(bind, tuple), 1), difficulty_field(bind), also_field(bind), routine_field(bind), gap=12)
    )


def _danger(track: str, bind: DangersBinder) -> QWidget:
    def build(own: DangersBinder) -> QWidget:
        rating = own.segments("rating", TRACKS[track].short, RATINGS)
        apply = button(msg("Apply…"), lambda: face(own.document, apply, own.get()))
        name, note = own.line("name", msg("Danger"), msg("Danger")), own.line("note", msg("Note"), msg("Note"))
        remove = own.remover(lambda: title_of(own.get()))
        more = tipped(Switch(_MORE), _MORE)
        more.setFixedWidth(px(200))
        more.clicked.connect(lambda: own.refresh())
        own.watch(lambda: more.setText(no_mnemonic(say(_brief(own.get()))[:32])))
        first = row(rating, (name, 2), (note, 1), more, apply, remove, gap=6)
        return frame(column(first, own.on_demand(more.isChecked, _roll), gap=3, margin=(0, 2)))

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
