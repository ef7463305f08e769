"""The commands that act on an encounter's set-up."""

from functools import partial

from huun.games.hunger.text.house_rules import differences
from huun_desktop.games.hunger.encounter.kit import KIT
from huun_desktop.games.hunger.house_rules import RULES_EDITOR
from huun_desktop.games.shared.encounter import commands
from huun_desktop.games.shared.house_rules import HouseRulesDialog

pick = partial(commands.pick, KIT)
plan_wave = partial(commands.plan_wave, KIT)
add_all_heroes = partial(commands.add_all_heroes, KIT)
edit_house_rules = partial(HouseRulesDialog, RULES_EDITOR, differences)
