"""A duellist's calling card: ivory stock, blue-black ink, old gold and sealing wax."""

from huun.drawing.look import Face, Look
from huun.drawing.palette import Tones, colours_of
from huun.drawing.shapes import Box, Shape, diamond

TONES = {track: Tones.of(track) for track in ("health", "reputation")}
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
    colours=colours_of("repute"),
    display=Face.ENGRAVED,
    bullet=diamond,
    cell=lambda box: notched(box, min(box.w, box.h) * 0.17),
    plate=notched,
)
