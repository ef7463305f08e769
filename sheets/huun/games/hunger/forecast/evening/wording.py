"""An evening's forecast in words, and what it assumes."""

from huun.core.i18n import Words, joined, msg
from huun.games.hunger.combat.powers import played
from huun.games.hunger.encounter.start import line_up
from huun.games.hunger.forecast import wording
from huun.games.hunger.forecast.evening.requests import at_large, fight_to_come
from huun.games.hunger.forecast.evening.result import EveningForecast
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.tables import DEAD
from huun.games.shared.campaign.evenings import to_play
from huun.games.shared.forecast import result_words

HEADLINES = (msg("Every fight won"), msg("A fight lost"), *result_words.HEADLINES[2:])
NO_PARTY = msg("The party has nobody who is alive and free.")
BETWEEN_FIGHTS = (
    msg("Wounds, lost limbs, wear and spent poison carry on."),
    msg("After a fight the wounded get first aid. The dying sit out until they mend."),
    msg("Only days of rest heal. The party’s best healer rolls for each rest."),
    msg("The evening ends at the first fight that is not won."),
    msg("Allies are fresh in each scene, and their deaths do not count."),
    msg("Checks and rewards change nothing."),
)


def basis_words(found: EveningForecast) -> Words:
    return msg("Evenings played: {n}. Seed: {seed}. Margins are at 95%.", n=found.total.fights, seed=found.total.seed)


def chance_lines(found: EveningForecast) -> list[Words]:
    return result_words.chance_lines(found.total, HEADLINES)


def starting_point(campaign: Campaign, evening: int) -> list[Words]:
    """Sentences on what has really happened, and on who takes no part."""
    told: list[Words] = []
    places = to_play(campaign, evening)
    if any(map(played, at_large(campaign))):
        told.append(msg("The heroes call on their gifts in every fight."))
    if done := len(campaign.evenings[evening].scenes) - len(places):
        told.append(msg("Scenes already played: {n}.", n=done))
    if any(to_play(campaign, earlier) for earlier in range(evening)):
        told.append(msg("What is left of earlier evenings is not played."))
    fights = [(campaign.at(place.path), fight_to_come(campaign, place)) for place in places]
    for index, (scene, encounter) in enumerate((scene, each) for scene, each in fights if each):
        if encounter.fight and index:
            told.append(msg("“{scene}” is played from its set-up, since a fight comes before it.", scene=scene.title))
        elif encounter.fight:
            told.append(msg("“{scene}” goes on from round {n}.", scene=scene.title, n=encounter.fight.round))
        if away := joined(hero.title for hero in campaign.party if hero.id in scene.absent):
            told.append(msg("Not in “{scene}”: {names}.", scene=scene.title, names=away))
    if lost := joined(hero.title for hero in campaign.party if hero.wounds == DEAD or hero.id in campaign.captives):
        told.append(msg("Dead or captive, and so not counted: {names}.", names=lost))
    return [msg("It starts from the party as it is now."), *told]


def omissions(campaign: Campaign, evening: int) -> list[Words]:
    encounters = filter(None, (fight_to_come(campaign, place) for place in to_play(campaign, evening)))
    return list(wording.omissions(*(encounter.fight or line_up(encounter) for encounter in encounters)))
