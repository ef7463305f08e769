"""The party on one page: each hero in brief, and everyone's ratings side by side."""

from collections.abc import Iterator, Sequence
from functools import partial

from huun.core.i18n import Words, figure, msg
from huun.drawing.palette import BAND, ENTRY, INK, LABEL, RULE, Tones
from huun.drawing.shapes import Box, cartouche, line, rectangle
from huun.drawing.surface import Face, Style
from huun.games.hunger.drawing import motifs
from huun.games.hunger.encounter.groups import Group
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.pdf.pack import blocks, layout
from huun.games.hunger.pdf.pack.cast import Cast
from huun.games.hunger.pdf.pack.tracks import pencil_track
from huun.games.hunger.rules.view import HeroView, derive
from huun.games.hunger.tables import GODS
from huun.pdf.flow import BODY, FIELD_LABEL, Strip, section
from huun.pdf.pen import PT, Pen

_GAP, _ROW, _EMBLEM, _SKILL, _MOST_ACROSS, _PENCIL_HEROES = 3.5, 4.3, 24.0, 44.0, 6, 4
_NAME = Style(Face.DISPLAY, 10 * PT, ENTRY)


def _places(box: Box, count: int) -> list[Box]:
    return Box(box.x + _EMBLEM + _SKILL, box.y, box.w - _EMBLEM - _SKILL, box.h).columns(count)


def _head(pen: Pen, names: Sequence[Words]) -> Strip:
    room = _places(pen.area, len(names))[0].w - 2
    labels = [layout.label(pen, name, _NAME, room) for name in names]

    def draw(box: Box) -> None:
        pen.shape(rectangle(box), pen.wash(BAND))
        pen.text(box.x + _EMBLEM + 1.5, box.cy, msg("Skill"), FIELD_LABEL)
        for place, lines in zip(_places(box, len(names)), labels, strict=True):
            pen.shape(line((place.x, place.y), (place.x, place.bottom)), None, RULE, 0.18)
            for n, text in enumerate(lines):
                pen.text(place.cx, place.cy + (n - (len(lines) - 1) / 2) * 3.6, text, _NAME, "centre", room)

    return Strip(2.6 + 3.6 * max(1, *map(len, labels)), draw, keep_with_next=True)


def _skill(pen: Pen, box: Box, tones: Tones, name: Words, ratings: Sequence[int | None]) -> None:
    """The party's best is ringed, unless all are equal."""
    pen.text(box.x + _EMBLEM + 1.5, box.cy, name, BODY._replace(size=9 * PT), room=_SKILL - 2)
    known = {rating for rating in ratings if rating is not None}
    for place, rating in zip(_places(box, len(ratings)), ratings, strict=True):
        pen.shape(line((place.x, place.y), (place.x, place.bottom)), None, RULE, 0.18)
        if rating is not None:
            best = rating == max(known) and len(known) > 1
            if best:
                pen.shape(
                    cartouche(Box.around(place.cx, place.cy, 9, _ROW - 0.6)), pen.wash(tones.mid), tones.dark, 0.2
                )
            style = Style(Face.DISPLAY, 10.5 * PT, INK) if best else Style(Face.TEXT, 9.5 * PT, LABEL)
            pen.text(place.cx, place.cy, figure(rating), style, "centre")


def _temple(pen: Pen, god: str, rows: Sequence[tuple[Words, Sequence[int | None]]], box: Box) -> None:
    tones = motifs.TONES[god]
    for n, (name, ratings) in enumerate(rows):
        row = Box(box.x, box.y + n * _ROW, box.w, _ROW)
        if n % 2 == 0:
            pen.shape(rectangle(row._replace(x=row.x + _EMBLEM, w=row.w - _EMBLEM)), pen.wash(tones.tint))
        if n and (pen.ink_saver or all(rating is None for rating in ratings)):
            pen.rule(row.x + _EMBLEM, row.right, row.y, RULE, 0.12)
        _skill(pen, row, tones, name, ratings)
    side = box._replace(w=_EMBLEM)
    pen.shape(rectangle(side), pen.wash(tones.dark))
    pen.shape(rectangle(box.inset(0.15)), None, tones.dark, 0.3)
    pen.picture(god, Box.around(side.cx, side.cy - 2.4, 17))
    style = Style(Face.DISPLAY, 9 * PT, pen.on_banner(tones.dark), 0.04)
    pen.text(side.cx, side.cy + 9.3, pen.say(GODS[god].name).upper(), style, "centre", side.w - 2)


def _ratings(pen: Pen, names: Sequence[Words], views: Sequence[HeroView | None]) -> Iterator[Strip]:
    head = _head(pen, names)
    yield head
    for god in GODS:
        # Two heroes' own skills may share an id and nothing else.
        columns = [
            {pen.say(rated.skill.name): rated.rating.value for rated in v.column(god)} if v else {} for v in views
        ]
        usual = [] if any(views) else [pen.say(rated.skill.name) for rated in derive(Hero()).column(god)]
        skills = dict.fromkeys((*usual, *(skill for column in columns for skill in column)))
        rows = [(skill, [column.get(skill) for column in columns]) for skill in skills]
        for start in range(0, len(rows), 24):
            some = rows[start : start + 24]
            yield Strip(max(6, len(some)) * _ROW, partial(_temple, pen, god, some), head=head)
    yield Strip(_GAP)


def _tables(pen: Pen, heroes: Sequence[Group]) -> Iterator[Strip]:
    if not heroes:
        yield from _ratings(pen, [""] * _PENCIL_HEROES, [None] * _PENCIL_HEROES)
    for start in range(0, len(heroes), _MOST_ACROSS):
        some = heroes[start : start + _MOST_ACROSS]
        yield from _ratings(pen, [group.title for group in some], [group.view for group in some])


def party(pen: Pen, cast: Cast) -> list[Strip]:
    heroes = cast.side("heroes")
    across = 2 if len(heroes) in (0, 1, 2, 4) else 3
    width = pen.area.columns(across, _GAP)[0].w
    cells = [cell for g in heroes for cell in blocks.with_tracks(pen, g, blocks.block(pen, g, width), width, 72)]
    pencil = [[*blocks.pencil_block(pen), pencil_track(pen)]] * _PENCIL_HEROES
    return [
        *layout.close(section(pen, msg("Party summary"), layout.rows(cells or pencil, across, _GAP)))[1:],
        *layout.close(
            section(pen, msg("Skills"), _tables(pen, heroes), msg("the party’s best is ringed") if heroes[1:] else "")
        ),
    ]
