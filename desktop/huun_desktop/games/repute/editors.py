"""How the window edits the documents of Health and Reputation."""

from huun.core.text import msg, msg_n
from huun.games.repute.kinds import CHARACTER, DANGERS, RULES
from huun.games.repute.report import points_words
from huun.games.repute.tables import GAME
from huun_desktop.games.editor import Command, Editor, Page
from huun_desktop.games.repute.character import end_season
from huun_desktop.games.repute.dangers_page import dangers_page, dangers_panel
from huun_desktop.games.repute.panel import side_panel
from huun_desktop.games.repute.rules_page import RULES_PAGES, edit_house_rules
from huun_desktop.games.repute.sheet import sheet_page
from huun_desktop.games.repute.story_page import story_page
from huun_desktop.games.repute.walk import walk
from huun_desktop.widgets.portrait_picker import choose_portrait
from huun_desktop.widgets.titled_panel import rules_panel

CHARACTER_EDITOR = Editor(
    kind=CHARACTER,
    game=GAME,
    new_title=msg("New character"),
    section=GAME,
    menu_title=msg("Character"),
    pages=(Page(msg("Sheet"), sheet_page), Page(msg("Story"), story_page)),
    panel=side_panel,
    commands=(
        Command(msg("Harm to health…"), lambda document, parent: walk(document, parent, "health")),
        Command(msg("Harm to reputation…"), lambda document, parent: walk(document, parent, "reputation")),
        Command(msg("Try your luck"), lambda document, _: document.activated.emit(), "Ctrl+R"),
        Command(
            msg("End the season"),
            end_season,
            tip=msg("After it, doctors can treat a lingering illness."),
            sign="tick",
        ),
        Command(msg("Choose a portrait…"), choose_portrait),
        Command(msg("House rules…"), edit_house_rules),
    ),
    hint=msg("Click a point of a track to take harm or recover. Double-click a stat to roll it."),
    status=lambda view: points_words(view.character),
    emblem=lambda _: "repute",
    summary=points_words,
    blurb=lambda data: data.story,
)
DANGERS_EDITOR = Editor(
    kind=DANGERS,
    game=GAME,
    new_title=msg("New list of dangers"),
    section=GAME,
    pages=(Page(msg("Dangers"), dangers_page),),
    panel=dangers_panel,
    emblem=lambda _: "repute-dangers",
    summary=lambda data: msg_n("{n} danger", "{n} dangers", len(data.dangers)),
    blurb=lambda data: data.notes,
)
RULES_EDITOR = Editor(
    kind=RULES,
    game=GAME,
    new_title=msg("New house rules"),
    section=msg("House rules"),
    pages=RULES_PAGES,
    panel=rules_panel,
    emblem=lambda _: "repute",
    summary=lambda _: GAME,
)
