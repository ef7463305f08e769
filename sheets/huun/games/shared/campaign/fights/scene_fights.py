"""A scene's fight as a whole encounter: its foes and allies, and the party as it is now."""

from collections.abc import Callable
from typing import Any, Generic

from huun.core.caches import Same, document_cache
from huun.core.model import Model
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.fights.model import Campaign, K, Scene
from huun.games.shared.campaign.party import C, Party
from huun.games.shared.encounter.fighter_rows import E
from huun.games.shared.encounter.model import MAX_FIGHTERS, Fighter, opposed


class SceneFights(Generic[C, E]):
    """One for each game. `blank` is an empty encounter, and `usual` the row of a hero with a blank sheet."""

    def __init__(
        self,
        party: Party[C, Any],
        blank: E,
        usual: Fighter,
        adopt: Callable[[C, Any], C],
        is_alive: Callable[[C], bool],
    ) -> None:
        def under(sheet: Same[Any], rules: Model) -> Any:
            return sheet.value if sheet.value.rules == rules else adopt(sheet.value, rules)

        self.party, self.blank, self.usual, self.is_alive = party, blank, usual, is_alive
        self._under = document_cache(1024)(under)

    def living(self, campaign: Campaign) -> list[C]:
        return list(filter(self.is_alive, self.party.members(campaign)))

    def at_large(self, campaign: Campaign) -> list[C]:
        """Alive and free."""
        return [hero for hero in self.living(campaign) if hero.id not in campaign.captives]

    def present(self, campaign: Campaign, scene: Scene) -> list[C]:
        return [hero for hero in self.at_large(campaign) if hero.id not in scene.absent]

    def taking_part(self, campaign: Campaign, place: Place) -> list[str]:
        return [hero.id for hero in self.present(campaign, campaign.at(place.path))]

    def setting_of(self, campaign: Campaign) -> E:
        """The party, with no foes yet."""
        rows = [self.usual.changed(sheet=hero) for hero in self.at_large(campaign)]
        return self.blank.changed(house_rules=campaign.house_rules, fighters=rows)

    def encounter_of(self, campaign: Campaign, place: Place) -> E:
        """The party's rows come first. Those whom a full encounter has no room for are left out."""
        scene, rules = campaign.at(place.path), campaign.house_rules
        own: E = scene.encounter or self.blank
        rows, room = {row.sheet.id: row for row in scene.party_rows}, MAX_FIGHTERS - sum(r.count for r in own.fighters)
        heroes = self.present(campaign, scene)[:room]
        party = (rows.get(hero.id, self.usual).changed(count=1, sheet=hero) for hero in heroes)
        # A whole encounter may have been pasted in, with its copies of the heroes.
        members = {hero.id for hero in self.party.members(campaign)}
        others = (r.changed(sheet=self._under(Same(r.sheet), rules)) for r in own.fighters if r.sheet.id not in members)
        return own.changed(name=scene.name or own.name, house_rules=rules, fighters=(*party, *others))

    def party_rows(self, rows: dict[str, Fighter]) -> list[Fighter]:
        """As a scene stores them, given the heroes' rows by id."""
        bare = (row.changed(count=1, sheet=self.usual.sheet.changed(id=key)) for key, row in rows.items())
        return [row for row in bare if row != self.usual.changed(sheet=row.sheet)]

    def with_encounter(self, campaign: K, place: Place, after: E) -> K:
        """Takes an edited `encounter_of` apart again. A hero taken out of it only misses this scene."""
        scene: Scene = campaign.at(place.path)
        before, members = self.encounter_of(campaign, place), {hero.id for hero in self.party.members(campaign)}
        was, now = ({r.sheet.id: r for r in each.fighters if r.sheet.id in members} for each in (before, after))
        edited: dict[str, Any] = {key: r.sheet for key, r in now.items() if key in was and r.sheet != was[key].sheet}
        # The foes are stored as they were, unless they are what was edited.
        sheets = (row.sheet for row in (scene.encounter or before).fighters)
        stored = {id(self._under(Same(sheet), campaign.house_rules)): sheet for sheet in sheets}
        others = [
            r.changed(sheet=stored.get(id(r.sheet), r.sheet)) for r in after.fighters if r.sheet.id not in members
        ]
        renamed = after.name != before.name
        name = scene.encounter.name if scene.encounter and not renamed else ""
        scene = scene.changed(
            name=after.name if renamed else scene.name,
            absent=[key for key in dict.fromkeys((*scene.absent, *was)) if key not in now],
            party_rows=self.party_rows(now),
            encounter=after.changed(name=name, house_rules=self.blank.house_rules, fighters=others),
        )
        campaign = self.party.changed(campaign, edited, lambda hero: edited[hero.id])
        return campaign.put(place.path, scene).changed(house_rules=after.house_rules)

    def as_edited(self, campaign: Campaign, place: Place) -> E:
        """For the fight's own editor, which shows the scene's notes unless the fight has some of its own."""
        encounter = self.encounter_of(campaign, place)
        return encounter if encounter.notes else encounter.changed(notes=campaign.at(place.path).notes)

    def fight_to_come(self, campaign: Campaign, place: Place) -> E | None:
        """None if the scene has none, or if the party already bears its aftermath."""
        scene: Scene = campaign.at(place.path)
        if scene.encounter is None or scene.is_written:
            return None
        encounter = self.encounter_of(campaign, place)
        return encounter if opposed(scene.fight.combatants if scene.fight else encounter.fighters) else None


AnyFights = SceneFights[Any, Any]
