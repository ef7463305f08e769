"""What the hero carries, beside the catalogue."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.core.numbers import Number
from huun.drawing import ornament
from huun.drawing.palette import DANGER, GROUND, HOVER, INK, LABEL, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box, rounded, stepped
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.rules.carrying import Carried
from huun.games.hunger.rules.units import metres
from huun.games.hunger.tables import MODES, SLOTS, WORN_SLOTS
from huun.games.hunger.text.wording import item_numbers, item_traits
from huun_desktop.games.hunger.gear_fields import carried, coating_field, slot_field
from huun_desktop.games.hunger.hero.catalogue import catalogue
from huun_desktop.games.hunger.open_hero import HeroBinder, restock
from huun_desktop.games.shared.numbers import NumberStrip, number_strip
from huun_desktop.widgets.basics import (
    Label,
    as_tip,
    button,
    caption,
    card,
    column,
    frame,
    heading,
    hint,
    row,
    scrolled,
    show_if,
)
from huun_desktop.widgets.drawn import Drawn, Steps
from huun_desktop.widgets.theme import font, px

if TYPE_CHECKING:
    from huun_desktop.games.shared.guide.note_card import NoteCard

_MOST_BOXES = 12


def _place(bind: HeroBinder, slot: str, preview: "NoteCard") -> Drawn:
    """A tile for one of the places on the body, red when it is crowded. What is pointed at shows faintly in it."""

    def here() -> list[Carried]:
        return [thing for thing in bind.view.load if thing.slot == slot]

    def crowded() -> bool:
        return any(notice.place == f"slot.{slot}" for notice in bind.view.notices)

    def coming() -> list[str]:
        return [preview.note.picture] if preview.note and preview.note.place == slot else []

    def show() -> None:
        tile.shows([thing.item.icon for thing in here()], crowded(), coming())

    def draw(surface: Surface, box: Box) -> None:
        things = [*(thing.picture for thing in here()[: 3 - len(coming())]), *coming()]
        fill, border = (DANGER.tint, DANGER.dark) if crowded() else (GROUND, INK) if here() else (PAPER, RULE)
        surface.shape(stepped(box.inset(1), 3, 2), fill, border, 1.3)
        title = Style(Face.BOLD, 12, DANGER.dark if crowded() else LABEL)
        surface.text(box.cx, 14, SLOTS[slot].name, title, "centre", box.w - 12)
        size = 36 if len(things) < 2 else 25
        for index, picture in enumerate(things):
            place = Box.around(box.cx + (index - (len(things) - 1) / 2) * size, 46, size)
            surface.picture(picture, place)
            if coming() and index == len(things) - 1:
                surface.shape(rounded(place.inset(-1), 5), HOVER, ORNAMENT, 1.2, 3)
        if not things:
            surface.text(box.cx, 45, msg("free"), Style(Face.ITALIC, 12, LABEL), "centre")

    tile = Drawn(painting=draw).sized(None, 72)
    bind.watch(show)
    preview.told.connect(show)
    return tile


def _durability(bind: HeroBinder) -> QWidget:
    def places(box: Box) -> dict[int, Box]:
        return {n: Box.around(n * 20 - 7, box.cy, 16) for n in range(1, boxes.maximum() + 1)}

    def draw(surface: Surface, box: Box, step: int) -> None:
        surface.shape(rounded(box, 4), PAPER, INK, 1.2)
        if step <= boxes.value():
            ornament.tick(surface, box.inset(-2))

    boxes = Steps(None, msg("Wear"), places, draw, (0, 0))
    boxes.chosen.connect(lambda wear: bind.put("wear", msg("Wear"), wear))
    count = bind.number("wear", msg("Wear"), 0, 99)

    def show() -> None:
        durability = carried(bind).item.durability
        boxes.blockSignals(True)
        boxes.setMaximum(durability)
        boxes.blockSignals(False)
        boxes.setFixedSize(px(min(durability, _MOST_BOXES) * 20 + 6), px(24))
        boxes.shows(min(carried(bind).gear.wear, durability), durability)
        show_if(boxes, durability <= _MOST_BOXES)
        show_if(count, durability > _MOST_BOXES)

    bind.watch(show)
    broken = bind.label(lambda: msg("broken") if carried(bind).broken else "", Label("", Face.BOLD, 13, DANGER.dark))
    return bind.when(
        lambda: carried(bind).item.durability, frame(row(caption(msg("Wear")), boxes, count, broken, None))
    )


def _carried(bind: HeroBinder) -> QWidget:
    def numbers() -> list[tuple[Words, Number]]:
        arm = bind.view.arm_of(carried(bind))
        pairs: list[tuple[Words, Number]] = []
        for attack in arm.attacks if arm else ():
            mode = joined((MODES[attack.use.mode].name, metres(attack.use.range) if attack.use.range else ""))
            pairs += [(mode, attack.rating), (msg("damage"), attack.damage)]
        return pairs + [(MODES[defence.use.mode].name, defence.rating) for defence in (arm.defences if arm else ())]

    def about() -> Words:
        item = carried(bind).item
        return joined(item_traits(item), " · ") if bind.view.arm_of(carried(bind)) else item_numbers(item)

    sign = bind.picture(lambda: carried(bind).picture, 34)
    name = bind.item_name(msg("Item’s name"), lambda: carried(bind).item.short)
    name.setFont(font(Face.DISPLAY, px(17)))
    name.setToolTip(as_tip(msg("Click to give it a name of its own")))
    slot, coating = slot_field(bind), coating_field(bind, 130)
    strip = NumberStrip(bind.document)
    bind.watch(lambda: strip.shows(numbers()))
    details = column(
        row((name, 1), coating, slot, bind.remover(lambda: carried(bind).name), gap=6),
        strip,
        bind.label(about, hint()),
        _durability(bind),
        gap=4,
    )
    return card(row(column(sign, None), (details, 1), gap=10))


def gear_page(bind: HeroBinder) -> QWidget:
    from huun.games.hunger.guide.notes import gear_note
    from huun_desktop.games.shared.guide.note_card import gear_preview

    offers = catalogue(bind)
    preview = gear_preview(bind, offers, gear_note)
    totals = number_strip(bind, lambda: (*(bind.view.armour[slot] for slot in WORN_SLOTS), bind.view.burden))
    empty = bind.when(lambda: not bind.data.gear, hint(msg("Nothing yet. Pick weapons and armour from the catalogue.")))
    listed = column(
        heading(msg("Carried"), msg("one thing to a place")),
        row(*((_place(bind, slot, preview), 1) for slot in SLOTS if slot != "stowed"), gap=6),
        bind.warnings(lambda place: place.startswith("slot.")),
        row((totals, 1), button(msg("Restock in a city"), lambda: restock(bind.document, totals))),
        (scrolled(frame(column(bind.rows("gear", _carried), empty, None), "paper")), 1),
        preview.sized(None, 92),
    )
    return frame(row((listed, 1), offers, gap=18, margin=(14, 10)), "paper")
