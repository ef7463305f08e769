"""What drives the risk, drawn. `size` is that of the ordinary text."""

from collections.abc import Sequence

from huun.core.i18n import Words, msg
from huun.drawing.palette import BAND, DANGER, GOOD, INK, LABEL, PAPER, RULE
from huun.drawing.shapes import Box, line, rectangle
from huun.drawing.surface import Face, Style, Surface
from huun.games.shared.charts import share_words
from huun.games.shared.forecast.why_words import CARELESS, CUNNING

AS_IT_IS = msg("as it is")


def shifts(surface: Surface, box: Box, now: float, rows: Sequence[tuple[Words, float]], size: float) -> None:
    """A bar for each risk. What a change takes off the present risk is green, and what it adds is pale red."""
    tall, plain = min(size * 2, box.h / max(1, len(rows))), Style(Face.TEXT, size * 1.05)
    indent = min(box.w * 0.55, max((surface.width_of(words, plain) for words, _ in rows), default=0) + size)
    for index, (words, share) in enumerate(rows):
        y = box.y + tall * (index + 0.5)
        track = Box(box.x + indent, y - size * 0.42, box.w - indent - size * 3.2, size * 0.84)
        surface.text(box.x, y, words, plain, room=indent - size * 0.5)
        surface.shape(rectangle(track), PAPER, RULE, size / 14)
        moved = GOOD.mid if share < now else DANGER.mid
        surface.shape(rectangle(track._replace(w=track.w * max(now, share))), surface.wash(moved), moved, size / 14)
        surface.shape(rectangle(track._replace(w=track.w * min(now, share))), DANGER.dark)
        x = track.x + track.w * now
        surface.shape(line((x, y - tall / 2), (x, y + tall / 2)), None, INK, size / 10)
        colour = GOOD.dark if share < now else DANGER.dark
        surface.text(box.right, y, share_words(share), Style(Face.BOLD, size * 1.1, colour), "right")


def span(surface: Surface, box: Box, least: float, now: float, most: float, size: float) -> None:
    """From careless foes to cunning ones, on a track from never to always."""
    figure, small = Style(Face.DISPLAY, size * 1.8, DANGER.dark), Style(Face.TEXT, size, LABEL)
    track = Box(box.x + 1, box.y + size * 4, box.w - 2, size * 0.84)
    surface.text(box.x, box.y + size * 0.9, CARELESS, small, room=box.w / 2)
    surface.text(box.right, box.y + size * 0.9, CUNNING, small, "right", box.w / 2)
    surface.text(box.x, box.y + size * 2.5, share_words(least), figure)
    surface.text(box.right, box.y + size * 2.5, share_words(most), figure, "right")
    surface.shape(rectangle(track), surface.wash(BAND), BAND, size / 14)
    surface.shape(rectangle(Box(track.x + track.w * least, track.y, track.w * (most - least), track.h)), DANGER.dark)
    x, half = track.x + track.w * now, surface.width_of(AS_IT_IS, small) / 2
    surface.shape(line((x, track.y - size * 0.3), (x, track.bottom + size * 0.4)), None, INK, size / 7)
    middle = min(max(x, box.x + half), box.right - half)
    surface.text(middle, track.bottom + size * 1.05, AS_IT_IS, small._replace(colour=INK), "centre")
