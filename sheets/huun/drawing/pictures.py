"""The vector art in assets/art.

It keeps to plain paths of absolute M, L, C and Z, which packaging/normalise_svg.py makes of any drawing. So it is read
here without a general SVG library, which would double the time that `huun pdf` takes, and can be recoloured.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import rtoml

from huun.core.assets import ASSETS
from huun.drawing.shapes import Shape

SIZE = 100
# Stands for the colour that the caller asks for.
CURRENT = "currentColor"
_PAINT = rf"none|{CURRENT}|#[0-9A-Fa-f]{{6}}"
# Every attribute that may appear, and what it may hold.
_PLAIN = {
    "id": ".*",
    "class": "emblems",
    "viewBox": f"0 0 {SIZE} {SIZE}",
    "d": r"(?=M)(?:[MLCZ\s]++|-?(?:\d++\.?\d*+|\.\d++)(?![-.]))*+",
    "fill": _PAINT,
    "stroke": _PAINT,
    "stroke-width": r"[\d.]+",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
}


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


def _check(name: str, nodes: Iterable[ElementTree.Element]) -> None:
    for node in nodes:
        tag = node.tag.rpartition("}")[2]
        odd = [key for key, value in node.items() if not re.fullmatch(_PLAIN.get(key, "(?!)"), value)]
        if odd or tag not in ("svg", "g", "path") or (tag == "g" and node.attrib.keys() - {"id"}):
            what = " ".join((tag, *(odd or node.keys())))
            raise ValueError(f"{name}.svg is not plain art, at <{what}>. Run packaging/normalise_svg.py on it.")


@cache
def _pigments() -> dict[str, Any]:
    return rtoml.loads((ASSETS / "art" / "pigments.toml").read_text("utf-8"))


def pigments(table: str) -> Mapping[str, Any]:
    """Colours for the layers of faces and emblems, by the id of the choice."""
    found: Mapping[str, Any] = _pigments()[table]
    return found


def layered(layers: Iterable[tuple[str, str]]) -> str:
    """The name of one picture made of several, lowest first, each with its own `currentColor` or with none."""
    return "+".join(name + colour for name, colour in layers)


def layers(name: str) -> list[tuple[str, str]]:
    """The reverse of `layered`. A plain picture is one layer."""
    return [(part, mark + digits) for part, mark, digits in (layer.partition("#") for layer in name.split("+"))]


def picture(name: str) -> tuple[Stroke, ...]:
    """`icon` is a whole file, `actions/save` is the group `save` of the file `actions`, and `layered` names others."""
    return tuple(stroke for layer in layers(name) for stroke in _painted(*layer))


@cache
def _painted(name: str, colour: str) -> tuple[Stroke, ...]:
    own: dict[str | None, str] = {CURRENT: colour or CURRENT}
    return tuple(
        part._replace(fill=own.get(part.fill, part.fill), stroke=own.get(part.stroke, part.stroke))
        for part in _strokes(name)
    )


@cache
def _strokes(name: str) -> tuple[Stroke, ...]:
    file, _, group = name.partition("/")
    node = next(child for child in _file(file) if child.get("id") == group) if group else _file(file)
    # Only what is drawn: a face takes a tenth of its file.
    _check(file, (_file(file), *node.iter()))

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
        for p in node.iterfind(".//{*}path")
    )


def is_emblem(name: str) -> bool:
    """A large picture in colours of its own, unlike a small sign: a whole file, or a group of a file of `emblems`."""
    file, _, group = name.partition("/")
    return not group or "+" in name or _file(file).get("class") == "emblems"
