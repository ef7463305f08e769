"""The reading side of the rules reference."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from huun.core.i18n import joined, msg
from huun.core.reference import Chapter, Topic
from huun.drawing.reference import Piece, Typesetter
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun_desktop.widgets import theme
from huun_desktop.widgets.basics import column, frame, hint
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say, translator
from huun_desktop.widgets.overflow import lay_out
from huun_desktop.widgets.surface import measuring

_SIZE, _MARGIN, _WIDEST = 15, 22, 820


class Passage(Drawn):
    """A topic, or without one its chapter's banner. It is set in type only when the page's width is known."""

    def __init__(self, chapter: Chapter, topic: Topic | None, sought: str) -> None:
        super().__init__(painting=self._draw_pieces)
        self._chapter, self.topic, self._sought = chapter, topic, sought
        self._pieces: list[Piece] = []
        self.setAccessibleName(say((topic or chapter).name))
        self.setAccessibleDescription(say(joined(topic.lines(translator().language), "\n")) if topic else "")

    def set_in(self, ruler: Surface, width: float) -> None:
        setter = Typesetter(ruler, width, _SIZE, self._sought)
        self._pieces = list(setter.topic(self.topic)) if self.topic else [setter.banner(self._chapter)]
        self.setFixedSize(theme.px(width), theme.px(sum(piece.height for piece in self._pieces) + 1))
        self.update()

    def _draw_pieces(self, surface: Surface, box: Box) -> None:
        y = box.y
        for piece in self._pieces:
            piece.draw(surface, Box(box.x, y, box.w, piece.height))
            y += piece.height


class ReferencePage(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self._passages: list[Passage] = []
        self.setAccessibleName(say(msg("Rules reference")))
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def shows(self, chapters: Sequence[Chapter], sought: str) -> None:
        self._passages = [Passage(chapter, topic, sought) for chapter in chapters for topic in (None, *chapter.topics)]
        parts: Sequence[QWidget] = self._passages or [hint(msg("No rule mentions that. Try a shorter word."))]
        layout = column(*parts, None, gap=6, margin=(_MARGIN, 12))
        for passage in self._passages:
            layout.setAlignment(passage, Qt.AlignmentFlag.AlignHCenter)
        self._set_type()
        self.setWidget(frame(layout, "paper"))

    def scroll_to(self, topic: str) -> None:
        lay_out()
        tops = (passage.y() for passage in self._passages if passage.topic and passage.topic.id == topic)
        self.verticalScrollBar().setValue(next(tops, 0) - theme.px(6))

    def _set_type(self) -> None:
        # The scroll bar's room is always kept, so that its coming and going does not rewrap the text.
        width = max(300, min(_WIDEST, self.width() / theme.zoom() - 2 * _MARGIN - 12))
        with measuring() as ruler:
            for passage in self._passages:
                ruler.look = passage.look
                passage.set_in(ruler, width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_type()
        super().resizeEvent(event)
