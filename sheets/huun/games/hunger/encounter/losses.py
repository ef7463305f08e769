"""Who was killed, who is left dying and who was taken alive."""

from collections.abc import Collection
from typing import Literal

from huun.core.i18n import Words, joined, msg_in
from huun.games.hunger.combat import clock, overrides
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.tables import DEAD, DYING
from huun.games.hunger.tactics import morale
from huun.games.shared.encounter.names import numbered, numbers_in, span

Loss = Literal["killed", "dying", "taken", "fled"]
LOSSES: dict[Loss, Words] = {
    "killed": msg_in("losses", "Killed"),
    "dying": msg_in("losses", "Left dying"),
    "taken": msg_in("losses", "Taken captive"),
    "fled": msg_in("losses", "Fled"),
}
HERO_LOSSES: dict[Loss, Words] = {
    "killed": msg_in("one hero", "Killed"),
    "dying": msg_in("one hero", "Left dying"),
    "taken": msg_in("one hero", "Taken captive"),
    "fled": msg_in("one hero", "Fled"),
}


def losses(fight: Fight, plan: Plan) -> dict[int, Loss]:
    """By combatant. The GM's word on a captive holds over the winners' tactics."""
    captives, found = set(morale.captives(fight, plan)), dict[int, Loss]()
    for who, state in enumerate(fight.combatants):
        if state.body.wounds == DEAD:
            found[who] = "killed"
        elif who in captives if state.taken is None else state.taken:
            found[who] = "taken"
        elif clock.is_bleeding(state):
            found[who] = "dying"
        elif state.gone == "fled":
            found[who] = "fled"
    return found


def take_captive(fight: Fight, who: int, taken: bool) -> Fight:
    """In mid-fight. Captors want the living, so the dying are stabilised; anyone else leaves the field."""
    fight = overrides.set_taken(fight, who, taken)
    if taken and fight.combatants[who].body.wounds == DYING:
        return overrides.set_stabilised(fight, who, True)
    return overrides.override(fight, who, lambda state: state.changed(gone="removed" if taken else None))


def _names(fight: Fight, ids: Collection[int]) -> Words:
    numbers: dict[str, list[int]] = {}
    for who, number in enumerate(numbers_in(fight)):
        if who in ids:
            numbers.setdefault(fight.sheets[fight.combatants[who].sheet].name, []).append(number)
    return joined((joined((numbered(name, 0), span(each)), " ") for name, each in numbers.items()), "\n")


def tally(fight: Fight, plan: Plan, side: str) -> dict[Loss, Words]:
    """The names under each loss that the side had."""
    own = {who: loss for who, loss in losses(fight, plan).items() if fight.combatants[who].side == side}
    return {loss: _names(fight, ids) for loss in LOSSES if (ids := {who for who in own if own[who] == loss})}
