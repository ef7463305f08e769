"""The back page's brief of moves."""

from functools import partial

from msgspec.structs import replace

from huun.core.i18n import figure, msg, percent
from huun.drawing import ornament
from huun.drawing.palette import ACCENT, GROUND, LABEL, ORNAMENT, RULE, Tones
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.games.hunger.drawing import motifs
from huun.games.hunger.pdf.hero.entries import Row, Section, entry
from huun.games.hunger.pdf.hero.front import Front
from huun.games.hunger.text import moves
from huun.games.hunger.text.moves import Move
from huun.pdf.flow import Strip
from huun.pdf.pen import PT, Pen

_NAME = Style(Face.BOLD, 9.5 * PT)
_FIGURES = 29.0


def _strips(pen: Pen, move: Move, width: float) -> list[Strip]:
    tones = motifs.TONES.get(move.sign) or Tones(ACCENT if move.sign == "signs/drop" else ORNAMENT, RULE, GROUND)
    rolled = move.rating is not None or move.to_fill_in
    # The front or the list of gifts gives a long name in full.
    name, style, _ = pen.fitted(move.name, _NAME, width - _FIGURES - 12)
    first, *rest = entry(
        pen, Row(move.sign, tones, name, move.text), width, style, _FIGURES if move.cost or rolled else 0
    )

    def draw(box: Box) -> None:
        if first.draw:
            first.draw(box)
        y = box.y + min(box.h - 0.5, 12) / 2
        pen.text(box.right - 20.8, y, move.cost_words, Style(Face.BOLD, 8 * PT, LABEL), "right")
        if rolled:
            rating = "" if move.rating is None else figure(move.rating)
            ornament.value_box(pen, Box.around(box.right - 14.5, y, 9.4, 5.6), rating)
        if move.chance is not None:
            pen.text(box.right - 1.2, y, percent(move.chance), Style(Face.BOLD, 8.5 * PT, tones.dark), "right")

    return [replace(first, draw=draw), *rest]


def moves_section(front: Front) -> Section:
    if front.blank:
        brief, hint = moves.anyones_moves(), msg("cost · rating")
    else:
        brief, hint = moves.moves(front.view), msg("cost · rating · chance, unopposed")
    return Section(moves.TITLE, [partial(_strips, front.pen, move) for move in brief], hint)
