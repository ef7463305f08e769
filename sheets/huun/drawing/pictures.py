"""The vector art in assets/art.

It keeps to paths of absolute M, L, C and Z, so it can be read here without a general SVG library,
which would double the time that `huun pdf` takes, and recoloured for the ink saver.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from huun.core.assets import ASSETS
from huun.drawing.shapes import Shape

SIZE = 100
# Stands for the colour that the caller asks for.
CURRENT = "currentColor"


class Stroke(NamedTuple):
    shape: Shape
    fill: str | None
    stroke: str | None
    width: float


def _shape(data: str) -> Shape:
    outlines: list[list[tuple[float, ...]]] = []
    for command, operands in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        numbers = tuple(map(float, operands.split()))
        if command == "M":
            outlines.append([])
        size = {"M": 2, "L": 2, "C": 6, "Z": 0}[command]
        outlines[-1] += [numbers[i : i + size] for i in range(0, len(numbers), size)] if size else [()]
    return tuple(map(tuple, outlines))


def file_of(name: str) -> Path:
    return ASSETS / "art" / f"{name}.svg"


@cache
def _file(name: str) -> ElementTree.Element:
    return ElementTree.parse(file_of(name)).getroot()


@cache
def picture(name: str) -> tuple[Stroke, ...]:
    """`tepeu` is a whole file, and `gear/bow` is the group `bow` of the file `gear`."""
    file, _, group = name.partition("/")
    node = next(child for child in _file(file) if child.get("id") == group) if group else _file(file)

    def attribute(path: ElementTree.Element, key: str) -> str | None:
        value = path.get(key, _file(file).get(key))
        return None if value == "none" else value

    return tuple(
        Stroke(
            _shape(p.attrib["d"]),
            attribute(p, "fill"),
            attribute(p, "stroke"),
            float(attribute(p, "stroke-width") or 1),
        )
        for p in node
    )


def is_emblem(name: str) -> bool:
    """A large picture in colours of its own, unlike a small sign."""
    return "/" not in name or name.startswith("foes/")
