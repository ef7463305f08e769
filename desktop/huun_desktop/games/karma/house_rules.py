"""The pages on which a group's house rules are edited, in the dialog and in their own file."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.house_settings import changed_numbers, changed_settings
from huun.core.i18n import Words, msg, msg_in
from huun.games.karma.kinds import RULES
from huun.games.karma.model.character import Character
from huun.games.karma.model.house_rules import GroupRules, RulesView
from huun.games.karma.rules.view import CharacterView
from huun.games.karma.tables import SETTINGS, VALUES
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.shared.editor import Editor, Page
from huun_desktop.games.shared.house_rules import HouseRulesDialog, setting_card
from huun_desktop.games.shared.titled_panel import rules_panel
from huun_desktop.widgets.basics import grid, hint, page

RulesBinder = Binder[GroupRules, RulesView]
_MODULES = {value.module for value in VALUES.values()}
_OURS = msg("Each is a point that the book leaves open: “ours” fills a gap, and “our reading” picks a meaning.")


def _page(note: Words, wanted: Callable[[str], bool], bind: RulesBinder) -> QWidget:
    return page(hint(note), grid((setting_card(bind, setting) for key, setting in SETTINGS.items() if wanted(key)), 3))


RULES_PAGES: tuple[Page[GroupRules, RulesView], ...] = (
    Page(
        msg("Modular values"),
        partial(
            _page, msg("Switch off what your setting does not have, and it leaves the sheet."), _MODULES.__contains__
        ),
    ),
    Page(
        msg("Bases and prices"), partial(_page, _OURS, lambda key: key not in _MODULES and not key.startswith("die_"))
    ),
    Page(msg_in("karma", "Dice"), partial(_page, _OURS, lambda key: key.startswith("die_"))),
)


def _changes(before: CharacterView, after: CharacterView) -> Iterator[Words]:
    yield from changed_settings(SETTINGS, before.character.house_rules, after.character.house_rules)
    yield from changed_numbers(before.numbers, after.numbers)


def edit_house_rules(document: OpenDocument[Character, CharacterView], parent: QWidget) -> None:
    HouseRulesDialog(
        parent, document, RULES, RULES_PAGES, lambda data, rules: data.changed(house_rules=rules), _changes
    )


RULES_EDITOR = Editor(
    kind=RULES,
    pages=RULES_PAGES,
    panel=rules_panel,
)
