"""Turns an SVG from a drawing program into the plain paths that Huun draws.

python packaging/normalise_svg.py DRAWING.svg assets/art/NAME.svg

The page is fitted into Huun's square. A top-level group keeps its id, and is then the picture `NAME/id`.
`currentColor` stays, and stands for the colour that the caller asks for. Lines get round ends and corners.
"""

import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError
from xml.sax.saxutils import quoteattr

import svgelements as svg

from huun.drawing.pictures import CURRENT, SIZE

# svgelements resolves `currentColor`, so it is given a colour that no drawing has.
_STAND_IN = "#010203"
_ROOT = (
    f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIZE} {SIZE}"'
    ' stroke-linecap="round" stroke-linejoin="round">'
)
_EFFECTS = ("clip-path", "mask", "filter", "stroke-dasharray", "marker-start", "marker-mid", "marker-end")
_LETTERS = {svg.Move: "M", svg.Line: "L", svg.CubicBezier: "C", svg.Close: "Z"}
_Polygon = list[tuple[float, float]]


def _number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def _data(path: Any) -> Iterator[str]:
    for segment in path:
        if isinstance(segment, svg.QuadraticBezier):
            first, second = (end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end))
            yield from _data([svg.CubicBezier(segment.start, first, second, segment.end)])
        else:
            letter = _LETTERS[type(segment)]
            controls = [segment.control1, segment.control2] if letter == "C" else []
            points = [] if letter == "Z" else [*controls, segment.end]
            yield letter + " ".join(f"{_number(point.x)} {_number(point.y)}" for point in points)


def _encloses(polygon: _Polygon, x: float, y: float) -> bool:
    edges = pairwise((*polygon, polygon[0]))
    return (
        sum((y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in edges) % 2 > 0
    )


def _with_holes(path: Any) -> Any:
    """Huun fills by winding, where an outline is a hole only if it runs against the one around it."""
    outlines = [svg.Path(part) for part in path.as_subpaths() if len(part) > 1]
    polygons = [[tuple(segment.point(n / 8)) for segment in outline[1:] for n in range(9)] for outline in outlines]
    for outline, polygon in zip(outlines, polygons, strict=True):
        depth = sum(_encloses(other, *polygon[0]) for other in polygons if other is not polygon)
        area = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise((*polygon, polygon[0])))
        if (area < 0) != depth % 2:
            outline.reverse()
    return [segment for outline in outlines for segment in outline]


def _paint(shape: Any, key: str, lost: set[str]) -> str:
    colour = getattr(shape, key)
    if colour is None or colour.value is None or colour.alpha == 0:
        return "none"
    if str(shape.values.get(key)).startswith("url("):
        lost.add("gradients and patterns")
    if colour.alpha < 255 or float(shape.values.get("opacity", 1)) < 1:
        lost.add("transparency")
    return CURRENT if colour.hexrgb == _STAND_IN else str(colour.hexrgb).upper()


def _paths(node: Any, fit: Any, lost: set[str]) -> Iterator[str]:
    if node.values.get("visibility") == "hidden":
        return
    lost.update(effect for effect in _EFFECTS if node.values.get(effect, "none") != "none")
    if isinstance(node, svg.Text | svg.Image):
        lost.add("text (convert it to paths)" if isinstance(node, svg.Text) else "images")
    elif isinstance(node, svg.Group | svg.Use):
        for child in node:
            yield from _paths(child, fit, lost)
    elif isinstance(node, svg.Shape) and len(path := svg.Path(node) * fit):
        width = path.implicit_stroke_width
        # First, since svgelements skews an arc wrongly.
        path.approximate_arcs_with_cubics()
        path.reify()
        fill, stroke = _paint(node, "fill", lost), _paint(node, "stroke", lost) if width else "none"
        data = " ".join(_data(_with_holes(path) if node.values.get("fill-rule") == "evenodd" else path))
        line = f' stroke="{stroke}" stroke-width="{_number(width)}"' if stroke != "none" else ""
        if data and (line or fill != "none"):
            yield f'<path d="{data}" fill="{fill}"{line}/>'


def normalised(source: Path) -> tuple[str, set[str]]:
    """The plain file, and what had to be left out of it."""
    drawing = svg.SVG.parse(str(source), color=_STAND_IN, reify=False, on_error="raise")
    if not isinstance(drawing, svg.SVG):
        raise ValueError("it is not an SVG file")
    side = max(drawing.width, drawing.height)
    fit = svg.Matrix.translate((side - drawing.width) / 2, (side - drawing.height) / 2) * svg.Matrix.scale(SIZE / side)
    lines, lost = [_ROOT], set[str]()
    for node in drawing:
        paths = list(_paths(node, fit, lost))
        named = paths and isinstance(node, svg.Group) and node.id
        lines += [f"<g id={quoteattr(node.id)}>", *paths, "</g>"] if named else paths
    return "\n".join((*lines, "</svg>\n")), lost


def main(source: Path, target: Path) -> None:
    try:
        text, lost = normalised(source)
        target.write_text(text, "utf-8", newline="\n")
    except (OSError, ParseError, ValueError) as error:
        sys.exit(f"Could not convert {source}: {error}")
    if lost:
        print(f"Huun does not draw these, so check the result: {', '.join(sorted(lost))}.", file=sys.stderr)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
