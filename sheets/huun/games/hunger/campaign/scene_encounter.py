"""A scene's fight as a whole encounter: its foes and allies, and the party as it is now."""

from huun.core.caches import Same, document_cache
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.model.campaign import Campaign, Scene
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules.house_rules import adopt
from huun.games.hunger.tables import DEAD
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.encounter.model import MAX_FIGHTERS

_USUAL = Fighter(side="heroes")


@document_cache(1024)
def _under(sheet: Same[Hero], rules: HouseRules) -> Hero:
    return sheet.value if sheet.value.house_rules == rules else adopt(sheet.value, rules)


def present(campaign: Campaign, scene: Scene) -> list[Hero]:
    away = {*scene.absent, *campaign.captives}
    return [hero for hero in PARTY.members(campaign) if hero.id not in away and hero.wounds < DEAD]


def encounter_of(campaign: Campaign, place: Place) -> Encounter:
    """The party's rows come first. Those whom a full encounter has no room for are left out."""
    scene: Scene = campaign.at(place.path)
    own, rules = scene.encounter or Encounter(), campaign.house_rules
    rows, room = {row.sheet.id: row for row in scene.party_rows}, MAX_FIGHTERS - sum(row.count for row in own.fighters)
    party = (rows.get(hero.id, _USUAL).changed(count=1, sheet=hero) for hero in present(campaign, scene)[:room])
    # A whole encounter may have been pasted in, with its copies of the heroes.
    members = {hero.id for hero in PARTY.members(campaign)}
    others = (row.changed(sheet=_under(Same(row.sheet), rules)) for row in own.fighters if row.sheet.id not in members)
    return own.changed(name=scene.name or own.name, house_rules=rules, fighters=(*party, *others))


def with_encounter(campaign: Campaign, place: Place, after: Encounter) -> Campaign:
    """Takes an edited `encounter_of` apart again. A hero taken out of it only misses this scene."""
    scene: Scene = campaign.at(place.path)
    before, members = encounter_of(campaign, place), {hero.id for hero in PARTY.members(campaign)}
    was, now = ({row.sheet.id: row for row in each.fighters if row.sheet.id in members} for each in (before, after))
    edited = {key: row.sheet for key, row in now.items() if key in was and row.sheet != was[key].sheet}
    rows = (row.changed(count=1, sheet=Hero(id=key)) for key, row in now.items())
    # The foes are stored as they were, unless they are what was edited.
    stored = {
        id(_under(Same(row.sheet), campaign.house_rules)): row.sheet for row in (scene.encounter or before).fighters
    }
    others = [
        row.changed(sheet=stored.get(id(row.sheet), row.sheet)) for row in after.fighters if row.sheet.id not in members
    ]
    renamed = after.name != before.name
    name = scene.encounter.name if scene.encounter and not renamed else ""
    scene = scene.changed(
        name=after.name if renamed else scene.name,
        absent=[key for key in dict.fromkeys((*scene.absent, *was)) if key not in now],
        party_rows=[row for row in rows if row != _USUAL.changed(sheet=row.sheet)],
        encounter=after.changed(name=name, house_rules=HouseRules(), fighters=others),
    )
    campaign = PARTY.changed(campaign, edited, lambda hero: edited[hero.id])
    return campaign.put(place.path, scene).changed(house_rules=after.house_rules)
