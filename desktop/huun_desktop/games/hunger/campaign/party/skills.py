"""Who is best at each skill, under the three gods as on a sheet."""

from huun.core.i18n import figure
from huun.games.hunger.campaign.standing import rankings
from huun.games.hunger.drawing.motifs import TONES
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.tables import GODS
from huun_desktop.games.shared.fight_campaign.skills import Ranked


def ranked(campaign: Campaign) -> list[list[Ranked]]:
    columns: dict[str, list[Ranked]] = {god: [] for god in GODS}
    for ranking in rankings(campaign):
        skill, ratings = ranking.skill, [(hero.title, figure(rating)) for hero, rating in ranking.ratings]
        columns[skill.god].append(Ranked(skill.id, skill.name, TONES[skill.god], ratings, len(ranking.best)))
    return list(columns.values())
