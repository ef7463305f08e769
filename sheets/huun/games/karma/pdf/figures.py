"""The top of the sheet: who the character is, their attributes and values, health and energy."""

from huun.core.i18n import Words, figure, msg, msg_in, signed_or_zero
from huun.core.portrait import portrait_jpeg
from huun.drawing.palette import ACCENT, DANGER, ENTRY, GROUND, INK, LABEL, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box, line
from huun.drawing.surface import Face, Style
from huun.games.karma import GAME
from huun.games.karma.drawing import motifs
from huun.games.karma.drawing.motifs import ENERGY, HEALTH, TONES, chamfered
from huun.games.karma.pdf.front import LABELLED, Front, track
from huun.games.karma.rules.prices import total_price
from huun.games.karma.rules.units import pounds
from huun.games.karma.tables import ATTRIBUTES, HIGHEST, LEVELS, VALUES
from huun.pdf.flow import CAPTION, FIELD_LABEL, HINT, WRITTEN
from huun.pdf.pen import PT

_ON_TRACKS = ("health", "energy", "recovery")
_FEWEST_CELLS, _MOST_CELLS = 16, 30


def value_words(key: str, value: int) -> str:
    """Bonuses have a sign; amounts have none."""
    return signed_or_zero(value) if VALUES[key].base in ("", "others") and key != "genes" else figure(value)


def draw_masthead(front: Front, box: Box) -> None:
    pen, character, ledger = front.pen, front.character, front.view.ledger
    jpeg = portrait_jpeg(character.portrait)
    place = Box(box.x + 0.3, box.y + 0.3, 24, box.h - 0.3)
    if jpeg:
        motifs.portrait_frame(pen, place, jpeg)
    elif front.blank:
        inner = motifs.portrait_frame(pen, place, None)
        pen.text(inner.cx, inner.bottom - 2.5, msg("portrait"), HINT, "centre")
    else:
        pen.picture(motifs.emblem_of(character), place.fitting(1, 1))

    middle = Box(box.x + 28, box.y, box.w - 60, box.h)
    used = pen.text(middle.x, box.y + 4.8, pen.say(GAME).upper(), Style(Face.DISPLAY, 14, INK, 0.16))
    motifs.frieze(pen, Box(middle.x + used + 4, box.y + 2.4, middle.w - used - 4, 5))
    low = Box(middle.x, box.bottom - 6.5, middle.w * 0.6, 6.5)
    fields = (
        (msg("Name"), character.name, middle._replace(y=box.y + 12, h=8.5), Style(Face.DISPLAY, 20 * PT, ENTRY)),
        (msg_in("karma", "Concept"), character.gloss, low, WRITTEN),
        (msg("Player"), character.player, low._replace(x=low.right + 3, w=middle.w * 0.4 - 3), WRITTEN),
    )
    for label, text, place, style in fields:
        indent = pen.text(place.x, place.cy + 0.8, label, FIELD_LABEL) + 2
        front.entry(label, text, Box(place.x + indent, place.y + 0.5, place.w - indent, place.h - 0.5), style)
        pen.rule(place.x, place.right, place.bottom, RULE, 0.2)

    plate = Box(box.right - 28.3, box.y + 0.3, 28, box.h - 0.3)
    pen.shape(chamfered(plate, 4.8), pen.wash(GROUND), ACCENT, 0.53)
    pen.text(plate.cx, plate.y + 3.8, ledger.left.title, FIELD_LABEL._replace(colour=ACCENT), "centre", plate.w - 5)
    left = ledger.left.value
    front.cell(Box.around(plate.cx, plate.y + 11.4, 19, 9.4), figure(left), ACCENT, DANGER.dark if left < 0 else ENTRY)
    pen.text(plate.cx, plate.y + 19.2, msg_in("karma", "spent / earned"), CAPTION, "centre", plate.w - 2)
    spent = "/" if front.blank else f"{figure(ledger.spent.value)} / {figure(ledger.earned.value)}"
    pen.text(plate.cx, plate.y + 23.6, spent, Style(Face.DISPLAY, 12 * PT, ENTRY), "centre", plate.w - 6)


def _fed_by(front: Front, attribute: str) -> list[tuple[Words, Words, str]]:
    """The label, figure and colour of each number under an attribute."""
    view = front.view
    rows: list[tuple[Words, Words, str]] = [
        (number.title, value_words(key, number.value), ENTRY)
        for key, number in view.values.items()
        if VALUES[key].attribute == attribute and key not in _ON_TRACKS
    ]
    if attribute == "strength":
        rows.append(
            (
                msg_in("karma", "Carried"),
                pounds(view.weight),
                DANGER.dark if view.weight > view.value("load") else ENTRY,
            )
        )
    return rows


def draw_attributes(front: Front, box: Box) -> None:
    pen = front.pen
    for (key, entry), card in zip(ATTRIBUTES.items(), box.inset(0.2, 0).columns(len(ATTRIBUTES), 2), strict=True):
        tones, level, band = TONES[key], front.view.attributes[key].value, card._replace(h=7.5)
        pen.shape(chamfered(card, 2.6), pen.wash(tones.tint), tones.dark, 0.35)
        pen.shape(chamfered(band, 2.6), pen.wash(tones.dark), tones.dark, 0.35)
        title = Style(Face.DISPLAY, 11.5 * PT, pen.on_banner(tones.dark), 0.03)
        pen.text(band.cx, band.cy, pen.say(entry.name).upper(), title, "centre", band.w - 4)
        face = Box.around(card.cx, card.y + 22, 26)
        motifs.dial(pen, face, key, None if front.blank else level)
        pen.picture(f"karma/{key}", Box(card.x + 1.1, band.bottom + 1, 5.6, 5.6), tones.dark)
        for x, end in ((face.x + 1.2, -HIGHEST), (face.right - 1.2, HIGHEST)):
            pen.text(x, face.bottom - 2.6, signed_or_zero(end), CAPTION, "centre")
        if front.blank:
            prices = " · ".join(figure(total_price(entry.price, step + 1)) for step in range(HIGHEST))
            pen.text(card.cx, face.bottom + 0.7, prices, CAPTION._replace(colour=tones.dark), "centre")
        elif level in LEVELS:
            pen.text(card.cx, face.bottom + 0.5, LEVELS[level].name, HINT._replace(colour=tones.dark), "centre")
        pen.rule(card.x + 2, card.right - 2, card.bottom - 13.2, tones.mid, 0.2)
        for n, (label, value, colour) in enumerate(_fed_by(front, key)):
            y, width = card.bottom - 9.7 + n * 5.7, 12 if key == "strength" else 8.4
            pen.text(card.x + 1.8, y, label, LABELLED, room=card.w - width - 4.2)
            front.cell(Box(card.right - width - 1.8, y - 2.5, width, 5), value, tones.dark, colour)


def draw_trained_values(front: Front, box: Box) -> None:
    """Those that no attribute feeds."""
    pen = front.pen
    numbers = {key: number for key, number in front.view.values.items() if not VALUES[key].attribute}
    for (key, number), chip in zip(numbers.items(), box.inset(0.2, 0).columns(len(numbers), 1.5), strict=True):
        pen.shape(chamfered(chip, 2), pen.wash(GROUND), RULE, 0.2)
        rows = pen.wrap(number.title, LABELLED, chip.w - 11.5)
        for n, row in enumerate(rows):
            pen.text(chip.x + 2, chip.cy + (n - (len(rows) - 1) / 2) * 3.1, row, LABELLED)
        front.cell(Box(chip.right - 9.4, chip.cy - 2.6, 8.2, 5.2), value_words(key, number.value), ORNAMENT)


def draw_tracks(front: Front, box: Box) -> None:
    pen, view, character = front.pen, front.view, front.character
    pools = [("health", "regeneration", character.damage, HEALTH)]
    if {"energy", "recovery"} & view.values.keys():
        pools.append(("energy", "recovery", character.energy_spent, ENERGY))
    for (key, restored, lost, tones), panel in zip(pools, box.inset(0.2, 0).columns(len(pools), 2), strict=True):
        most, y = view.value(key), panel.y + 4.2
        pen.shape(chamfered(panel, 2.6), pen.wash(tones.tint), tones.dark, 0.35)
        style = Style(Face.DISPLAY, 11.5 * PT, tones.dark, 0.03)
        pen.text(panel.x + 3, y, pen.say(VALUES[key].name).upper(), style, room=panel.w - 45)
        x = panel.right - 25
        pen.text(x - 1.2, y, msg_in("karma", "now / max"), CAPTION, "right")
        now = figure(most - lost) if pen.options.as_it_stands and not pen.form else ""
        front.cell(Box(x, y - 2.8, 10, 5.6), now, tones.dark, DANGER.dark if lost and lost >= most else ENTRY)
        pen.shape(line((x + 10.9, y + 2), (x + 12.1, y - 2)), None, LABEL, 0.25)
        front.cell(Box(x + 13, y - 2.8, 10, 5.6), figure(most), tones.dark)
        cells = Box(panel.x + 2.5, panel.y + 8.3, panel.w - 27.5, panel.h - 10.3)
        if most > _MOST_CELLS:
            pen.shape(motifs.slanted(cells, cells.h * 0.22), PAPER, tones.dark, 0.28)
        else:
            places = max(most, _FEWEST_CELLS * (3 - len(pools)))
            track(pen, cells, places if front.blank else most, lost, tones.dark, places, key)
        pen.text(x + 11.8, cells.cy, msg_in("karma", "per rest"), CAPTION, "right")
        front.cell(Box(x + 13, cells.cy - 2.5, 10, 5), signed_or_zero(view.value(restored)), tones.mid)
