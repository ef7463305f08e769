"""The live sheet."""

from functools import partial

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, msg, msg_in, signed_or_zero
from huun.drawing import ornament
from huun.drawing.palette import DANGER, ENTRY, LABEL, PAPER
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.karma.drawing import motifs
from huun.games.karma.rules.prices import step_price
from huun.games.karma.tables import ATTRIBUTES, HIGHEST, LEVELS
from huun_desktop.games.karma.controls import Bind, PriceButton
from huun_desktop.games.karma.sheet_lists import Battle, SkillList, TraitList, ValueList, Vitals
from huun_desktop.games.shared.crossing_steps import CrossingSteps
from huun_desktop.games.shared.numbers import NumberButton, concerning
from huun_desktop.games.shared.portrait_picker import PortraitButton
from huun_desktop.games.shared.scaled_sheet import HEIGHT, ScaledSheet
from huun_desktop.widgets.basics import scrolled, tipped
from huun_desktop.widgets.drawn import Board, Drawn


class Masthead(Board):
    def __init__(self, parent: QWidget, bind: Bind) -> None:
        super().__init__(parent)
        self._portrait = PortraitButton(self, bind, motifs.portrait_frame)
        self._name = bind.line("name", msg("Name"), msg("Name"), self)
        self._name.setObjectName("name")
        self._gloss = bind.line("gloss", msg_in("karma", "Concept"), parent=self)
        self._player = bind.line("player", msg("Player"), parent=self)
        for field in (self._name, self._gloss, self._player):
            field.setProperty("role", "ruled")
        self._spent, self._left = NumberButton(bind.document, self, boxed=False), NumberButton(bind.document, self)

        def show() -> None:
            ledger = bind.view.ledger
            colour = DANGER.dark if ledger.left.value < 0 else ENTRY
            self._spent.shows(ledger.spent, f"{figure(ledger.spent.value)}/{ledger.earned.value}", colour=colour)
            self._left.shows(ledger.left, border=colour, colour=colour)

        bind.watch(show)

    def arrange(self) -> None:
        w = self.box.w
        self.place(self._portrait, Box(0, 0, 60, 60))
        self.place(self._name, Box(66, 2, w * 0.39 - 66, 37), Face.DISPLAY, 29)
        self.place(self._gloss, Box(w * 0.41, 15, w * 0.22, 24), Face.TEXT, 15)
        self.place(self._player, Box(w * 0.645, 15, w * 0.355 - 204, 24), Face.TEXT, 15)
        self.place(self._spent, Box(w - 190, 15, 96, 25))
        self.place(self._left, Box(w - 84, 17, 84, 38))

    def draw(self, surface: Surface) -> None:
        w, style = self.box.w, Style(Face.BOLD, 11, LABEL)
        surface.text(w * 0.41, 8, msg_in("karma", "Concept"), style)
        surface.text(w * 0.645, 8, msg("Player"), style)
        surface.text(w - 142, 8, msg("Karma spent"), style, "centre")
        surface.text(w - 40, 8, msg("Karma left"), style, "centre")
        motifs.frieze(surface, Box(66, 44, w - 158, 14))


class Dial(CrossingSteps):
    def __init__(self, parent: QWidget, key: str) -> None:
        def draw(surface: Surface, _place: Box, step: int) -> None:
            if step == -HIGHEST:
                whole = partial(motifs.dial, box=self.box.inset(1), attribute=key, level=self.value(), figure=False)
                surface.recurring(("dial", key, self.value()), self.box, whole)

        name = msg("Level: {attribute}", attribute=ATTRIBUTES[key].name)
        super().__init__(parent, name, motifs.dial_places, draw, (-HIGHEST, HIGHEST))

    def _step_at(self, event: QMouseEvent) -> int | None:
        point = complex(event.position().x(), event.position().y()) / self.scale
        gaps = {step: abs(point - complex(at.cx, at.cy)) for step, at in motifs.dial_places(self.box).items()}
        nearest = min(gaps, key=gaps.__getitem__)
        return nearest if gaps[nearest] < self.box.w * 0.13 else None

    def after_click(self, step: int) -> int:
        return step


class AttributeCard(Board):
    def __init__(self, parent: QWidget, bind: Bind, key: str) -> None:
        super().__init__(parent)
        self._bind, self._key = bind, key
        concerning(self, f"attribute.{key}")
        entry, tones = ATTRIBUTES[key], motifs.TONES[key]

        def put(level: int) -> None:
            bind.put(("attributes", key), entry.name, level)

        def move(step: int) -> None:
            put(bind.data.level(key) + step)

        self._dial = tipped(Dial(self, key), entry.text)
        self._dial.chosen.connect(put)
        self._number = NumberButton(bind.document, self, boxed=False)
        self._level = Drawn(self, self._draw_level)
        self._steps = {step: PriceButton(self, entry.name, step, partial(move, step), tones) for step in (1, -1)}

        def show() -> None:
            level, number = bind.data.level(key), bind.view.attributes[key]
            self._dial.shows(level)
            self._number.shows(
                number, signed_or_zero(number.value), colour=DANGER.dark if number.value < 0 else tones.dark
            )
            for step, button in self._steps.items():
                price = step_price(entry.price, level, step) if abs(level + step) <= HIGHEST else None
                button.shows(price, bind.view.ledger.left.value)
            self._level.shows(level)

        bind.watch(show)

    def arrange(self) -> None:
        box = self.box
        size = min(box.h - 46, box.w - 72)
        dial = Box(10 + (box.w - 72 - size) / 2, 33, size, size)
        self.place(self._level, Box(8, box.h - 19, box.w - 16, 16))
        self.place(self._dial, dial)
        self.place(self._number, Box.around(dial.cx, dial.cy, size * 0.46, size * 0.38))
        for step, button in self._steps.items():
            self.place(button, Box.around(box.w - 32, dial.cy - step * 15, 50, 28))

    def _draw_level(self, surface: Surface, box: Box) -> None:
        words: Words = LEVELS[self._bind.data.level(self._key)].name
        surface.text(box.cx, box.cy, words, Style(Face.ITALIC, 12, LABEL), "centre", box.w)

    def draw(self, surface: Surface) -> None:
        box, tones = self.box.inset(1), motifs.TONES[self._key]
        surface.shape(motifs.chamfered(box, 12), tones.tint, tones.dark, 1.3)
        surface.shape(motifs.chamfered(box._replace(h=26), 12), tones.dark)
        surface.picture(f"karma/{self._key}", Box(6, 0, 32, 32))
        title = surface.say(ATTRIBUTES[self._key].name).upper()
        surface.text(41, 14, title, ornament.heading_style(15, PAPER), room=box.w - 50)


class Sheet(ScaledSheet):
    def __init__(self, bind: Bind) -> None:
        super().__init__()
        self._masthead = Masthead(self, bind)
        self._cards = [AttributeCard(self, bind, key) for key in ATTRIBUTES]
        self._values, self._vitals = ValueList(self, bind, msg("Secondary values"), modular=False), Vitals(self, bind)
        self._modular = ValueList(self, bind, msg_in("karma", "Modular"), modular=True)
        self._traits = TraitList(self, bind)
        self._battle, self._skills = Battle(self, bind), SkillList(self, bind)
        self._rows = -1
        bind.watch(self._count_rows)

    def _count_rows(self) -> None:
        if self._rows != len(self._modular.keys):
            self._rows = len(self._modular.keys)
            self.refit()

    def arrange(self) -> None:
        whole = self.centred()
        area = whole.inset(12, 6)
        self.place(self._masthead, area._replace(h=60))
        cards = Box(area.x, area.y + 64, area.w, 134 + max(0, whole.h - HEIGHT) * 0.2)
        for card, box in zip(self._cards, cards.columns(5, 8), strict=True):
            self.place(card, box)
        top, narrow = cards.bottom + 3, area.w * 0.292
        tall, pitch = area.bottom - top, (area.bottom - top) / 16.4
        split = 24 + pitch * 11
        self.place(self._values, Box(area.x, top, narrow, split))
        self.place(self._vitals, Box(area.x, top + split + 2, narrow, tall - split - 2))
        x, split = area.x + narrow + 14, 24 + pitch * self._rows if self._rows > 0 else 0
        self.place(self._modular, Box(x, top, narrow, split))
        self.place(self._traits, Box(x, top + split + 2, narrow, tall - split - 2))
        x, split = x + narrow + 14, 80 + pitch * 4
        self.place(self._battle, Box(x, top, area.right - x, split))
        self.place(self._skills, Box(x, top + split, area.right - x, tall - split))


def sheet_page(bind: Bind) -> QWidget:
    return scrolled(Sheet(bind))
