"""The party page of this game, and the panel beside every page."""

from functools import partial

from huun.core.i18n import msg
from huun.games.hunger.campaign.journal_words import told
from huun.games.hunger.campaign.scene_encounter import SCENES
from huun.games.hunger.drawing import motifs
from huun.games.hunger.kinds import HERO
from huun.games.hunger.tables import GODS
from huun.games.shared.campaign.fights.standing import standing_words
from huun_desktop.games.hunger.campaign.evening.parts import CHECKS
from huun_desktop.games.hunger.campaign.party.card import card_body, card_tones
from huun_desktop.games.hunger.campaign.party.skills import ranked
from huun_desktop.games.hunger.campaign.party.steps import GROUP_CHECK, STEPS
from huun_desktop.games.hunger.campaign.players import FOR_A_MEMBER, WAYS_IN
from huun_desktop.games.shared.campaign.panel import campaign_panel
from huun_desktop.games.shared.campaign.party.card import CardParts
from huun_desktop.games.shared.campaign.party.page import PartyParts, party_page
from huun_desktop.games.shared.editor import Page
from huun_desktop.games.shared.fight_campaign.skills import skills_table

_PARTS = PartyParts(
    card=CardParts(
        kind=HERO,
        tones=card_tones,
        subtitle=lambda hero: hero.player.strip() or hero.city.strip(),
        body=card_body,
        commands=FOR_A_MEMBER,
    ),
    steps=STEPS,
    adding=WAYS_IN,
    beneath=partial(skills_table, CHECKS, GROUP_CHECK, ranked),
    emblems=tuple(GODS),
    frieze=motifs.frieze,
)
PARTY_PAGE = Page(
    msg("Party"), partial(party_page, _PARTS), msg("Click a name to open the sheet. Each step is one Undo.")
)
PARTY_COMMANDS = tuple(step.command for step in STEPS)
side_panel = partial(campaign_panel, told, motifs.frieze, partial(standing_words, SCENES, lambda hero: hero.wounds))
