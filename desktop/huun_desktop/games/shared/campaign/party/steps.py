"""A step for the party: whom it is for, the dialog that asks the rest, and taking it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from pydantic import ValidationError
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import Tones
from huun.drawing.surface import Face
from huun.games.shared.campaign.journal_words import Wording
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.documents.refused_edit import refused
from huun_desktop.games.shared.editor import Command
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import (
    Label,
    Part,
    button,
    caption,
    column,
    grid,
    hint,
    page,
    picture,
    row,
    tipped,
)
from huun_desktop.widgets.fields import Switch
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_CHIPS_ACROSS = 4
_WIDTH, _TALLEST = 620, 620


class _Ticked(Struct, frozen=True):
    ids: frozenset[str] = frozenset()


def ticked(document: AnyDocument) -> list[str]:
    """In the party's order."""
    ids = document.session.of(_Ticked).ids
    return [one.id for one in document.view.members if one.id in ids]


def tick(document: AnyDocument, identity: str) -> None:
    document.session.keep(_Ticked(document.session.of(_Ticked).ids ^ {identity}))
    document.changed.emit()


class Step(Struct, frozen=True, kw_only=True):
    title: Words
    tip: Words
    picture: str
    tones: Tones
    wording: Wording
    # Whom it is for while nobody is ticked, given the campaign.
    usual: Callable[[Any], list[str]]
    # Takes the step at once, or opens its dialog.
    begin: Callable[["Step", AnyDocument, QWidget], object]

    def who(self, document: AnyDocument) -> list[str]:
        return ticked(document) or self.usual(document.data)

    def take(self, document: AnyDocument, change: Callable[[Any], Any]) -> bool:
        """The ticks go, or the next step would miss somebody unnoticed."""
        if not document.edit(self.title, change):
            return False
        document.session.forget(_Ticked)
        document.changed.emit()
        document.remarked.emit(self.wording(document.data.house_rules, document.data.journal[-1]).words)
        return True

    @property
    def command(self) -> Command[Any, Any]:
        return Command(self.title, partial(self.begin, self), tip=self.tip, available=lambda data: bool(data.party))


def at_once(change: Callable[[Any, Sequence[str]], Any]) -> Callable[[Step, AnyDocument, QWidget], object]:
    """For a step that has nothing to ask."""

    def begin(step: Step, document: AnyDocument, _parent: QWidget) -> None:
        if who := step.who(document):
            step.take(document, lambda campaign: change(campaign, who))

    return begin


class StepDialog(dialogs.Dialog):
    """Each step's own gives `change`, and calls `lay_out` with its fields."""

    def __init__(self, step: Step, document: AnyDocument, parent: QWidget) -> None:
        super().__init__(parent, step.title)
        self.step, self.document, self.bind = step, document, Binder(document)
        self._who = set(step.who(document))
        self.close_button = button(dialogs.CANCEL, self.reject)

    @property
    def who(self) -> list[str]:
        return [one.id for one in self.document.view.members if one.id in self._who]

    def change(self, campaign: Any) -> Any:
        raise NotImplementedError

    def is_ready(self) -> bool:
        return bool(self.who)

    def confirm(self) -> None:
        if self.step.take(self.document, self.change):
            self.accept()

    def one_click(self, text: Words, name: Words, prepare: Callable[[], object]) -> QWidget:
        """A usual answer, which takes the step at once."""

        def take() -> None:
            prepare()
            self.confirm()

        widget = button(text, take)
        widget.setAccessibleName(say(name))
        self.bind.watch(lambda: widget.setEnabled(bool(self.who)))
        return widget

    def _chip(self, identity: str, title: Words) -> QWidget:
        def toggle() -> None:
            self._who ^= {identity}
            self.refresh()

        name = say(title)
        chip = tipped(Switch(name if len(name) < 20 else name[:18] + "…"), title)
        chip.setChecked(identity in self._who)
        chip.clicked.connect(toggle)
        return chip

    def lay_out(self, verb: Words, *parts: Part, spare: float = 12) -> None:
        """`spare` is room for what will grow."""
        step = self.step
        title = Label(step.title, Face.DISPLAY, 24, step.tones.dark)
        head = row(picture(step.picture, 40, step.tones.dark), (column(title, hint(step.tip), gap=0), 1), gap=12)
        chips = grid((self._chip(one.id, one.title) for one in self.document.view.members), _CHIPS_ACROSS, gap=4)
        self._confirm = dialogs.on_enter(button(verb, self.confirm, main=True))
        body = page(head, column(caption(msg("For whom")), chips, gap=2), *parts)
        self.document.changed.connect(self.refresh)
        buttons = row(None, self.close_button, self._confirm, margin=(14, 8))
        self.refresh()
        self.present(column((body, 1), buttons, gap=0), _WIDTH, _TALLEST)
        # Again, since a part with no parent yet could not be shown.
        self.refresh()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        if content := body.widget():
            needed = content.heightForWidth(px(_WIDTH)) + buttons.sizeHint().height() + px(spare)
            self.resize(self.width(), min(needed, px(_TALLEST)))

    def refresh(self) -> None:
        self.bind.refresh()
        self._confirm.setEnabled(self.is_ready())

    def outcome(self) -> QWidget:
        """What the journal will say of the step as it is now set."""

        def words() -> Words:
            campaign = self.document.data.changed(journal=())
            try:
                entries = self.change(campaign).journal if self.is_ready() else ()
            except ValidationError as error:
                return refused(self.step.title, error)
            facts = (fact for entry in entries for fact in entry.details or (entry,))
            return joined((self.step.wording(campaign.house_rules, fact).words for fact in facts), "\n")

        return self.bind.label(words, Label(face=Face.BOLD, colour=self.step.tones.dark, wrap=True))
