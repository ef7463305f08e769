"""Design to a risk: the GM says how risky a fight should be and who may be in it, and takes one of the line-ups."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLayout, QListWidget, QListWidgetItem, QWidget

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg, percent
from huun.drawing.palette import DANGER, GROUND, INK, LABEL, PAPER, RULE
from huun.drawing.shapes import Box, rectangle, stepped
from huun.drawing.surface import Face, Style, Surface
from huun.games.shared.charts import share_words
from huun.games.shared.design.line_ups import LINE_UPS
from huun.games.shared.design.search import WITHIN, none_found
from huun.games.shared.forecast.result_words import risk_word
from huun.games.shared.questions import ANSWERS, Question
from huun_desktop.games.shared.forecast_status import ForecastStatus
from huun_desktop.games.shared.forecaster import Forecaster
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, caption, column, frame, grid, heading, hint, row, show_if, tipped
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import ChoiceField, NumberField, Options
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px, zoom

DESIGN = msg("Design to a risk…")
_USUAL_PERCENT, _FOOT = 15, 46


class FoeLine(NamedTuple):
    emblem: str
    name: Words
    note: Words


class Offer(NamedTuple):
    foes: Sequence[FoeLine]
    risk: float
    # The other chances, and how the fight begins.
    details: Sequence[Words]
    take: Callable[[], object]


class Designer(Protocol):
    """A game's part. A pool is a choice of foes, such as a people, and the barred are keys of its foes."""

    pools: Options
    # What taking a line-up does, and whom it is designed for.
    taking: Words
    about: Words

    def foes(self, pool: str) -> dict[str, Words]: ...

    def ask(self, pool: str, barred: Collection[str], risk: float, seed: int) -> Sequence[Question[Any]]: ...

    def offer(self, pool: str, barred: Collection[str], answer: Any) -> Offer | None: ...


class _Card(Drawn):
    def __init__(self, taking: Words, done: Callable[[], object]) -> None:
        super().__init__()
        self._done = done
        self._offer: Offer | None = None
        self._waiting: Words = ""
        self._take = button(taking, self._taken, "add", main=True)
        self.setLayout(column(None, row(None, self._take), margin=10))
        self.setMinimumSize(px(300), px(206))

    def _taken(self) -> None:
        if self._offer:
            self._offer.take()
            self._done()

    def present(self, offer: Offer | None, waiting: Words) -> None:
        self._offer, self._waiting = offer, waiting
        show_if(self._take, offer)
        if self.shows(offer and offer[:-1], waiting):
            foes = joined(joined((foe.name, foe.note), " ") for foe in offer.foes) if offer else ""
            told = joined((foes, share_words(offer.risk, 1), *offer.details), "; ") if offer else waiting
            self.setAccessibleName(say(msg("Line-up")))
            for widget in (self, self._take):
                widget.setAccessibleDescription(say(told))

    def draw(self, surface: Surface) -> None:
        box, offer = self.box.inset(1), self._offer
        if offer is None:
            surface.shape(stepped(box, 3, 2), GROUND, RULE, 1, 4)
            surface.text(box.cx, box.cy, self._waiting, Style(Face.ITALIC, 14, LABEL), "centre", box.w - 20)
            return
        banner = box._replace(h=38)
        surface.shape(stepped(box, 3, 2, top=False), PAPER, DANGER.dark, 1.5)
        surface.shape(rectangle(banner), DANGER.dark)
        figure = surface.text(box.x + 12, banner.cy, share_words(offer.risk, 1), Style(Face.DISPLAY, 25, PAPER))
        word = say(risk_word(offer.risk)).upper()
        word_width = surface.text(box.right - 12, banner.cy, word, Style(Face.BOLD, 13, PAPER, 0.05), "right")
        left, between = box.x + figure + 19, box.w - figure - word_width - 38
        surface.text(left, banner.cy + 2, msg("that a hero dies"), Style(Face.ITALIC, 13, PAPER), room=between)
        tall = min(42, (box.h - banner.h - _FOOT - 8) / len(offer.foes))
        for index, foe in enumerate(offer.foes):
            y = banner.bottom + 6 + tall * (index + 0.5)
            surface.picture(foe.emblem, Box.around(box.x + 28, y, min(34, tall - 2)))
            note = surface.text(box.right - 12, y, foe.note, Style(Face.ITALIC, 13, LABEL), "right")
            surface.text(box.x + 52, y, foe.name, Style(Face.DISPLAY, 17, INK), room=box.w - 72 - note)
        room = box.w - 34 - self._take.width() / zoom()
        for index, words in enumerate(offer.details):
            surface.text(box.x + 12, box.bottom - 34 + 16 * index, words, Style(Face.TEXT, 12.5, LABEL), room=room)


class DesignDialog(dialogs.Dialog):
    """It searches as soon as it opens, and anew at every change."""

    def __init__(self, parent: QWidget, designer: Designer) -> None:
        title = msg("Design to a risk")
        super().__init__(parent, title)
        self._designer, self._forecaster, self._seed = designer, Forecaster(self, side_by_side=True), 1
        self._questions: Sequence[Question[Any]] = ()
        self._refusal: Words = ""
        self._risk = NumberField(msg("Chance that a hero dies, %"), 1, 99)
        self._risk.setValue(_USUAL_PERCENT)
        self._word = Label("", Face.DISPLAY, 17, DANGER.dark, wrap=True)
        self._pool = ChoiceField(msg("Who may appear"), designer.pools).narrow()
        self._foes = QListWidget()
        self._foes.setAccessibleName(say(msg("Foes")))
        self._foes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._cards = [_Card(designer.taking, self.accept) for _ in range(LINE_UPS)]
        self._status = ForecastStatus(self._forecaster, self._status_words)
        foot = row(
            (self._status, 1), button(msg("Other line-ups"), self._others, "die"), button(msg("Close"), self.reject)
        )
        body = row(self._choices(), (grid(self._cards, 2, 10), 1), gap=16)
        self._risk.valueChanged.connect(self._search)
        self._pool.chosen.connect(self._list_foes)
        self._foes.itemChanged.connect(self._search)
        self._forecaster.changed.connect(self._refresh)
        self.present(column(heading(title), (body, 1), foot, margin=14), 960, 560)
        self._list_foes()

    def _choices(self) -> QWidget:
        parts: tuple[QWidget | QLayout, ...] = (
            caption(msg("Chance that a hero dies, %")),
            row(self._risk, (self._word, 1), gap=10),
            caption(msg("Who may appear")),
            tipped(self._pool, msg("Which foes are met together, and how many of them, is ours.")),
        )
        widget = frame(column(*parts, (self._foes, 1), hint(self._designer.about), gap=5))
        widget.setFixedWidth(px(250))
        return widget

    @property
    def _chosen(self) -> tuple[str, list[str]]:
        items = map(self._foes.item, range(self._foes.count()))
        barred = [item.data(Qt.ItemDataRole.UserRole) for item in items if item.checkState() != Qt.CheckState.Checked]
        return str(self._pool.value), barred

    def _list_foes(self) -> None:
        with QSignalBlocker(self._foes):
            self._foes.clear()
            for key, name in self._designer.foes(str(self._pool.value)).items():
                item = QListWidgetItem(" ".join(say(name).split()), self._foes)
                item.setData(Qt.ItemDataRole.UserRole, key)
                item.setCheckState(Qt.CheckState.Checked)
        self._search()

    def _others(self) -> None:
        self._seed += 1
        self._search()

    def _search(self) -> None:
        self._word.shows(risk_word(self._risk.value() / 100))
        try:
            self._questions = self._designer.ask(*self._chosen, self._risk.value() / 100, self._seed)
            self._refusal = "" if self._questions else msg("There are no foes to choose from.")
        except HuunError as error:
            self._questions, self._refusal = (), error.words
        self._forecaster.want(self._questions)
        self._refresh()

    def _offers(self) -> list[Offer]:
        answers = filter(None, map(ANSWERS.to, self._questions))
        return [offer for answer in answers if (offer := self._designer.offer(*self._chosen, answer))]

    def _status_words(self) -> Words:
        if self._refusal or self._forecaster.busy:
            return self._refusal or msg("Trying line-ups…")
        checked = msg("Each was checked on fresh dice, and is within {margin} either way.", margin=percent(WITHIN, 0))
        return checked if self._offers() else none_found(self._risk.value() / 100)

    def _refresh(self) -> None:
        offers, sought = self._offers(), sum(ANSWERS.to(question) is None for question in self._questions)
        for index, card in enumerate(self._cards):
            waiting: Words = msg("No other was found") if offers else msg("None was found")
            if index < len(offers) + sought:
                waiting = msg("Searching…") if self._forecaster.busy else msg("Not searched for")
            card.present(offers[index] if index < len(offers) else None, "" if self._refusal else waiting)
        self._status.refresh()
