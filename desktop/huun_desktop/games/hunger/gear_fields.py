"""Where a carried thing is and what it is coated with, for a hero's gear and a foe's."""

from huun.core.i18n import msg
from huun.games.hunger.edits.sorcery import set_coating
from huun.games.hunger.rules.carrying import Carried
from huun.games.hunger.tables import POISONS, SLOTS
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.widgets.fields import ChoiceField, named
from huun_desktop.widgets.theme import px


def carried(bind: HeroBinder) -> Carried:
    """The thing that this row of the gear is for."""
    return bind.view.load[bind.index]


def slot_field(bind: HeroBinder) -> ChoiceField:
    def move(key: str) -> None:
        bind.put("slot", msg("Move: {item}", item=carried(bind).name), key)

    return bind.tie(ChoiceField(msg("Place"), named(SLOTS)), lambda: carried(bind).slot, move)


def coating_field(bind: HeroBinder, width: int) -> ChoiceField:
    title = msg("Poison on the blade")
    coating = ChoiceField(title, [("", msg("no poison")), *named(POISONS)])
    coating.setFixedWidth(px(width))
    bind.tie(coating, lambda: carried(bind).gear.poison, lambda key: bind.edit(title, set_coating, bind.index, key))
    return bind.when(lambda: carried(bind).item.group == "weapon", coating)
