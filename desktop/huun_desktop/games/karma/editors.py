"""How the window edits the documents of Karma."""

from PySide6.QtWidgets import QWidget

from huun.core.text import figure, joined, msg, msg_in
from huun.games.karma import edits
from huun.games.karma.kinds import CHARACTER, RULES
from huun.games.karma.motifs import EMBLEM
from huun.games.karma.tables import ATTRIBUTES, GAME
from huun_desktop.games.editor import Command, Editor, Page
from huun_desktop.games.karma.controls import OpenCharacter
from huun_desktop.games.karma.gear_page import gear_page
from huun_desktop.games.karma.ledger_page import ledger_page
from huun_desktop.games.karma.panel import side_panel
from huun_desktop.games.karma.rolls import new_round
from huun_desktop.games.karma.rules_pages import RULES_PAGES, edit_house_rules
from huun_desktop.games.karma.sheet import sheet_page
from huun_desktop.games.karma.skills_page import skills_page
from huun_desktop.games.karma.story_page import story_page
from huun_desktop.games.karma.traits_page import traits_page
from huun_desktop.widgets.portrait_picker import choose_portrait
from huun_desktop.widgets.titled_panel import rules_panel


def _rest_an_hour(document: OpenCharacter, _parent: QWidget) -> None:
    if not document.data.has("fast_regeneration"):
        document.remarked.emit(msg("Only Fast regeneration heals within an hour."))
    document.edit(msg("Rest for an hour"), lambda data: edits.rest(data, 1))


CHARACTER_EDITOR = Editor(
    kind=CHARACTER,
    game=GAME,
    new_title=msg("New Karma character"),
    section=GAME,
    menu_title=msg_in("karma", "Character"),
    pages=(
        Page(msg("Sheet"), sheet_page),
        Page(msg_in("karma", "Traits"), traits_page),
        Page(msg("Skills"), skills_page),
        Page(msg("Gear"), gear_page),
        Page(GAME, ledger_page),
        Page(msg("Story"), story_page),
    ),
    panel=side_panel,
    commands=(
        Command(
            msg_in("karma", "Rest"),
            lambda document, _: document.edit(msg_in("karma", "Rest"), edits.rest),
            tip=msg("A day’s rest restores health by Regeneration, and energy by Recovery."),
            sign="tick",
        ),
        Command(msg("Rest for an hour"), _rest_an_hour),
        Command(msg_in("karma", "New round"), new_round),
        Command(msg("Roll the selected check"), lambda document, _: document.activated.emit(), "Ctrl+R"),
        Command(msg("Choose a portrait…"), choose_portrait),
        Command(msg("House rules…"), edit_house_rules),
    ),
    hint=msg("Click any number to see how it adds up. Double-click a rating to roll it."),
    status=lambda view: joined((view.ledger.left.title, figure(view.ledger.left.value)), ": "),
    emblem=lambda data: f"karma/{max(ATTRIBUTES, key=data.level)}",
    summary=lambda data: data.gloss,
    blurb=lambda data: data.story,
)

RULES_EDITOR = Editor(
    kind=RULES,
    game=GAME,
    new_title=msg("New Karma house rules"),
    section=msg("House rules"),
    pages=RULES_PAGES,
    panel=rules_panel,
    emblem=lambda _: EMBLEM,
    summary=lambda _: GAME,
)
