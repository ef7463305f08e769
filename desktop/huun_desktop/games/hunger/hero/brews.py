"""The brews that a hero has made, and what can be done with a dose."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun.drawing.palette import DANGER, GOOD
from huun.drawing.surface import Face
from huun.games.hunger.edits import sorcery
from huun.games.hunger.model.hero import Brew, Hero
from huun.games.hunger.tables import POISONS, POTIONS
from huun.games.hunger.text.conditions import PREPARATIONS, dose_name, dose_text, freshness
from huun_desktop.games.hunger.open_hero import HeroBinder, attempt
from huun_desktop.widgets.basics import Label, button, card, column, hint, labelled, row, show_if
from huun_desktop.widgets.fields import ChoiceField, named
from huun_desktop.widgets.language import say


def brew_row(bind: HeroBinder) -> QWidget:
    def use(name: Words, change: Callable[..., Hero], **arguments: int) -> None:
        attempt(bind.document, fresh, name, partial(change, index=bind.index, **arguments))

    fresh = Label("", Face.BOLD, 13)
    coat = ChoiceField(msg("Coat a weapon"))
    coat.chosen.connect(lambda gear: use(msg("Coat a weapon"), sorcery.coat, gear=gear))
    drink = button(msg("Drink"), lambda: use(msg("Drink"), sorcery.drink))
    give = button(msg("Give to another"), lambda: use(msg("Give to another"), sorcery.spend_dose))
    preparation = bind.choice("drunk", msg("Preparation"), list(PREPARATIONS.items()))

    def show() -> None:
        brew: Brew = bind.get()
        good, for_blade = sorcery.days_left(bind.data, brew) > 0, brew.potion in POISONS and not brew.drunk
        fresh.shows(freshness(bind.data, brew))
        fresh.tint(GOOD.dark if good else DANGER.dark)
        weapons = [(thing.index, thing.name) for thing in bind.view.load if thing.item.group == "weapon"]
        coat.offer(weapons)
        coat.shows(None)
        coat.setPlaceholderText(say(msg("Coat a weapon")))
        show_if(preparation, brew.potion in POISONS)
        show_if(coat, good and for_blade and weapons)
        show_if(drink, good and not for_blade and brew.potion in POTIONS)
        show_if(give, good)

    bind.watch(show)
    return card(
        column(
            row(
                bind.choice("potion", msg("Brew"), named(POTIONS)),
                preparation,
                labelled(msg("Doses"), bind.number("doses", msg("Doses"), 1, 99)),
                None,
                fresh,
                bind.remover(lambda: dose_name(bind.get())),
            ),
            row((bind.label(lambda: dose_text(bind.get()), hint()), 1), coat, drink, give),
            gap=5,
        )
    )
