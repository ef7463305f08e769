"""How the window edits the documents of Insatiable Hunger. A start loads only the page that it shows."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg, msg_in
from huun.games.hunger.kinds import HERO
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.unfinished import missing
from huun.games.hunger.rules.view import HeroView
from huun_desktop.games.hunger import open_hero
from huun_desktop.games.hunger.hero.sheet.page import sheet_page
from huun_desktop.games.hunger.open_hero import HeroBinder, OpenHero
from huun_desktop.games.shared.editor import Command, Editor, Guided, Page
from huun_desktop.games.shared.portrait_picker import choose_face

if TYPE_CHECKING:
    from huun.games.shared.guide.steps import Guide


def _status(view: HeroView) -> Words:
    return msg("Skill points {spent} / {allowed}", spent=view.points_spent.value, allowed=view.points_allowed)


def _gear_page(bind: HeroBinder) -> QWidget:
    from huun_desktop.games.hunger.hero.gear_page import gear_page

    return gear_page(bind)


def _blood_page(bind: HeroBinder) -> QWidget:
    from huun_desktop.games.hunger.hero.blood_page import blood_page

    return blood_page(bind)


def _sorcery_page(bind: HeroBinder) -> QWidget:
    from huun_desktop.games.hunger.hero.sorcery_page import sorcery_page

    return sorcery_page(bind)


def _condition_page(bind: HeroBinder) -> QWidget:
    from huun_desktop.games.hunger.hero.condition_page import condition_page

    return condition_page(bind)


def _story_page(bind: HeroBinder) -> QWidget:
    from huun_desktop.games.hunger.hero.story_page import story_page

    return story_page(bind)


def _side_panel(bind: HeroBinder) -> QWidget:
    from huun_desktop.games.hunger.panel.side_panel import side_panel

    return side_panel(bind)


def _edit_house_rules(document: OpenHero, parent: QWidget) -> None:
    from huun_desktop.games.hunger.house_rules import edit_house_rules

    edit_house_rules(document, parent)


def _guide() -> "Guide[Hero, HeroView]":
    from huun.games.hunger.guide.steps import GUIDE

    return GUIDE


HERO_EDITOR = Editor(
    kind=HERO,
    menu_title=msg("Hero"),
    pages=(
        Page(msg("Sheet"), sheet_page),
        Page(msg("Gear"), _gear_page),
        Page(msg("Blood rites"), _blood_page),
        Page(msg_in("page", "Sorcery"), _sorcery_page),
        Page(msg("Condition"), _condition_page),
        Page(msg("Story"), _story_page),
    ),
    panel=_side_panel,
    guided=Guided(guide=_guide, missing=missing, pages={"gear": 1}, random_title=msg("Random hero")),
    commands=(
        Command(
            msg("Fixed array"),
            open_hero.apply_array,
            tip=msg("Sets the book’s ranks +3, +2, +2, +2, +1, +1, +1, starting with the skills you have marked."),
        ),
        Command(msg("Suggest a man’s name"), lambda document, _: open_hero.suggest_name(document, "male")),
        Command(msg("Suggest a woman’s name"), lambda document, _: open_hero.suggest_name(document, "female")),
        Command(msg("Choose a portrait…"), choose_face),
        Command(msg("Roll the selected check"), lambda document, _: document.activated.emit(), "Ctrl+R"),
        Command(
            msg("End scene"),
            open_hero.end_scene,
            "Ctrl+Shift+E",
            msg("Ends bloodletting, painted tattoos, scene effects and blade poisons."),
            "tick",
        ),
        Command(msg("Restock in a city"), open_hero.restock),
        Command(msg("House rules…"), _edit_house_rules),
    ),
    hint=msg("Click any number to see how it adds up. Double-click a rating to roll it."),
    status=_status,
)
