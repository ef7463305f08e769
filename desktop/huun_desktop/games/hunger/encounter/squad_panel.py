"""The side panel at squad scale: one unit's move or attack."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from huun.art.palette import BLOOD
from huun.core.text import Words, joined, msg
from huun.games.hunger.combat import squads
from huun.games.hunger.combat.ground import MELEE
from huun.games.hunger.combat.intent import Intent
from huun.games.hunger.wording import metres
from huun_desktop.games.hunger.encounter.blow_widgets import Chances, dice_row
from huun_desktop.games.hunger.encounter.fighting import Fighting
from huun_desktop.widgets.basics import Label, button, captioned, column, frame, heading, hint, labelled, row, show_if
from huun_desktop.widgets.fields import ChoiceField
from huun_desktop.widgets.numbers import TermsList


class _Units:
    """The acting unit and its target: the GM's picks, or else the first that has something left to do."""

    def __init__(self, bind: Fighting) -> None:
        fight, draft = bind.fight, bind.draft
        self.first = {unit: squads.members(fight, unit)[0] for unit in squads.units(fight)}
        self.sides = {unit: fight.combatants[who].side for unit, who in self.first.items()}
        picked, aimed = (
            fight.combatants[n].unit if n is not None and n < len(fight.combatants) else None
            for n in (draft.attacker, draft.target)
        )

        def can_strike(unit: int) -> bool:
            others = self.opponents(unit)
            return (
                bool(others)
                and not squads.has_attacked(fight, unit)
                and squads.volley(fight, unit, others[0]) is not None
            )

        self.unit = next((u for u in (picked, *filter(can_strike, self.first), *self.first) if u in self.first), None)
        opponents = [] if self.unit is None else self.opponents(self.unit)
        self.target = aimed if aimed in opponents else next(iter(opponents), None)
        self.pair = None if self.unit is None or self.target is None else (self.unit, self.target)
        self.volley = squads.volley(fight, *self.pair, draft.modifier) if self.pair else None

    def opponents(self, unit: int) -> list[int]:
        return [other for other, side in self.sides.items() if side != self.sides[unit]]


def squad_panel(bind: Fighting) -> QWidget:
    now = [_Units(bind)]
    unit, target = ChoiceField(msg("Unit")).narrow(), ChoiceField(msg("Target")).narrow()
    unit.chosen.connect(lambda key: setattr(bind, "draft", Intent(attacker=now[0].first[key])))
    target.chosen.connect(lambda key: setattr(bind, "draft", replace(bind.draft, target=now[0].first[key])))
    chances, terms = Chances(), TermsList()

    def strike(die: int, guard_die: int) -> None:
        if volley := now[0].volley:
            bind.document.session.pop("intent", None)
            name = joined((squads.unit_name(bind.fight, volley.unit), msg("Attack")), ": ")
            bind.amend(name, lambda fight: squads.strike(fight, volley, die, guard_die))

    def march() -> None:
        if pair := now[0].pair:
            bind.amend(msg("Close in"), lambda fight: squads.march(fight, *pair))

    def apart() -> int:
        return squads.distance(bind.fight, *now[0].pair) if now[0].pair else MELEE

    def doubt() -> Words:
        units, phase = now[0], bind.fight.phase
        far = msg("The target is {distance} away.", distance=metres(apart())) if apart() > MELEE else ""
        if phase == "move" or units.unit is None:
            return far or msg("The units are in melee.")
        if squads.has_attacked(bind.fight, units.unit):
            return msg("This unit has had its attack this round.")
        return msg("This unit has no weapon for this phase.") if not units.volley else far if phase == "melee" else ""

    def show() -> None:
        units = now[0] = _Units(bind)
        fight = bind.fight
        unit.offer([(key, squads.unit_name(fight, key)) for key in units.first])
        unit.shows(units.unit)
        target.offer(
            [(key, squads.unit_name(fight, key)) for key in ([] if units.unit is None else units.opponents(units.unit))]
        )
        target.shows(units.target)
        show_if(attack, units.volley)
        if volley := units.volley:
            wounds = (sum(volley.wounds(fight, critical=critical)) for critical in (False, True))
            chances.follow(volley.odds, volley.target.value, *wounds)
            terms.explain(volley.target)

    def defence() -> Words:
        if (volley := now[0].volley) is None:
            return ""
        return msg(
            "Averaged defence {n}, armour {armour}",
            n=volley.defence.value if volley.defence else "–",
            armour=volley.torso.armour,
        )

    bind.watch(show)
    modifier = labelled(
        msg("The GM’s modifier"), bind.number("modifier", msg("The GM’s modifier"), -99, 99, sign=True), 140
    )
    dice = dice_row(bind, lambda: now[0].volley and now[0].volley.defence, strike)
    attack = frame(
        column(chances, dice, row(modifier, None), terms, bind.label(defence, Label(size=13, wrap=True)), gap=6)
    )
    return frame(
        column(
            heading(msg("Squads")),
            captioned(msg("Unit"), unit),
            captioned(msg("Target"), target),
            bind.when(
                lambda: bind.fight.phase == "move" and apart() > MELEE, button(msg("Close in"), march, main=True)
            ),
            attack,
            bind.label(doubt, Label(size=13, colour=BLOOD, wrap=True)),
            hint(msg("Ours: a unit rolls once, at its mean rating, and on a hit each member wounds one opponent.")),
            None,
            gap=6,
            margin=(13, 8),
        )
    )
