"""The GM's page: all that is needed to run the fight."""

from collections.abc import Iterator

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import DANGER, ENTRY, GROUND
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Face, Style
from huun.games.hunger.combat.distance import between_sides
from huun.games.hunger.encounter.groups import Group
from huun.games.hunger.encounter.placing import waves_words
from huun.games.hunger.encounter.report import opening
from huun.games.hunger.pdf.pack import blocks, layout
from huun.games.hunger.pdf.pack.cast import Cast
from huun.games.hunger.pdf.pack.forecast import outlooks
from huun.games.hunger.pdf.pack.matchups import matchups
from huun.games.hunger.pdf.pack.tracks import pencil_track
from huun.games.hunger.rules.units import metres
from huun.games.shared.encounter.model import SIDES
from huun.pdf.flow import BODY, CAPTION, WRITTEN, Strip, body_of, deal, prose, section, stack
from huun.pdf.pen import PT, Pen

_FOES_ACROSS, _HEROES_ACROSS, _GAP = 3, 4, 3.5
_HERO = Style(Face.DISPLAY, 11 * PT, ENTRY)


def how_it_starts(pen: Pen, cast: Cast, *, blank: bool) -> list[Strip]:
    words: Words = opening(cast.encounter)
    if cast.fight:
        distance = between_sides(cast.fight)
        apart = msg("The sides are {distance} apart.", distance=metres(distance))
        words = joined((msg("Round {n}", n=cast.fight.round), apart if distance else ""), ". ")
        words = joined((words, "." if cast.waves and not distance else ""), "")
    lines = prose(pen, joined((words, waves_words(cast.waves)), " "), BODY, pen.area.w - 7)
    if blank:
        lines = [*prose(pen, msg("Ambush, distance, conditions"), CAPTION), layout.ruled(pen, 5)]

    def draw(box: Box) -> None:
        pen.shape(rectangle(box), pen.wash(GROUND))
        pen.shape(rectangle(box._replace(w=1.2)), DANGER.dark)
        stack(lines, box.inset(3.5, 1))

    return [Strip(layout.height(lines) + 2, draw)]


def _hero(pen: Pen, group: Group, width: float) -> list[Strip]:
    hidden = msg("Hidden from the players") if group.hidden else ""
    # An ally's notes are the GM's, and the party summary is for all to see.
    notes = group.sheet.notes if group.sheet.is_foe else ""
    return [
        *prose(pen, group.title, _HERO, width),
        *prose(pen, joined((blocks.figures_words(group), hidden, blocks.squad_words(group)), " · "), CAPTION, width),
        *prose(pen, group.placing, blocks.PLACING, width),
        *prose(pen, notes, WRITTEN._replace(size=8 * PT), width),
    ]


def hero_tracks(pen: Pen, cast: Cast) -> Iterator[Strip]:
    width = pen.area.columns(_HEROES_ACROSS, _GAP)[0].w
    cells = [c for g in cast.side("heroes") for c in blocks.with_tracks(pen, g, _hero(pen, g, width), width, 40)]
    pencil = [[layout.ruled(pen), Strip(1), pencil_track(pen)]] * _HEROES_ACROSS
    return layout.rows(cells or pencil, _HEROES_ACROSS, _GAP)


def _foes(pen: Pen, cast: Cast) -> list[Strip]:
    groups = cast.side("foes")
    # A lone giant's block is much shorter in a wider column.
    across = 2 if len(groups) == 1 and groups[0].sheet.creature.parts else _FOES_ACROSS
    width = pen.area.columns(across, _GAP)[0].w
    tops = [(group, blocks.block(pen, group, width)) for group in groups]
    pencil = [[*blocks.pencil_block(pen), *[pencil_track(pen)] * 4]] * _FOES_ACROSS * 2

    def arranged(beside: bool) -> list[Strip]:
        cells = [cell for group, top in tops for cell in blocks.with_tracks(pen, group, top, width, 66, beside=beside)]
        return list(layout.rows(cells or pencil, across, _GAP))

    return min(map(arranged, (False, True)), key=layout.height)


def overview(pen: Pen, cast: Cast, *, blank: bool) -> list[list[Strip]]:
    """Its pages. Room that is left on the last is ruled for notes."""
    encounter, room, title = cast.encounter, body_of(pen).h, msg("GM notes")
    # The page's heading shortens a long name.
    long_name = pen.measure(encounter.name, Style(Face.DISPLAY, 12 * PT)) > pen.area.w * 0.6
    hint = (
        msg("each wound is −1 to ratings")
        if blank or not pen.options.as_it_stands
        else msg("marked wounds are counted")
    )
    notes = section(pen, title, prose(pen, encounter.notes, WRITTEN._replace(size=9.5 * PT)))
    strips = (
        *(prose(pen, encounter.name, _HERO) if long_name else []),
        *how_it_starts(pen, cast, blank=blank),
        *layout.close(section(pen, SIDES["foes"], _foes(pen, cast), hint)),
        *layout.close(section(pen, SIDES["heroes"], hero_tracks(pen, cast))),
        *layout.close(matchups(pen, cast)),
    )

    def dealt(forecast: list[Strip], lines: int | None = None) -> list[list[Strip]]:
        return deal((*strips, *forecast, *layout.close(notes)[:lines]), room)

    # The fullest forecast that adds no page, and lets the notes begin as soon as any does.
    forecasts = outlooks(pen, cast)
    pages = dealt(min(forecasts[:-2] or forecasts, key=lambda each: (len(dealt(each)), len(dealt(each, 3)))))
    # The assumptions give way only to keep everything on one page, and then the reasons do.
    for brief in forecasts[-2:]:
        if len(pages) > 1 and len(shorter := dealt(brief)) == 1:
            pages = shorter
    line = layout.ruled(pen)
    heading = [] if notes else layout.close(section(pen, title, [line]))[:-1]
    count = int((room - layout.height((*pages[-1], *heading))) / line.height)
    pages[-1] += [*heading, *[line] * count] if count > 0 else []
    return pages
