"""How the window edits the documents of Insatiable Hunger."""

from huun.core.text import Words, msg, msg_in
from huun.games.hunger.kinds import HERO
from huun.games.hunger.view import HeroView
from huun_desktop.games.editor import Command, Editor, Page
from huun_desktop.games.hunger import hero
from huun_desktop.games.hunger.blood_page import blood_page
from huun_desktop.games.hunger.condition_page import condition_page
from huun_desktop.games.hunger.gear_page import gear_page
from huun_desktop.games.hunger.panel import side_panel
from huun_desktop.games.hunger.rules_pages import edit_house_rules
from huun_desktop.games.hunger.sheet import sheet_page
from huun_desktop.games.hunger.sorcery_page import sorcery_page
from huun_desktop.games.hunger.story_page import story_page
from huun_desktop.widgets.portrait_picker import choose_portrait


def _status(view: HeroView) -> Words:
    return msg("Skill points {spent} / {allowed}", spent=view.points_spent.value, allowed=view.points_allowed)


HERO_EDITOR = Editor(
    kind=HERO,
    menu_title=msg("Hero"),
    pages=(
        Page(msg("Sheet"), sheet_page),
        Page(msg("Gear"), gear_page),
        Page(msg("Blood rites"), blood_page),
        Page(msg_in("page", "Sorcery"), sorcery_page),
        Page(msg("Condition"), condition_page),
        Page(msg("Story"), story_page),
    ),
    panel=side_panel,
    commands=(
        Command(
            msg("Fixed array"),
            hero.apply_array,
            tip=msg("Sets the book’s ranks +3, +2, +2, +2, +1, +1, +1, starting with the skills you have marked."),
            sign="array",
        ),
        Command(
            msg("Roll a hero"),
            hero.roll_hero,
            tip=msg("Replaces this hero with a random legal one."),
            sign="die",
        ),
        Command(msg("Suggest a man’s name"), lambda document, _: hero.suggest_name(document, "male")),
        Command(msg("Suggest a woman’s name"), lambda document, _: hero.suggest_name(document, "female")),
        Command(msg("Choose a portrait…"), choose_portrait),
        Command(msg("Roll the selected check"), lambda document, _: document.activated.emit(), "Ctrl+R"),
        Command(
            msg("End scene"),
            hero.end_scene,
            "Ctrl+Shift+E",
            msg("Ends bloodletting, painted tattoos, scene effects and blade poisons."),
            "tick",
        ),
        Command(msg("Restock in a city"), hero.restock),
        Command(msg("House rules…"), edit_house_rules),
    ),
    hint=msg("Click any number to see how it adds up. Double-click a rating to roll it."),
    status=_status,
)
