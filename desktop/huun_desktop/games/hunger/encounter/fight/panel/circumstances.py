"""What may bear on a roll. Each is out of sight until it is asked for or in force."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication, QWidget

from huun.core.i18n import Words, joined, msg, signed
from huun.games.hunger.combat import attack, clock, combined, overrides
from huun.games.hunger.model.encounter import FARTHEST, Combatant, Fight
from huun.games.hunger.rules.circumstances import combined_term
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.tables import MODIFIERS, MOVEMENTS, STANCES
from huun_desktop.games.hunger.encounter.fight.fight_controller import Draft, FightController
from huun_desktop.games.hunger.encounter.fight.fold import is_unfolded
from huun_desktop.games.hunger.encounter.fight.panel.form import choice
from huun_desktop.widgets.basics import column, frame, labelled, row
from huun_desktop.widgets.fields import OptionalNumber, Options, Segments, Switch, valued

CIRCUMSTANCES = msg("Circumstances")
_CAPTION, _LONG_CAPTION = 84, 140
_USUAL = Draft()
# Who acts, and against whom.
Pair = Callable[[], tuple[int, int | None]]


def _tucked(bind: FightController, in_force: Callable[[], object], widget: QWidget) -> QWidget:
    def wanted() -> object:
        # A number that is being retyped may pass through 0.
        typing = (focus := QApplication.focusWidget()) and widget.isAncestorOf(focus) and bind.draft != _USUAL
        return is_unfolded(bind, CIRCUMSTANCES) or in_force() or typing

    return bind.when(wanted, widget)


def _drafted(bind: FightController, key: str, widget: QWidget) -> QWidget:
    return _tucked(bind, lambda: bind.get(key) != getattr(_USUAL, key), widget)


def _superiority(bind: FightController, pair: Pair) -> Switch:
    """It lights up by itself for a remembered +3, and switching it off forgets that."""
    name = MODIFIERS["superiority"].name
    switch = Switch(name)

    def remembered() -> bool:
        who, foe = pair()
        return foe is not None and attack.is_superior(bind.fight, who, foe)

    def toggle(checked: bool) -> None:
        who, foe = pair()

        def forget(state: Combatant) -> Combatant:
            return state.bonded(foe or 0, edge=False).changed(good_position=False)

        if remembered():
            bind.amend(name, lambda fight: overrides.override(fight, who, forget))
        bind.put("superiority", name, checked)

    switch.clicked.connect(toggle)
    bind.watch(lambda: switch.setChecked(remembered() or bind.draft.superiority))
    return switch


def _modifier(bind: FightController, key: str, name: Words) -> QWidget:
    field = bind.number(key, name, -99, 99, sign=True)
    return _drafted(bind, key, frame(row(labelled(name, field, _LONG_CAPTION), None)))


def _at_once(bind: FightController) -> QWidget:
    def count() -> int:
        return combined.count(bind.fight, bind.who, bind.draft.combined)

    name = msg("Actions at once")
    costs = ((n, combined_term(n).value) for n in range(1, 5))
    options = [(n, joined((str(n), f"({signed(cost)})" if cost else ""), " ")) for n, cost in costs]
    field = choice(bind, name, lambda: options, count, lambda n: bind.put("combined", name, n), _LONG_CAPTION)
    bind.watch(lambda: field.setEnabled(not combined.under_way(bind.fight, bind.who)))
    return _tucked(bind, lambda: count() > 1, field)


def of_any_roll(bind: FightController, pair: Pair, opposed: Callable[[], object]) -> list[QWidget]:
    switches = [
        *(bind.check(key, MODIFIERS[key].name, Switch) for key in ("tattoo", "pamitli")),
        _superiority(bind, pair),
    ]
    for switch in switches:
        switch.setProperty("role", "chip")
    series = bind.segments("cost", msg("Cost"), [(clock.FULL, msg("full")), (clock.REACTION, msg("in a series"))])
    return [
        _tucked(bind, lambda: any(switch.isChecked() for switch in switches), frame(row(*switches, gap=3))),
        _modifier(bind, "modifier", msg("The GM’s modifier")),
        bind.when(opposed, frame(column(_modifier(bind, "guard_modifier", msg("To the reaction"))))),
        _at_once(bind),
        _drafted(bind, "cost", frame(labelled(msg("Cost"), series, 58))),
    ]


def of_melee(bind: FightController) -> QWidget:
    def pair() -> tuple[int, int]:
        return bind.strike.order.attacker, bind.strike.order.target

    def stance(name: Words, pair: Callable[[], tuple[int, int]]) -> QWidget:
        def taken() -> str:
            return bind.fight.combatants[pair()[0]].bond(pair()[1]).stance

        def take(key: str) -> None:
            bind.amend(name, lambda fight: overrides.set_stance(fight, *pair(), key))

        field = choice(bind, name, lambda: valued(STANCES), taken, take, _CAPTION)
        return _tucked(bind, lambda: taken() != "normal", field)

    def closed() -> int:
        one, other = pair()
        return attack.steps_closed(bind.fight.combatants[one], one, bind.fight.combatants[other], other)

    name = msg("Steps closed")
    steps = bind.tie(
        Segments(name, [(n, str(n)) for n in range(4)]),
        closed,
        lambda n: bind.amend(name, lambda fight: overrides.set_steps_closed(fight, *pair(), n)),
    )
    return frame(
        column(
            stance(msg("Own stance"), pair),
            stance(msg("Foe’s stance"), lambda: (pair()[1], pair()[0])),
            _tucked(bind, closed, frame(labelled(name, steps, 96))),
            gap=4,
        )
    )


def of_a_shot(bind: FightController) -> QWidget:
    distance = OptionalNumber(msg("Distance, in metres"), 1, FARTHEST)
    distance.valueChanged.connect(lambda: bind.put("distance", "", distance.given or 0))
    bind.watch(lambda: distance.shows(bind.draft.distance or None))
    movement = bind.choice("movement", msg("Shooter"), valued(MOVEMENTS)).narrow()
    return frame(
        column(
            _drafted(bind, "distance", frame(row(labelled(msg("Another distance"), distance, _LONG_CAPTION), None))),
            _drafted(bind, "movement", frame(labelled(msg("Shooter"), movement, _CAPTION))),
            _drafted(bind, "crossing", bind.check("crossing", MODIFIERS["crossing"].name)),
            gap=4,
        )
    )


def cover_options(fight: Fight, who: int) -> Options:
    zones = profile(fight, fight.combatants[who]).exposable.items()
    return [("", msg("in the open")), *((key, msg("exposed: {zone}", zone=zone)) for key, zone in zones)]


def targets_cover(bind: FightController) -> QWidget:
    def exposed() -> str:
        return bind.fight.combatants[bind.strike.order.target].body.cover

    def take(zone: str) -> None:
        target = bind.strike.order.target
        bind.amend(name, lambda fight: overrides.set_cover(fight, target, zone))

    name = msg("Foe’s cover")
    field = choice(bind, name, lambda: cover_options(bind.fight, bind.strike.order.target), exposed, take, _CAPTION)
    return _tucked(bind, exposed, field)
