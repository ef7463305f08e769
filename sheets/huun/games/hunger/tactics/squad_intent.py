"""The GM's half-made choice at squad scale, filled out with the likeliest answers."""

from itertools import takewhile

from huun.games.hunger.combat import clock, distance, squads
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.tactics.intent import Intent


class Units:
    """The acting unit and its target: the GM's picks, or else the first with something left to do."""

    def __init__(self, fight: Fight, intent: Intent) -> None:
        self._fight = fight
        self.first = {unit: squads.members(fight, unit)[0] for unit in squads.units(fight)}
        this_phase = takewhile(lambda event: event.what not in ("round", "phase"), reversed(fight.log))
        self.marched = {self._unit_of(event.who) for event in this_phase if event.what == "march"}
        picked, aimed = self._unit_of(intent.attacker), self._unit_of(intent.target)
        waiting = next(filter(self._has_work, self.first), None)
        self.unit = next((unit for unit in (picked, waiting, *self.first) if unit in self.first), None)
        opponents = [] if self.unit is None else self.opponents(self.unit)
        self.target = aimed if aimed in opponents else next(iter(opponents), None)
        self.pair = None if self.unit is None or self.target is None else (self.unit, self.target)
        self.apart = squads.distance(fight, *self.pair) if self.pair else distance.MELEE
        self.phase_done = waiting is None and picked not in self.first
        self.volley = squads.volley(fight, *self.pair, intent.modifier) if self.pair and not self.phase_done else None

    def _unit_of(self, who: int | None) -> int | None:
        states = self._fight.combatants
        return states[who].unit if who is not None and who < len(states) else None

    def opponents(self, unit: int) -> list[int]:
        """Those in sight and in melee first, and of them the ones that still stand."""
        fight = self._fight
        side = fight.combatants[self.first[unit]].side

        def remoteness(other: int) -> tuple[bool, bool, bool]:
            states = [fight.combatants[n] for n in squads.members(fight, other)]
            beaten = not any(clock.is_standing(fight, state) for state in states)
            return all(state.hidden for state in states), squads.distance(fight, unit, other) > distance.MELEE, beaten

        return sorted(
            (other for other, who in self.first.items() if fight.combatants[who].side != side), key=remoteness
        )

    def _has_work(self, unit: int) -> bool:
        fight = self._fight
        spent = unit in self.marched if fight.phase == "move" else squads.has_attacked(fight, unit)
        if spent or not (others := self.opponents(unit)):
            return False
        far = squads.distance(fight, unit, others[0]) > distance.MELEE
        if fight.phase == "move":
            # Archers stay where they are.
            return far and not any(squads.weapons(fight, n, ranged=True) for n in squads.members(fight, unit))
        return squads.volley(fight, unit, others[0]) is not None and not (far and fight.phase == "melee")
