"""The calling card."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, signed
from huun.drawing.palette import DANGER, ENTRY, INK, LABEL, ORNAMENT, PAPER
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Face, Style, Surface
from huun.games.repute.drawing import motifs
from huun.games.repute.drawing.look import TONES, notched
from huun.games.repute.model import MOST
from huun.games.repute.rules import harm
from huun.games.repute.tables import CONDITIONS, POINTS, STATS, TRACKS
from huun_desktop.games.repute.conditions import ConditionList
from huun_desktop.games.repute.harm_dialog import HARM, RECOVERY, ask_for_conditions
from huun_desktop.games.repute.open_character import CharacterBinder, CharacterPart
from huun_desktop.games.shared.crossing_steps import CrossingSteps, cross
from huun_desktop.games.shared.numbers import NumberButton, concerning
from huun_desktop.games.shared.portrait_picker import PortraitButton
from huun_desktop.games.shared.scaled_sheet import ScaledSheet
from huun_desktop.widgets.basics import as_tip, scrolled, show_if
from huun_desktop.widgets.drawn import Drawn, DrawnButton
from huun_desktop.widgets.fields import NumberField

_WIDEST, _TALLEST = 1100, 680
_OWN_SHOWN, _OWN_HEIGHT = 6, 30
_LABEL = Style(Face.BOLD, 11, LABEL)


class _Track(CharacterPart):
    def __init__(self, parent: QWidget, bind: CharacterBinder, track: str) -> None:
        super().__init__(parent, bind)
        self._track, name = track, TRACKS[track].name
        self._lost = 0
        self._left = NumberButton(bind.document, self)
        # Tab would select it on the way to the side panel, which would then have no roll to offer.
        self._left.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._pips = CrossingSteps(
            self, msg("{track}: points lost", track=name), motifs.pip_places, self._draw_pip, (0, POINTS)
        )
        self._pips.chosen.connect(self._go_to)
        self._buttons = [self._button(HARM, healing=False), self._button(RECOVERY, healing=True)]
        self._list = ConditionList(self, track, self._toggle)
        self._note = Drawn(self, self._draw_note)

    def _button(self, title: Words, *, healing: bool) -> DrawnButton:
        dark = TONES[self._track].dark

        def draw(surface: Surface, box: Box) -> None:
            surface.shape(notched(box.inset(1), 4), PAPER if healing else dark, dark, 1)
            style = Style(Face.BOLD, 13, dark if healing else PAPER)
            surface.text(box.cx, box.cy, title, style, "centre", box.w - 10)

        button = DrawnButton(self, joined((title, TRACKS[self._track].name), ": "), draw)
        button.clicked.connect(lambda: ask_for_conditions(self._bind.document, self, self._track, healing=healing))
        return button

    def _go_to(self, lost: int) -> None:
        if change := lost - self._lost:
            ask_for_conditions(self._bind.document, self, self._track, abs(change), healing=change < 0)

    def _toggle(self, key: str) -> None:
        self._bind.document.edit(CONDITIONS[key].name, lambda data: harm.toggle(data, self._track, key))

    def _warning(self) -> Words:
        notices = [notice.words for notice in self._bind.view.notices if notice.place == self._track]
        barred = self._track == "health" and harm.doctor_barred(self._bind.data)
        return notices[-1] if notices else harm.NO_DOCTOR if barred else ""

    def _refresh(self) -> None:
        number = self._bind.view.tracks[self._track]
        self._lost = POINTS - number.value
        self._left.shows(number, border=ORNAMENT, colour=TONES[self._track].dark)
        self._pips.shows(self._lost)
        self._list.marks(harm.marks(self._bind.data, self._track))
        if self._note.shows(self._warning()):
            self._note.setToolTip(as_tip(self._warning()))

    def _draw_pip(self, surface: Surface, box: Box, step: int) -> None:
        draw = partial(motifs.pip, box=box, track=self._track, step=step, lost=self._lost)
        surface.recurring((self._track, step, step <= self._lost), box.inset(-2), draw)

    def _draw_note(self, surface: Surface, box: Box) -> None:
        warning = self._warning()
        words = warning or joined(("0", harm.out_words(self._track)), " · ")
        style = Style(Face.BOLD, 12, DANGER.dark) if warning else Style(Face.ITALIC, 12, LABEL)
        surface.recurring((words, style), box, lambda own: own.text(box.cx, box.cy, words, style, "centre", box.w))

    def arrange(self) -> None:
        box = self.box
        self.place(self._left, Box(box.w - 58, 4, 44, 26))
        self.place(self._pips, Box(0, 37, box.w - 222, 39))
        for button, place in zip(self._buttons, Box(box.w - 216, 43, 216, 28).columns(2, 4), strict=True):
            self.place(button, place)
        self.place(self._list, Box(0, 79, box.w, box.h - 97))
        self.place(self._note, Box(0, box.h - 17, box.w, 17))

    def draw(self, surface: Surface) -> None:
        motifs.track_banner(surface, Box(1, 1, self.box.w - 2, 32), self._track, 1)


class _StatField(NumberField):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """One digit needs no cursor, so the side arrows go from stat to stat."""
        if not cross(self, event):
            super().keyPressEvent(event)


class _Stat(CharacterPart):
    def __init__(self, parent: QWidget, bind: CharacterBinder, key: str) -> None:
        super().__init__(parent, bind)
        self._key = key
        concerning(self, key).setToolTip(as_tip(STATS[key].text))
        name = msg("{stat} without conditions", stat=STATS[key].name)
        self._base = _StatField(name, -MOST, MOST, self, sign=True)
        self._base.valueChanged.connect(lambda value: bind.put(("stats", key), name, value, typing=True))
        self._base.editingFinished.connect(bind.document.pause)
        self._base.setProperty("role", "ruled")
        self._base.setToolTip(as_tip(self._base.accessibleName()))
        self._now = NumberButton(bind.document, self)

    def _refresh(self) -> None:
        stat = self._bind.view.stats[self._key]
        self._base.shows(self._bind.data.at(("stats", self._key)))
        self._now.shows(stat, signed(stat.value), ORNAMENT, DANGER.dark if stat.terms[1:] else ENTRY)

    def arrange(self) -> None:
        box = self.box
        self.place(self._base, Box(box.w - 112, box.cy - 12, 44, 24), Face.TEXT, 15)
        self.place(self._now, Box(box.w - 63, box.cy - 15, 52, 30))

    def draw(self, surface: Surface) -> None:
        box = self.box.inset(1)
        surface.shape(notched(box, 6), PAPER, INK, 1)
        surface.shape(notched(box.inset(2.5), 5), None, ORNAMENT, 0.5)
        surface.text(15, box.cy, STATS[self._key].name, Style(Face.DISPLAY, 21), room=box.w - 128)


class _OwnStats(CharacterPart):
    """A line of smaller plates. Those that it has no room for are in the side panel's list."""

    def __init__(self, parent: QWidget, bind: CharacterBinder) -> None:
        super().__init__(parent, bind)
        self._buttons = [NumberButton(bind.document, self) for _ in range(_OWN_SHOWN)]
        self._names: list[Words] = []

    def _refresh(self) -> None:
        stats = [stat for key, stat in self._bind.view.stats.items() if key not in STATS]
        shown = stats if len(stats) <= _OWN_SHOWN else stats[: _OWN_SHOWN - 1]
        self._names = [stat.title for stat in shown]
        if more := len(stats) - len(shown):
            self._names.append(msg("and {n} more", n=more))
        for button, stat in zip_longest(self._buttons, shown):
            button.shows(stat, signed(stat.value) if stat else "", ORNAMENT)
        if self.shows(self._names):
            self.arrange()

    def _plates(self) -> list[Box]:
        return self.box.columns(max(3, len(self._names)), 10)

    def arrange(self) -> None:
        for button, plate in zip(self._buttons, self._plates(), strict=False):
            self.place(button, Box(plate.right - 53, plate.cy - 11, 42, 22))

    def draw(self, surface: Surface) -> None:
        for name, plate in zip(self._names, self._plates(), strict=False):
            surface.shape(notched(plate.inset(1), 4), PAPER, ORNAMENT, 0.8)
            surface.text(plate.x + 15, plate.cy, name, Style(Face.DISPLAY, 17), room=plate.w - 72)


class Sheet(ScaledSheet):
    def __init__(self, bind: CharacterBinder) -> None:
        super().__init__()
        self._portrait = PortraitButton(self, bind, motifs.medallion)
        self._name = bind.line("name", msg("Name"), msg("Name"), self)
        self._name.setObjectName("name")
        self._name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._name.setStyleSheet("QLineEdit:!focus { border-color: transparent; }")
        self._fields: list[tuple[Words, QWidget, float]] = [
            (msg("Clan"), bind.line("house", msg("Clan"), parent=self), 0.35),
            (msg("Player"), bind.line("player", msg("Player"), parent=self), 0.2),
            (msg("Story points"), bind.number("story_points", msg("Story points"), 0, 99, self), 0.17),
            (msg("Season"), bind.number("season", msg("Season"), 1, 999, self), 0.11),
        ]
        for field in (self._name, *(field for _, field, _ in self._fields)):
            field.setProperty("role", "ruled")
        self._ace = bind.check("clan_ace", msg("Clan ace"))
        self._ace.setParent(self)
        self._ace.setToolTip(as_tip(msg("A lingering illness does not bar a doctor’s care.")))
        self._seal = bind.drawn(lambda: motifs.monogram(bind.data.name), motifs.wax_seal, kept=True)
        self._seal.setParent(self)
        self._stats = [_Stat(self, bind, key) for key in STATS]
        self._own = _OwnStats(self, bind)
        bind.watch(lambda: self._make_room(_OWN_HEIGHT if bind.data.own_stats else 0))
        self._tracks = [_Track(self, bind, track) for track in TRACKS]
        self._labels: list[tuple[float, Words]] = []

    def _make_room(self, extra: int) -> None:
        show_if(self._own, extra)
        if extra != self.extra:
            self.extra = extra
            self.refit()

    @property
    def _card(self) -> Box:
        return self.centred(_WIDEST, _TALLEST).inset(5, 4)

    def arrange(self) -> None:
        area = self._card.inset(18, 9)
        middle = area.inset(118, 0)
        self.place(self._portrait, Box(area.x + 22, area.y + 4, 72, 88))
        self.place(self._seal, Box(area.right - 100, area.y + 8, 82, 82))
        self.place(self._name, Box(middle.x, area.y + 1, middle.w, 39), Face.DISPLAY, 36)
        x, self._labels = middle.x, []
        for label, field, share in self._fields:
            self._labels.append((x, label))
            self.place(field, Box(x, area.y + 68, middle.w * share - 12, 22), Face.TEXT, 15)
            x += middle.w * share
        self.place(self._ace, Box(x, area.y + 67, middle.right - x, 24), Face.TEXT, 14)
        for stat, place in zip(self._stats, area._replace(y=area.y + 96, h=42).columns(3, 10), strict=True):
            self.place(stat, place)
        self.place(self._own, area._replace(y=area.y + 140, h=_OWN_HEIGHT - 2))
        top = 143 + self.extra
        for track, place in zip(
            self._tracks, area._replace(y=area.y + top, h=area.h - top).columns(2, 14), strict=True
        ):
            self.place(track, place)

    def draw(self, surface: Surface) -> None:
        area = self._card.inset(18, 9)
        surface.shape(rectangle(self.box.inset(-2)), PAPER)
        motifs.card(surface, self._card, 1, foot=False)
        motifs.frieze(surface, Box(area.x + 118, area.y + 40, area.w - 236, 15))
        for x, label in self._labels:
            surface.text(x + 1, area.y + 62, label, _LABEL)


def sheet_page(bind: CharacterBinder) -> QWidget:
    return scrolled(Sheet(bind))
