"""Points, glory, and a sacrifice shared among several heroes."""

from collections.abc import Collection

from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.hero import MOST_GLORY, MOST_POINTS, Hero, Sacrifice
from huun.games.hunger.rules.patronage import best_patron, worth
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Entry, Fact


def award(campaign: Campaign, who: Collection[str], points: int = 0, glory: int = 0) -> Campaign:
    """So much to each."""

    def awarded(hero: Hero) -> Hero:
        return hero.changed(
            awarded_points=max(0, min(MOST_POINTS, hero.awarded_points + points)),
            glory=max(-MOST_GLORY, min(MOST_GLORY, hero.glory + glory)),
        )

    if not ((points or glory) and PARTY.among(campaign, who)):
        return campaign
    entry = Entry(what="award", who=PARTY.named(campaign, who), n=points, of=glory)
    return recorded(PARTY.changed(campaign, who, awarded), entry)


def share_sacrifice(campaign: Campaign, who: Collection[str], whole: Sacrifice, god: str = "") -> Campaign:
    """Each offers an even share of the victims, to `god` or else to their own patron. Sharing is ours.

    Those that are left over go to whoever has offered that god least.
    """
    views = [view for view in PARTY.views(campaign) if view.hero.id in who]
    if not (views and whole.count):
        return campaign
    gods = {view.hero.id: god or best_patron(view.patrons) for view in views}
    views.sort(key=lambda view: view.patrons[gods[view.hero.id]].lives)
    each, over = divmod(whole.count, len(views))
    shares = {
        view.hero.id: whole.changed(god=gods[view.hero.id], count=count)
        for place, view in enumerate(views)
        if (count := each + (place < over))
    }
    after = PARTY.changed(campaign, shares, lambda hero: hero.append(("sacrifices",), shares[hero.id]))
    details = [
        Fact(what="offered", who=hero.name, key=shares[hero.id].god, n=worth(shares[hero.id]))
        for hero in PARTY.among(campaign, shares)
    ]
    return recorded(after, Entry(what="sacrifice", text=whole.note, n=whole.count, details=details))
