"""An open hero, and the commands that act on the whole of one."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.games.hunger.edits import healing
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.view import HeroView
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.shared.scaled_sheet import SheetPart
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.language import translator

OpenHero = OpenDocument[Hero, HeroView]
HeroBinder = Binder[Hero, HeroView]
HeroPart = SheetPart[Hero, HeroView]


def apply_array(document: OpenHero, _parent: QWidget) -> None:
    from huun.games.hunger.edits.random_hero import apply_fixed_array

    document.edit(msg("Fixed array"), apply_fixed_array)


def attempt(document: OpenHero, parent: QWidget, name: Words, change: Callable[[Hero], Hero]) -> bool:
    """An edit that the rules may turn down, in which case the player is told why."""
    try:
        after = change(document.data)
    except HuunError as error:
        dialogs.tell(parent, error.words)
        return False
    document.edit(name, lambda _: after)
    return True


def end_scene(document: OpenHero, _parent: QWidget) -> None:
    from huun.games.hunger.rules.checks import Situation

    document.session.forget(Situation)
    document.edit(msg("End scene"), healing.end_scene)
    document.remarked.emit(msg("The scene is over, with its bloodletting, painted tattoos, effects and blade poisons."))


def restock(document: OpenHero, parent: QWidget) -> None:
    if attempt(document, parent, msg("Restock in a city"), healing.restock):
        document.remarked.emit(msg("All gear is whole. Take anything else from the catalogue."))


def suggest_name(document: OpenHero, sex: str | None = None) -> None:
    from huun.games.hunger.edits import random_hero
    from huun_desktop.games.shared.rolling import DICE

    name = random_hero.suggest_name(DICE, translator(), sex, other_than=document.data.name)
    document.edit(msg("Suggest a name"), lambda hero: hero.changed(name=name))
