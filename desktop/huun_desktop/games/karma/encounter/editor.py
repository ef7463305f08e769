"""How the window edits a Karma encounter."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg, msg_in
from huun.games.karma.encounter import report
from huun.games.karma.encounter.setup import as_fighter
from huun.games.karma.encounter.view import EncounterView
from huun.games.karma.encounter_kind import ENCOUNTER
from huun.games.karma.kinds import CHARACTER, FOE
from huun.games.karma.model.encounter import FARTHEST, Encounter
from huun.games.karma.rules.turns import DISTANCE
from huun.games.shared.encounter.fighter_rows import add_fighter
from huun.games.shared.encounter.model import MAX_FIGHTERS, SIDES
from huun_desktop.documents.binding import Binder
from huun_desktop.games.karma.stat_lines import stat_lines
from huun_desktop.games.shared.editor import Editor, Page
from huun_desktop.games.shared.titled_panel import titled_panel
from huun_desktop.widgets.basics import Label, button, caption, card, column, frame, heading, labelled, page, row
from huun_desktop.widgets.fields import ChoiceField
from huun_desktop.widgets.language import translator

EncounterBinder = Binder[Encounter, EncounterView]


def _fighter(bind: EncounterBinder) -> QWidget:
    count = msg_in("karma", "Count")
    top = row(
        (bind.label(lambda: bind.view.rows[bind.index].title, Label(size=17, wrap=True)), 1),
        bind.segments("side", msg("Side"), list(SIDES.items())),
        labelled(count, bind.number("count", count, 1, MAX_FIGHTERS)),
        bind.remover(lambda: bind.view.rows[bind.index].name),
    )
    return card(column(top, stat_lines(bind, lambda: list(report.row_lines(bind.view.rows[bind.index]))), gap=4))


def _adder(bind: EncounterBinder) -> QWidget:
    sheets, add = [*FOE.examples(translator()), *CHARACTER.examples(translator())], msg("Add a fighter")
    choice = ChoiceField(msg("Ready-made fighter"))
    for sheet in sheets:
        choice.addItem(sheet.name)
    return frame(
        row(
            choice,
            button(add, lambda: bind.edit(add, add_fighter, as_fighter(sheets[choice.currentIndex()])), "add"),
            None,
        )
    )


def _setup_page(bind: EncounterBinder) -> QWidget:
    surprised = msg("Surprised")
    nobody: list[tuple[object, Words]] = [(None, msg_in("karma", "Nobody")), *SIDES.items()]
    opening = row(
        labelled(surprised, bind.segments("ambushed", surprised, nobody)),
        labelled(DISTANCE, bind.optional("distance", DISTANCE, 0, FARTHEST)),
        None,
        gap=14,
    )
    return page(opening, heading(msg("Fighters")), _adder(bind), bind.rows("fighters", _fighter))


def _panel(bind: EncounterBinder) -> QWidget:
    how, notes = msg("Each fighter is a copy, so the library’s sheet stays as it is."), msg("GM notes")
    return titled_panel(bind, Encounter.untitled, how, caption(notes), (bind.prose("notes", notes), 1))


ENCOUNTER_EDITOR = Editor(kind=ENCOUNTER, pages=(Page(msg("Set-up"), _setup_page),), panel=_panel)
