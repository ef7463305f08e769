"""A face in the Classic Maya manner, put together from the parts in assets/art/faces.svg. The parts are ours."""

from collections.abc import Iterator, Mapping

from huun.core.faces import parts_of
from huun.core.features import NONE
from huun.drawing.likeness import drawn_from
from huun.drawing.pictures import layered, pigments
from huun.games.hunger.model.hero import Hero

# These lie within the cheek. The others reach the outline, and are drawn for each profile.
_ON_THE_CHEEK = ("stripes", "ring", "fret")
_LONG_HAIRED = ("gentle", "proud", "fierce")


def emblem_of(sheet: Hero) -> str:
    parts = parts_of(sheet)
    if parts["beast"] != NONE:
        colours = pigments("faces")[parts["colours"]]
        return layered(
            (("faces/ground", colours["ground"]), ("faces/rim", colours["rim"]), (f"foes/{parts['beast']}", ""))
        )
    bacabs = pigments("bacabs")
    paints = [bacabs[tattoo.bacab] for tattoo in sheet.tattoos if tattoo.bacab in bacabs]
    if not paints and "paint" not in sheet.face:
        parts["paint"] = NONE
    return drawn_from("faces", _layers(parts, list(dict.fromkeys(paints))))


def _layers(parts: Mapping[str, str], paints: list[str]) -> Iterator[tuple[str, str]]:
    """The body has the first bacab's colour, and the face any second's. With no bacab, a pattern is scars."""
    colours, tones = pigments("faces")[parts["colours"]], pigments("skins")[parts["skin"]]
    skin, scars = tones["skin"], tones["scars"]
    profile, paint = parts["profile"], parts["paint"]
    pattern = paint if paint in (*_ON_THE_CHEEK, NONE) else f"{paint}-{profile}"
    yield "ground", colours["ground"]
    yield "body", paints[0] if paints else skin
    yield f"collar-{parts['collar']}", colours["cloth"]
    yield "rim", colours["rim"]
    yield f"plume-{parts['plume']}", colours["plume"]
    yield f"skin-{profile}", skin
    yield f"paint-{pattern}", paints[:2][-1] if paints else scars
    yield f"profile-{profile}", ""
    yield "hair-long" if profile in _LONG_HAIRED else "hair-short", ""
    yield f"headdress-{parts['headdress']}", colours["cloth"]
    yield "lobe", skin
    yield f"ear-{parts['ear']}", ""
    yield f"held-{parts['held']}", ""
