"""How the window edits a campaign."""

from functools import partial

from huun.core.i18n import msg
from huun.games.hunger.campaign.journal_words import told
from huun.games.hunger.campaign_kind import CAMPAIGN
from huun.games.hunger.drawing import motifs
from huun.games.hunger.forecast.design import DESIGNS
from huun.games.hunger.forecast.evening.chart import CHARTS
from huun.games.hunger.kinds import FOE
from huun_desktop.games.hunger.campaign.evening.page import EVENING, EVENING_COMMANDS
from huun_desktop.games.hunger.campaign.evening.parts import FIGHT_PARTS
from huun_desktop.games.hunger.campaign.house_rules import HOUSE_RULES_PAGE
from huun_desktop.games.hunger.campaign.party.page import PARTY_COMMANDS, PARTY_PAGE, side_panel
from huun_desktop.games.hunger.campaign.players import INTAKE, WAYS_IN
from huun_desktop.games.shared.campaign.journal.page import journal_tab
from huun_desktop.games.shared.design_dialog import DESIGN
from huun_desktop.games.shared.editor import Command, Editor
from huun_desktop.games.shared.fight_campaign.forecast import awaited, design_scene, forecast_tab
from huun_desktop.games.shared.fight_campaign.running import run_next_scene

_design = partial(design_scene, DESIGNS, FOE)

CAMPAIGN_EDITOR = Editor(
    kind=CAMPAIGN,
    menu_title=msg("Campaign"),
    pages=(PARTY_PAGE, EVENING, forecast_tab(CHARTS, motifs.frieze, _design), journal_tab(told), HOUSE_RULES_PAGE),
    commands=(*WAYS_IN, *PARTY_COMMANDS, *EVENING_COMMANDS, Command(DESIGN, _design)),
    run=partial(run_next_scene, FIGHT_PARTS),
    awaited=partial(awaited, CHARTS.evenings),
    intake=INTAKE,
    panel=side_panel,
    status=lambda view: CAMPAIGN.summary(view.campaign),
)
