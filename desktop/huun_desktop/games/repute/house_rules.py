"""The page on which a group's house rules are edited, in the dialog and in their own file."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun.games.repute.kinds import RULES
from huun.games.repute.model import Agreement, GroupRules
from huun.games.repute.rules import luck
from huun.games.repute.rules.house_rules import RulesView, differences
from huun.games.repute.rules.view import CharacterView
from huun.games.repute.tables import SETTINGS
from huun_desktop.documents.binding import Binder
from huun_desktop.games.repute.open_character import OpenCharacter
from huun_desktop.games.repute.panel import odds_bar
from huun_desktop.games.shared.editor import Editor, Page
from huun_desktop.games.shared.house_rules import HouseRulesDialog, setting_card
from huun_desktop.games.shared.titled_panel import rules_panel
from huun_desktop.widgets.basics import button, frame, grid, heading, page, row

RulesBinder = Binder[GroupRules, RulesView]
_AGREEMENTS = ("house_rules", "agreements")


def _agreement(bind: RulesBinder) -> QWidget:
    name = msg("Agreement")
    return frame(row((bind.line("text", name, name), 1), bind.remover(lambda: name), gap=3))


def _settings_page(bind: RulesBinder) -> QWidget:
    bar, show = odds_bar(lambda: (bind.view.rules, tuple(map(float, luck.odds(bind.view.rules, 0)))))
    bind.watch(show)
    add = msg("Add an agreement")
    return page(
        heading(msg("Luck roll")),
        grid((setting_card(bind, setting) for setting in SETTINGS.values()), 3),
        heading(msg("Chances"), msg("of the bare dice")),
        bar,
        heading(msg("Agreements"), msg("printed with the sheet; they change no number")),
        bind.rows(_AGREEMENTS, _agreement),
        row(button(add, lambda: bind.append(_AGREEMENTS, add, Agreement()), "add"), None),
    )


RULES_PAGES = (Page(msg("Settings"), _settings_page),)


def _changes(before: CharacterView, after: CharacterView) -> Iterator[Words]:
    return differences(before.character.house_rules, after.character.house_rules)


def edit_house_rules(document: OpenCharacter, parent: QWidget) -> None:
    HouseRulesDialog(
        parent, document, RULES, RULES_PAGES, lambda data, rules: data.changed(house_rules=rules), _changes
    )


RULES_EDITOR = Editor(
    kind=RULES,
    pages=RULES_PAGES,
    panel=rules_panel,
)
