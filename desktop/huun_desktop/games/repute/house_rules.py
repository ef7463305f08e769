"""The page on which a group's house rules are edited, in the dialog and in their own file."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.games.repute.kinds import RULES
from huun.games.repute.model import Agreement, GroupRules
from huun.games.repute.rules import luck
from huun.games.repute.rules.house_rules import differences
from huun.games.repute.tables import SETTINGS
from huun.games.shared.house_rules import RulesView
from huun_desktop.documents.binding import Binder
from huun_desktop.games.repute.panel import odds_bar
from huun_desktop.games.shared.editor import Page
from huun_desktop.games.shared.house_rules import HouseRulesDialog, rules_editor, setting_cards
from huun_desktop.widgets.basics import frame, heading, page, row

RulesBinder = Binder[GroupRules, RulesView[GroupRules]]
_AGREEMENTS = ("house_rules", "agreements")


def _agreement(bind: RulesBinder) -> QWidget:
    name = msg("Agreement")
    return frame(row((bind.line("text", name, name), 1), bind.remover(lambda: name), gap=3))


def _settings_page(bind: RulesBinder) -> QWidget:
    bar = odds_bar(bind, lambda: bind.data.house_rules, lambda: luck.odds(bind.data.house_rules, 0))
    return page(
        heading(msg("Luck roll")),
        setting_cards(bind, SETTINGS.values()),
        heading(msg("Chances"), msg("of the bare dice")),
        bar,
        heading(msg("Agreements"), msg("printed with the sheet; they change no number")),
        bind.rows(_AGREEMENTS, _agreement),
        row(bind.adder(_AGREEMENTS, msg("Add an agreement"), Agreement), None),
    )


RULES_EDITOR = rules_editor(RULES, Page(msg("Settings"), _settings_page))
edit_house_rules = partial(HouseRulesDialog, RULES_EDITOR, differences)
