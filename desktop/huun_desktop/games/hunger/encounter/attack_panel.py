"""The side panel of a fight: one attack from choice to consequences, with the likeliest choices already made."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.art.palette import BLOOD, LABEL
from huun.core.text import Words, figure, joined, msg
from huun.games.hunger.combat import attack, clock, ground, harm, intent, overrides
from huun.games.hunger.combat.attack import Strike
from huun.games.hunger.combat.intent import Intent
from huun.games.hunger.combat.model import FARTHEST
from huun.games.hunger.combat.profile import profile
from huun.games.hunger.condition_wording import potion_name
from huun.games.hunger.tables import MODIFIERS, MOVEMENTS, STANCES
from huun.games.hunger.wording import metres
from huun_desktop.games.hunger.encounter.blow_widgets import Chances, dice_row
from huun_desktop.games.hunger.encounter.fighting import Fighting
from huun_desktop.games.hunger.encounter.monitor import draw_token
from huun_desktop.games.hunger.encounter.opened import EncounterBinder
from huun_desktop.games.hunger.encounter.squad_panel import squad_panel
from huun_desktop.widgets.basics import (
    Label,
    button,
    caption,
    column,
    frame,
    heading,
    hint,
    labelled,
    row,
    show_if,
    split_panel,
    tipped,
)
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import ChoiceField, OptionalNumber, Options, Segments, Switch, valued
from huun_desktop.widgets.numbers import TermsList

_CAPTION = 52


class _AttackForm:
    """Shown only while there is an order, so `strike` is always that of the fight on screen."""

    strike: Strike

    def __init__(self, bind: Fighting) -> None:
        self.bind = bind
        bind.watch(self._prepare)

    def _prepare(self) -> None:
        if order := self.bind.order:
            self.strike = attack.prepare(self.bind.fight, order)

    def _field(
        self, name: Words, options: Callable[[], Options], value: Callable[[], object], choose: Callable[[Any], object]
    ) -> ChoiceField:
        field = ChoiceField(name).narrow()
        field.chosen.connect(choose)

        def show() -> None:
            field.offer(options())
            field.shows(value())

        self.bind.watch(show)
        return field

    def _choice(self, key: str, name: Words, options: Callable[[], Options]) -> QWidget:
        def choose(value: Any) -> None:
            # The weapon stays as shown, but a new target or weapon calls for a new reaction.
            fresh = {"guard": None} if key in ("target", "move") else {}
            self.bind.draft = replace(self.bind.draft, **{key: value}, **fresh)

        return frame(
            labelled(name, self._field(name, options, lambda: getattr(self.strike.order, key), choose), _CAPTION)
        )

    def _names(self, ids: list[int]) -> Options:
        return [(who, self.bind.tokens[who].name) for who in ids]

    def _moves(self) -> Options:
        fight = self.bind.fight
        moves = profile(fight, clock.as_before(fight, self.strike.order.attacker)).moves
        return [(key, joined((move.name, figure(move.rating.value)), " ")) for key, move in moves.items()]

    def _spots(self) -> Options:
        fight = self.bind.fight
        spots = profile(fight, clock.as_before(fight, self.strike.order.target)).spots
        return [
            (key, joined((spot.name, msg("armour {n}", n=spot.armour) if spot.armour else "")))
            for key, spot in spots.items()
        ]

    def _guards(self) -> Options:
        fight, order = self.bind.fight, self.strike.order
        allowed = clock.may_react(fight, order.attacker, order.target)
        guards = attack.guards_against(fight, order.target, self.strike.move)
        offers = ((guard.key, joined((guard.name, figure(guard.rating.value)), " ")) for guard in guards)
        return [("", msg("no reaction") if allowed else msg("too late to react")), *offers]

    def _head(self) -> QWidget:
        bind = self.bind
        token = Drawn(painting=lambda s, box: draw_token(s, box.inset(4), bind.tokens[bind.actor or 0])).sized(44, 40)
        bind.watch(lambda: token.shows(bind.tokens[self.strike.order.attacker]))
        actor = self._field(
            msg("Who acts"),
            lambda: self._names(intent.able(bind.fight)),
            lambda: self.strike.order.attacker,
            lambda who: setattr(bind, "draft", Intent(attacker=who)),
        )
        actor.setProperty("role", "actor")
        return frame(row(token, (actor, 1), gap=13))

    def _preparations(self) -> QWidget:
        """What comes before the blow. The one that is due stands out."""
        bind = self.bind

        def flag(deed: Words, what: str, **changes: object) -> None:
            bind.act(deed, lambda fight, who: clock.spend(fight, who, clock.FULL, what, **changes))

        def dash() -> None:
            target = self.strike.order.target
            bind.act(msg("Close in"), lambda fight, who: ground.dash(fight, who, target))

        ready = button(msg("Ready a shot"), lambda: flag(msg("readies a shot"), "ready", readied=True), main=True)
        aim = button(msg("Aim"), lambda: flag(msg("takes aim"), "aim", aimed=True))
        close = button(msg("Close in"), dash)

        def show() -> None:
            fight, order, move = bind.fight, self.strike.order, self.strike.move
            state, other = (clock.as_before(fight, n) for n in (order.attacker, order.target))
            unready = move.needs_readying and not state.readied
            show_if(ready, unready)
            show_if(aim, move.ranged and not unready and not state.aimed)
            show_if(close, not ground.in_melee(fight, state, other))

        bind.watch(show)
        return frame(row(*(tipped(each, msg("A full action.")) for each in (ready, aim, close)), gap=4))

    def _melee(self) -> QWidget:
        bind = self.bind

        def stance(name: Words, pair: Callable[[], tuple[int, int]]) -> QWidget:
            field = self._field(
                name,
                lambda: valued(STANCES),
                lambda: bind.fight.combatants[pair()[0]].bond(pair()[1]).stance,
                lambda key: bind.amend(name, lambda fight: overrides.set_stance(fight, *pair(), key)),
            )
            return frame(labelled(name, field, 80))

        def pair() -> tuple[int, int]:
            return self.strike.order.attacker, self.strike.order.target

        steps = Segments(msg("Steps closed"), [(n, str(n)) for n in range(4)])
        steps.chosen.connect(
            lambda n: bind.amend(msg("Steps closed"), lambda f: overrides.set_steps_closed(f, *pair(), n))
        )

        def show() -> None:
            one, other = pair()
            steps.shows(attack.steps_closed(bind.fight.combatants[one], one, bind.fight.combatants[other], other))

        bind.watch(show)
        rows = (stance(msg("Own stance"), pair), stance(msg("Foe’s stance"), lambda: (pair()[1], pair()[0])))
        return frame(column(*rows, labelled(msg("Steps closed"), steps, 96), gap=4))

    def _shot(self) -> QWidget:
        bind, distance = self.bind, OptionalNumber(msg("Distance, in metres"), 1, FARTHEST)
        distance.valueChanged.connect(lambda: bind.put("distance", "", distance.given or 0))
        bind.watch(lambda: distance.shows(bind.draft.distance or None))
        return frame(
            column(
                row(labelled(msg("Another distance"), distance, 140), None),
                labelled(msg("Shooter"), bind.choice("movement", msg("Shooter"), valued(MOVEMENTS)).narrow(), 80),
                bind.check("crossing", MODIFIERS["crossing"].name),
                gap=4,
            )
        )

    def _extras(self) -> list[QWidget]:
        bind = self.bind
        switches = [bind.check(key, MODIFIERS[key].name, Switch) for key in ("tattoo", "pamitli", "superiority")]
        for switch in switches:
            switch.setProperty("role", "chip")

        def modifier(key: str, name: Words) -> QWidget:
            return frame(row(labelled(name, bind.number(key, name, -99, 99, sign=True), 140), None))

        series = bind.segments("cost", msg("Cost"), [(clock.FULL, msg("full")), (clock.REACTION, msg("in a series"))])
        return [
            frame(row(*switches, gap=3)),
            bind.when(lambda: not self.strike.move.ranged, self._melee()),
            bind.when(lambda: self.strike.move.ranged, self._shot()),
            modifier("modifier", msg("The GM’s modifier")),
            bind.when(lambda: self.strike.guard, modifier("guard_modifier", msg("To the reaction"))),
            frame(labelled(msg("Cost"), series, _CAPTION)),
        ]

    def _remarks(self) -> Words:
        fight, strike = self.bind.fight, self.strike
        move, spot, order = strike.move, strike.spot, strike.order
        apart = ground.gap(fight, *(clock.as_before(fight, n) for n in (order.attacker, order.target)))
        remarks = (
            (move.ranged, metres(order.distance or apart)),
            (harm.severs(spot, strike.wounds.value), msg("a hit severs")),
            (harm.poison_takes(move, spot, strike.wounds.value), potion_name(move.poison)),
            (move.leaves_the_hand, msg("the weapon leaves the hand")),
        )
        return joined((words for true, words in remarks if true), " · ")

    def build(self) -> QWidget:
        bind, chances, terms, wounds = self.bind, Chances(), TermsList(), TermsList()

        def strike(die: int, guard_die: int) -> None:
            order = self.strike.order
            deed = joined((msg("Attack"), bind.tokens[order.target].name), " → ")
            bind.act(deed, lambda fight, _: attack.resolve(fight, order, die, guard_die))

        def show() -> None:
            now = self.strike
            chances.follow(now.odds, now.target.value, now.wounds.value, now.critical_wounds.value)
            terms.explain(now.target)
            wounds.explain(now.wounds)

        bind.watch(show)
        upper = column(
            self._head(),
            self._choice(
                "target", msg("Target"), lambda: self._names(intent.targets(bind.fight, self.strike.order.attacker))
            ),
            self._choice("move", msg("Weapon"), self._moves),
            self._choice("spot", msg("Zone"), self._spots),
            self._choice("guard", msg("Reaction"), self._guards),
            chances,
            dice_row(bind, lambda: self.strike.guard, strike),
            gap=4,
        )
        lower = column(
            self._preparations(),
            bind.label(
                lambda: joined(attack.doubts(bind.fight, self.strike), " "), Label(size=13, colour=BLOOD, wrap=True)
            ),
            bind.label(self._remarks, Label(size=13, colour=LABEL, wrap=True)),
            *self._extras(),
            caption(msg("The target number")),
            terms,
            caption(msg("Wounds")),
            wounds,
            None,
            gap=4,
        )
        return split_panel(upper, lower)


def _nothing_to_do(_: Fighting) -> QWidget:
    about = hint(msg("Nobody has anyone to attack. Encounter → Next round keeps the count for the dying."))
    return frame(column(heading(msg("Fight")), about, None, margin=(13, 8)))


def attack_panel(outer: EncounterBinder) -> QWidget:
    bind = Fighting(outer.document)
    outer.watch(bind.refresh)
    return frame(
        column(
            bind.on_demand(lambda: bind.order, lambda inner: _AttackForm(inner).build()),
            bind.on_demand(lambda: bind.fight.phase, squad_panel),
            bind.on_demand(lambda: not bind.order and not bind.fight.phase, _nothing_to_do),
            gap=0,
        )
    )
