"""How the window edits the documents of Insatiable Hunger."""

from huun.core.lazy import late
from huun.core.text import Words, joined, msg, msg_in
from huun.games.hunger.kinds import HERO
from huun.games.hunger.patronage import best_god
from huun.games.hunger.ratings import wounds_words
from huun.games.hunger.view import HeroView
from huun_desktop.games.editor import Command, Editor, Page
from huun_desktop.games.hunger import hero
from huun_desktop.games.hunger.sheet import sheet_page
from huun_desktop.widgets.portrait_picker import choose_portrait


def _status(view: HeroView) -> Words:
    return msg("Skill points {spent} / {allowed}", spent=view.points_spent.value, allowed=view.points_allowed)


HERO_EDITOR = Editor(
    kind=HERO,
    game=msg("Insatiable Hunger"),
    new_title=msg("New hero"),
    section=msg("Heroes"),
    menu_title=msg("Hero"),
    pages=(
        Page(msg("Sheet"), sheet_page),
        Page(msg("Gear"), late("huun_desktop.games.hunger.gear_page:gear_page")),
        Page(msg("Blood rites"), late("huun_desktop.games.hunger.blood_page:blood_page")),
        Page(msg_in("page", "Sorcery"), late("huun_desktop.games.hunger.sorcery_page:sorcery_page")),
        Page(msg("Condition"), late("huun_desktop.games.hunger.condition_page:condition_page")),
        Page(msg("Story"), late("huun_desktop.games.hunger.story_page:story_page")),
    ),
    panel=late("huun_desktop.games.hunger.panel:side_panel"),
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
        Command(msg("House rules…"), late("huun_desktop.games.hunger.rules_pages:edit_house_rules")),
    ),
    hint=msg("Click any number to see how it adds up. Double-click a rating to roll it."),
    status=_status,
    emblem=best_god,
    summary=lambda data: joined((data.city, wounds_words(data.wounds) if data.wounds else ""), " · "),
    blurb=lambda data: data.story,
)
