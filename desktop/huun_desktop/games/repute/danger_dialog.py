"""A character of the library or of an open tab faces one of the GM's dangers."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.drawing.surface import Face
from huun.games.repute.kinds import CHARACTER
from huun.games.repute.model import Character, Danger, Dangers
from huun.games.repute.rules import harm, luck
from huun.games.repute.rules.dangers import DangersView, numbers_of, title_of
from huun.games.repute.text.report import points_words
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.library_access import LibraryEntry
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.documents.unsaved_state import UnsavedState
from huun_desktop.games.repute import panel
from huun_desktop.games.repute.harm_dialog import HarmDialog
from huun_desktop.games.repute.open_character import CharacterBinder
from huun_desktop.games.shared.rolling import latest_roll, rolls_of
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, captioned, column, hint, row
from huun_desktop.widgets.fields import ChoiceField
from huun_desktop.widgets.theme import px

OpenDangers = OpenDocument[Dangers, DangersView]


class _Facing(dialogs.Dialog):
    """It works on a copy, and changes the character once, after the last pick."""

    def __init__(
        self, parent: QWidget, document: OpenDangers, danger: Danger, party: list[tuple[LibraryEntry, Character]]
    ) -> None:
        super().__init__(parent, msg("Apply to a character"))
        self._document, self._danger, self._party = document, danger, party
        self._copy = OpenDocument(CHARACTER, party[0][1])
        self._copy.setParent(self)
        self._bind: CharacterBinder = Binder(self._copy)
        bind, self._chosen = self._bind, 0
        who = ChoiceField(msg("Character"), [(n, each.title) for n, (each, _) in enumerate(party)]).narrow()
        who.chosen.connect(self._choose)
        dice = panel.luck_block(bind)
        dice.setFixedWidth(px(234))
        left = column(
            captioned(msg("Character"), who),
            bind.label(lambda: points_words(bind.data)),
            panel.move_form(bind),
            None,
        )
        body = row((left, 1), column(dice, latest_roll(bind), None), gap=18)
        buttons = row(None, button(dialogs.CANCEL, self.reject), button(msg("Apply"), self._apply, main=True))
        title = Label(title_of(danger), Face.DISPLAY, 24, wrap=True)
        verdict = bind.label(self._verdict, Label("", Face.BOLD, wrap=True))
        self._copy.changed.connect(self._refresh)
        self.present(column(title, hint(numbers_of(danger)), (body, 1), verdict, buttons, margin=14), 560, 480)
        self._choose(0)

    def _refresh(self) -> None:
        self._bind.refresh()

    def _choose(self, index: int) -> None:
        self._chosen, danger = index, self._danger
        self._copy.session = UnsavedState()
        move = luck.relying(danger.relies_on, danger.difficulty)
        self._copy.session.keep(replace(move, track=danger.track, rating=danger.rating))
        self._copy.edit("", lambda _: self._party[index][1])
        if stat := luck.stat_key(self._copy.data, danger.stat):
            self._copy.select(stat)

    def _is_spared(self) -> bool:
        return self._danger.routine and not panel.current(self._copy).forced_by

    def _points(self) -> dict[str, int]:
        """By track."""
        unrolled = luck.FULL if self._is_spared() else luck.MISS
        outcome = self._copy.session.of(panel.Owed).outcome if rolls_of(self._copy) else unrolled
        rules = self._copy.data.house_rules
        return {track: luck.harm_of(rules, rating, outcome) for track, rating in self._danger.ratings.items()}

    def _verdict(self) -> Words:
        points = " + ".join(map(str, self._points().values()))
        if rolls_of(self._copy) or self._is_spared():
            return msg("Points to mark: {n}.", n=points)
        return msg("Without a roll, the whole rating is marked: {n}.", n=points)

    def _mark(self, owed: list[tuple[str, int]], character: Character) -> None:
        """One track after the other."""
        if owed := [(track, points) for track, points in owed if points and harm.picks(character, track)]:
            HarmDialog(self, character, *owed[0], partial(self._mark, owed[1:]))
        else:
            self._write(character)

    def _apply(self) -> None:
        self._mark(list(self._points().items()), self._copy.data)

    def _write(self, after: Character) -> None:
        (entry, before), title = self._party[self._chosen], title_of(self._danger)

        def change(now: Character) -> Character:
            if now != before:
                raise HuunError(msg("{name} has been changed meanwhile. Apply the danger again.", name=entry.title))
            return after

        try:
            if entry.path and after != before:
                self._document.library.revise(entry.path, title, change)
            elif entry.edit_tab:
                entry.edit_tab(title, change)
        except HuunError as error:
            dialogs.tell(self, error.words)
            return
        self._document.remarked.emit(joined((entry.title, points_words(after)), ": "))
        self.accept()


def face(document: OpenDangers, parent: QWidget, danger: Danger) -> None:
    party = []
    for entry in document.library.entries(CHARACTER.id):
        try:
            if not entry.ready_made and isinstance(character := entry.load(), Character):
                party.append((entry, character))
        except HuunError as error:
            dialogs.tell(parent, error.words)
    if party:
        _Facing(parent, document, danger, party)
    else:
        dialogs.tell(parent, msg("Make or open a character of this game first."))
