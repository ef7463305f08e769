"""Characters brought to a campaign: newcomers join the party, and those of the party are merged."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.core.model import CharacterDocument, Document
from huun.games.shared.campaign.players.membership import other_rules, welcomed
from huun.games.shared.campaign.players.returned import Return, Sheets, candidates
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.campaign.members import open_member
from huun_desktop.games.shared.campaign.players.merge_dialog import MergeDialog
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.language import say

ADD_HEROES = msg("Add heroes")
_MOST_NAMESAKES = 4


def rules_lines(sheets: Sheets, document: AnyDocument, arrived: Iterable[Document]) -> list[Words]:
    lines = list(other_rules(document.data, arrived, sheets.rule_differences))
    title = msg("These had other house rules, and now play by the campaign’s:")
    return [joined((title, *lines[:8], "…" if lines[8:] else ""), "\n")] if lines else []


def add_new(sheets: Sheets, document: AnyDocument, _parent: QWidget) -> None:
    blank = sheets.kind.model()
    if document.edit(sheets.kind.new_title, lambda data: welcomed(sheets.party, data, [blank], from_files=False)):
        open_member(document, sheets.kind, document.view.members[-1].id)


def _join(sheets: Sheets, document: AnyDocument, parent: QWidget, newcomers: Sequence[CharacterDocument]) -> None:
    if newcomers and document.edit(ADD_HEROES, lambda data: welcomed(sheets.party, data, newcomers)):
        document.remarked.emit(msg("Joined the party: {names}", names=joined(one.title for one in newcomers)))
        for words in rules_lines(sheets, document, newcomers):
            dialogs.tell(parent, words, "icon")


def _whose(parent: QWidget, one: CharacterDocument, found: Sequence[CharacterDocument]) -> str:
    """A place among those found, `new` or `cancel`."""
    question = msg("The party has a “{name}” already, and this sheet has no id. Is it the same hero?", name=one.title)
    same: dict[str, Words] = {
        str(n): msg("The same hero") if len(found) == 1 else f"{n + 1}. {say(each.title)[:30]}"
        for n, each in enumerate(found[:_MOST_NAMESAKES])
    }
    return dialogs.ask(parent, question, {**same, "new": msg("Another hero"), "cancel": dialogs.CANCEL}, "icon")


def _next_return(sheets: Sheets, document: AnyDocument, parent: QWidget, waiting: list[CharacterDocument]) -> None:
    """One dialog at a time, each against the party as the one before has left it."""
    while waiting:
        one = waiting.pop(0)
        found, is_certain = candidates(sheets.party, document.data, one)
        answer = "new" if not found else "0" if is_certain else _whose(parent, one, found)
        if answer == "new":
            _join(sheets, document, parent, [one])
        elif answer != "cancel":
            back = Return(sheets, document.data, found[int(answer)], one)
            if back.brings_anything or not is_certain:
                go_on = partial(_next_return, sheets, document, parent, waiting)
                dialog = MergeDialog(parent, document, sheets, back, partial(_join, sheets, document, parent, [one]))
                dialog.finished.connect(lambda _, go_on=go_on: go_on(), Qt.ConnectionType.QueuedConnection)
                return
            document.remarked.emit(msg("{name}: the player has changed nothing.", name=back.member.title))


def take(sheets: Sheets, document: AnyDocument, parent: QWidget, arrived: Sequence[Document]) -> None:
    if document.inner:
        document.enter(None)
    newcomers: list[CharacterDocument] = []
    returns: list[CharacterDocument] = []
    for one in arrived:
        assert isinstance(one, CharacterDocument)
        # A hero's file and PDF may come together.
        is_twin = any(one == other or one.id == other.id != "" for other in newcomers)
        (returns if is_twin or candidates(sheets.party, document.data, one)[0] else newcomers).append(one)
    _join(sheets, document, parent, newcomers)
    _next_return(sheets, document, parent.window(), returns)


def add_from_files(sheets: Sheets, document: AnyDocument, parent: QWidget) -> None:
    window, arrived = parent.window(), list[Document]()
    for path in dialogs.pick_files(window, ADD_HEROES, document.folder, msg("Huun files"), ["huun", "pdf"]):
        with dialogs.telling_errors(window):
            if not (
                found := [one for one in document.library.reader.load_as_ticked(path) if one.kind == sheets.kind.id]
            ):
                raise HuunError(msg("{file} holds no hero of this game.", file=path.name))
            arrived += found
    take(sheets, document, window, arrived)
