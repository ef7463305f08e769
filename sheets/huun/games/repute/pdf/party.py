"""The GM's summary: a small card for each character."""

from collections.abc import Iterator, Sequence

from huun.core.i18n import Words, joined, msg, signed
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import ENTRY, INK
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.games.repute.drawing import motifs
from huun.games.repute.drawing.look import SIGNS, TONES
from huun.games.repute.model import Character
from huun.games.repute.pdf.parts import UNIT, inner_width, print_on_cards
from huun.games.repute.rules import harm
from huun.games.repute.rules.view import derive
from huun.games.repute.tables import POINTS, TRACKS
from huun.games.repute.text.report import standing_words
from huun.pdf.flow import BODY, SMALL, Strip, prose
from huun.pdf.pen import PT, Pen

_LINE, _GUTTER = 4.2, 6.0


def summary_card(pen: Pen, character: Character, width: float) -> Iterator[Strip]:
    view = derive(character)

    def lines(track: str) -> list[str]:
        said: list[Words] = [joined((c.name, c.text), " · ") for c in view.conditions if c.track == track]
        said += [] if view.tracks[track].value else [harm.out_words(track)]
        return [row for words in said for row in pen.wrap(words, SMALL, (width - _GUTTER) / 2)]

    def head(box: Box) -> None:
        draw_likeness(pen, Box(box.x, box.y, 11.5, 11.5), motifs.emblem_of(character), character.portrait)
        used = pen.text(box.right, box.y + 5.5, standing_words(character), SMALL, "right")
        name = character.title
        pen.text(box.x + 13, box.y + 5.5, name, Style(Face.DISPLAY, 19 * PT, ENTRY), room=box.w - used - 17)

    def tracks(box: Box) -> None:
        for (track, entry), place in zip(TRACKS.items(), box.columns(2, _GUTTER), strict=True):
            dark = TONES[track].dark
            pen.picture(SIGNS[track], Box(place.x, place.y + 2.5, 5, 5), dark)
            pen.text(place.x + 7, place.y + 5, entry.name, Style(Face.DISPLAY, 14 * PT, dark))
            for step, spot in motifs.pip_places(Box(place.x + 36, place.y + 1, 46, 8)).items():
                motifs.pip(pen, spot, track, step, POINTS - view.tracks[track].value)
            for n, text in enumerate(lines(track)):
                pen.text(place.x, place.y + 12 + n * _LINE, text, SMALL._replace(colour=INK))
        motifs.engraved_rule(pen, box.x, box.right, box.bottom - 1, UNIT)

    stats = joined((joined((stat.title, signed(stat.value)), "\xa0") for stat in view.stats.values()), "  ·  ")
    yield Strip(11.5, head, True)
    for n, strip in enumerate(prose(pen, stats, BODY._replace(face=Face.BOLD), width)):
        yield Strip(strip.height, strip.draw, keep_with_next=n < 5)
    yield Strip(13 + _LINE * max(len(lines(track)) for track in TRACKS), tracks)
    yield Strip(3)


def draw_party(pen: Pen, characters: Sequence[Character]) -> None:
    print_on_cards(
        pen, msg("Party summary"), (strip for each in characters for strip in summary_card(pen, each, inner_width(pen)))
    )
