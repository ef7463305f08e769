"""Who the character is: the front of a booklet, a phone's first page, their own card, the top of large print."""

from collections.abc import Sequence
from functools import partial

from huun.core.i18n import Words, joined, msg
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import ACCENT, ENTRY, INK, PAPER, RULE
from huun.drawing.shapes import Box
from huun.drawing.surface import Align, Face, Style
from huun.pdf.flow import Strip, stack
from huun.pdf.layouts.description import Description
from huun.pdf.layouts.typesetter import Typesetter, height_of
from huun.pdf.pen import Pen


def _likeness(pen: Pen, about: Description, box: Box) -> None:
    square = box.fitting(1, 1)
    if about.emblem:
        draw_likeness(pen, square, about.emblem, about.portrait)
    else:
        pen.shape(pen.look.plate(square.inset(0.2), square.w * 0.07), PAPER, RULE, 0.35)


def _game(setter: Typesetter, about: Description, size: float, align: Align) -> list[Strip]:
    style = Style(Face.DISPLAY, setter.em * size, ACCENT, 0.08)
    return setter.lines(setter.pen.say(about.game).upper(), style, align)


def _field(setter: Typesetter, label: Words) -> Strip:
    def draw(box: Box) -> None:
        used = setter.pen.text(box.x, box.bottom - setter.em * 0.7, label, setter.small._replace(face=Face.BOLD))
        setter.pen.rule(box.x + used + setter.em * 0.4, box.right, box.bottom - setter.em * 0.3, RULE, 0.18)

    return Strip(setter.em * 1.9, draw)


def _name(setter: Typesetter, about: Description, largest: float, align: Align) -> list[Strip]:
    """As large as keeps its words whole and takes two lines."""
    if not about.name:
        return [Strip(setter.em * 0.7), _field(setter, msg("Name")), Strip(setter.em * 0.4)]
    pen, name = setter.pen, " ".join(setter.pen.say(about.name).split())
    for size in (largest, largest * 0.85, largest * 0.7, 1.2):
        style = Style(Face.DISPLAY, setter.em * size, ENTRY)
        lines = setter.lines(name, style, align, 1.12)
        if len(lines) <= 2 and all(pen.measure(word, style) <= setter.width for word in name.split()):
            break
    return lines


def _facts(setter: Typesetter, about: Description, align: Align) -> list[Strip]:
    if not about.name:
        return [_field(setter, label) for label, _ in about.facts]
    style = Style(Face.ITALIC, setter.em * 1.05, INK)
    player = msg("Player")
    told = (joined((label, entry), ": ") if label == player else entry for label, entry in about.facts if entry)
    return [line for words in told for line in setter.lines(words, style, align)]


def cover(setter: Typesetter, about: Description, height: float, more: Sequence[Strip] = ()) -> list[Strip]:
    """Centred, with as large a portrait as that height leaves. It is taller only if the words need it."""
    pen, em = setter.pen, setter.em
    above = [*_game(setter, about, 1.55 if setter.is_wide else 1.1, "centre"), Strip(em * 0.5)]
    below = [
        Strip(em * 0.5),
        *_name(setter, about, 3 if setter.is_wide else 2.1, "centre"),
        Strip(em * 0.3),
        Strip(em * 1.05, partial(about.frieze, pen)),
        Strip(em * 0.5),
        *_facts(setter, about, "centre"),
        Strip(em * 0.5),
        *setter.tiles(about.figures),
        *more,
    ]
    room = height - height_of([*above, *below]) - 0.01
    crest = setter.drawn(about.crest)
    foot = [crest] if room - crest.height >= setter.width * 0.42 else []
    size = max(em * 4, min(setter.width * 0.62, room - height_of(foot) * 1.15))
    spare = max(0, room - size - height_of(foot))
    portrait = Strip(size, partial(_likeness, pen, about))
    return [*above, Strip(spare * 0.3), portrait, Strip(spare * 0.1), *below, Strip(spare * 0.6), *foot]


def masthead(setter: Typesetter, about: Description) -> list[Strip]:
    """With the portrait to the left, unless the words are too many to stand beside it."""
    pen, em, size = setter.pen, setter.em, setter.em * 8.5
    beside = setter.narrowed(setter.width - size - em)
    words = [*_game(beside, about, 1.2, "left"), *_name(beside, about, 2.5, "left"), *_facts(beside, about, "left")]
    if height_of(words) > size * 1.5:
        return cover(setter, about, 0)

    def draw(box: Box) -> None:
        _likeness(pen, about, box._replace(w=size))
        stack(words, Box(box.right - beside.width, box.cy - height_of(words) / 2, beside.width, box.h))

    frieze = Strip(em, partial(about.frieze, pen))
    top = Strip(max(size, height_of(words)), draw)
    return [top, Strip(em * 0.6), frieze, Strip(em * 0.5), *setter.tiles(about.figures)]
