"""The Forecast page of a campaign: how the chosen evening is likely to go. It follows every edit."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import PAPER
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Surface
from huun.games.shared.campaign import course_chart
from huun.games.shared.campaign.course import ASSUMED, LEFT_OUT, Course
from huun.games.shared.campaign.evenings import Place, to_play
from huun.games.shared.forecast.result_words import ROUGH
from huun.games.shared.questions import ANSWERS, Question
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.campaign.evening.chosen import choose, chosen
from huun_desktop.games.shared.design_dialog import DESIGN
from huun_desktop.games.shared.forecast_status import ForecastStatus
from huun_desktop.games.shared.forecaster import Forecaster
from huun_desktop.widgets.basics import Label, button, caption, card, column, frame, row, scrolled, show_if, tipped
from huun_desktop.widgets.drawn import Board, Painting
from huun_desktop.widgets.fields import ChoiceField
from huun_desktop.widgets.invitation import invitation
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

F = TypeVar("F")
_TEXT = 13


class ForecastParts(Struct, Generic[F], frozen=True, kw_only=True):
    """A game's own. `F` is its answer, and an evening is given by the campaign and its index."""

    frieze: Painting
    # None if there is nothing to forecast.
    ask: Callable[[Any, int], Question[F] | None]
    named: Callable[[F, Any, int], F]
    course: Callable[[F], Course]
    draw_totals: Callable[[Surface, Box, F | None, float], object]
    draw_course: Callable[[Surface, Box, F, float], object]
    chances: Callable[[F], Sequence[Words]]
    basis: Callable[[F], Words]
    tip: Words
    starting_point: Callable[[Any, int], Sequence[Words]]
    assumptions: Callable[[Any, int], Sequence[Words]]
    left_out: Callable[[Any, int], Sequence[Words]] = lambda *_: ()
    design: Callable[[AnyDocument, QWidget], object]


class _Chart(Board, Generic[F]):
    """It keeps the last answer under a veil until the next comes."""

    def __init__(self, name: Words, paint: Callable[[Surface, Box, F | None, float], object]) -> None:
        super().__init__()
        self._paint = paint
        self._found: F | None = None
        self._stale = False
        self.setAccessibleName(say(name))

    def present(self, found: F | None, stale: bool, told: Sequence[Words]) -> None:
        self._found, self._stale = found, stale
        if self.shows(found, stale):
            self.setAccessibleDescription("" if stale else say(joined(told, "\n")))

    def draw(self, surface: Surface) -> None:
        self._paint(surface, self.box, self._found, _TEXT)
        if self._stale:
            surface.shape(rectangle(self.box), f"veil.{PAPER}")


class _Points(QFrame):
    """A captioned list, which is hidden while it is empty."""

    def __init__(self, title: Words) -> None:
        super().__init__()
        self._text = Label(size=13, wrap=True)
        self.setLayout(column(caption(title), self._text, None, gap=2))

    def present(self, points: Sequence[Words]) -> None:
        self._text.shows(joined((joined(("•", words), " ") for words in points), "\n"))
        show_if(self, points)


class ForecastPage(QFrame, Generic[F]):
    def __init__(self, parts: ForecastParts[F], bind: Binder[Any, Any]) -> None:
        super().__init__()
        self._parts, self._document, self._forecaster = parts, bind.document, Forecaster.of(bind.document)
        self._asked_of: tuple[object, int] = (None, -1)
        self._question: Question[F] | None = None
        self._found: F | None = None
        self._stale = False
        self._evenings = ChoiceField(msg("Evening")).narrow()
        self._evenings.chosen.connect(self._turn_to)
        self._status = ForecastStatus(self._forecaster, self._status_words)
        self._totals = _Chart(msg("Chances"), parts.draw_totals)
        self._course = _Chart[F](msg("The party, scene by scene"), self._draw_course)
        self._start, self._assumed, self._left_out = Label(size=13, wrap=True), _Points(ASSUMED), _Points(LEFT_OUT)
        charts = (tipped(self._totals.sized(None, 88), parts.tip), self._basis(), (self._course, 1))
        self._content = scrolled(frame(column(*charts, gap=6, margin=(14, 6)), "paper"))
        about = msg(
            "Wounds add up. Give the party a scene with a fight, and this page plays all the evening’s fights "
            "in a row, thousands of times."
        )
        self._empty = invitation(msg("No fight to come"), parts.frieze, about, None)
        self.setLayout(column(frame(self._top(), "paper"), (self._content, 1), (self._empty, 1), gap=0))
        bind.watch(self._refresh)
        self._forecaster.changed.connect(self._answered)

    def _top(self) -> QLayout:
        design = button(DESIGN, lambda: self._parts.design(self._document, self), "search")
        return row((self._evenings, 3), (self._status, 5), design, gap=14, margin=(14, 2))

    def _basis(self) -> QLayout:
        lists = card(row((self._assumed, 1), (self._left_out, 1), gap=16))
        unfold = button(ASSUMED, lambda: show_if(lists, lists.isHidden()))
        unfold.setProperty("role", "segment")
        unfold.setCheckable(True)
        lists.hide()
        return column(row((self._start, 1), unfold), lists, gap=6)

    def _turn_to(self, index: int) -> None:
        choose(self._document, next(iter(to_play(self._document.data, index)), Place(index, 0)))

    def _draw_course(self, surface: Surface, box: Box, found: F | None, size: float) -> None:
        if found:
            self._parts.draw_course(surface, box, found, size)

    def _status_words(self) -> Words:
        if self._question and self._forecaster.rough(self._question):
            return ROUGH
        if self._forecaster.busy:
            return msg("Out of date. Fighting it out again…") if self._found else msg("Fighting it out…")
        return self._parts.basis(self._found) if self._found else ""

    def _answered(self) -> None:
        if not self.isHidden():
            self._refresh()

    def _ask(self, data: Any, evening: int) -> None:
        if evening != self._asked_of[1]:
            self._found = None
        self._asked_of, self._question = (data, evening), self._parts.ask(data, evening) if data.evenings else None
        self._evenings.offer([(n, say(each.title(n))[:80]) for n, each in enumerate(data.evenings)])
        self._evenings.shows(evening)
        if self._question:
            self._start.shows(joined(self._parts.starting_point(data, evening), " "))
            self._assumed.present(self._parts.assumptions(data, evening))
            self._left_out.present(self._parts.left_out(data, evening))
        for widget, wanted in ((self._evenings, data.evenings), (self._content, self._question)):
            show_if(widget, wanted)
        show_if(self._empty, not self._question)

    def _refresh(self) -> None:
        data, evening, parts = self._document.data, chosen(self._document).evening, self._parts
        if data is not self._asked_of[0] or evening != self._asked_of[1]:
            self._ask(data, evening)
        self._forecaster.want([self._question] if self._question else [])
        answer = ANSWERS.to(self._question) or self._forecaster.rough(self._question) if self._question else None
        found = self._found = parts.named(answer, data, evening) if answer else self._found if self._question else None
        self._totals.present(found, not answer, parts.chances(found) if found else ())
        self._course.present(found, not answer, list(parts.course(found).lines()) if found else ())
        self._course.setMinimumHeight(px(course_chart.height(parts.course(found), _TEXT) if found else 0))
        self._status.refresh()


class _Printer:
    """Tells the document when the answer that its pack waits for has come."""

    def __init__(self, document: AnyDocument) -> None:
        self.waits, self._document = False, document
        Forecaster.of(document).changed.connect(self._release)

    def _release(self) -> None:
        if self.waits and not Forecaster.of(self._document).busy:
            self.waits = False
            self._document.changed.emit()


def awaited_answer(document: AnyDocument, question: Question[object]) -> Words:
    """For `Editor.awaited`: the worker finds it, so that printing does not freeze the window."""
    if ANSWERS.to(question) is not None:
        return ""
    printer = document.session.find(_Printer) or document.session.keep(_Printer(document))
    data = document.data
    Forecaster.of(document).want_first(question, lambda: document.data is data)
    printer.waits = Forecaster.of(document).busy
    return msg("The pack will be shown as soon as its forecast is ready…") if printer.waits else ""
