"""An open hero, and the commands that act on the whole of one."""

from pathlib import Path
from random import Random

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QWidget

from huun.core import portrait
from huun.core.errors import HuunError
from huun.core.text import msg
from huun.games.hunger import generate
from huun.games.hunger.model import Hero
from huun.games.hunger.view import HeroView
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.binding import Binder
from huun_desktop.widgets.document import OpenDocument
from huun_desktop.widgets.language import translator

OpenHero = OpenDocument[Hero, HeroView]
HeroBinder = Binder[Hero, HeroView]

DICE = Random()


def apply_array(document: OpenHero, _parent: QWidget) -> None:
    document.edit(msg("Fixed array"), generate.apply_fixed_array)


def roll_hero(document: OpenHero, _parent: QWidget) -> None:
    document.edit(msg("Roll a hero"), lambda hero: generate.roll_hero(hero, DICE, translator()))


def suggest_name(document: OpenHero, sex: str | None = None) -> None:
    name = generate.suggest_name(DICE, translator(), sex, other_than=document.data.name)
    document.edit(msg("Suggest a name"), lambda hero: hero.changed(name=name))


def choose_portrait(document: OpenHero, parent: QWidget) -> None:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))
    path = dialogs.pick_file(parent, msg("Choose a portrait"), folder, msg("Pictures"), portrait.SUFFIXES)
    if path is None:
        return
    try:
        stored = portrait.import_portrait(path)
    except HuunError as error:
        dialogs.tell(parent, error.words)
    else:
        document.edit(msg("Portrait"), lambda hero: hero.changed(portrait=stored))
