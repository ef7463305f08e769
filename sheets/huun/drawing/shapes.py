"""Plain geometry. The origin is at the top left, and the unit is the caller's: millimetres or pixels."""

from collections.abc import Iterable
from typing import NamedTuple

# A segment's length tells its kind: 0 closes, 2 is a line, 6 a cubic curve. An outline starts at its first point.
Outline = tuple[tuple[float, ...], ...]
Shape = tuple[Outline, ...]
Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, cx: float, cy: float, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return cls(cx - w / 2, cy - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.w - gap * (count - 1)) / count
        return [Box(self.x + index * (width + gap), self.y, width, self.h) for index in range(count)]

    def fitting(self, width: float, height: float) -> "Box":
        """The largest box of those proportions, centred in this one."""
        scale = min(self.w / width, self.h / height)
        return Box.around(self.cx, self.cy, width * scale, height * scale)


def line(*points: Point) -> Shape:
    return (tuple(points),)


def polygon(points: Iterable[Point]) -> Shape:
    return ((*points, ()),)


def rectangle(box: Box) -> Shape:
    return polygon(((box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)))


def diamond(box: Box) -> Shape:
    return polygon(((box.cx, box.y), (box.right, box.cy), (box.cx, box.bottom), (box.x, box.cy)))


def rounded(box: Box, radius: float, pull: float = 0.5523) -> Shape:
    """`pull` is how far the corners' curves reach towards the corner: the default gives arcs of a circle."""
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    r = min(radius, box.w / 2, box.h / 2)
    k = r * (1 - pull)
    return (
        (
            (x + r, y),
            (right - r, y),
            (right - k, y, right, y + k, right, y + r),
            (right, bottom - r),
            (right, bottom - k, right - k, bottom, right - r, bottom),
            (x + r, bottom),
            (x + k, bottom, x, bottom - k, x, bottom - r),
            (x, y + r),
            (x, y + k, x + k, y, x + r, y),
            (),
        ),
    )


def circle(box: Box) -> Shape:
    return rounded(box, box.w)


def cartouche(box: Box) -> Shape:
    """The swollen square of a glyph block."""
    return rounded(box, min(box.w, box.h) / 2, 0.9)


def stepped(box: Box, step: float, steps: int = 1, *, top: bool = True) -> Shape:
    """A frame whose corners are cut in steps."""

    def corner(x: float, y: float, dx: int, dy: int) -> list[Point]:
        points = [(x, y + dy * step * steps)]
        for n in range(1, steps + 1):
            points += [
                (x + dx * step * n, y + dy * step * (steps - n + 1)),
                (x + dx * step * n, y + dy * step * (steps - n)),
            ]
        return points

    upper = [*corner(box.x, box.y, 1, 1), *reversed(corner(box.right, box.y, -1, 1))]
    lower = [*corner(box.right, box.bottom, -1, -1), *reversed(corner(box.x, box.bottom, 1, -1))]
    return polygon((*(upper if top else [(box.x, box.y), (box.right, box.y)]), *lower))


def cross(box: Box) -> Shape:
    return line((box.x, box.y), (box.right, box.bottom)) + line((box.right, box.y), (box.x, box.bottom))
