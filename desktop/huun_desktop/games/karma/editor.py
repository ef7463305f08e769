"""How the window edits the documents of Karma. A start loads only the page that it shows."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from huun.core.i18n import figure, joined, msg, msg_in
from huun.games.karma import GAME
from huun.games.karma.edits import character as edits
from huun.games.karma.kinds import CHARACTER
from huun.games.karma.model.character import Character
from huun.games.karma.rules.unfinished import missing
from huun.games.karma.rules.view import CharacterView
from huun_desktop.games.karma.controls import Bind, OpenCharacter
from huun_desktop.games.karma.rolls import new_round
from huun_desktop.games.karma.sheet_page import sheet_page
from huun_desktop.games.shared.editor import Command, Editor, Guided, Page
from huun_desktop.games.shared.portrait_picker import choose_face

if TYPE_CHECKING:
    from huun.games.shared.guide.steps import Guide


def _rest_an_hour(document: OpenCharacter, _parent: QWidget) -> None:
    if not document.data.has("fast_regeneration"):
        document.remarked.emit(msg("Only Fast regeneration heals within an hour."))
    document.edit(msg("Rest for an hour"), lambda data: edits.rest(data, 1))


def _traits_page(bind: Bind) -> QWidget:
    from huun_desktop.games.karma.traits_page import traits_page

    return traits_page(bind)


def _skills_page(bind: Bind) -> QWidget:
    from huun_desktop.games.karma.skills_page import skills_page

    return skills_page(bind)


def _gear_page(bind: Bind) -> QWidget:
    from huun_desktop.games.karma.gear_page import gear_page

    return gear_page(bind)


def _ledger_page(bind: Bind) -> QWidget:
    from huun_desktop.games.karma.ledger_page import ledger_page

    return ledger_page(bind)


def _story_page(bind: Bind) -> QWidget:
    from huun_desktop.games.karma.story_page import story_page

    return story_page(bind)


def _side_panel(bind: Bind) -> QWidget:
    from huun_desktop.games.karma.panel import side_panel

    return side_panel(bind)


def _edit_house_rules(document: OpenCharacter, parent: QWidget) -> None:
    from huun_desktop.games.karma.house_rules import edit_house_rules

    edit_house_rules(document, parent)


def _guide() -> "Guide[Character, CharacterView]":
    from huun.games.karma.guide.steps import GUIDE

    return GUIDE


CHARACTER_EDITOR = Editor(
    kind=CHARACTER,
    menu_title=msg_in("karma", "Character"),
    pages=(
        Page(msg("Sheet"), sheet_page),
        Page(msg_in("karma", "Traits"), _traits_page),
        Page(msg("Skills"), _skills_page),
        Page(msg("Gear"), _gear_page),
        Page(GAME, _ledger_page),
        Page(msg("Story"), _story_page),
    ),
    panel=_side_panel,
    guided=Guided(guide=_guide, missing=missing, pages={"traits": 1, "gear": 3}, random_title=msg("Random character")),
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
        Command(msg("Choose a portrait…"), choose_face),
        Command(msg("House rules…"), _edit_house_rules),
    ),
    hint=msg("Click any number to see how it adds up. Double-click a rating to roll it."),
    status=lambda view: joined((view.ledger.left.title, figure(view.ledger.left.value)), ": "),
)
