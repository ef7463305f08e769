"""How the window edits the documents of Karma."""

from PySide6.QtWidgets import QWidget

from huun.core.lazy import late
from huun.core.text import figure, joined, msg, msg_in
from huun.games.karma import edits
from huun.games.karma.kinds import CHARACTER
from huun.games.karma.tables import ATTRIBUTES, GAME
from huun_desktop.games.editor import Command, Editor, Page
from huun_desktop.games.karma.controls import OpenCharacter
from huun_desktop.games.karma.sheet import sheet_page
from huun_desktop.widgets.portrait_picker import choose_portrait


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
        Page(msg_in("karma", "Traits"), late("huun_desktop.games.karma.traits_page:traits_page")),
        Page(msg("Skills"), late("huun_desktop.games.karma.skills_page:skills_page")),
        Page(msg("Gear"), late("huun_desktop.games.karma.gear_page:gear_page")),
        Page(GAME, late("huun_desktop.games.karma.ledger_page:ledger_page")),
        Page(msg("Story"), late("huun_desktop.games.karma.story_page:story_page")),
    ),
    panel=late("huun_desktop.games.karma.panel:side_panel"),
    commands=(
        Command(
            msg_in("karma", "Rest"),
            lambda document, _: document.edit(msg_in("karma", "Rest"), edits.rest),
            tip=msg("A day’s rest restores health by Regeneration, and energy by Recovery."),
            sign="tick",
        ),
        Command(msg("Rest for an hour"), _rest_an_hour),
        Command(msg_in("karma", "New round"), late("huun_desktop.games.karma.rolls:new_round")),
        Command(msg("Roll the selected check"), lambda document, _: document.activated.emit(), "Ctrl+R"),
        Command(msg("Choose a portrait…"), choose_portrait),
        Command(msg("House rules…"), late("huun_desktop.games.karma.rules_pages:edit_house_rules")),
    ),
    hint=msg("Click any number to see how it adds up. Double-click a rating to roll it."),
    status=lambda view: joined((view.ledger.left.title, figure(view.ledger.left.value)), ": "),
    emblem=lambda data: f"karma/{max(ATTRIBUTES, key=data.level)}",
    summary=lambda data: data.gloss,
    blurb=lambda data: data.story,
)
