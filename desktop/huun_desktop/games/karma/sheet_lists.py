"""The lower half of the sheet: values, health and energy, traits, battle and skills."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg, msg_in
from huun.drawing import ornament
from huun.drawing.palette import ACCENT, DANGER, GROUND, INK, LABEL, ORNAMENT, RULE, Tones
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Face, Style, Surface
from huun.games.karma.drawing import motifs
from huun.games.karma.edits import character as edits
from huun.games.karma.model.character import MOST_BOUGHT
from huun.games.karma.rules.prices import step_price
from huun.games.karma.rules.ratings import Rated
from huun.games.karma.rules.turns import defences_left
from huun.games.karma.tables import VALUES
from huun.games.karma.text import wording
from huun_desktop.games.karma.controls import Bind, CharacterPart, PriceButton
from huun_desktop.games.karma.rolls import defences_used
from huun_desktop.games.shared.numbers import NumberButton, concerning
from huun_desktop.widgets.basics import as_tip, show_if
from huun_desktop.widgets.drawn import Board, Drawn
from huun_desktop.widgets.fields import NumberField
from huun_desktop.widgets.language import say

_TEXT, _SMALL = Style(Face.TEXT, 14), Style(Face.TEXT, 11, LABEL)


def _head(surface: Surface, box: Box, title: Words, hint: Words = "") -> None:
    place = box._replace(h=24)
    surface.recurring(("head", title, hint), place, lambda own: ornament.heading(own, place, title, 15, hint, 11))


def _more(count: int) -> Words:
    return msg("and {n} more", n=count) if count > 0 else ""


def _label(surface: Surface, box: Box, words: Words, style: Style) -> None:
    """An edit changes few of a list's names, and setting text is the dearest part of a repaint."""
    surface.recurring(("label", words, style), box.inset(-1, -3), lambda own: _write_label(own, box, words, style))


def _write_label(surface: Surface, box: Box, words: Words, style: Style) -> None:
    """A long name takes two small lines, and the tooltip has the whole of it."""
    if surface.width_of(words, style._replace(size=12)) <= box.w:
        surface.text(box.x, box.cy, words, style, room=box.w)
        return
    small = style._replace(size=11)
    lines = surface.wrap(surface.say(words)[:120], small, box.w - 6)
    for index, text in enumerate(lines[:2]):
        ending = "…" if index and lines[2:] else ""
        surface.text(box.x, box.cy + (index * 10 - 5 if lines[1:] else 0), text + ending, small)


class _Rolls(CharacterPart):
    """Keeps as many number buttons as it has needed so far."""

    def __init__(self, parent: QWidget, bind: Bind) -> None:
        super().__init__(parent, bind)
        self.buttons: list[NumberButton] = []

    def show_numbers(self, numbers: Sequence[tuple[str, str, str]]) -> None:
        """Each is a key, its text and the colour of its border."""
        while len(self.buttons) < len(numbers):
            self.buttons.append(NumberButton(self._bind.document, self))
        for button, (key, text, border) in zip(self.buttons, numbers, strict=False):
            button.shows(self._bind.view.numbers[key], text, border)
        for button in self.buttons[len(numbers) :]:
            button.shows(None)


class ValueList(CharacterPart):
    def __init__(self, parent: QWidget, bind: Bind, title: Words, *, modular: bool) -> None:
        super().__init__(parent, bind)
        self._title = title
        self.keys: list[str] = []
        self._priced: dict[str, object] = {}
        self._parts: dict[str, tuple[dict[int, PriceButton], NumberButton]] = {}
        for key, entry in VALUES.items():
            if bool(entry.module) == modular:
                steps = (-1, 1) if entry.price else ()
                buttons = {step: PriceButton(self, entry.name, step, partial(self._buy, key, step)) for step in steps}
                for button in buttons.values():
                    concerning(button, f"value.{key}")
                self._parts[key] = buttons, NumberButton(bind.document, self)

    def _buy(self, key: str, step: int) -> None:
        rank = self._bind.data.bought.get(key, 0) + step
        self._bind.edit(self._bind.view.values[key].title, edits.set_rank, "bought", key, rank)

    def _refresh(self) -> None:
        view, bought = self._bind.view, self._bind.data.bought
        before, self.keys = self.keys, [key for key in self._parts if key in view.values]
        left = view.ledger.left.value
        for key, (buttons, number) in self._parts.items():
            number.shows(view.values.get(key), border=self._tones(key).dark)
            rank = bought.get(key, 0)
            # Most edits change no price, and there are many buttons.
            title = view.ratings.values[key].title
            state = key in view.values, title, rank, left >= step_price(VALUES[key].price, rank)
            if state == self._priced.get(key):
                continue
            self._priced[key] = state
            for step, button in buttons.items():
                show_if(button, key in view.values)
                button.retitle(title)
                button.shows(
                    step_price(VALUES[key].price, rank, step) if 0 <= rank + step <= MOST_BOUGHT else None, left
                )
        self.shows([(view.values[key].title, bool(bought.get(key)), self._tones(key)) for key in self.keys])
        if self.keys != before:
            self.arrange()

    def _tones(self, key: str) -> Tones:
        attribute = VALUES[key].attribute
        return motifs.TONES.get(self._bind.data.key_attribute if attribute == "key" else attribute, motifs.PLAIN)

    def _rows(self) -> list[tuple[str, Box]]:
        pitch = (self.box.h - 24) / max(1, len(self.keys))
        return [(key, Box(0, 24 + index * pitch, self.box.w, pitch)) for index, key in enumerate(self.keys)]

    def arrange(self) -> None:
        for key, row in self._rows():
            buttons, number = self._parts[key]
            self.place(number, Box.around(row.right - 21, row.cy, 42, 23))
            for step, button in buttons.items():
                self.place(button, Box.around(row.right - 83 + step * 19, row.cy, 39, 22))

    def draw(self, surface: Surface) -> None:
        _head(surface, self.box, self._title, msg("price per step"))
        for index, (key, row) in enumerate(self._rows()):
            if index % 2 == 0:
                surface.shape(rectangle(row), GROUND)
            surface.shape(rectangle(Box(0, row.y + 3, 3, row.h - 6)), self._tones(key).dark)
            style = _TEXT._replace(face=Face.BOLD) if self._bind.data.bought.get(key) else _TEXT
            _label(surface, Box(8, row.y, row.w - 132, row.h), self._bind.view.ratings.values[key].title, style)


class Vitals(Board):
    def __init__(self, parent: QWidget, bind: Bind) -> None:
        super().__init__(parent)
        self._fields = {
            "health": NumberField(msg("Health now"), -999, 9999, self),
            "energy": NumberField(msg("Energy now"), -999, 9999, self),
        }
        self._now: dict[str, tuple[int, int]] = {}

        def put(key: str, now: int) -> None:
            lost, name = max(0, bind.view.value(key) - now), bind.view.ratings.values[key].title
            bind.put("damage" if key == "health" else "energy_spent", name, lost, typing=True)

        def show() -> None:
            view = bind.view
            now = {"health": view.health_now, "energy": view.energy_now}
            self._now = {key: (now[key], view.value(key)) for key in now if key in view.values}
            for key, field in self._fields.items():
                field.shows(now[key])
                show_if(field, key in self._now)
            self.shows(self._now)

        for key, field in self._fields.items():
            field.valueChanged.connect(partial(put, key))
            field.editingFinished.connect(bind.document.pause)
        bind.watch(show)

    def _row(self, index: int) -> Box:
        return Box(0, 22 + index * (self.box.h - 22) / 2, self.box.w, (self.box.h - 22) / 2)

    def arrange(self) -> None:
        for index, field in enumerate(self._fields.values()):
            self.place(field, Box.around(self.box.w - 32, self._row(index).cy, 64, 29), Face.BOLD, 15)

    def draw(self, surface: Surface) -> None:
        _head(surface, self.box, msg("Condition"))
        for index, (key, (now, most)) in enumerate(self._now.items()):
            row, tones = self._row(index), motifs.ENERGY if index else motifs.HEALTH
            words = (
                msg("Health {now} / {most}", now=now, most=most)
                if key == "health"
                else msg("Energy {now} / {most}", now=now, most=most)
            )
            surface.text(0, row.cy - 10, words, Style(Face.BOLD, 12, tones.dark if now > 0 or index else DANGER.dark))
            motifs.gauge(surface, Box(1, row.cy - 1, row.w - 74, 15), now, most, tones)


def _draw_trait(row: Box, name: Words, price: int, flaw: bool, lacking: bool, surface: Surface) -> None:
    sign = "actions/warning" if lacking else "karma/spark"
    surface.picture(sign, Box.around(8, row.cy, 14), DANGER.dark if lacking or flaw else ACCENT)
    _write_label(
        surface, row._replace(x=20, w=row.w - 52), name, _TEXT._replace(colour=DANGER.dark if lacking else INK)
    )
    surface.text(row.right - 2, row.cy, figure(price), Style(Face.BOLD, 12, LABEL), "right")


class TraitList(CharacterPart):
    def __init__(self, parent: QWidget, bind: Bind) -> None:
        super().__init__(parent, bind)
        self.setAccessibleName(say(msg_in("karma", "Traits")))

    def _refresh(self) -> None:
        traits = self._bind.view.traits
        # Only whether something is missing is drawn, and the words for it change with every attribute.
        if self.shows([(trait.name, trait.text, trait.price, trait.flaw, bool(trait.missing)) for trait in traits]):
            self.setToolTip(as_tip(joined((joined((trait.name, trait.text), " — ") for trait in traits), "\n")))

    def draw(self, surface: Surface) -> None:
        box, traits = self.box, self._bind.view.traits
        shown = traits[: max(1, int((box.h - 24) / 19))]
        _head(surface, box, msg_in("karma", "Traits"), _more(len(traits) - len(shown)))
        pitch = min(22, (box.h - 24) / max(1, len(shown)))
        if not traits:
            surface.text(0, 36, msg("Choose them on the Traits page."), Style(Face.ITALIC, 13, LABEL), room=box.w)
        for index, trait in enumerate(shown):
            row = Box(0, 24 + index * pitch, box.w, pitch)
            look = trait.name, trait.price, trait.flaw, bool(trait.missing)
            # An attribute changes one row at most, and setting text is the dearest part of a repaint.
            surface.recurring(("trait", look), row.inset(0, -3), partial(_draw_trait, row, *look))


class Battle(_Rolls):
    _MOST = 4

    def __init__(self, parent: QWidget, bind: Bind) -> None:
        super().__init__(parent, bind)
        self._limits = Drawn(self, self._draw_limits)

    def _refresh(self) -> None:
        view = self._bind.view
        attacks, defences = view.attacks[: self._MOST], view.defences[: self._MOST]
        numbers = [
            number
            for a in attacks
            for number in (
                (a.hit.bonus.key, wording.roll_words(a.hit), INK),
                (a.damage.key, wording.damage_words(a), RULE),
            )
        ]
        self.show_numbers([*numbers, *((d.bonus.key, wording.roll_words(d), ORNAMENT) for d in defences)])
        limits = [d.bonus.title for d in defences]
        # Apart from the board's own art, which is dear to paint again.
        self._limits.shows([(d.bonus.title, self._left(d)) for d in defences])
        if self.shows(
            [(a.name, a.thing.item.icon) for a in view.attacks],
            limits,
            wording.absorption_words(view.ratings),
            view.penalty.value,
        ):
            self.arrange()

    def _row(self, index: int) -> Box:
        pitch = (self.box.h - 80) / self._MOST
        return Box(0, 35 + index * pitch, self.box.w, pitch)

    def _cells(self) -> list[Box]:
        return Box(0, self.box.h - 28, self.box.w, 24).columns(self._MOST, 4)

    def arrange(self) -> None:
        self.place(self._limits, Box(0, self.box.h - 43, self.box.w, 15))
        rows = [self._row(index) for index in range(len(self._bind.view.attacks[: self._MOST]))]
        boxes = [Box.around(row.right - x, row.cy, w, 23) for row in rows for x, w in ((122, 68), (43, 86))]
        for button, box in zip(self.buttons, (*boxes, *self._cells()), strict=False):
            self.place(button, box)

    def draw(self, surface: Surface) -> None:
        box, view = self.box, self._bind.view
        armour = (
            msg("absorbs {n}", n=wording.absorption_words(view.ratings)),
            msg_in("karma", "penalty {n}", n=view.penalty.value),
        )
        _head(surface, box, msg_in("karma", "In battle"), joined(armour, " · "))
        surface.text(0, 28, _more(len(view.attacks) - self._MOST), _SMALL)
        surface.text(box.w - 122, 28, msg_in("karma", "to hit"), _SMALL, "centre")
        surface.text(box.w - 43, 28, msg_in("karma", "damage"), _SMALL, "centre")
        for index, attack in enumerate(view.attacks[: self._MOST]):
            row = self._row(index)
            if index % 2 == 0:
                surface.shape(rectangle(row), GROUND)
            surface.picture(f"karma/{attack.thing.item.icon}", Box.around(11, row.cy, 16), ORNAMENT)
            _label(surface, Box(24, row.y, row.w - 184, row.h), attack.name, _TEXT)

    def _left(self, defence: Rated) -> str:
        left = defences_left(defence, defences_used(self._bind.document))
        return f"×{left}" if left == defence.per_round else f"{left}/{defence.per_round}"

    def _draw_limits(self, surface: Surface, _box: Box) -> None:
        for rated, cell in zip(self._bind.view.defences, self._cells(), strict=False):
            name = joined((rated.skill.listed.name if rated.skill else "", self._left(rated)), " ")
            surface.text(cell.cx, 8, name, _SMALL, "centre")


class SkillList(_Rolls):
    _MOST = 14

    def __init__(self, parent: QWidget, bind: Bind) -> None:
        super().__init__(parent, bind)
        self._names: list[tuple[Words, bool]] = []

    def _refresh(self) -> None:
        view = self._bind.view
        skills = sorted((s for s in view.skills.values() if s.listed.use != "defence"), key=lambda s: not s.trained)
        self._names = [(skill.name, skill.trained) for skill in skills]
        rolls = [view.rolls[skill.key] for skill in skills[: self._MOST]]
        self.show_numbers(
            [(r.bonus.key, wording.roll_words(r), motifs.TONES.get(r.attribute, motifs.PLAIN).mid) for r in rolls]
        )
        if self.shows(self._names):
            self.arrange()

    def _cells(self) -> list[Box]:
        rows = max(5, (len(self._names[: self._MOST]) + 1) // 2)
        pitch = min(29, (self.box.h - 24) / rows)
        return [c._replace(y=24 + n * pitch, h=pitch) for c in self.box.columns(2, 8) for n in range(rows)]

    def arrange(self) -> None:
        for button, cell in zip(self.buttons, self._cells(), strict=False):
            self.place(button, Box.around(cell.right - 30, cell.cy, 60, 23))

    def draw(self, surface: Surface) -> None:
        _head(surface, self.box, msg("Skills"), _more(len(self._names) - self._MOST))
        for (name, trained), cell in zip(self._names, self._cells(), strict=False):
            surface.rule(cell.x, cell.right - 64, cell.bottom - 1, RULE, 0.5)
            _label(surface, cell._replace(w=cell.w - 63), name, _TEXT._replace(face=Face.BOLD) if trained else _TEXT)
