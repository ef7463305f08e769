"""A line that tells how a forecaster's work goes."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from huun.core.i18n import Words, msg
from huun.drawing.palette import BAND, DANGER, LABEL, ORNAMENT
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Face, Surface
from huun_desktop.games.shared.forecaster import Forecaster
from huun_desktop.widgets.basics import Label, button, column, row, show_if
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px


class ForecastStatus(QFrame):
    """With the button to stop it or try again. Its height stays, so that nothing under it jumps."""

    def __init__(self, forecaster: Forecaster, words: Callable[[], Words]) -> None:
        super().__init__()
        self._forecaster, self._words = forecaster, words
        self._label = Label("", Face.ITALIC, 12, LABEL, wrap=True)
        self._bar = Drawn(painting=self._draw_bar).sized(None, 5)
        self._bar.setAccessibleName(say(msg("Progress")))
        forecaster.progressed.connect(self._bar.redraw)
        self._stop, self._again = button(msg("Cancel"), forecaster.cancel), button(msg("Try again"), forecaster.resume)
        self._stop.setAccessibleName(say(msg("Cancel the forecast")))
        self.setLayout(row((column(None, self._label, self._bar, None, gap=1), 1), self._stop, self._again))
        self._label.setMinimumHeight(px(30))
        self.setMinimumHeight(px(38))

    def _draw_bar(self, surface: Surface, box: Box) -> None:
        surface.shape(rounded(box, 2), BAND)
        surface.shape(rounded(box._replace(w=max(5, box.w * self._forecaster.progress)), 2), ORNAMENT)

    def refresh(self) -> None:
        busy, trouble = self._forecaster.busy, self._forecaster.trouble
        self._label.shows(trouble or self._words())
        self._label.tint(DANGER.dark if trouble else LABEL)
        self._bar.redraw()
        for widget, wanted in ((self._bar, busy), (self._stop, busy), (self._again, trouble)):
            show_if(widget, wanted)
