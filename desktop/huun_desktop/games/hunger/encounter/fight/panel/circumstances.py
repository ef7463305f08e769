"""What may bear on a roll in a fight: the controls, and what is in force."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg, signed
from huun.games.hunger.combat import attack, clock, combined, overrides
from huun.games.hunger.model.encounter import FARTHEST, Combatant, Fight
from huun.games.hunger.rules.circumstances import MOST_COMBINED, MOST_STEPS_CLOSED, combined_term
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.tables import DIFFICULTIES, MODIFIERS, MOVEMENTS, STANCES
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.panel.form import choice
from huun_desktop.games.shared.circumstances import Field, InForce, drafted
from huun_desktop.widgets.basics import column, frame, labelled, row
from huun_desktop.widgets.fields import OptionalNumber, Options, Segments, Switch, valued

_CAPTION, _LONG_CAPTION = 84, 140
# Who acts, and against whom.
Pair = Callable[[], tuple[int, int | None]]

DIFFICULTY = Field("difficulty", msg("Difficulty"), valued(DIFFICULTIES))
MODIFIER = Field("modifier", msg("The GM’s modifier"), sign=True)
_GUARD_MODIFIER = Field("guard_modifier", msg("To the reaction"), sign=True)
_CHARMS = tuple(Field(key, MODIFIERS[key].name) for key in ("tattoo", "pamitli"))
_COST = Field("cost", msg("Cost"), [(clock.FULL, msg("full")), (clock.REACTION, msg("in a series"))])
_COSTS = ((n, combined_term(n).value) for n in range(1, MOST_COMBINED + 1))
_AT_ONCE = Field("combined", msg("Actions at once"), [(n, f"{n} ({signed(c)})" if c else str(n)) for n, c in _COSTS])
_DISTANCE = Field("distance", msg("Another distance"))
_MOVEMENT = Field("movement", msg("Shooter"), valued(MOVEMENTS))
_CROSSING = Field("crossing", MODIFIERS["crossing"].name)
_SUPERIORITY = MODIFIERS["superiority"].name


class Setting(NamedTuple):
    """A choice that is not simply a key of the draft."""

    name: Words
    options: Callable[[], Options]
    value: Callable[[], object]
    usual: object
    choose: Callable[[Any], object]

    def control(self, bind: FightController) -> QWidget:
        return choice(bind, self.name, self.options, self.value, self.choose, _CAPTION)


def unusual(settings: Iterable[Setting]) -> Iterator[InForce]:
    for each in settings:
        if (value := each.value()) != each.usual:
            yield InForce(each.name, Field("", "", each.options()).told(value), partial(each.choose, each.usual))


def _remembered(bind: FightController, pair: Pair) -> bool:
    who, foe = pair()
    return foe is not None and attack.is_superior(bind.fight, who, foe)


def _set_superiority(bind: FightController, pair: Pair, checked: bool) -> None:
    """It lights up by itself for a remembered +3, and switching it off forgets that."""
    who, foe = pair()

    def forget(state: Combatant) -> Combatant:
        return state.bonded(foe or 0, edge=False).changed(good_position=False)

    if _remembered(bind, pair):
        bind.amend(_SUPERIORITY, lambda fight: overrides.override(fight, who, forget))
    bind.put("superiority", _SUPERIORITY, checked)


def modifier_field(bind: FightController, field: Field = MODIFIER) -> QWidget:
    number = bind.number(field.key, field.name, -99, 99, sign=True)
    return frame(row(labelled(field.name, number, _LONG_CAPTION), None))


def difficulty_field(bind: FightController) -> QWidget:
    field = bind.choice(DIFFICULTY.key, DIFFICULTY.name, DIFFICULTY.options).narrow()
    return frame(labelled(DIFFICULTY.name, field, _CAPTION))


def _at_once(bind: FightController) -> int:
    return combined.count(bind.fight, bind.who, bind.draft.combined)


def of_any_roll(bind: FightController, pair: Pair, opposed: Callable[[], object]) -> list[QWidget]:
    superiority = Switch(_SUPERIORITY)
    superiority.clicked.connect(lambda checked: _set_superiority(bind, pair, checked))
    bind.watch(lambda: superiority.setChecked(_remembered(bind, pair) or bind.draft.superiority))
    switches = [*(bind.check(field.key, field.name, Switch) for field in _CHARMS), superiority]
    for switch in switches:
        switch.setProperty("role", "chip")
    key, name = _AT_ONCE.key, _AT_ONCE.name
    at_once = choice(
        bind, name, lambda: _AT_ONCE.options, lambda: _at_once(bind), partial(bind.put, key, name), _LONG_CAPTION
    )
    bind.watch(lambda: at_once.setEnabled(not combined.under_way(bind.fight, bind.who)))
    return [
        frame(row(*switches, gap=3)),
        modifier_field(bind),
        bind.when(opposed, modifier_field(bind, _GUARD_MODIFIER)),
        at_once,
        frame(labelled(_COST.name, bind.segments(_COST.key, _COST.name, _COST.options), 58)),
    ]


def in_any_roll(bind: FightController, pair: Pair, opposed: object) -> Iterator[InForce]:
    yield from drafted(bind, _CHARMS)
    if _remembered(bind, pair) or bind.draft.superiority:
        yield InForce(
            _SUPERIORITY, signed(MODIFIERS["superiority"].value), partial(_set_superiority, bind, pair, False)
        )
    yield from drafted(bind, (MODIFIER, _GUARD_MODIFIER) if opposed else (MODIFIER,))
    if combined.under_way(bind.fight, bind.who):
        yield InForce(_AT_ONCE.name, _AT_ONCE.told(_at_once(bind)), None)
    else:
        yield from drafted(bind, (_AT_ONCE,))
    yield from drafted(bind, (_COST,))


def _melee_settings(bind: FightController) -> tuple[Setting, Setting, Setting]:
    def pair() -> tuple[int, int]:
        return bind.strike.order.attacker, bind.strike.order.target

    def stance(name: Words, pair: Callable[[], tuple[int, int]]) -> Setting:
        def take(key: str) -> None:
            bind.amend(name, lambda fight: overrides.set_stance(fight, *pair(), key))

        def taken() -> str:
            return bind.fight.combatants[pair()[0]].bond(pair()[1]).stance

        return Setting(name, lambda: valued(STANCES), taken, "normal", take)

    def closed() -> int:
        one, other = pair()
        return attack.steps_closed(bind.fight.combatants[one], one, bind.fight.combatants[other], other)

    def close(steps: int) -> None:
        bind.amend(name, lambda fight: overrides.set_steps_closed(fight, *pair(), steps))

    name = msg("Steps closed")
    return (
        stance(msg("Own stance"), pair),
        stance(msg("Foe’s stance"), lambda: (pair()[1], pair()[0])),
        Setting(name, lambda: [(n, str(n)) for n in range(MOST_STEPS_CLOSED + 1)], closed, 0, close),
    )


def of_melee(bind: FightController) -> QWidget:
    own, theirs, steps = _melee_settings(bind)
    closed = bind.tie(Segments(steps.name, steps.options()), steps.value, steps.choose)
    return frame(column(own.control(bind), theirs.control(bind), labelled(steps.name, closed, 96), gap=4))


def of_a_shot(bind: FightController) -> QWidget:
    distance = OptionalNumber(msg("Distance, in metres"), 1, FARTHEST)
    distance.valueChanged.connect(lambda: bind.put("distance", "", distance.given or 0))
    bind.watch(lambda: distance.shows(bind.draft.distance or None))
    movement = bind.choice(_MOVEMENT.key, _MOVEMENT.name, _MOVEMENT.options).narrow()
    return frame(
        column(
            row(labelled(_DISTANCE.name, distance, _LONG_CAPTION), None),
            labelled(_MOVEMENT.name, movement, _CAPTION),
            bind.check(_CROSSING.key, _CROSSING.name),
            gap=4,
        )
    )


def in_an_attack(bind: FightController) -> Iterator[InForce]:
    if bind.strike.move.ranged:
        yield from drafted(bind, (_DISTANCE, _MOVEMENT, _CROSSING))
    else:
        yield from unusual(_melee_settings(bind))
    yield from unusual([targets_cover(bind)])


def cover_options(fight: Fight, who: int) -> Options:
    zones = profile(fight, fight.combatants[who]).exposable.items()
    return [("", msg("in the open")), *((key, msg("exposed: {zone}", zone=zone)) for key, zone in zones)]


def targets_cover(bind: FightController) -> Setting:
    def exposed() -> str:
        return bind.fight.combatants[bind.strike.order.target].body.cover

    def take(zone: str) -> None:
        target = bind.strike.order.target
        bind.amend(name, lambda fight: overrides.set_cover(fight, target, zone))

    name = msg("Foe’s cover")
    return Setting(name, lambda: cover_options(bind.fight, bind.strike.order.target), exposed, "", take)
