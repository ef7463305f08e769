"""The GM's summary: a card for each character, in the order of their turns."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from huun.core.i18n import Words, figure, joined, msg, msg_in, signed_or_zero
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import ACCENT, DANGER, ENTRY, INK, RULE
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.games.karma import GAME
from huun.games.karma.drawing import motifs
from huun.games.karma.model.character import Character
from huun.games.karma.pdf.character import draw_scales
from huun.games.karma.pdf.figures import value_words
from huun.games.karma.pdf.front import number_cell, split, view_for_paper
from huun.games.karma.pdf.lists import attack_notes
from huun.games.karma.rules.prices import SECTIONS
from huun.games.karma.rules.view import CharacterView
from huun.games.karma.tables import ATTRIBUTES, VALUES
from huun.games.karma.text import wording
from huun.pdf.flow import CAPTION, FIELD_LABEL, SMALL, Letterhead, Strip, paged, prose, stack
from huun.pdf.pen import PT, Pen

_INDENT = 22.0


def _head(pen: Pen, view: CharacterView, box: Box) -> None:
    character, plate = view.character, Box(box.x + 0.2, box.y, _INDENT - 3, box.h - 1.5)
    pen.shape(motifs.chamfered(plate, 3), pen.wash(ACCENT), ACCENT, 0.35)
    light, initiative = pen.on_banner(ACCENT), signed_or_zero(view.value("initiative"))
    pen.text(plate.cx, plate.y + 7, initiative, Style(Face.DISPLAY, 26 * PT, light), "centre", plate.w - 3)
    pen.text(plate.cx, plate.y + 14, VALUES["initiative"].name, CAPTION._replace(colour=light), "centre")
    top = Box(box.x + _INDENT, box.y, box.w - _INDENT, 7)
    used = pen.text(top.right, top.cy, joined((character.gloss, character.player), " · "), SMALL, "right", top.w * 0.4)
    name = character.title
    draw_likeness(pen, top._replace(w=top.h), motifs.emblem_of(character), character.portrait)
    pen.text(top.x + 8.5, top.cy, name, Style(Face.DISPLAY, 17 * PT, ENTRY), room=top.w - used - 12.5)

    tiles: list[tuple[Words, str, str]] = [
        (ATTRIBUTES[key].name, signed_or_zero(n.value), motifs.TONES[key].dark) for key, n in view.attributes.items()
    ]
    pools = (("health", view.health_now, motifs.HEALTH), ("energy", view.energy_now, motifs.ENERGY))
    for key, now, tones in pools:
        if key == "health" or (key in view.values and view.value(key)):
            mark = figure(now) if pen.options.as_it_stands else "\xa0" * 7
            tiles.append((VALUES[key].name, f"{mark} / {figure(view.value(key))}", tones.dark))
    places = split(top._replace(y=box.y + 7.5, h=10), (*[19] * len(ATTRIBUTES), 27, 27, 19))
    shown = [
        *zip(tiles, places, strict=False),
        ((view.absorption.title, figure(view.absorption.value), INK), places[-1]),
    ]
    for (label, value, colour), place in shown:
        number_cell(
            pen, Box(place.x + 0.7, place.y, place.w - 1.4, 6), value, colour, DANGER.dark if "−" in value else colour
        )
        pen.text(place.cx, place.y + 8.2, label, CAPTION, "centre", place.w - 0.6)


def _card(pen: Pen, view: CharacterView) -> Iterator[Strip]:
    def labelled(label: Words, strip: Strip, box: Box) -> None:
        pen.text(box.x, box.cy, label, FIELD_LABEL, room=_INDENT - 2)
        stack([strip], box._replace(x=box.x + _INDENT))

    def pair(name: Words, value: Words) -> Words:
        return joined((name, value), "\xa0")

    rolled = [(skill, view.rolls[skill.key]) for skill in view.skills.values()]
    watched = ("perception", "will", "immunity", "reaction", "speed")
    lines: dict[Words, list[Words]] = {
        msg_in("karma", "Values"): [pair(VALUES[key].name, value_words(key, view.value(key))) for key in watched],
        msg_in("karma", "Attacks"): [
            joined(
                (
                    pair(joined((a.thing.name, attack_notes(a))), wording.roll_words(a.hit)),
                    msg_in("karma", "damage {dice}", dice=wording.damage_words(a)),
                )
            )
            for a in view.attacks
        ],
        msg_in("karma", "Defences"): [
            joined((pair(d.bonus.title, wording.roll_words(d)), wording.per_round_words(d))) for d in view.defences
        ],
        SECTIONS["skills"]: [
            pair(skill.name, wording.roll_words(rated))
            for skill, rated in rolled
            if rated.use != "defence" and (skill.trained or skill.tier > 1 or rated.use == "resist")
        ],
        SECTIONS["traits"]: [trait.name for trait in view.traits],
    }
    strips = [Strip(19.5, partial(_head, pen, view))]
    for label, parts in lines.items():
        rows = prose(pen, joined(parts, "  ·  "), SMALL._replace(colour=INK), pen.area.w - _INDENT)
        strips += [Strip(row.height, partial(labelled, "" if n else label, row)) for n, row in enumerate(rows)]
    # A card stays on one page, unless it is very long.
    yield from (replace(strip, keep_with_next=n < 20) for n, strip in enumerate(strips))
    yield Strip(2, lambda box: pen.rule(box.x, box.right, box.bottom, RULE, 0.2))
    yield Strip(3)


def summary(pen: Pen, characters: Sequence[Character]) -> tuple[Strip, ...]:
    views = sorted((view_for_paper(pen, each) for each in characters), key=lambda view: -view.value("initiative"))
    return (
        Strip(10.5, partial(draw_scales, pen)),
        Strip(4),
        *(strip for view in views for strip in _card(pen, view)),
    )


def draw_party(pen: Pen, characters: Sequence[Character]) -> None:
    Letterhead(msg("Party summary"), GAME, motifs.frieze).print(pen, paged(pen, summary(pen, characters)))
