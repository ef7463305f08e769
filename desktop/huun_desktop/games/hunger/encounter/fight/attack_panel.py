"""The side panel of a fight: one attack from choice to consequences, with the likeliest choices already made."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg
from huun.drawing.palette import DANGER, LABEL
from huun.games.hunger.combat import attack, clock, damage, intent, overrides
from huun.games.hunger.combat.attack import Strike
from huun.games.hunger.combat.distance import dash, gap, in_melee
from huun.games.hunger.combat.intent import Intent
from huun.games.hunger.model.encounter import FARTHEST, Combatant
from huun.games.hunger.rules.profile import Spot, profile
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.rules.units import metres
from huun.games.hunger.tables import MODIFIERS, MOVEMENTS, STANCES
from huun.games.hunger.text.conditions import potion_name
from huun_desktop.games.hunger.encounter.fight.blow_widgets import Chances, Deed, Dice, MainButton
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.monitor import draw_token
from huun_desktop.games.hunger.encounter.fight.squad_panel import squad_panel
from huun_desktop.games.hunger.encounter.open_encounter import AFTERMATH_PAGE, EncounterBinder
from huun_desktop.games.shared.numbers import TermsList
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

_CAPTION = 52


class _AttackForm:
    """Shown only while there is an order, so `strike` is always that of the fight on screen."""

    strike: Strike
    due: str | None

    def __init__(self, bind: FightController) -> None:
        self.bind = bind
        bind.watch(self._prepare)

    def _prepare(self) -> None:
        if order := self.bind.order:
            self.strike = attack.prepare(self.bind.fight, order)
            self.due = intent.due(self.bind.fight, order)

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
            # A new target or weapon calls for a new reaction.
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
        target = profile(fight, clock.as_before(fight, self.strike.order.target))

        def about(spot: Spot) -> Words:
            wounds = 0 if spot.part is None else target.sheet.creature.parts[spot.part].wounds
            armour = msg("armour {n}", n=spot.armour) if spot.armour else ""
            return joined((spot.name, armour, wounds_words(wounds) if wounds else ""))

        return [(key, about(spot)) for key, spot in target.spots.items()]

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

    def _flag(self, deed: Words, what: str, **changes: object) -> None:
        self.bind.act(deed, lambda fight, who: clock.spend(fight, who, clock.FULL, what, **changes))

    def _dash(self) -> None:
        target = self.strike.order.target
        self.bind.act(msg("Close in"), lambda fight, who: dash(fight, who, target))

    def _due(self) -> Deed | None:
        ready = Deed(msg("Ready a shot"), lambda: self._flag(msg("readies a shot"), "ready", readied=True), "add")
        return {"dash": Deed(msg("Close in"), self._dash), "ready": ready, None: None}[self.due]

    def _alternatives(self, dice: Dice) -> QWidget:
        """What they might do instead of what the main button offers."""
        bind = self.bind
        anyway = button(msg("Attack anyway"), dice.roll)
        aim = tipped(button(msg("Aim"), lambda: self._flag(msg("takes aim"), "aim", aimed=True)), msg("A full action."))
        close = tipped(button(msg("Close in"), self._dash), msg("A full action."))
        reveal = button(msg("Show to the players"), lambda: bind.reveal(self.strike.order.attacker), "eye")

        def show() -> None:
            fight, order, move = bind.fight, self.strike.order, self.strike.move
            state, other = (clock.as_before(fight, n) for n in (order.attacker, order.target))
            show_if(anyway, self.due)
            show_if(aim, move.ranged and not self.due and not state.aimed)
            show_if(close, self.due != "dash" and not in_melee(fight, state, other))
            show_if(reveal, state.hidden)

        for each in (anyway, aim, close):
            each.setProperty("role", "segment")
        bind.watch(show)
        return frame(column(row(anyway, aim, close, gap=4), reveal, gap=4))

    def _superiority(self) -> Switch:
        """It lights up by itself for a remembered +3, and switching it off forgets that."""
        bind, name = self.bind, MODIFIERS["superiority"].name
        switch = Switch(name)

        def remembered() -> bool:
            state = clock.as_before(bind.fight, self.strike.order.attacker)
            return state.good_position or state.bond(self.strike.order.target).edge

        def toggle(checked: bool) -> None:
            who, foe = self.strike.order.attacker, self.strike.order.target

            def forget(state: Combatant) -> Combatant:
                return state.bonded(foe, edge=False).changed(good_position=False)

            if remembered():
                bind.amend(name, lambda fight: overrides.override(fight, who, forget))
            bind.put("superiority", name, checked)

        switch.clicked.connect(toggle)
        bind.watch(lambda: switch.setChecked(remembered() or bind.draft.superiority))
        return switch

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
        switches = [bind.check(key, MODIFIERS[key].name, Switch) for key in ("tattoo", "pamitli")]
        switches.append(self._superiority())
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
        apart = gap(fight, *(clock.as_before(fight, n) for n in (order.attacker, order.target)))
        remarks = (
            (move.ranged, metres(order.distance or apart)),
            (damage.severs(spot, strike.wounds.value), msg("a hit severs")),
            (damage.poison_takes(move, spot, strike.wounds.value), potion_name(move.poison)),
            (move.leaves_the_hand, msg("the weapon leaves the hand")),
        )
        return joined((words for true, words in remarks if true), " · ")

    def _next_target(self, step: int) -> None:
        tokens, order = self.bind.tokens, self.strike.order
        side = tokens[order.attacker].side
        ring = [t.who for t in tokens if (t.standing and t.side != side) or t.who == order.target]
        self.bind.draft = replace(
            self.bind.draft, target=ring[(ring.index(order.target) + step) % len(ring)], guard=None
        )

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
        dice = Dice(bind, strike, lambda: self.strike.guard, self._due)
        for key, step in (("F7", 1), ("Shift+F7", -1)):
            QShortcut(key, dice, partial(self._next_target, step))
        upper = column(
            self._head(),
            self._choice(
                "target", msg("Target"), lambda: self._names(intent.targets(bind.fight, self.strike.order.attacker))
            ),
            self._choice("move", msg("Weapon"), self._moves),
            self._choice("spot", msg("Zone"), self._spots),
            self._choice("guard", msg("Reaction"), self._guards),
            chances,
            dice,
            gap=4,
        )
        lower = column(
            self._alternatives(dice),
            bind.label(
                lambda: joined(attack.doubts(bind.fight, self.strike), " "),
                Label(size=13, colour=DANGER.dark, wrap=True),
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


def _afterwards(bind: FightController) -> QWidget:
    def dying() -> bool:
        return any(map(clock.is_bleeding, bind.fight.combatants))

    review = Deed(msg("Aftermath"), lambda: bind.document.turn_to(AFTERMATH_PAGE))
    count = column(
        hint(msg("The dying are still losing rounds. Stabilise them in the roster, or let time pass.")),
        button(msg("Next round"), bind.next_round),
    )
    return frame(
        column(
            heading(msg("The fight is over")),
            hint(msg("Review the wounds and write them back to the heroes’ files.")),
            MainButton(bind, lambda: review),
            bind.when(dying, frame(count)),
            None,
            margin=(13, 8),
        )
    )


def attack_panel(outer: EncounterBinder) -> QWidget:
    bind = FightController(outer.document)
    outer.watch(bind.refresh)
    return frame(
        column(
            bind.on_demand(lambda: bind.order, lambda inner: _AttackForm(inner).build()),
            bind.on_demand(lambda: bind.units, squad_panel),
            bind.on_demand(lambda: not bind.order and not bind.units, _afterwards),
            gap=0,
        )
    )
