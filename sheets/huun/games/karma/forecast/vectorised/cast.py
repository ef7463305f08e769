"""What all the copies of a fight share: its sheets' numbers, its sides and their tactics."""

import numpy as np

from huun.games.karma.combat import routines, standing
from huun.games.karma.forecast.vectorised.answers import Answers
from huun.games.karma.forecast.vectorised.routines import Routines
from huun.games.karma.forecast.vectorised.stat_arrays import StatArrays, column
from huun.games.karma.forecast.vectorised.worths import Worths
from huun.games.karma.model.encounter import Fight, Plan
from huun.games.karma.rules.profile import profile
from huun.games.karma.rules.tactics import tactics_of
from huun.games.karma.rules.turns import flanking


class Cast(StatArrays):
    def __init__(self, fight: Fight, plan: Plan) -> None:
        self.fight, states = fight, fight.combatants
        super().__init__([profile(fight, state) for state in states], fight.house_rules)
        tactics = [tactics_of(fight, plan, who) for who in range(self.count)]
        alike = list(zip(self.profiles, tactics, strict=True))
        # The first with the same sheet and tactics, whose choices they share.
        self.like = column(alike, alike.index)
        self.heroes, self.leader = (
            column(states, lambda s: s.side == "heroes", bool),
            column(states, lambda s: s.leader, bool),
        )
        self.present, self.arrives = (
            column(states, lambda s: s.gone != "removed", bool),
            column(states, lambda s: s.arrives),
        )
        self.focus, self.captors = (
            column(tactics, lambda t: t.targets == "focus", bool),
            column(tactics, lambda t: t.captives, bool),
        )
        self.flees = column(tactics, lambda t: t.morale != "stand", bool)
        self.breaks = column(tactics, lambda t: t.morale == "break", bool)
        self.holds_off = column(alike, lambda a: a[1].stance == "cautious" and a[0].has("total_defence"), bool)
        self.flank_bonus = column(range(self.count + 2), flanking)
        self._stock()
        worths = Worths(self)
        self.answers = Answers(self, worths, [each.react for each in tactics])
        self.routines = Routines(self, worths, self.answers, [each.stance for each in tactics])

    def _stock(self) -> None:
        """For each slot of a limited strike, the energy that it costs, and else the uses that are left."""
        self.slots = max(len(routines.limited(own)) for own in self.profiles)
        self.slot_energy, self.stock = np.zeros((2, self.slots, self.count), np.int32)
        for who, (own, state) in enumerate(zip(self.profiles, self.fight.combatants, strict=True)):
            for slot, strike in enumerate(routines.limited(own)):
                self.slot_energy[slot, who] = strike.energy
                self.stock[slot, who] = max(0, (standing.uses_left(own, state, strike) or 0) - routines.kept(strike))
