"""How the window edits a campaign."""

from huun.core.i18n import msg
from huun.games.hunger.campaign.journal_words import told
from huun.games.hunger.campaign_kind import CAMPAIGN
from huun_desktop.games.hunger.campaign.evening.page import EVENING, EVENING_COMMANDS
from huun_desktop.games.hunger.campaign.evening.running import run_next_scene
from huun_desktop.games.hunger.campaign.forecast import DESIGN_COMMAND, FORECAST, awaited
from huun_desktop.games.hunger.campaign.house_rules import HOUSE_RULES_PAGE
from huun_desktop.games.hunger.campaign.party.page import PARTY_COMMANDS, PARTY_PAGE, side_panel
from huun_desktop.games.hunger.campaign.players import INTAKE, WAYS_IN
from huun_desktop.games.shared.campaign.journal.page import journal_tab
from huun_desktop.games.shared.editor import Editor

CAMPAIGN_EDITOR = Editor(
    kind=CAMPAIGN,
    menu_title=msg("Campaign"),
    pages=(PARTY_PAGE, EVENING, FORECAST, journal_tab(told), HOUSE_RULES_PAGE),
    commands=(*WAYS_IN, *PARTY_COMMANDS, *EVENING_COMMANDS, DESIGN_COMMAND),
    run=run_next_scene,
    awaited=awaited,
    intake=INTAKE,
    panel=side_panel,
    status=lambda view: CAMPAIGN.summary(view.campaign),
)
