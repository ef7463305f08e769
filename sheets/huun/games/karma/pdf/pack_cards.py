"""Fighters as cards, two abreast, with their health, energy and durability to cross off."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from huun.core.i18n import Words, figure, joined, msg, msg_in, signed_or_zero
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import LABEL, Tones
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.games.karma.drawing import motifs
from huun.games.karma.rules.view import CharacterView
from huun.games.karma.tables import VALUES
from huun.games.karma.text import stat_block, wording
from huun.pdf import flow
from huun.pdf.pen import PT, Pen

_GAP, _BADGE, _BOX = 6, 11, 4.2
# A taller card takes the page's whole width, and may go on overleaf.
_TALLEST = 150
# The boxes that fit beside a title, and across a card.
_IN_A_LINE, _ACROSS = 18, 28
_TEXT, _BOLD = Style(Face.TEXT, 8.5 * PT), Style(Face.BOLD, 8.5 * PT)


class Card(NamedTuple):
    title: Words
    side: str
    view: CharacterView
    # Of its copies; a single 0 if it has no namesake.
    numbers: Sequence[int] = (0,)
    tactics: Words = ""


def _banner(pen: Pen, card: Card, width: float) -> flow.Strip:
    colour, sheet = motifs.SIDE_TONES[card.side].dark, card.view.character
    style = Style(Face.BOLD, 4.2, pen.on_banner(colour))
    lines = pen.wrap(card.title, style, width - _BADGE - 4)
    gloss = (
        pen.wrap(sheet.gloss, small := Style(Face.ITALIC, 2.8, style.colour), width - _BADGE - 4) if sheet.gloss else []
    )

    def draw(box: Box) -> None:
        pen.shape(motifs.chamfered(box.inset(0.15), 2.5), pen.wash(colour), colour, 0.3)
        draw_likeness(pen, Box.around(box.x + 6.2, box.cy, 9), motifs.emblem_of(sheet), sheet.portrait)
        y = box.cy - (5 * len(lines) + 3.3 * len(gloss)) / 2
        for text, how, tall in (*((each, style, 5) for each in lines), *((each, small, 3.3) for each in gloss)):
            pen.text(box.x + _BADGE + 1, y + tall / 2, text, how)
            y += tall

    return flow.Strip(max(10.5, 2.2 + 5 * len(lines) + 3.3 * len(gloss)), draw, True)


def _vitals(pen: Pen, card: Card, box: Box) -> None:
    view, tones = card.view, motifs.SIDE_TONES[card.side]
    figures: tuple[tuple[Words, Words], ...] = (
        (VALUES["health"].name, figure(view.value("health"))),
        (view.absorption.title, wording.absorption_words(view.ratings)),
        (VALUES["initiative"].name, signed_or_zero(view.value("initiative"))),
        (stat_block.SPEED, msg("{n} ft", n=view.value("speed"))),
        (VALUES["perception"].name, signed_or_zero(view.value("perception"))),
    )
    for (title, value), cell in zip(figures, box.inset(0.15, 0.9).columns(len(figures), 1), strict=True):
        pen.shape(motifs.chamfered(cell, 1.8), pen.wash(tones.tint), tones.mid, 0.2)
        pen.text(cell.cx, cell.y + 2.3, title, Style(Face.TEXT, 2.5, LABEL), "centre", cell.w - 1.5)
        pen.text(cell.cx, cell.y + 6.2, value, Style(Face.DISPLAY, 4.2, tones.dark), "centre", cell.w - 1.5)


class _Stock(NamedTuple):
    title: Words
    most: int
    lost: int
    tones: Tones
    # The penalty that begins at each box, counted from the left.
    marks: Sequence[tuple[int, int]] = ()


def _stocks(view: CharacterView) -> list[_Stock]:
    sheet, health = view.character, view.value("health")
    marks = [(-n, health - left) for n, left in ((1, health // 2), (2, health // 4)) if left]
    found = (
        _Stock(
            VALUES["health"].name, health, sheet.damage, motifs.HEALTH, marks * (sheet.house_rules.wounds == "hinder")
        ),
        _Stock(VALUES["energy"].name, view.value("energy") * bool(sheet.powers), sheet.energy_spent, motifs.ENERGY),
        *(_Stock(t.name, t.item.durability, t.gear.wear, motifs.PLAIN) for t in view.load if t.worn),
    )
    return [stock for stock in found if stock.most > 0]


def _in_lines(stock: _Stock) -> Iterator[_Stock]:
    """A long one goes in tens, so that a pencil fits each box."""
    if not _IN_A_LINE < stock.most <= 10 * _IN_A_LINE:
        yield stock
        return
    for start in range(0, stock.most, 10):
        marks = [(penalty, at - start) for penalty, at in stock.marks if start < at <= start + 10]
        yield _Stock("" if start else stock.title, min(10, stock.most - start), stock.lost - start, stock.tones, marks)


def _boxes(pen: Pen, stock: _Stock, box: Box) -> None:
    """What is lost already is filled in."""
    box = box._replace(w=min(box.w, stock.most * _BOX))
    motifs.gauge(pen, box, stock.lost, stock.most, stock.tones._replace(mid=stock.tones.dark))
    for penalty, at in stock.marks:
        if at > stock.lost and box.w / stock.most > 2.6:
            pen.text(
                box.x + box.w * (at - 0.5) / stock.most, box.cy, figure(penalty), Style(Face.TEXT, 2.2, LABEL), "centre"
            )


def _tracks(pen: Pen, card: Card) -> Iterator[flow.Strip]:
    """A line for each stock of a lone fighter, or else for each copy."""
    stocks = _stocks(card.view)

    def labelled(stock: _Stock, box: Box) -> None:
        pen.text(box.x + 1.5, box.cy, stock.title, flow.CAPTION, room=box.w * 0.3 - 2.5)
        _boxes(pen, stock, Box(box.x + box.w * 0.3, box.y + 0.7, box.w * 0.69, 3.8))

    def lanes(box: Box) -> Iterator[tuple[_Stock, Box]]:
        each, x = min(_BOX, (box.w - 6) / sum(stock.most + 1 for stock in stocks)), box.x + 6
        for stock in stocks:
            yield stock, Box(x, box.y + 0.7, each * stock.most, 3.8)
            x += each * (stock.most + 1)

    def titles(box: Box) -> None:
        for stock, lane in lanes(box):
            pen.text(lane.x, box.cy, stock.title, flow.CAPTION, room=lane.w + 2)

    def copy(number: int, box: Box) -> None:
        pen.text(box.x + 4.5, box.cy, str(number), _BOLD, "right")
        for stock, lane in lanes(box):
            _boxes(pen, stock, lane)

    yield flow.Strip(1)
    if len(card.numbers) == 1:
        yield from (flow.Strip(5.2, partial(labelled, line)) for stock in stocks for line in _in_lines(stock))
    elif stocks:
        yield flow.Strip(3.6, titles, True)
        yield from (flow.Strip(5.2, partial(copy, number)) for number in card.numbers)


def _strips(pen: Pen, card: Card, width: float) -> Iterator[flow.Strip]:
    view = card.view
    yield _banner(pen, card, width)
    yield flow.Strip(11, partial(_vitals, pen, card), True)
    attacks = (
        (joined((each.name, stat_block.attack_notes(each))), wording.roll_words(each.hit), wording.damage_words(each))
        for each in stat_block.armed_attacks(view)
    )
    columns = (flow.Column(msg("Weapon"), 5, _TEXT), flow.Column(msg_in("karma", "Attack"), 1.5, _BOLD))
    yield from flow.table(pen, (*columns, flow.Column(msg_in("karma", "Damage"), 1.7, _BOLD)), attacks, width)
    told = (each for each in stat_block.in_brief(view) if each[0] not in (stat_block.VITALS, stat_block.ATTACKS))
    lines = (*told, *([(msg("Tactics"), card.tactics)] if card.tactics else []))
    yield from flow.table(pen, (flow.Column("", 1.6, flow.CAPTION), flow.Column("", 4.2, _TEXT)), lines, width)
    yield from _tracks(pen, card)


def cards(pen: Pen, dealt: Iterable[Card]) -> Iterator[flow.Strip]:
    pair: list[list[flow.Strip]] = []
    for card in dealt:
        strips = [*_strips(pen, card, (pen.area.w - _GAP) / 2), flow.Strip(4)]
        crammed = len(card.numbers) > 1 and sum(stock.most for stock in _stocks(card.view)) > _ACROSS
        if crammed or sum(strip.height for strip in strips) > _TALLEST:
            yield from (*_strips(pen, card, pen.area.w), flow.Strip(4))
        elif len(pair := [*pair, strips]) == 2:
            yield flow.abreast(pair, 2, _GAP)
            pair = []
    if pair:
        yield flow.abreast(pair, 2, _GAP)
