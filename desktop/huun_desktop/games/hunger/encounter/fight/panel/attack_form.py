"""An attack, or what prepares one, with the likeliest choices already made."""

from collections.abc import Callable, Iterator
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg
from huun.games.hunger.combat import attack, clock, damage
from huun.games.hunger.combat.distance import dash, gap
from huun.games.hunger.rules.circumstances import range_term
from huun.games.hunger.rules.profile import Spot, profile
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.rules.units import metres
from huun.games.hunger.tactics import intent
from huun.games.hunger.text.conditions import potion_name
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.panel import circumstances
from huun_desktop.games.hunger.encounter.fight.panel.blow_widgets import TO_HIT, Deed, harm_words
from huun_desktop.games.hunger.encounter.fight.panel.form import Form, Offer, Roll, choice, names
from huun_desktop.games.shared.circumstances import InForce
from huun_desktop.widgets.fields import Options

STEPS: dict[str, Words] = {
    "attack": msg("Attack"),
    "dash": msg("Close in"),
    "ready": msg("Ready a shot"),
    "aim": msg("Aim"),
}


def _moves(bind: FightController) -> Options:
    moves = profile(bind.fight, clock.as_before(bind.fight, bind.who)).all_moves
    return [(key, joined((move.name, figure(move.rating.value)), " ")) for key, move in moves.items()]


def _spots(bind: FightController) -> Options:
    target = profile(bind.fight, clock.as_before(bind.fight, bind.strike.order.target))

    def about(spot: Spot) -> Words:
        wounds = 0 if spot.part is None else target.sheet.creature.parts[spot.part].wounds
        armour = msg("armour {n}", n=spot.armour) if spot.armour else ""
        return joined((spot.name, armour, wounds_words(wounds) if wounds else ""))

    return [(key, about(spot)) for key, spot in target.spots.items()]


def _guards(bind: FightController) -> Options:
    fight, order = bind.fight, bind.strike.order
    allowed = clock.may_react(fight, order.attacker, order.target)
    guards = attack.guards_against(fight, order.target, bind.strike.move, barred=True)
    offers = ((guard.key, joined((guard.name, figure(guard.rating.value)), " ")) for guard in guards)
    return [("", msg("no reaction") if allowed else msg("too late to react")), *offers]


def _fields(bind: FightController) -> list[QWidget]:
    def field(key: str, name: Words, options: Callable[[FightController], Options]) -> QWidget:
        def choose(value: Any) -> None:
            # A new target or weapon calls for a new reaction.
            bind.redraft(**{key: value}, **({"guard": None} if key in ("target", "move") else {}))

        return choice(bind, name, lambda: options(bind), lambda: getattr(bind.strike.order, key), choose)

    return [
        field("target", msg("Target"), lambda bind: names(bind, intent.targets(bind.fight, bind.who))),
        field("move", msg("Weapon"), _moves),
        field("guard", msg("Reaction"), _guards),
    ]


def _zone(bind: FightController) -> circumstances.Setting:
    def aim(spot: str) -> None:
        # Or the tactics would look for another target to suit the zone.
        bind.redraft(spot=spot, target=bind.strike.order.target)

    return circumstances.Setting(msg("Zone"), lambda: _spots(bind), lambda: bind.strike.order.spot, "torso", aim)


def _in_force(bind: FightController) -> Iterator[InForce]:
    yield from circumstances.unusual([_zone(bind)])
    yield from circumstances.in_an_attack(bind)
    yield from circumstances.in_any_roll(bind, lambda: (bind.who, bind.strike.order.target), bind.strike.guard)


def _circumstances(bind: FightController) -> list[QWidget]:
    return [
        _zone(bind).control(bind),
        bind.when(lambda: not bind.strike.move.ranged, circumstances.of_melee(bind)),
        bind.when(lambda: bind.strike.move.ranged, circumstances.of_a_shot(bind)),
        circumstances.targets_cover(bind).control(bind),
        *circumstances.of_any_roll(bind, lambda: (bind.who, bind.strike.order.target), lambda: bind.strike.guard),
    ]


def _remarks(bind: FightController) -> Words:
    fight, strike = bind.fight, bind.strike
    move, spot, order = strike.move, strike.spot, strike.order
    apart = order.distance or gap(fight, *(clock.as_before(fight, n) for n in (order.attacker, order.target)))
    remarks = (
        # A distance that counts is named among the terms.
        (move.ranged and not range_term(apart, move.use.range).value, metres(apart)),
        (spot.armour and not spot.called, joined((spot.name, msg("armour {n}", n=spot.armour)))),
        (damage.severs(spot, strike.wounds.value), msg("a hit severs")),
        (damage.poison_takes(move, spot, strike.wounds.value), potion_name(move.poison)),
        (move.leaves_the_hand, msg("the weapon leaves the hand")),
    )
    return joined((words for true, words in remarks if true), " · ")


def _preparation(bind: FightController) -> Deed | None:
    step, target = bind.action, bind.strike.order.target

    def flag(deed: Words, **changes: object) -> None:
        bind.act(deed, lambda fight, who: clock.spend(fight, who, clock.FULL, step, **changes))

    deeds = {
        "dash": lambda: bind.act(STEPS[step], lambda fight, who: dash(fight, who, target)),
        "ready": lambda: flag(msg("readies a shot"), readied=True),
        "aim": lambda: flag(msg("takes aim"), aimed=True),
    }
    return Deed(STEPS[step], deeds[step], "redo" if step == "dash" else "add") if step in deeds else None


def _offer(bind: FightController) -> Offer:
    strike = bind.strike

    def make(die: int, guard_die: int) -> None:
        deed = joined((STEPS["attack"], bind.tokens[strike.order.target].name), " → ")
        bind.act(deed, lambda fight, _: attack.resolve(fight, strike.order, die, guard_die))

    roll = Roll(
        STEPS["attack"],
        make,
        strike.target,
        strike.odds,
        TO_HIT,
        harm_words(strike.wounds.value, strike.critical_wounds.value),
        fruitless=not strike.wounds.value,
        opposed=bool(strike.guard),
        situation=strike.target.terms[len(strike.move.rating.terms) :],
    )
    deed, doubts = _preparation(bind), tuple(attack.doubts(bind.fight, strike))
    if deed and bind.action == bind.offered and bind.who in clock.acting(bind.fight):
        # No rule is being broken: they say why the preparation is due.
        return Offer(roll, deed, (), joined((*doubts, _remarks(bind)), " "), (strike.wounds,))
    return Offer(roll, deed, doubts, _remarks(bind), (strike.wounds,))


ATTACK = Form(_offer, _fields, _circumstances, _in_force)
