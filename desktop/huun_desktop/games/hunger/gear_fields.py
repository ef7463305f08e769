"""Where a carried thing is and what it is coated with, for a hero's gear and a foe's."""

from huun.core.i18n import msg
from huun.games.hunger.edits.sorcery import set_coating
from huun.games.hunger.tables import POISONS, SLOTS
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.widgets.basics import show_if
from huun_desktop.widgets.fields import ChoiceField, named
from huun_desktop.widgets.theme import px


def slot_field(bind: HeroBinder) -> ChoiceField:
    slot = ChoiceField(msg("Place"), named(SLOTS))
    slot.chosen.connect(lambda key: bind.put("slot", msg("Move: {item}", item=bind.view.load[bind.index].name), key))
    bind.watch(lambda: slot.shows(bind.view.load[bind.index].slot))
    return slot


def coating_field(bind: HeroBinder, width: int) -> ChoiceField:
    title = msg("Poison on the blade")
    coating = ChoiceField(title, [("", msg("no poison")), *named(POISONS)])
    coating.setFixedWidth(px(width))
    coating.chosen.connect(lambda key: bind.document.edit(title, lambda sheet: set_coating(sheet, bind.index, key)))

    def show() -> None:
        thing = bind.view.load[bind.index]
        coating.shows(thing.gear.poison)
        show_if(coating, thing.item.group == "weapon")

    bind.watch(show)
    return coating
