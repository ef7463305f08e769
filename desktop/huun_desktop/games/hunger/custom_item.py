"""The form for a weapon, shield or armour of one's own."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg, msg_in
from huun.games.hunger.rules.rulebook import PLACES, item_of
from huun.games.hunger.tables import SLOTS
from huun.games.hunger.text.wording import item_numbers
from huun.games.kind import D, V
from huun_desktop.documents.binding import Binder
from huun_desktop.widgets.basics import card, column, frame, hint, labelled, row
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import ChoiceField

# A caption, and the lowest and highest value.
_NUMBERS: dict[str, tuple[Words, int, int]] = {
    "attack": (msg("attack"), -99, 99),
    "damage": (msg("damage"), 0, 99),
    "parry": (msg("modifier"), -99, 99),
    "ranged_attack": (msg("attack"), -99, 99),
    "range": (msg("range, m"), 1, 999),
    "reach": (msg("length"), 0, 9),
    "pierce": (msg("ignores armour"), 0, 99),
    "unarmoured": (msg("extra to the unarmoured"), 0, 99),
    "block": (msg("block"), -99, 99),
    "cover": (msg("to be hit"), -99, 99),
    "missile_block": (msg("block against missiles"), -99, 99),
    "missile_cover": (msg("to be hit by missiles"), -99, 99),
    "armour": (msg("armour"), 0, 99),
    "burden": (msg_in("field", "burden"), 0, 99),
    "durability": (msg("durability"), 0, 99),
}
_RANGED = [("none", msg("not ranged")), ("throw", msg("thrown")), ("shoot", msg("shoots"))]


def _numbers(bind: Binder[D, V], *keys: str) -> QWidget:
    fields = (
        labelled(name, bind.number(key, name, low, high, sign=low < 0))
        for key in keys
        for name, low, high in (_NUMBERS[key],)
    )
    return frame(row(*fields, gap=12))


def weapon_form(bind: Binder[D, V]) -> QWidget:
    at_range = frame(row(_numbers(bind, "ranged_attack", "range"), bind.check("needs_readying", msg("needs readying"))))
    return frame(
        column(
            row(_numbers(bind, "damage", "pierce", "unarmoured", "reach"), None),
            row(
                bind.check("melee", msg("In melee")),
                bind.when(lambda: bind.get("melee"), _numbers(bind, "attack")),
                bind.check("parries", msg("Parries")),
                bind.when(lambda: bind.get("parries"), _numbers(bind, "parry")),
                None,
            ),
            row(
                bind.choice("ranged", msg("At range"), _RANGED),
                bind.when(lambda: bind.get("ranged") != "none", at_range),
                None,
            ),
            gap=4,
        )
    )


def _shield_form(bind: Binder[D, V]) -> QWidget:
    bash = bind.when(lambda: bind.get("melee"), _numbers(bind, "attack", "damage"))
    return frame(
        column(
            row(_numbers(bind, "block", "cover", "missile_block", "missile_cover"), None),
            row(_numbers(bind, "durability"), bind.check("melee", msg("Can bash")), bash, None, gap=12),
            gap=4,
        )
    )


def _armour_form(bind: Binder[D, V]) -> QWidget:
    return frame(row(_numbers(bind, "armour", "burden", "durability"), None))


def custom_item(bind: Binder[D, V]) -> QWidget:
    sign = Drawn(painting=lambda surface, box: surface.picture(f"gear/{item_of(bind.get()).icon}", box)).sized(34, 34)
    place = ChoiceField(msg("Place"))
    place.chosen.connect(lambda slot: bind.put("slot", msg("Place"), slot))

    def show() -> None:
        item = item_of(bind.get())
        sign.shows(item.icon)
        place.offer([(slot, SLOTS[slot].name) for slot in PLACES[item.group]])
        place.shows(item.slots[0])

    def form(group: str) -> QWidget:
        build = {"weapon": weapon_form, "shield": _shield_form, "armour": _armour_form}[group]
        return bind.on_demand(lambda: bind.get("group") == group, build)

    bind.watch(show)
    name = bind.line("name", msg("Item’s name"), msg("Item’s name"))
    details = column(
        row((name, 1), place, bind.remover(lambda: item_of(bind.get()).name)),
        *map(form, PLACES),
        bind.label(lambda: item_numbers(item_of(bind.get())), hint()),
        gap=4,
    )
    return card(row(column(sign, None), (details, 1), gap=10))
