"""The dialog that fighters are picked from. It stays open, so that a whole encounter can be typed in one go."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QApplication, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, matches, msg, searchable
from huun.core.model import CharacterDocument, Document
from huun.core.portrait import portrait_of
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import DANGER, GOOD, GROUND, INK, LABEL, ORNAMENT
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Face, Style
from huun.games.shared.encounter import fighter_rows
from huun.games.shared.encounter.model import MAX_FIGHTERS, SIDES, Fighter
from huun_desktop.documents.library_access import LibraryEntry
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.encounter.arrival_field import ARRIVES, arrival_field
from huun_desktop.games.shared.encounter.kit import FIGHT_PAGE, Kit, party_of
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, caption, column, heading, hint, labelled, row, show_if, tipped
from huun_desktop.widgets.fields import LineField, NumberField, Segments
from huun_desktop.widgets.language import say
from huun_desktop.widgets.progress import Progress
from huun_desktop.widgets.surface import QtSurface
from huun_desktop.widgets.theme import px, zoom

ADD_FIGHTERS = msg("Add fighters")
_Index = QModelIndex | QPersistentModelIndex


def all_heroes(document: AnyDocument) -> Words:
    return msg("Bring the whole party") if document.whole else msg("Add all my heroes")


def _missing_members(kit: Kit, document: AnyDocument, present: Sequence[CharacterDocument]) -> list[CharacterDocument]:
    """Those of a campaign's party who could take part, and do not."""
    away = {*(sheet.id for sheet in present), *(document.whole.data.captives if document.whole else ())}
    return [hero for hero in party_of(document) if hero.id not in away and kit.is_alive(hero)]


def _entry(kit: Kit, hero: CharacterDocument) -> LibraryEntry:
    return LibraryEntry(
        kit.hero.id,
        hero.title,
        msg("of the party"),
        kit.hero.emblem(hero),
        None,
        lambda: hero,
        photo=lambda: portrait_of(hero),
    )


def own_heroes(kit: Kit, document: AnyDocument) -> list[LibraryEntry]:
    return [entry for entry in document.library.entries(kit.hero.id) if not entry.ready_made]


def absent_heroes(kit: Kit, document: AnyDocument, present: Sequence[CharacterDocument]) -> list[Fighter]:
    """The user's heroes who are not present, each once however many files hold them. Raises HuunError."""
    if document.whole:
        if not (missing := _missing_members(kit, document, present)):
            raise HuunError(msg("Nobody of the party is left to bring."))
        return [kit.as_fighter(hero, 1, None) for hero in missing]
    if not (own := own_heroes(kit, document)):
        raise HuunError(msg("The library has no heroes of yours yet. Pick ready-made ones, or take them from files."))
    # Of a hero opened from elsewhere and her copy in the library, the copy is the one that the user keeps up.
    folder = document.library.folder.resolve()
    own.sort(key=lambda entry: not (entry.path and entry.path.is_relative_to(folder)))
    if not (absent := fighter_rows.newcomers((kit.as_fighter(entry.load(), 1, None) for entry in own), present)):
        raise HuunError(msg("All your heroes are here already."))
    return absent


class _Entries(QStyledItemDelegate):
    def __init__(self, kit: Kit, parent: QWidget, entry: Callable[[int], LibraryEntry]) -> None:
        super().__init__(parent)
        self._kit, self._entry, self._look = kit, entry, kit.hero.look

    def sizeHint(self, _option: QStyleOptionViewItem, _index: _Index) -> QSize:
        return QSize(px(200), px(46))

    def paint(self, painter: QPainter, option: Any, index: _Index) -> None:
        entry, chosen = self._entry(index.row()), bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        surface = QtSurface(painter, zoom(), self._look)
        box = Box(*(edge / zoom() for edge in option.rect.getRect())).inset(3, 2)
        surface.shape(rounded(box, 8), self._kit.marked if chosen else GROUND)
        draw_likeness(surface, Box.around(box.x + 24, box.cy, 34), entry.emblem, entry.photo())
        kind = joined(
            (
                msg("hero") if entry.kind == self._kit.hero.id else msg("foe"),
                msg("ready-made") if entry.ready_made else "",
            ),
            " · ",
        )
        tag = surface.text(
            box.right - 10, box.y + 13, kind, Style(Face.ITALIC, 12, INK if chosen else ORNAMENT), "right"
        )
        surface.text(box.x + 50, box.y + 13, entry.title, Style(Face.DISPLAY, 17), room=box.w - 70 - tag)
        summary = Style(Face.TEXT, 12, INK if chosen else LABEL)
        surface.text(box.x + 50, box.y + 31, entry.summary, summary, room=box.w - 60)
        painter.restore()


class Picker(dialogs.Dialog):
    """`add` is called for each pick, and must edit the document. Without a `side`, each goes by its kind.

    With `wave`, it asks in which round they arrive, and offers that one.
    """

    def __init__(
        self,
        kit: Kit,
        parent: QWidget,
        document: AnyDocument,
        add: Callable[[Any], None],
        side: str | None,
        wave: int = 0,
    ):
        super().__init__(parent, ADD_FIGHTERS)
        self._kit, self._document, self._add, self._side = kit, document, add, side
        no_heroes = all(fighter.side != "heroes" for fighter in document.data.fighters)
        first = kit.hero.id if side == "heroes" or (side is None and no_heroes) else kit.foe.id
        known = document.library.entries(kit.hero.id, kit.foe.id)
        if document.whole:
            # A campaign's heroes join on its Party page.
            known = [
                *(_entry(kit, one) for one in _missing_members(kit, document, self._present())),
                *document.library.entries(kit.foe.id),
            ]
        self._all = sorted(known, key=lambda entry: entry.kind != first)
        self._found: list[LibraryEntry] = []
        # Whether the count came from the search, and so goes when it is rubbed out there.
        self._counted = False
        self._search = LineField(msg("Search for a fighter"), kit.search_hint)
        self._count = NumberField(msg("How many"), 1, MAX_FIGHTERS)
        self._arrives = arrival_field()
        self._arrives.setValue(wave or 1)
        self._list = QListWidget()
        self._list.setAccessibleName(say(msg("Heroes and foes")))
        self._list.setItemDelegate(_Entries(kit, self._list, lambda index: self._found[index]))
        self._list.setUniformItemSizes(True)
        self._list.setFrameShape(QListWidget.Shape.NoFrame)
        self._nothing = hint(msg("Nobody by that name. Try fewer letters, or make someone up below."))
        self._report = Label(msg("Enter adds the marked one. Esc closes."), size=13, colour=LABEL, wrap=True)
        self._take = button(msg("Add"), self._take_marked, "add", main=True)
        sides = Segments(msg("Side"), [(None, msg("Their usual side")), *SIDES.items()])
        sides.shows(side)
        sides.chosen.connect(self._choose_side)
        self._search.textChanged.connect(self._filter)
        self._list.itemDoubleClicked.connect(self._take_marked)
        for widget in (self._search, self._count, self._arrives, self._list):
            widget.installEventFilter(self)
        document.remarked.connect(self._complain)
        self._inventor = kit.inventor(document)
        invent = button(msg("Make up and add"), self._take_invented, "die")
        tipped(invent, msg("As many as you asked for, each made afresh. The generator is ours."))
        others = (button(all_heroes(document), self.take_heroes), button(msg("From a file…"), self._take_files, "open"))
        layout = column(
            row((heading(msg("A wave")), 1), labelled(ARRIVES, self._arrives))
            if wave
            else heading(ADD_FIGHTERS, msg("the encounter gets copies of them")),
            row((self._search, 1), labelled(msg("How many"), self._count), self._take),
            self._nothing,
            (self._list, 1),
            row(caption(msg("Or someone new")), *((field, 1) for field in self._inventor.fields), invent),
            row(caption(msg("Side")), sides, None, *others),
            row((self._report, 1), button(msg("Done"), self.accept)),
            margin=14,
        )
        self.present(layout, 680, 580)
        self._filter()
        self._search.setFocus()

    def _choose_side(self, side: str | None) -> None:
        self._side = side

    def _filter(self) -> None:
        count, query = fighter_rows.counted(self._search.text())
        if count or self._counted:
            self._count.setValue(count or 1)
        self._counted = bool(count)
        found = [entry for entry in self._all if matches(query, say(joined((entry.title, entry.summary), " ")))]
        if query:
            found.sort(key=lambda e: (searchable(query) != searchable(say(e.title)), not matches(query, say(e.title))))
        self._list.clear()
        self._found = found
        self._list.addItems([say(entry.title) for entry in found])
        self._list.setCurrentRow(0)
        self._take.setEnabled(bool(found))
        show_if(self._nothing, not found)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._take_marked()
            return True
        if watched is self._search and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QApplication.sendEvent(self._list, event)
            return True
        return False

    def _complain(self, words: Words) -> None:
        self._report.tint(DANGER.dark)
        self._report.shows(words)

    def _hand_over(self, make: Callable[[], Iterable[Fighter]]) -> None:
        added = []
        try:
            fighters = make()
            with Progress(self, ADD_FIGHTERS) as progress:
                for fighter in fighters:
                    progress.step()
                    before = self._document.data
                    self._add(fighter.changed(arrives=self._arrives.value()))
                    # The document has said why it would not have them.
                    if self._document.data is before:
                        return
                    added.append(fighter_rows.tally(fighter))
        except HuunError as error:
            self._complain(error.words)
            return
        if added:
            self._report.tint(GOOD.dark)
            self._report.shows(msg("Added: {fighters}", fighters=joined((*added[:6], "…" if added[6:] else ""))))
            self._search.clear()
            self._count.setValue(1)
            self._search.setFocus()

    def _fighter(self, data: Document) -> Fighter:
        return self._kit.as_fighter(data, self._count.value(), self._side)

    def _take_marked(self) -> None:
        if self._found:
            self._hand_over(lambda: [self._fighter(self._found[max(0, self._list.currentRow())].load())])

    def _take_invented(self) -> None:
        made = (self._inventor.make() for _ in range(self._count.value()))
        self._hand_over(lambda: (self._kit.as_fighter(foe, 1, self._side) for foe in made))

    def _present(self) -> Sequence[CharacterDocument]:
        data = self._document.data
        # Reinforcements are judged by who is in the fight, and the set-up by its own rows.
        fighting = data.fight and self._document.page == FIGHT_PAGE
        return list(data.fight.sheets if fighting else (fighter.sheet for fighter in data.fighters))

    def take_heroes(self) -> None:
        self._hand_over(lambda: absent_heroes(self._kit, self._document, self._present()))

    def _take_files(self) -> None:
        paths = dialogs.pick_files(self, ADD_FIGHTERS, self._document.folder, msg("Huun files"), ["huun"])
        self._hand_over(lambda: [self._fighter(self._document.library.reader.load(path)) for path in paths])
