"""The page of what a character carries, and what may be bought."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QMoveEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from huun.core.i18n import Words, joined, msg, msg_in, signed
from huun.drawing.palette import DANGER, LABEL, ORNAMENT
from huun.drawing.surface import Face
from huun.games.karma.edits import character as edits
from huun.games.karma.rules.carrying import Carried
from huun.games.karma.rules.requirements import item_needs, lacking
from huun.games.karma.rules.units import money, pounds
from huun.games.karma.tables import ARMOURS, CLASSES, MODES, OWN_ITEMS, SHIELDS, WEAPONS, Item
from huun.games.karma.text import wording
from huun_desktop.games.karma.controls import Bind, gauge, small_button
from huun_desktop.games.karma.powers import powers_section
from huun_desktop.games.shared.numbers import NumberStrip, concerning, number_strip
from huun_desktop.widgets.basics import (
    Label,
    button,
    captioned,
    card,
    column,
    frame,
    grid,
    heading,
    hint,
    labelled,
    page,
    picture,
    row,
)
from huun_desktop.widgets.fields import CheckField, NumberField, named


def _carried(bind: Bind) -> QWidget:
    def thing() -> Carried:
        return bind.view.load[bind.index]

    def number(key: str, name: Words, low: int = 0, high: int = 999) -> QWidget:
        return frame(labelled(name, bind.number(key, name, low, high)))

    def own_numbers(item: str, build: Callable[[Bind], list[QWidget]]) -> QWidget:
        return bind.on_demand(lambda: bind.get("item") == item, lambda own: frame(row(*build(own), None)))

    def fields(own: Bind, *rows: tuple[str, Words, int, int]) -> list[QWidget]:
        every = (("weight", msg("Weight, lb"), 0, 999), *rows)
        return [frame(captioned(name, own.number(key, name, low, high))) for key, name, low, high in every]

    def show() -> None:
        attacks = [attack for attack in bind.view.attacks if attack.thing.index == bind.index]
        rolls.shows(
            [(MODES[attack.mode], attack.hit.bonus) for attack in attacks],
            [wording.roll_words(attack.hit) for attack in attacks],
        )

    rolls = NumberStrip(bind.document, width=72)
    bind.watch(show)
    title = row(
        bind.picture(lambda: f"karma/{thing().item.icon}", 24, ORNAMENT),
        (bind.item_name(msg("Name of the item"), lambda: thing().name), 1),
        bind.when(lambda: thing().item.durability, number("wear", msg_in("karma", "Wear"))),
        bind.when(lambda: thing().item.group == "weapon", bind.check("off_hand", msg("Off hand"))),
        bind.when(lambda: thing().item.group != "other", bind.check("stowed", msg("Put away"))),
        number("count", msg_in("karma", "Count"), 1),
        bind.remover(lambda: thing().name),
    )

    def numbers() -> Words:
        broken = msg("broken: it absorbs nothing") if thing().broken else ""
        return joined((wording.item_numbers(thing().item), pounds(thing().weight), broken), " · ")

    weapon = (
        ("die", msg("Damage die"), 2, 100),
        ("range", msg("Range, ft"), 0, 999),
        ("reload", msg("Actions to reload"), 0, 9),
    )
    armour = (
        ("absorbs", msg("Absorption"), 0, 999),
        ("dodge_cap", msg("Dodge cap"), 0, 99),
        ("penalty", msg("Armour penalty"), -99, 0),
        ("durability", msg("Durability"), 0, 999),
    )
    group = msg("Class of armour")
    return card(
        column(
            title,
            row(
                (bind.label(numbers, hint()), 1),
                bind.when(lambda: thing().item.group == "weapon", number("poison", msg_in("karma", "Poison"), 0, 99)),
                rolls,
            ),
            own_numbers("other", fields),
            own_numbers(
                "own_weapon", lambda own: [*fields(own, *weapon), own.check("natural", msg("Part of the body"))]
            ),
            own_numbers(
                "own_armour",
                lambda own: [
                    frame(captioned(group, own.choice("armour_class", group, named(CLASSES)))),
                    *fields(own, *armour),
                ],
            ),
            gap=2,
        )
    )


def _acquire(bind: Bind, item: Item, paying: bool) -> None:
    if not bind.edit(item.name, edits.acquire, item.id, paying=paying):
        return
    # The purse and the list are usually scrolled out of sight.
    bind.document.remarked.emit(
        msg("Added: {item}. In the purse: {money}.", item=item.name, money=money(bind.data.purse))
    )


def _offer(bind: Bind, item: Item) -> QWidget:
    def missing() -> Words:
        return msg("Missing: {what}", what=what) if (what := lacking(item_needs(bind.view.ratings, item))) else ""

    numbers, weight = wording.item_numbers(item), pounds(item.weight)
    # An armour's facts are too many for a line, and would wrap between a word and its number.
    facts = (
        joined((joined((CLASSES[item.group].name, weight), " · "), numbers), "\n")
        if item.id in ARMOURS
        else joined((numbers, weight), " · ")
    )
    title = row(
        picture(f"karma/{item.icon}", 22, ORNAMENT),
        (Label(item.name, Face.BOLD, wrap=True), 1),
        Label(money(item.price), Face.BOLD, 13, LABEL),
        small_button(msg("Buy"), partial(_acquire, bind, item, True), item.name),
        small_button(msg("Take free"), partial(_acquire, bind, item, False), item.name),
        gap=5,
    )
    lacks = bind.label(missing, Label(size=12, colour=DANGER.dark, wrap=True))
    return concerning(card(column(title, hint(facts), lacks, None, gap=1)), item.id)


class _Catalogue(QFrame):
    # Not its bar: PySide may invalidate a kept wrapper of an object that Qt made.
    area: QScrollArea

    def moveEvent(self, event: QMoveEvent) -> None:
        """A purchase lengthens the list above. If that is out of sight, the offers stay under the pointer."""
        if (bar := self.area.verticalScrollBar()).value() > event.oldPos().y() > 0:
            shift = event.pos().y() - event.oldPos().y()
            # The page may not have grown yet.
            bar.setMaximum(max(bar.maximum(), bar.value() + shift))
            bar.setValue(bar.value() + shift)


def _blow(bind: Bind) -> QWidget:
    name, take = msg("Damage before absorption"), msg("Take the blow")
    damage, pierces = NumberField(name, 0, 999), CheckField(msg("Past the armour"))
    blocked, stunning = CheckField(msg("Tried to block")), CheckField(msg_in("karma", "Non-lethal"))

    def hit() -> None:
        before = bind.data.damage
        ticks = {"pierces": pierces.isChecked(), "blocked": blocked.isChecked(), "stunning": stunning.isChecked()}
        if bind.edit(take, edits.take_hit, damage.value(), **ticks):
            bind.document.remarked.emit(msg("Health lost: {n}.", n=bind.data.damage - before))
        for tick in (pierces, blocked, stunning):
            tick.setChecked(False)

    bind.when(lambda: bind.view.ratings.shielding, blocked)
    bind.when(lambda: bind.data.house_rules.least_damage == "quarter", stunning)
    return card(row(labelled(name, damage), pierces, blocked, stunning, button(take, hit), None, gap=14))


def gear_page(bind: Bind) -> QWidget:
    from huun.games.karma.guide.notes import gear_note
    from huun_desktop.games.shared.guide.note_card import gear_preview

    strip = number_strip(bind, lambda: (bind.view.absorption, bind.view.penalty, bind.view.sleep))
    bar = gauge(bind, lambda: (round(bind.view.weight), bind.view.value("load")))

    def show() -> Words:
        view = bind.view
        weight = msg("Carrying {weight} of {load}", weight=pounds(view.weight), load=pounds(view.value("load")))
        return joined(
            (weight, "" if view.dodge_cap is None else msg("dodge up to {n}", n=signed(view.dodge_cap))), " · "
        )

    top = row(
        captioned(msg("Gold"), bind.number("gold", msg("Gold"), -999_999, 999_999)),
        captioned(msg("Silver"), bind.number("silver", msg("Silver"), 0, 9999)),
        (column(bind.label(show), bar.sized(None, 16), gap=2), 1),
        strip,
        gap=14,
    )
    own = (button(item.name, partial(_acquire, bind, item, False), "add") for item in OWN_ITEMS.values())
    groups = (
        (msg_in("karma", "Weapons"), WEAPONS),
        (msg_in("karma", "Armour"), ARMOURS),
        (msg_in("karma", "Shields"), SHIELDS),
    )
    lists = (
        column(heading(title), grid((_offer(bind, item) for item in table.values() if item.id != "unarmed"), 2))
        for title, table in groups
    )
    catalogue = _Catalogue()
    catalogue.setLayout(column(*lists))
    area = page(
        top,
        bind.warnings(lambda place: place == "gear"),
        bind.rows("gear", _carried),
        row(*own, None),
        _blow(bind),
        powers_section(bind),
        catalogue,
    )
    catalogue.area = area
    preview = frame(column(gear_preview(bind, catalogue, gear_note).sized(None, 74), margin=(14, 0)), "paper")
    return frame(column((area, 1), preview, gap=0))
