"""How the window edits the documents of Health and Reputation. A start loads only the page that it shows."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.games.repute.kinds import CHARACTER
from huun.games.repute.model import Character
from huun.games.repute.rules.unfinished import missing
from huun.games.repute.rules.view import CharacterView
from huun.games.repute.text.report import points_words
from huun_desktop.games.repute.harm_dialog import ask_for_conditions
from huun_desktop.games.repute.open_character import CharacterBinder, OpenCharacter, end_season
from huun_desktop.games.repute.sheet_page import sheet_page
from huun_desktop.games.shared.editor import Command, Editor, Guided, Page
from huun_desktop.games.shared.portrait_picker import choose_face

if TYPE_CHECKING:
    from huun.games.shared.guide.steps import Guide


def _story_page(bind: CharacterBinder) -> QWidget:
    from huun_desktop.games.repute.story_page import story_page

    return story_page(bind)


def _side_panel(bind: CharacterBinder) -> QWidget:
    from huun_desktop.games.repute.panel import side_panel

    return side_panel(bind)


def _edit_house_rules(document: OpenCharacter, parent: QWidget) -> None:
    from huun_desktop.games.repute.house_rules import edit_house_rules

    edit_house_rules(document, parent)


def _guide() -> "Guide[Character, CharacterView]":
    from huun.games.repute.guide.steps import GUIDE

    return GUIDE


CHARACTER_EDITOR = Editor(
    kind=CHARACTER,
    menu_title=msg("Character"),
    pages=(Page(msg("Sheet"), sheet_page), Page(msg("Story"), _story_page)),
    panel=_side_panel,
    guided=Guided(guide=_guide, missing=missing, pages={"story": 1}, random_title=msg("Random character")),
    commands=(
        Command(msg("Harm to health…"), lambda document, parent: ask_for_conditions(document, parent, "health")),
        Command(
            msg("Harm to reputation…"), lambda document, parent: ask_for_conditions(document, parent, "reputation")
        ),
        Command(msg("Try your luck"), lambda document, _: document.activated.emit(), "Ctrl+R"),
        Command(
            msg("End the season"),
            end_season,
            tip=msg("After it, doctors can treat a lingering illness."),
            sign="tick",
        ),
        Command(msg("Choose a portrait…"), choose_face),
        Command(msg("House rules…"), _edit_house_rules),
    ),
    hint=msg("Click a point of a track to take harm or recover. Double-click a stat to roll it."),
    status=lambda view: points_words(view.character),
)
