"""A duellist's calling card: ivory stock, blue-black ink, old gold and sealing wax."""

from huun.drawing import palette
from huun.drawing.look import Face, Look
from huun.drawing.palette import Tones
from huun.drawing.shapes import Box, Shape, diamond

CLARET = Tones("#7B1E32", "#D3A3AB", "#F7E9E9")
PRUSSIAN = Tones("#1F3F66", "#A3B6CF", "#E7EDF5")
TONES = {"health": CLARET, "reputation": PRUSSIAN}
SIGNS = {"health": "repute-signs/heart", "reputation": "repute-signs/mask"}


def notched(box: Box, radius: float) -> Shape:
    """A ticket: each corner is bitten out by a quarter circle."""
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    r = min(radius, box.w / 2, box.h / 2)
    k = r * 0.5523
    return (
        (
            (x + r, y),
            (right - r, y),
            (right - r, y + k, right - k, y + r, right, y + r),
            (right, bottom - r),
            (right - k, bottom - r, right - r, bottom - k, right - r, bottom),
            (x + r, bottom),
            (x + r, bottom - k, x + k, bottom - r, x, bottom - r),
            (x, y + r),
            (x + k, y + r, x + r, y + k, x + r, y),
            (),
        ),
    )


CALLING_CARD = Look(
    accent=CLARET.dark,
    colours={
        palette.BARK: "#F9F7F1",
        palette.SAND: "#E7E3D9",
        palette.RULE: "#B5AFA3",
        palette.INK: "#1C2230",
        palette.LABEL: "#555A67",
        palette.OCHRE: "#7D6124",
        palette.GOLD: "#DCC386",
        palette.ENTRY: "#232F66",
    },
    display=Face.ENGRAVED,
    bullet=diamond,
    cell=lambda box: notched(box, min(box.w, box.h) * 0.17),
    plate=notched,
)
