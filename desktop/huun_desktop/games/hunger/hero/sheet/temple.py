"""One god's column: emblem, patronage and skills."""

from functools import lru_cache, partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, signed
from huun.drawing import ornament
from huun.drawing.palette import DANGER, LABEL, PAPER
from huun.drawing.shapes import Box, cartouche, rectangle, stepped
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.drawing import motifs
from huun.games.hunger.edits import hero as edits
from huun.games.hunger.rules.patronage import PATRONAGE_OF
from huun.games.hunger.rules.ratings import RatedSkill
from huun.games.hunger.rules.unfinished import points_left
from huun.games.hunger.tables import GODS, LEVELS, PATRONS, RANK_COSTS
from huun.games.hunger.text.skills import next_price, price_words, purpose_words
from huun_desktop.documents.binding import discard
from huun_desktop.games.hunger.open_hero import HeroBinder, HeroPart
from huun_desktop.games.shared.crossing_steps import CrossingSteps
from huun_desktop.games.shared.numbers import NumberButton, concerning
from huun_desktop.widgets.basics import as_tip, show_if
from huun_desktop.widgets.drawn import Board, Steps
from huun_desktop.widgets.fields import LineField
from huun_desktop.widgets.language import say

_TOP, _BANNER, _HEAD, _EMBLEM = 7, 27, 85, 82
_CAPTION = Style(Face.BOLD, 11)


@lru_cache(maxsize=8)
def rank_places(box: Box) -> dict[int, Box]:
    cells = box.inset(3, 0).columns(len(RANK_COSTS) - 1)
    return {rank: Box.around(cell.cx, cell.cy, min(15, box.h - 6)) for rank, cell in enumerate(cells, 1)}


def _draw_pip(box: Box, colour: str, filled: bool, price: int | None, surface: Surface) -> None:
    motifs.pip(surface, box, colour, filled=filled)
    if price:
        surface.text(box.cx, box.cy, str(price), Style(Face.BOLD, 11, colour), "centre")


class RankPips(CrossingSteps):
    # The keyboard has brought the focus here.
    reached = Signal()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.reached.emit()


class SkillRow(Board):
    """A skill; or, one past the last, the line on which to write in another."""

    def __init__(self, parent: QWidget, bind: HeroBinder, god: str, index: int) -> None:
        super().__init__(parent)
        self._bind, self._god, self._index, self._tones = bind, god, index, motifs.TONES[god]
        self._rated: RatedSkill | None = None
        self._own = self._selected = False
        # Most rows never need one, and a styled field is the dearest part of a row.
        self._name: LineField | None = None
        self._price: int | None = None
        self._pips = RankPips(self, "", rank_places, self._draw_pip, (0, len(RANK_COSTS) - 1))
        self._pips.chosen.connect(self._set_rank)
        self._pips.reached.connect(lambda: bind.document.remarked.emit(self._about()))
        self._rating = NumberButton(bind.document, self)

    def refresh(self, rated: RatedSkill | None, left: int) -> None:
        """The next pip shows its price if that many points are `left`."""
        self._rated = rated
        own = next((own for own in self._bind.data.own_skills if rated and own.id == rated.skill.id), None)
        self._own = own is not None
        self._selected = rated is not None and rated.rating.key == self._bind.document.selected
        if own or not rated or self._name:
            field = self._name or self._add_field()
            show_if(field, own or not rated)
            field.shows(own.name if own else "")
        show_if(self._pips, rated)
        self._rating.shows(
            rated.rating if rated else None, border=self._tones.dark if rated and rated.rank else self._tones.mid
        )
        if rated:
            price = next_price(rated.rank)
            self._price = price if price and price <= left else None
            self._pips.shows(rated.rank, self._price)
        if self.shows(rated and (rated.skill, rated.rank), self._selected) and rated:
            concerning(self, rated.rating.key)
            self._pips.setAccessibleName(say(msg("{skill} rank", skill=rated.skill.name)))

    def _about(self) -> Words:
        if (rated := self._rated) is None:
            return ""
        return joined((joined((rated.skill.name, purpose_words(rated)), ". "), price_words(rated)), " ")

    def enterEvent(self, _event: QEnterEvent) -> None:
        self.setToolTip(as_tip(self._about()))

    def _add_field(self) -> LineField:
        self._name = LineField(msg("Add a skill of {god}", god=GODS[self._god].name), msg("add a skill"), self)
        self._name.setProperty("role", "ruled")
        self._name.textEdited.connect(self._write_in)
        self._name.editingFinished.connect(self._finish_writing)
        # Tab follows the order of the children.
        self._name.lower()
        self.arrange()
        return self._name

    def _set_rank(self, rank: int) -> None:
        if rated := self._rated:
            self._bind.document.selected = rated.rating.key
            name = msg("{skill} +{rank}", skill=rated.skill.name, rank=rank)
            self._bind.document.edit(name, lambda hero: edits.set_rank(hero, rated.skill.id, rank))

    def _write_in(self, name: str) -> None:
        run, document = ("own skill", self._god, self._index), self._bind.document
        if rated := self._rated:
            document.edit(msg("Write-in skill"), lambda hero: edits.rename_own_skill(hero, rated.skill.id, name), run)
        else:
            document.edit(msg("Write-in skill"), lambda hero: edits.add_own_skill(hero, self._god, name), run)

    def _finish_writing(self) -> None:
        if (rated := self._rated) and self._own and self._name and not self._name.text().strip():
            run = ("own skill", self._god, self._index)
            self._bind.document.edit(
                msg("Write-in skill"), lambda hero: edits.remove_own_skill(hero, rated.skill.id), run
            )
        self._bind.document.pause()

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        if self._rated:
            self._bind.document.select(self._rated.rating.key)

    def arrange(self) -> None:
        box = self.box
        if self._name:
            self.place(self._name, Box(10, 1, box.w - 134, box.h - 3), Face.ITALIC, 14)
        self.place(self._pips, Box(box.w - 120, 0, 62, box.h))
        self.place(self._rating, Box.around(box.w - 32, box.cy, 48, min(26, box.h)))

    def _pip_look(self, rank: int) -> tuple[bool, int | None]:
        return rank <= self._pips.value(), self._price if rank == self._pips.value() + 1 else None

    def _draw_pip(self, surface: Surface, box: Box, rank: int) -> None:
        look = (self._tones.dark, *self._pip_look(rank))
        surface.recurring(("pip", look), box.inset(-2), partial(_draw_pip, box, *look))

    def draw(self, surface: Surface) -> None:
        box = self.box
        if self._selected or self._index % 2 == 0:
            surface.shape(rectangle(box.inset(-1)), self._tones.mid if self._selected else self._tones.tint)
        if self._rated and not self._own:
            style = Style(Face.BOLD if self._rated.rank else Face.TEXT, 14)
            surface.text(12, box.cy, self._rated.skill.name, style, room=box.w - 132)


class PatronageBoxes(HeroPart):
    def __init__(self, parent: QWidget | None, bind: HeroBinder, god: str) -> None:
        super().__init__(parent, bind)
        self._god = god
        self._boxes = Steps(self, PATRONAGE_OF[god], self._places, self._draw_box, (0, max(LEVELS)))
        self._boxes.chosen.connect(self._tick)

    def _refresh(self) -> None:
        patron = self._bind.view.patrons[self._god]
        self._boxes.shows(patron.permanent, patron.level.value)
        self.shows(patron.thresholds)

    def _tick(self, level: int) -> None:
        patron, document = self._bind.view.patrons[self._god], self._bind.document
        document.selected = patron.level.key
        if level < patron.earned:
            document.remarked.emit(msg("This level was earned by sacrifices. Change them under Blood rites."))
        self._bind.put(("patronage", self._god), PATRONAGE_OF[self._god], level)

    def _places(self, box: Box) -> dict[int, Box]:
        return {level: Box.around(x, 17, 25) for level, x in zip(LEVELS, (17, 50, 83, 128), strict=True)}

    def arrange(self) -> None:
        self.place(self._boxes, Box(0, 0, 146, 34))

    def _draw_box(self, surface: Surface, box: Box, level: int) -> None:
        patron = self._bind.view.patrons[self._god]
        motifs.patronage_box(surface, box, motifs.TONES[self._god], level, patron.permanent, patron.level.value)

    def draw(self, surface: Surface) -> None:
        thresholds = self._bind.view.patrons[self._god].thresholds
        for (level, place), lives in zip(self._places(self.box).items(), thresholds, strict=True):
            colour = DANGER.dark if level == max(LEVELS) else motifs.TONES[self._god].dark
            surface.text(place.cx, 39, str(lives), _CAPTION._replace(colour=colour), "centre")
        surface.text(146, 39, msg("lives"), Style(Face.ITALIC, 11, LABEL))


class SharedPatronage(HeroPart):
    def __init__(self, parent: QWidget, bind: HeroBinder) -> None:
        super().__init__(parent, bind)
        self._total = NumberButton(bind.document, self)

    def _refresh(self) -> None:
        view, blue = self._bind.view, motifs.TONES["hurakan"].dark
        self._total.shows(view.shared_patronage, signed(view.shared_patronage.value), blue, blue)
        self.shows(*(patron.shared for patron in view.patrons.values()))

    def arrange(self) -> None:
        self.place(self._total, Box.around(self.box.cx, 17, 48, 30))

    def draw(self, surface: Surface) -> None:
        centre = self.box.cx
        surface.text(centre, 39, msg("shared"), Style(Face.ITALIC, 11, LABEL), "centre")
        for (god, patron), side in zip(self._bind.view.patrons.items(), (-1, 1), strict=True):
            colour = motifs.TONES[god].dark
            surface.text(centre + side * 68, 17, signed(patron.shared), Style(Face.DISPLAY, 17, colour), "centre")
            motifs.flow_arrow(surface, centre + side * 55, centre + side * 28, 17, 11, colour)
            surface.text(centre + side * 60, 39, GODS[god].name, _CAPTION._replace(colour=colour), "centre")


class Temple(HeroPart):
    def __init__(self, parent: QWidget, bind: HeroBinder, god: str) -> None:
        super().__init__(parent, bind)
        self._god = god
        # Set by the sheet, so that the three columns' rows line up.
        self.rows = 1
        self.setAccessibleName(say(GODS[god].name))
        self._patronage = PatronageBoxes(self, bind, god) if god in PATRONS else SharedPatronage(self, bind)
        self._skills: list[SkillRow] = []

    def _refresh(self) -> None:
        skills = [*self._bind.view.column(self._god), None]
        if len(skills) != len(self._skills):
            while len(self._skills) > len(skills):
                discard(self._skills.pop())
            while len(self._skills) < len(skills):
                self._skills.append(SkillRow(self, self._bind, self._god, len(self._skills)))
                self._skills[-1].show()
            self.arrange()
        left = points_left(self._bind.view)
        for widget, rated in zip(self._skills, skills, strict=True):
            widget.refresh(rated, left)

    def arrange(self) -> None:
        box = self.box
        self.place(self._patronage, Box(_EMBLEM + 10, _TOP + _BANNER + 2, min(box.w - _EMBLEM - 13, 196), 47))
        height = (box.h - _HEAD - 8) / max(self.rows, len(self._skills))
        for index, widget in enumerate(self._skills):
            self.place(widget, Box(2, _HEAD + 1.5 + index * height, box.w - 4, height))

    def draw(self, surface: Surface) -> None:
        box, tones = self.box, motifs.TONES[self._god]
        frame = Box(1, _TOP, box.w - 2, box.h - _TOP - 1)
        surface.shape(rectangle(frame._replace(h=_HEAD - _TOP)), tones.tint)
        surface.shape(rectangle(frame._replace(h=_BANNER)), tones.dark)
        surface.rule(1, box.w - 1, _HEAD, tones.dark, 1.2)
        surface.shape(stepped(frame, 3, 2, top=False), None, tones.dark, 1.6)
        emblem = Box(6, 0.5, _EMBLEM, _EMBLEM)
        surface.shape(cartouche(emblem), PAPER)
        surface.picture(self._god, emblem)
        name, y = say(GODS[self._god].name).upper(), _TOP + _BANNER / 2
        used = _EMBLEM + 15 + surface.text(_EMBLEM + 15, y, name, ornament.heading_style(21, PAPER))
        if (
            surface.width_of(GODS[self._god].text, epithet := Style(Face.ITALIC, 12, PAPER)) < box.w - used - 20
            and box.w > 340
        ):
            surface.text(box.w - 10, y, GODS[self._god].text, epithet, "right")
