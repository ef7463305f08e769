"""How the window edits a campaign."""

from functools import partial

from huun.core.i18n import msg
from huun.games.repute.campaign.journal_words import told
from huun.games.repute.campaign.model import Campaign
from huun.games.repute.campaign.party import standing_words
from huun.games.repute.campaign.view import CampaignView
from huun.games.repute.campaign_kind import CAMPAIGN
from huun.games.repute.drawing import motifs
from huun.games.repute.text.house_rules import differences
from huun_desktop.games.repute.campaign.evening import EVENING, EVENING_COMMANDS
from huun_desktop.games.repute.campaign.forecast import FORECAST
from huun_desktop.games.repute.campaign.party import INTAKE, PARTY_COMMANDS, PARTY_PAGE
from huun_desktop.games.repute.house_rules import RULES_EDITOR
from huun_desktop.games.shared.campaign.house_rules_page import house_rules_page
from huun_desktop.games.shared.campaign.journal.page import journal_tab
from huun_desktop.games.shared.campaign.panel import campaign_panel
from huun_desktop.games.shared.editor import Editor, Page
from huun_desktop.games.shared.house_rules import HouseRulesDialog

_HOUSE_RULES: Page[Campaign, CampaignView] = Page(
    msg("House rules"),
    partial(house_rules_page, RULES_EDITOR, partial(HouseRulesDialog, RULES_EDITOR, differences)),
    msg("These hold for every hero and scene, and for whoever joins later."),
)

CAMPAIGN_EDITOR = Editor(
    kind=CAMPAIGN,
    menu_title=msg("Campaign"),
    pages=(PARTY_PAGE, EVENING, FORECAST, journal_tab(told), _HOUSE_RULES),
    commands=(*PARTY_COMMANDS, *EVENING_COMMANDS),
    intake=INTAKE,
    panel=partial(campaign_panel, told, motifs.frieze, standing_words),
    status=lambda view: CAMPAIGN.summary(view.campaign),
)
