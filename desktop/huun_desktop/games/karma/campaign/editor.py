"""How the window edits a campaign."""

from functools import partial

from huun.core.i18n import msg
from huun.games.karma.campaign.journal_words import told
from huun.games.karma.campaign.sheet_changes import differences
from huun.games.karma.campaign_kind import CAMPAIGN
from huun.games.karma.drawing import motifs
from huun.games.karma.forecast.design import DESIGNS
from huun.games.karma.forecast.evening import CHARTS, EVENINGS
from huun.games.karma.kinds import FOE
from huun_desktop.games.karma.campaign.evening import EVENING, EVENING_COMMANDS, FIGHT_PARTS
from huun_desktop.games.karma.campaign.party import INTAKE, PARTY_COMMANDS, PARTY_PAGE, side_panel
from huun_desktop.games.karma.house_rules import RULES_EDITOR
from huun_desktop.games.shared.campaign.house_rules_page import house_rules_page
from huun_desktop.games.shared.campaign.journal.page import journal_tab
from huun_desktop.games.shared.design_dialog import DESIGN
from huun_desktop.games.shared.editor import Command, Editor, Page
from huun_desktop.games.shared.fight_campaign.forecast import awaited, design_scene, forecast_tab
from huun_desktop.games.shared.fight_campaign.running import run_next_scene
from huun_desktop.games.shared.house_rules import HouseRulesDialog

_design = partial(design_scene, DESIGNS, FOE)
_rules_dialog = partial(HouseRulesDialog, RULES_EDITOR, differences, numbers=CAMPAIGN.ruled_numbers)
_HOUSE_RULES = Page(
    msg("House rules"),
    partial(house_rules_page, RULES_EDITOR, _rules_dialog),
    msg("These hold for every hero and scene, and for whoever joins later."),
)

CAMPAIGN_EDITOR = Editor(
    kind=CAMPAIGN,
    menu_title=msg("Campaign"),
    pages=(PARTY_PAGE, EVENING, forecast_tab(CHARTS, motifs.frieze, _design), journal_tab(told), _HOUSE_RULES),
    commands=(*PARTY_COMMANDS, *EVENING_COMMANDS, Command(DESIGN, _design)),
    run=partial(run_next_scene, FIGHT_PARTS),
    awaited=partial(awaited, EVENINGS),
    intake=INTAKE,
    panel=side_panel,
    status=lambda view: CAMPAIGN.summary(view.campaign),
)
