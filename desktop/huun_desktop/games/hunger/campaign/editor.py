"""How the window edits a campaign."""

from functools import partial

from huun.core.i18n import msg
from huun.games.hunger.campaign.journal_words import told
from huun.games.hunger.campaign_kind import CAMPAIGN
from huun_desktop.games.hunger.campaign.evening.page import EVENING, EVENING_COMMANDS
from huun_desktop.games.hunger.campaign.evening.running import run_next_scene
from huun_desktop.games.hunger.campaign.forecast import DESIGN_COMMAND, FORECAST, awaited
from huun_desktop.games.hunger.campaign.house_rules import HOUSE_RULES_PAGE
from huun_desktop.games.hunger.campaign.party.page import PARTY_COMMANDS, PARTY_PAGE, side_panel
from huun_desktop.games.hunger.campaign.players import INTAKE, WAYS_IN
from huun_desktop.games.shared.campaign.journal.page import JournalPage
from huun_desktop.games.shared.editor import Editor, Page

_JOURNAL = Page(
    msg("Journal"),
    partial(JournalPage, told),
    msg("It is saved with the campaign. Secret entries stay out of the recap."),
)

CAMPAIGN_EDITOR = Editor(
    kind=CAMPAIGN,
    menu_title=msg("Campaign"),
    pages=(PARTY_PAGE, EVENING, FORECAST, _JOURNAL, HOUSE_RULES_PAGE),
    commands=(*WAYS_IN, *PARTY_COMMANDS, *EVENING_COMMANDS, DESIGN_COMMAND),
    run=run_next_scene,
    awaited=awaited,
    intake=INTAKE,
    panel=side_panel,
    status=lambda view: CAMPAIGN.summary(view.campaign),
)
