"""The pages on which a group's house rules are edited, in the dialog and in their own file."""

from functools import partial

from huun.core.house_settings import changed_settings
from huun.core.i18n import msg, msg_in
from huun.games.karma.kinds import RULES
from huun.games.karma.tables import SETTINGS, VALUES
from huun_desktop.games.shared.house_rules import HouseRulesDialog, rules_editor, settings_page

_MODULES = [each for key, each in SETTINGS.items() if any(value.module == key for value in VALUES.values())]
_DICE = [each for key, each in SETTINGS.items() if key.startswith("die_")]
_BATTLE = [each for each in SETTINGS.values() if each.earlier is not None and each not in _DICE]
_BASES = [each for each in SETTINGS.values() if each not in _MODULES + _DICE + _BATTLE]

RULES_EDITOR = rules_editor(
    RULES,
    settings_page(
        msg("Modular values"), _MODULES, msg("Switch off what your setting does not have, and it leaves the sheet.")
    ),
    settings_page(msg("Bases and prices"), _BASES),
    settings_page(msg_in("karma", "Dice"), _DICE),
    settings_page(msg_in("karma", "In battle"), _BATTLE),
)
edit_house_rules = partial(
    HouseRulesDialog, RULES_EDITOR, partial(changed_settings, SETTINGS), numbers=lambda view: view.numbers
)
