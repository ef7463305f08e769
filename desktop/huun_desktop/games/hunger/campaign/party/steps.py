"""The steps that the party page offers."""

from functools import partial

from huun.core.i18n import msg
from huun.drawing.palette import DANGER
from huun.games.hunger.campaign.journal_words import told
from huun.games.hunger.campaign.standing import at_large, living
from huun.games.hunger.campaign.steps import time
from huun.games.hunger.campaign.steps.loot import LOOT
from huun.games.hunger.drawing.motifs import TONES
from huun_desktop.games.hunger.campaign.evening.parts import CHECKS
from huun_desktop.games.hunger.campaign.party.gains import AwardDialog, SacrificeDialog
from huun_desktop.games.hunger.campaign.party.rest import RestDialog
from huun_desktop.games.shared.campaign.party.steps import Step, at_once
from huun_desktop.games.shared.fight_campaign.group_check import GroupCheckDialog
from huun_desktop.games.shared.fight_campaign.loot import LootDialog

GROUP_CHECK = Step(
    title=msg("Group check"),
    tip=msg("One skill for everybody, with the exact odds."),
    picture="actions/die",
    tones=DANGER,
    wording=told,
    usual=at_large,
    begin=partial(GroupCheckDialog, CHECKS),
)
STEPS = (
    Step(
        title=msg("Award"),
        tip=msg("Skill points or glory, so much to each."),
        picture="signs/plume",
        tones=TONES["tepeu"],
        wording=told,
        usual=at_large,
        begin=AwardDialog,
    ),
    Step(
        title=msg("Share loot"),
        tip=msg("Each piece goes to whoever has had least, unless you choose another."),
        picture="gear/pack",
        tones=TONES["tepeu"],
        wording=told,
        usual=at_large,
        begin=partial(LootDialog, LOOT),
    ),
    Step(
        title=msg("Share a sacrifice"),
        tip=msg("The victims are divided evenly, and go into each hero’s ledger."),
        picture="signs/drop",
        tones=TONES["kukumatz"],
        wording=told,
        usual=at_large,
        begin=SacrificeDialog,
    ),
    Step(
        title=msg("End scene"),
        tip=msg("Ends bloodletting, painted tattoos, the scene’s effects and blade poisons."),
        picture="actions/tick",
        tones=TONES["hurakan"],
        wording=told,
        usual=living,
        begin=at_once(time.end_scene),
    ),
    Step(
        title=msg("Pass days"),
        tip=msg("Wounds heal, effects run out and brews spoil."),
        picture="signs/sun",
        tones=TONES["hurakan"],
        wording=told,
        usual=living,
        begin=RestDialog,
    ),
    Step(
        title=msg("Restock in a city"),
        tip=msg("All gear is whole again. No city arms a hero whose glory is negative."),
        picture="signs/temple",
        tones=TONES["hurakan"],
        wording=told,
        usual=at_large,
        begin=at_once(time.restock),
    ),
    GROUP_CHECK,
)
