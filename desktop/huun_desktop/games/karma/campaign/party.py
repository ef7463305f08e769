"""The party page of this game, the ways into a party, and the panel beside every page."""

from functools import partial
from operator import attrgetter

from huun.core.i18n import msg
from huun.games.karma.campaign.journal_words import told
from huun.games.karma.campaign.party import SCENES, at_large
from huun.games.karma.campaign.sheet_changes import sheets_of
from huun.games.karma.campaign.steps.group_check import CHECKED, group_check
from huun.games.karma.drawing import motifs
from huun.games.karma.encounter_kind import ENCOUNTER
from huun.games.karma.kinds import CHARACTER
from huun.games.karma.model.campaign import Campaign
from huun.games.karma.tables import ATTRIBUTES, SKILLS
from huun.games.shared.campaign.fights.standing import standing_words
from huun_desktop.games.karma.campaign.card import card_body, card_tones
from huun_desktop.games.karma.campaign.evening import CHECKS
from huun_desktop.games.karma.campaign.steps import GROUP_CHECK, STEPS
from huun_desktop.games.shared.campaign.panel import campaign_panel
from huun_desktop.games.shared.campaign.party.card import CardParts
from huun_desktop.games.shared.campaign.party.page import PartyParts, party_page
from huun_desktop.games.shared.campaign.players import commands
from huun_desktop.games.shared.campaign.players.from_library import lone_encounters
from huun_desktop.games.shared.campaign.players.party_roster import EXPORT_PARTY
from huun_desktop.games.shared.editor import Page
from huun_desktop.games.shared.fight_campaign.skills import Ranked, skills_table


def _ranked(campaign: Campaign) -> list[list[Ranked]]:
    """The attributes, the natural skills and the trained ones. The best is the highest on average."""
    columns, who = [list[Ranked]() for _ in range(3)], at_large(campaign)
    for key, name in CHECKED.items():
        attempts = sorted(group_check(campaign, who, key, 0).attempts, key=attrgetter("mean"), reverse=True)
        best, ratings = sum(a.mean == attempts[0].mean for a in attempts), [(a.title, a.figure()) for a in attempts]
        attribute = key if key in ATTRIBUTES else next(iter(SKILLS[key].attributes), "")
        ranked = Ranked(key, name, motifs.TONES.get(attribute, motifs.PLAIN), ratings, best)
        columns[0 if key in ATTRIBUTES else 1 + SKILLS[key].trained].append(ranked)
    return columns


_SHEETS, _ENCOUNTERS = sheets_of(CHARACTER), lone_encounters(ENCOUNTER, SCENES)
_WAYS_IN = commands.ways_in(_SHEETS, _ENCOUNTERS)
_PARTS = PartyParts(
    card=CardParts(
        kind=CHARACTER,
        tones=card_tones,
        subtitle=lambda hero: hero.player.strip() or hero.gloss.strip(),
        body=card_body,
        commands=commands.for_a_member(_SHEETS),
    ),
    steps=STEPS,
    adding=_WAYS_IN,
    beneath=partial(skills_table, CHECKS, GROUP_CHECK, _ranked),
    emblems=("karma/strength", motifs.EMBLEM, "karma/mind"),
    frieze=motifs.frieze,
)
PARTY_PAGE = Page(
    msg("Party"), partial(party_page, _PARTS), msg("Click a name to open the sheet. Each step is one Undo.")
)
PARTY_COMMANDS = (*_WAYS_IN, EXPORT_PARTY, *(step.command for step in STEPS))
INTAKE = commands.intake(_SHEETS, _ENCOUNTERS)
side_panel = partial(campaign_panel, told, motifs.frieze, partial(standing_words, SCENES, attrgetter("damage")))
