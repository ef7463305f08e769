"""The campaign's house rules, which hold for the whole party and every scene."""

from functools import partial

from huun.core.i18n import msg
from huun.games.hunger.campaign_kind import CAMPAIGN
from huun.games.hunger.text.house_rules import differences
from huun_desktop.games.hunger.house_rules import RULES_EDITOR
from huun_desktop.games.shared.campaign.house_rules_page import house_rules_page
from huun_desktop.games.shared.editor import Page
from huun_desktop.games.shared.house_rules import HouseRulesDialog

_dialog = partial(HouseRulesDialog, RULES_EDITOR, differences, numbers=CAMPAIGN.ruled_numbers)
HOUSE_RULES_PAGE = Page(
    msg("House rules"),
    partial(house_rules_page, RULES_EDITOR, _dialog),
    msg("These hold for every hero and scene, and for whoever joins later."),
)
