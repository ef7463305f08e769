"""The first page's tattoos, pamitli and divine gift, and its strip of modifiers."""

from huun.core.i18n import joined, msg, signed_or_zero
from huun.drawing import ornament
from huun.drawing.palette import DANGER, GROUND, INK, LABEL, PAPER, RULE
from huun.drawing.shapes import Box, circle, line, stepped
from huun.drawing.surface import Face, Style
from huun.games.hunger.drawing import motifs
from huun.games.hunger.pdf.hero.front import Front
from huun.games.hunger.tables import ACTIONS, BACABS, DIFFICULTIES, SPIRITS
from huun.games.hunger.text.powers import power_words
from huun.games.hunger.text.stat_block import OURS
from huun.pdf.flow import CAPTION, WRITTEN
from huun.pdf.pen import PT

_OPTION = Style(Face.TEXT, 8.5 * PT)
_ABOVE_POWER, _POWER = WRITTEN._replace(size=8.5 * PT), Style(Face.TEXT, 8 * PT)


def _option(front: Front, x: float, y: float, *, chosen: bool, dashed: bool = False) -> None:
    place = Box.around(x + 1.7, y, 3.2)
    front.pen.shape(circle(place), PAPER, INK, 0.28, 0.55 if dashed else 0)
    if chosen:
        ornament.tick(front.pen, place.inset(-0.4))


def draw_tattoos(front: Front, box: Box) -> None:
    pen = front.pen
    body = front.heading(box, msg("Tattoo"), msg("−1 off the die"))
    motifs.compass(pen, Box.around(body.x + 9.3, body.cy, min(18.4, body.h + 0.6)))
    tattoos = {tattoo.bacab: tattoo for tattoo in front.hero.tattoos}
    for index, (key, bacab) in enumerate(BACABS.items()):
        y = body.y + body.h * (index + 0.5) / len(BACABS)
        temporary = key in tattoos and tattoos[key].temporary
        _option(front, body.x + 20.5, y, chosen=key in tattoos, dashed=temporary)
        pen.text(body.x + 25.2, y, bacab.short, Style(Face.BOLD, 8 * PT))
        about = joined((bacab.name, msg("painted") if temporary else bacab.gloss))
        pen.text(body.x + 36, y, about, Style(Face.TEXT, 8 * PT, LABEL), room=body.w - 35)


def draw_spirit_and_gift(front: Front, box: Box) -> None:
    pen, hero = front.pen, front.hero
    body = front.heading(box, msg("Pamitli spirit"), msg("+1 within its sphere"))
    widths = [pen.width_of(spirit.name, _OPTION) + 4.7 for spirit in SPIRITS.values()]
    x, y = body.x, body.y + body.h * 0.14
    for (key, spirit), width in zip(SPIRITS.items(), widths, strict=True):
        _option(front, x, y, chosen=hero.spirit == key)
        pen.text(x + 4.7, y, spirit.name, _OPTION)
        x += width + (body.w - sum(widths)) / (len(widths) - 1)
    top = body.y + body.h * 0.36
    hint = OURS if hero.gifts and all(gift.ours for gift in hero.gifts) else msg("one, from patronage 1")
    body = front.heading(Box(box.x, top, box.w, box.bottom - top), msg("Divine gift"), hint)
    if power := _power_line(front):
        pen.text(body.x, body.bottom - 4.1, _gifts_line(front), _ABOVE_POWER, room=body.w)
        pen.text(body.x, body.bottom - 1, power, _POWER, room=body.w)
    else:
        pen.rule(body.x, body.right, body.bottom - 0.3, RULE, 0.18)
        pen.text(body.x, body.bottom - 2.6, _gifts_line(front), WRITTEN, room=body.w)


def _gifts_line(front: Front) -> str:
    return front.pen.say(joined((joined((gift.name, gift.text), ". ") for gift in front.hero.gifts), " · "))


def _power_line(front: Front) -> str:
    """Empty unless there is one gift, with a power that can be told in a line."""
    gifts = front.hero.gifts
    text = front.pen.say(power_words(front.view, power)) if len(gifts) == 1 and (power := gifts[0].power) else ""
    # The gift's line is two columns wide.
    return text if front.pen.fitted(text, _POWER, front.pen.area.w * 0.65)[2] else ""


def draw_modifiers(front: Front, box: Box) -> None:
    pen = front.pen
    pen.shape(stepped(box.inset(0.1), 0.7, 2), pen.wash(GROUND), RULE, 0.2)
    split = box.x + box.w * 0.68
    pen.shape(line((split, box.y + 1.4), (split, box.bottom - 1.4)), None, RULE, 0.2)
    groups = (
        (box.x, split, msg("Difficulty"), [(signed_or_zero(e.value), e) for e in DIFFICULTIES.values()]),
        (split, box.right, msg("Action"), [(str(e.value), e) for e in ACTIONS.values()]),
    )
    for left, right, title, steps in groups:
        left += pen.text(left + 3, box.cy, title, Style(Face.DISPLAY, 9.5 * PT)) + 4
        widths = [max(6, pen.width_of(entry.name, CAPTION)) for _, entry in steps]
        gap = (right - left - 1 - sum(widths)) / len(steps)
        for (value, entry), width in zip(steps, widths, strict=True):
            x, style = left + (gap + width) / 2, Style(Face.DISPLAY, 11 * PT, DANGER.dark if entry.value < 0 else INK)
            pen.text(x, box.cy - 1.6, value, style, "centre")
            pen.text(x, box.cy + 2, entry.name, CAPTION, "centre")
            left += gap + width
