"""The side panel at squad scale: one unit's move or attack."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import DANGER
from huun.games.hunger.combat import squads
from huun.games.hunger.combat.distance import MELEE
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.rules.units import metres
from huun.games.hunger.tactics.squad_intent import Units
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.panel.blow_widgets import TO_HIT, Chances, Deed, Dice, harm_words
from huun_desktop.games.hunger.encounter.fight.panel.circumstances import MODIFIER, modifier_field
from huun_desktop.games.shared.circumstances import circumstances, drafted
from huun_desktop.games.shared.fold import Fold
from huun_desktop.games.shared.numbers import TermsList
from huun_desktop.widgets.basics import Label, captioned, column, frame, heading, hint
from huun_desktop.widgets.fields import ChoiceField


def squad_panel(bind: FightController) -> QWidget:
    def now() -> Units:
        return bind.units or Units(bind.fight, bind.draft)

    unit, target = ChoiceField(msg("Squad")).narrow(), ChoiceField(msg("Target")).narrow()
    unit.chosen.connect(lambda key: bind.hand_to(now().first[key]))
    target.chosen.connect(lambda key: bind.redraft(target=now().first[key]))
    chances, terms = Chances(), TermsList()

    def act(unit: int, deed: Words, change: Callable[[Fight], Fight]) -> None:
        bind.forget_intent()
        bind.amend(joined((squads.unit_name(bind.fight, unit), deed), ": "), change)

    def strike(die: int, guard_die: int) -> None:
        if volley := now().volley:
            act(volley.unit, msg("Attack"), lambda fight: squads.strike(fight, volley, die, guard_die))

    def instead() -> Deed | None:
        units, name = now(), msg("Close in")
        if (pair := units.pair) and bind.fight.phase == "move" and units.apart > MELEE and not units.phase_done:
            return Deed(name, lambda: act(pair[0], name, lambda fight: squads.march(fight, *pair)))
        return None if units.volley else Deed(msg("Next phase"), bind.next_phase)

    def doubt() -> Words:
        units, phase = now(), bind.fight.phase
        far = msg("The target is {distance} away.", distance=metres(units.apart)) if units.apart > MELEE else ""
        if units.phase_done or units.unit is None:
            return ""
        if phase == "move":
            moved = msg("This squad has moved in this phase.") if units.unit in units.marched else ""
            return joined((far or msg("The squads are in melee."), moved), " ")
        if squads.has_attacked(bind.fight, units.unit):
            return msg("This squad has had its attack this round.")
        return msg("This squad has no weapon for this phase.") if not units.volley else far if phase == "melee" else ""

    def show() -> None:
        units, fight = now(), bind.fight
        unit.offer([(key, squads.unit_name(fight, key)) for key in units.first])
        unit.shows(units.unit)
        target.offer(
            [(key, squads.unit_name(fight, key)) for key in ([] if units.unit is None else units.opponents(units.unit))]
        )
        target.shows(units.target)
        if volley := units.volley:
            wounds, most = (sum(volley.wounds(fight, critical=critical)) for critical in (False, True))
            chances.follow(volley.odds, volley.target.value, TO_HIT, harm_words(wounds, most), fruitless=not wounds)
            terms.explain(volley.target)

    def defence() -> Words:
        if (volley := now().volley) is None:
            return ""
        if not volley.defence:
            return msg("No defence against this attack; armour {armour}", armour=volley.torso.armour)
        return msg("Averaged defence {n}, armour {armour}", n=volley.defence.value, armour=volley.torso.armour)

    bind.watch(show)
    dice = Dice(bind, strike, lambda: (volley := now().volley) and volley.defence, instead)
    sums = Fold(bind, msg("How it adds up"))
    ours = hint(msg("Ours: a squad rolls once, at its mean rating, and on a hit each member wounds one opponent."))
    details = column(
        bind.label(defence, Label(size=13, wrap=True)),
        circumstances(bind, lambda: drafted(bind, [MODIFIER]), modifier_field),
        sums,
        bind.when(sums.isChecked, frame(column(terms, ours, gap=4))),
        gap=4,
    )
    # The odds keep their room while there are none, so that the button stays under the pointer.
    done = bind.when(lambda: now().phase_done, hint(msg("Nobody has anything left to do in this phase.")))
    odds = frame(column(bind.when(lambda: now().volley, chances), done, gap=0))
    odds.setFixedHeight(chances.height())
    return frame(
        column(
            heading(msg("Squads")),
            captioned(msg("Squad"), unit),
            captioned(msg("Target"), target),
            odds,
            dice,
            bind.label(doubt, Label(size=13, colour=DANGER.dark, wrap=True)),
            bind.when(lambda: now().volley, frame(details)),
            None,
            gap=6,
            margin=(13, 8),
        )
    )
