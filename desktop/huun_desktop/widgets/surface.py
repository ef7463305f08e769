"""The shared motifs' Surface, on a QPainter."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from math import cos, floor, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QGlyphRun,
    QIcon,
    QImage,
    QImageReader,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QTextLayout,
    QTransform,
)

from huun.drawing import pictures
from huun.drawing.look import BARK_PAPER, Look
from huun.drawing.palette import ART_DUSK, ART_RIM, INK, ORNAMENT, PAPER, RULE, Use
from huun.drawing.shapes import Box, Shape
from huun.drawing.surface import Face, Style, Surface
from huun_desktop.widgets import theme
from huun_desktop.widgets.language import translator
from huun_desktop.widgets.theme import shade

_NO_PEN, _NO_BRUSH = QPen(Qt.PenStyle.NoPen), QBrush()
_KEPT: dict[Hashable, QPixmap] = {}
_MOST_KEPT = 800
# How each icon was made, by Qt's key for it.
_ICONS: dict[int, tuple[str, str, Look, int]] = {}
_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


@lru_cache(maxsize=2048)
def _path(shape: Shape) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for outline in shape:
        path.moveTo(*outline[0])
        for segment in outline[1:]:
            if len(segment) == 6:
                path.cubicTo(*segment)
            elif segment:
                path.lineTo(*segment)
            else:
                path.closeSubpath()
    return path


def _is_mark(path: QPainterPath) -> bool:
    """A dot, a wedge or a pip is too small to be written on, so at night it shines like a line."""
    bounds = path.controlPointRect()
    return min(bounds.width(), bounds.height()) < 13 or bounds.width() < 17


@lru_cache(maxsize=512)
def _pen(colour: str, width: float, dash: float = 0) -> QPen:
    pen = QPen(_brush(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    if dash:
        pen.setDashPattern([dash / width, dash / width])
    return pen


@cache
def _brush(colour: str) -> QBrush:
    # Given a colour alone, PySide would first see whether it is a gradient, and build all of their names.
    return QBrush(QColor(colour), Qt.BrushStyle.SolidPattern)


@lru_cache(maxsize=4096)
def _advance(text: str, face: Face, pixels: int, tracking: float) -> float:
    return QFontMetricsF(theme.exact_font(face, pixels, tracking)).horizontalAdvance(text)


@lru_cache(maxsize=2048)
def _set(text: str, face: Face, pixels: int, tracking: float) -> tuple[QFont, QGlyphRun | None]:
    """A line is shaped once, which costs more than painting it. One that borrows from another font is not kept."""
    font = theme.exact_font(face, pixels, tracking)
    layout = QTextLayout(text, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    runs = layout.glyphRuns() if text.isprintable() else []
    if len(runs) != 1:
        return font, None
    places = runs[0].positions()
    runs[0].setPositions([place - QPointF(0, places[0].y()) for place in places])
    return font, runs[0]


def _drawn(name: str, pixels: int, colour: str) -> QPixmap:
    if "/" not in name:
        # A whole file has its own colours, and Qt reads its hundreds of curves several times faster.
        reader = QImageReader(str(pictures.file_of(name)), b"svg")
        reader.setScaledSize(QSize(pixels, pixels))
        return QPixmap.fromImage(reader.read())
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        surface = QtSurface(painter, pixels / pictures.SIZE)
        for part in pictures.picture(name):
            fill, stroke = (colour if paint == pictures.CURRENT else paint for paint in (part.fill, part.stroke))
            surface.shape(part.shape, fill, stroke, part.width)
    return pixmap


def _tinted(pixmap: QPixmap, colour: QColor) -> QPixmap:
    result = pixmap.copy()
    with QPainter(result) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(result.rect(), colour)
    return result


def _by_lamplight(art: QPixmap) -> QPixmap:
    """Dimmed, and with a pale rim, without which its dark outlines would be lost on a dark page."""
    result, rim = QPixmap(art.size()), _tinted(art, theme.colour_of(ART_RIM))
    reach = max(0.7, art.width() / 90)
    result.fill(Qt.GlobalColor.transparent)
    with QPainter(result) as painter:
        painter.setRenderHints(_SMOOTH)
        for turn in range(8):
            painter.setTransform(QTransform.fromTranslate(reach * cos(turn * pi / 4), reach * sin(turn * pi / 4)))
            painter.drawPixmap(0, 0, rim)
        painter.resetTransform()
        painter.drawPixmap(0, 0, _tinted(art, theme.colour_of(ART_DUSK)))
    return result


@lru_cache(maxsize=256)
def _stamp(name: str, pixels: int, colour: str, night: bool) -> QPixmap:
    """A picture drawn once for each size: an emblem has too many curves to stroke on every repaint."""
    art = _drawn(name, pixels, colour)
    if night and ("/" not in name or all(pictures.CURRENT not in (p.fill, p.stroke) for p in pictures.picture(name))):
        return _by_lamplight(art)
    return art


@lru_cache(maxsize=16)
def _photo(jpeg: bytes, width: int, height: int) -> QImage:
    keep, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    return QImage.fromData(jpeg).scaled(width, height, keep, smooth)


def icon(name: str, colour: str = ORNAMENT) -> QIcon:
    return _icon(name, colour, theme.look(), 72, theme.is_night())


def spaced_icon(name: str, colour: str) -> QIcon:
    """A quarter wider than it is high, since Qt sets a button's label right against its icon."""
    return _icon(name, colour, theme.look(), 90, theme.is_night())


def picture_of(made: QIcon) -> str:
    return _ICONS[made.cacheKey()][0] if made.cacheKey() in _ICONS else ""


def relit(old: QIcon) -> QIcon:
    """The same icon in the present theme."""
    made = _ICONS.get(old.cacheKey())
    return _icon(*made, theme.is_night()) if made else old


@cache
def _icon(name: str, colour: str, look: Look, width: int, night: bool) -> QIcon:
    result = QIcon()
    paints = {QIcon.Mode.Normal: shade(look, colour, "text"), QIcon.Mode.Disabled: shade(BARK_PAPER, RULE, "line")}
    for mode, paint in paints.items():
        result.addPixmap(QPixmap.fromImage(_stamp(name, 72, paint, night).toImage().copy(0, 0, width, 72)), mode)
    _ICONS[result.cacheKey()] = name, colour, look, width
    return result


class _Background(str):
    """A role that is going to be written on, however small its shape."""


class QtSurface(Surface):
    smallest_text = 11.0

    def __init__(self, painter: QPainter, scale: float, look: Look = BARK_PAPER) -> None:
        super().__init__(translator())
        self.look = look
        self._painter, self._scale = painter, scale
        # The last shape that was taken for a mark: its outline, fill, stroke and width.
        self._mark: tuple[Shape, str, str | None, float] | None = None
        painter.setRenderHints(_SMOOTH)
        self._unscaled = painter.transform()
        painter.scale(scale, scale)
        self._scaled = painter.transform()

    def recurring(self, look: Hashable, box: Box, draw: Callable[[Surface], object]) -> None:
        painter, scale = self._painter, self._scale
        ratio = painter.device().devicePixelRatioF()
        left, top = floor(box.x * scale * ratio) / ratio, floor(box.y * scale * ratio) / ratio
        key = (look, box, scale, ratio, self.say, self.look, theme.is_night())
        # Taken out and put back, so that the longest unused is the first to go.
        if (pixmap := _KEPT.pop(key, None)) is None:
            pixmap = QPixmap(self._device_pixels(box.w) + 2, self._device_pixels(box.h) + 2)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as own:
                own.translate(-left, -top)
                draw(QtSurface(own, scale, self.look))
            if len(_KEPT) >= _MOST_KEPT:
                del _KEPT[next(iter(_KEPT))]
        _KEPT[key] = pixmap
        painter.setTransform(self._unscaled)
        painter.drawPixmap(QPointF(left, top), pixmap)
        painter.setTransform(self._scaled)

    def wash(self, colour: str) -> str:
        return _Background(colour)

    def _device_pixels(self, length: float) -> int:
        return max(1, round(length * self._scale * self._painter.device().devicePixelRatioF()))

    def shape(
        self, shape: Shape, fill: str | None = None, stroke: str | None = None, width: float = 1, dash: float = 0
    ) -> None:
        self._painter.setPen(_pen(shade(self.look, stroke, "line"), width, dash) if stroke else _NO_PEN)
        path = _path(shape)
        may_shine = theme.is_night() and stroke in (None, fill) and not isinstance(fill, _Background)
        use: Use = "line" if may_shine and _is_mark(path) else "fill"
        self._painter.setBrush(_brush(shade(self.look, fill, use)) if fill else _NO_BRUSH)
        self._painter.drawPath(path)
        if fill and use == "line":
            self._mark = shape, fill, stroke, width

    def picture(self, name: str, box: Box, colour: str = INK) -> None:
        pixmap = _stamp(name, self._device_pixels(box.w), shade(self.look, colour, "text"), theme.is_night())
        # Between two pixels of the screen, the stamp would be smeared over both.
        to_device = self._painter.deviceTransform()
        place = to_device.mapRect(QRectF(*box))
        whole = QRectF(round(place.x()), round(place.y()), round(place.width()), round(place.height()))
        self._painter.drawPixmap(to_device.inverted()[0].mapRect(whole), pixmap, QRectF(pixmap.rect()))

    def photo(self, jpeg: bytes, box: Box, clip: Shape) -> None:
        image = _photo(jpeg, self._device_pixels(box.w), self._device_pixels(box.h))
        self._painter.save()
        self._painter.setClipPath(_path(clip), Qt.ClipOperation.IntersectClip)
        self._painter.drawImage(QRectF(*box.fitting(max(1, image.width()), max(1, image.height()))), image)
        self._painter.restore()

    def _type(self, style: Style) -> tuple[Face, int]:
        face, size = self.look.type(style.face, style.size)
        # Qt's fonts come in whole pixels. Rounding down keeps a fitted line inside its room.
        return face, int(size * self._scale + 0.05)

    def measure(self, text: str, style: Style) -> float:
        return _advance(text, *self._type(style), style.tracking) / self._scale

    def _darken_badge(self, letters: QPointF) -> None:
        """A mark that is written on after all is a badge, and pale letters need its deep colour."""
        if self._mark and _path(self._mark[0]).contains(letters):
            (shape, fill, stroke, width), self._mark = self._mark, None
            self.shape(shape, self.wash(fill), stroke, width)

    def write(self, x: float, baseline: float, text: str, style: Style) -> None:
        if self._mark and style.colour == PAPER:
            self._darken_badge(QPointF(x + self.measure(text, style) / 2, baseline - style.size / 3))
        painter = self._painter
        painter.setTransform(self._unscaled)
        painter.setPen(_pen(shade(self.look, style.colour, "text"), 1))
        font, glyphs = _set(text, *self._type(style), style.tracking)
        place = QPointF(x * self._scale, round(baseline * self._scale))
        if glyphs is None:
            painter.setFont(font)
            painter.drawText(place, text)
        else:
            painter.drawGlyphRun(place, glyphs)
        painter.setTransform(self._scaled)


@contextmanager
def measuring() -> Iterator[Surface]:
    """For finding how much room text needs, before there is anything to paint."""
    nowhere = QPixmap(1, 1)
    with QPainter(nowhere) as painter:
        yield QtSurface(painter, theme.zoom(), theme.look())
