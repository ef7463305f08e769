"""An evening's forecast in words, and what it assumes."""

from huun.core.i18n import Words, msg
from huun.games.hunger.campaign.scene_encounter import SCENES
from huun.games.hunger.combat.powers import played
from huun.games.hunger.encounter.start import line_up
from huun.games.hunger.forecast import wording
from huun.games.hunger.forecast.evening.requests import ask
from huun.games.hunger.model.campaign import Campaign
from huun.games.shared.campaign.evenings import to_play
from huun.games.shared.campaign.fights import forecast_words

BETWEEN_FIGHTS = (
    msg("Wounds, lost limbs, wear and spent poison carry on."),
    msg("After a fight the wounded get first aid. The dying sit out until they mend."),
    msg("Only days of rest heal. The party’s best healer rolls for each rest."),
    *forecast_words.ALWAYS_ASSUMED,
)


def omissions(campaign: Campaign, evening: int) -> list[Words]:
    encounters = filter(None, (SCENES.fight_to_come(campaign, place) for place in to_play(campaign, evening)))
    return list(wording.omissions(*(encounter.fight or line_up(encounter) for encounter in encounters)))


def starting_point(campaign: Campaign, evening: int) -> list[Words]:
    gifts = msg("The heroes call on their gifts in every fight.") if any(map(played, SCENES.at_large(campaign))) else ""
    return forecast_words.starting_point(SCENES, campaign, evening, gifts)


EVENINGS = forecast_words.Evenings(SCENES, ask, starting_point, BETWEEN_FIGHTS, omissions)
