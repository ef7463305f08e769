"""What each side has changed in a returned hero, and the questions that only the GM can answer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from huun.core.i18n import Words, joined, msg
from huun.core.model import KeyPath
from huun.core.portrait import portrait_of
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import CAUTION, LABEL
from huun.drawing.surface import Face
from huun.games.shared.campaign.players.returned import Return, Sheets
from huun.games.shared.campaign.players.three_way import Difference
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import (
    Label,
    Part,
    button,
    card,
    column,
    frame,
    heading,
    hint,
    page,
    row,
    tipped,
)
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import CheckField, Segments
from huun_desktop.widgets.language import say, translator
from huun_desktop.widgets.theme import px

_MINE, _THEIRS = msg("Mine"), msg("The player’s")
# Any more are merged all the same.
_MOST_LISTED = 60


def _listed(title: Words, lines: list[Part], count: int) -> QWidget:
    more = hint(msg("and {n} more", n=count - len(lines)) if lines else msg("No changes."))
    return card(column(heading(title), *lines, *([more] if count > len(lines) or not lines else []), None, gap=4))


def _about(back: Return) -> Words:
    if back.has_base:
        return msg("Since the player got this sheet. Merging keeps both sides’ changes, and is one Undo.")
    if back.was_sent:
        return msg("This is not a copy that was lately sent, so Huun cannot tell who changed what. Choose for each.")
    return msg("This hero was never sent from here, so Huun cannot tell who changed what. Choose for each.")


class MergeDialog(dialogs.Dialog):
    def __init__(
        self, parent: QWidget, document: AnyDocument, sheets: Sheets, back: Return, join: Callable[[], object]
    ) -> None:
        super().__init__(parent, msg("Back from the player"))
        self._document, self._back, self._join = document, back, join
        # Whether the player's value is taken. A conflict is missing until it is answered.
        self._taken: dict[KeyPath, bool] = {each.path: True for each in back.by_player}
        self._choices: list[tuple[KeyPath, Segments]] = []
        self._merge = dialogs.on_enter(button(msg("Merge"), self._apply, "tick", main=True))
        self._merge.setEnabled(not back.conflicts)
        names = column(Label(say(back.member.title)[:80], Face.DISPLAY, 26, wrap=True), hint(_about(back)), gap=0)
        shown = sheets.kind.emblem(back.member), portrait_of(back.member)
        face = Drawn(painting=lambda surface, box: draw_likeness(surface, box, *shown)).sized(52, 52)
        parts: list[Part] = [row(face, (names, 1), gap=12)]
        if back.conflicts:
            parts.append(self._questions())
        if back.has_base:
            parts.append(self._sides())
        if back.rules_overruled:
            words = msg(
                "The player’s house rules give way to the campaign’s: {rules}",
                rules=joined(back.rules_overruled[:6], "; "),
            )
            parts.append(Label(words, size=13, colour=CAUTION.dark, wrap=True))
        self._warnings = Label(size=13, colour=CAUTION.dark, wrap=True)
        parts.append(self._warnings)
        self._warn()
        another = button(msg("Add as another hero"), self._add_as_another, "add")
        tipped(another, msg("For a sheet that began as a copy of this hero’s. Send its player the new one."))
        buttons = row(another, None, button(dialogs.CANCEL, self.reject), self._merge, margin=(14, 8))
        lines = max(len(back.by_player), len(back.by_gm), 3)
        height = 210 + 30 * lines + (50 + 62 * len(back.conflicts) if back.conflicts else 0)
        self.present(column((page(*parts), 1), buttons, gap=0), 760, min(620, height))
        # A ring around the first answer would look like a choice already made.
        self.setFocus()

    def _sides(self) -> QLayout:
        back = self._back
        theirs: list[Part] = [self._tick(each) for each in back.by_player[:_MOST_LISTED]]
        ours: list[Part] = [Label(back.told(each, each.ours), wrap=True) for each in back.by_gm[:_MOST_LISTED]]
        return row(
            (_listed(msg("The player changed"), theirs, len(back.by_player)), 1),
            (_listed(msg("You changed"), ours, len(back.by_gm)), 1),
            gap=10,
        )

    def _tick(self, difference: Difference) -> QLayout:
        words = self._back.told(difference, difference.theirs)
        tick = CheckField(words)
        # A check box cannot wrap its own text.
        tick.setText("")
        tick.setChecked(True)
        tick.toggled.connect(partial(self._answer, difference.path))
        return row(tick, (Label(words, wrap=True), 1), gap=2)

    def _questions(self) -> QWidget:
        title = heading(msg("You both changed") if self._back.has_base else msg("The sheets differ"))
        rows = [self._question(each) for each in self._back.conflicts[:_MOST_LISTED]]
        every = (
            (
                button(msg("Keep all mine"), partial(self._answer_all, False)),
                button(msg("Take all the player’s"), partial(self._answer_all, True)),
            )
            if len(rows) > 1
            else ()
        )
        return card(column(row((title, 1), *every), *rows, gap=6))

    def _question(self, difference: Difference) -> QWidget:
        back, label = self._back, self._back.label(difference)
        choice = Segments(label, [(False, _MINE), (True, _THEIRS)])
        choice.setFixedWidth(px(220))
        choice.chosen.connect(partial(self._answer, difference.path))
        self._choices.append((difference.path, choice))
        sides = (
            msg("yours: {value}", value=back.value(difference, difference.ours)),
            msg("the player’s: {value}", value=back.value(difference, difference.theirs)),
        )
        texts = Label(label, Face.BOLD, wrap=True), Label(joined(sides, "  ·  "), size=14, colour=LABEL, wrap=True)
        return frame(row((column(*texts, gap=0), 1), choice))

    def _answer(self, path: KeyPath, taken: bool) -> None:
        self._taken[path] = taken
        self._merge.setEnabled(all(each.path in self._taken for each in self._back.conflicts))
        self._warn()

    def _answer_all(self, taken: bool) -> None:
        self._taken |= {each.path: taken for each in self._back.conflicts}
        self._merge.setEnabled(True)
        for _, choice in self._choices:
            choice.shows(taken)
        self._warn()

    def _declined(self) -> list[KeyPath]:
        return [each.path for each in (*self._back.by_player, *self._back.conflicts) if not self._taken.get(each.path)]

    def _warn(self) -> None:
        found = joined(self._back.new_warnings(self._document.data, self._declined())[:4], " ")
        self._warnings.shows(msg("After merging: {warnings}", warnings=found) if found else "")

    def _add_as_another(self) -> None:
        self._join()
        self.accept()

    def _apply(self) -> None:
        back, declined = self._back, self._declined()
        step = msg("Merge: {name}", name=back.member.title)
        self._document.edit(step, lambda campaign: back.merged_into(campaign, declined, translator()))
        self.accept()
