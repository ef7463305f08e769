"""A blow before its dice are thrown: both sides' sums, the exact odds, and what about it breaks the rules."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property

from msgspec import Struct

from huun.core.i18n import Words, msg, msg_in
from huun.core.numbers import Number, Term
from huun.games.karma.combat import standing
from huun.games.karma.combat.dice import Purpose
from huun.games.karma.model.encounter import Backstab, Fight
from huun.games.karma.rules import turns
from huun.games.karma.rules.health import has_least_damage
from huun.games.karma.rules.odds import Contest, Harm, losses, ways
from huun.games.karma.rules.profile import Profile, Strike, profile
from huun.games.karma.tables import EXTRA_DIE, TOTAL_DEFENCE, TRAITS, VALUES

_OTHER = msg("Other modifiers")


class Blow(Struct, frozen=True):
    """What the GM chooses. One by somebody who does not have the turn costs no action."""

    who: int
    whom: int
    # A key of the attacker's `Profile.strikes`.
    strike: str
    # One of DEFENCES, or empty for none.
    defence: str = ""
    # Declares the turn's actions in the same step; 0 leaves them as they are.
    actions: int = 0
    power: int = 0
    backstab: Backstab = ""
    adrenaline: bool = False
    their_adrenaline: bool = False
    modifier: int = 0
    their_modifier: int = 0


class Odds(Struct, frozen=True):
    """All but `mean` are chances. Poison is not in them."""

    hit: Fraction
    pierces: Fraction
    wounds: Fraction
    downs: Fraction
    countered: Fraction
    # Health lost for each try.
    mean: Fraction


def harm_of(own: Profile, strike: Strike, bonus: int, absorbed: int = 0) -> Harm:
    return Harm(strike.attack.dice, bonus, absorbed, has_least_damage(own.rules, strike.attack.thing.item))


class Preview:
    """The same numbers are shown before the roll and used in it."""

    def __init__(self, fight: Fight, blow: Blow) -> None:
        self.fight, self.blow = fight, blow
        self.state, self.their_state = fight.combatants[blow.who], fight.combatants[blow.whom]
        self.own, self.other = profile(fight, self.state), profile(fight, self.their_state)
        self.strike, self.gap = self.own.strikes[blow.strike], standing.gap(fight, blow.who, blow.whom)
        self.guard = standing.guard_of(fight, self.their_state)
        self.turn = fight.turn if fight.turn and fight.turn.who == blow.who else None
        self.backstab = blow.backstab if self.strike.melee and not self.other.has("alertness") else ""
        unanswered = self.strike.resisted or self.backstab == "plain" or blow.defence not in self.other.defences
        self.defence = "" if unanswered else blow.defence
        # The roll of the defence, or of the resistance.
        self.their_roll = self.other.resists.get(self.strike.resisted) or self.other.defences.get(self.defence)
        self.skill = (self.backstab == "skilled" and self.own.backstab) or self.strike.attack.hit.skill

    @property
    def follows_main_hand(self) -> bool:
        return bool(self.turn and self.strike is self.own.paired and self.turn.blows and not self.turn.off_hand_used)

    @property
    def in_volley(self) -> bool:
        return bool(self.turn and self.turn.volley and self.turn.strike == self.strike.key)

    @property
    def cost(self) -> int:
        return int(bool(self.turn) and not self.follows_main_hand and not self.in_volley)

    @property
    def actions(self) -> int:
        return max(self.blow.actions or self.turn.actions, self.turn.spent + self.cost) if self.turn else 1

    @cached_property
    def bonus(self) -> Number:
        blow, strike, sheet = self.blow, self.strike, self.own.sheet
        flanked = standing.flank_bonus(self.fight, blow.who, blow.whom) * strike.melee
        return strike.attack.hit.bonus.plus(
            Term(msg("Top tier"), self.own.backstab_with(strike)[1] * (self.backstab == "skilled"), "ours"),
            *turns.action_terms(sheet, self.actions),
            standing.wounds(self.fight, self.state),
            Term(turns.FLANKED, flanked, "ours"),
            *([turns.aim_term(sheet, aimed=self.state.aimed)] if strike.missile else []),
            Term(turns.RANGE, strike.range_penalty(self.gap), "ours"),
            Term(TRAITS["power_strike"].name, -blow.power),
            Term(_OTHER, blow.modifier),
        )

    @cached_property
    def their_bonus(self) -> Number | None:
        if not self.their_roll:
            return None
        return self.their_roll.bonus.plus(
            standing.wounds(self.fight, self.their_state),
            Term(TRAITS["total_defence"].name, TOTAL_DEFENCE * bool(self.defence and self.their_state.total_defence)),
            Term(_OTHER, self.blow.their_modifier),
        )

    @cached_property
    def damage(self) -> Number:
        """What is added to the dice."""
        return self.strike.attack.damage.plus(
            Term(msg("A long throw"), self.own.damage_at(self.strike, self.gap) - self.strike.damage, "reading"),
            Term(TRAITS["power_strike"].name, self.blow.power),
        )

    @cached_property
    def absorption(self) -> Number:
        other, guard, title = self.other, self.guard, msg("Absorption")
        if value := self.strike.resisted:
            return Number("absorption", title, (Term(VALUES[value].name, other.view.value(value), "ours"),))
        shielded = guard.shield and (self.defence == "block" or other.shield_always)
        pieces = ((other.armour, guard.armour), (other.shield, shielded))
        terms = (Term(piece.thing.name, piece.absorbs) for piece, counts in pieces if counts and piece.thing)
        return Number("absorption", title, tuple(terms)).plus(Term(_OTHER, other.other_absorption))

    @cached_property
    def contest(self) -> Contest:
        rules, skilled, resists = self.fight.house_rules, self.backstab == "skilled", bool(self.strike.resisted)
        return Contest(
            die=self.own.backstab_with(self.strike)[0] if skilled else self.strike.die,
            bonus=self.bonus.value,
            difficulty=self.other.attentiveness if self.backstab == "plain" else rules.undefended,
            their_die=self.their_roll.die if self.their_roll else 0,
            # The attack's total is the difficulty of resisting it, so there a tie goes to the target.
            their_bonus=self.their_bonus.value + resists if self.their_bonus else 0,
            safe=resists or rules.defending == "safe",
            pierces_at=self.other.attentiveness if skilled else None,
            extra=(EXTRA_DIE,) * self.blow.adrenaline,
            their_extra=(EXTRA_DIE,) * bool(self.their_roll and self.blow.their_adrenaline),
            counter=self.defence == "counter",
        )

    def harm(self, *, pierces: bool = False) -> Harm:
        return harm_of(self.own, self.strike, self.damage.value, 0 if pierces else self.absorption.value)

    @property
    def counter_harm(self) -> Harm:
        guard, riposte = standing.guard_of(self.fight, self.state), self.other.riposte
        return harm_of(
            self.other, riposte, riposte.damage, self.own.absorption(armour=guard.armour, shield=guard.shield)
        )

    @cached_property
    def odds(self) -> Odds:
        results = ways(self.contest)
        share = {result: Fraction(results[result], results.total()) for result in ("hit", "pierces", "countered")}
        lost: dict[int, Fraction] = {}
        for result in ("hit", "pierces"):
            counts = losses(self.harm(pierces=result == "pierces"))
            for n, count in counts.items():
                lost[n] = lost.get(n, Fraction()) + share[result] * count / counts.total()
        left = max(1, standing.health_left(self.fight, self.their_state))
        return Odds(
            hit=share["hit"] + share["pierces"],
            pierces=share["pierces"],
            wounds=sum((chance for n, chance in lost.items() if n), Fraction()),
            downs=sum((chance for n, chance in lost.items() if n >= left), Fraction()),
            countered=share["countered"],
            mean=sum((n * chance for n, chance in lost.items()), Fraction()),
        )

    @property
    def dice(self) -> dict[Purpose, tuple[int, ...]]:
        """All that the blow may call for, in the order thrown."""
        contest, poisons = self.contest, self.strike.poison and not self.their_state.poisoned
        found: dict[Purpose, tuple[int, ...]] = {
            "attack": (contest.die,),
            "extra": contest.extra,
            "defence": (contest.their_die,) if contest.their_die else (),
            "their_extra": contest.their_extra,
            "damage": self.strike.attack.dice,
            "counter": self.other.riposte.attack.dice if self.defence == "counter" else (),
            "resist": (self.other.resists["immunity"].die,) if poisons else (),
        }
        return {purpose: sides for purpose, sides in found.items() if sides}

    def doubts(self) -> Iterator[Words]:
        """None of them stops the blow."""
        blow, strike, turn = self.blow, self.strike, self.turn
        if turn and 0 < (blow.actions or turn.actions) < self.actions:
            yield msg("This is more actions than were declared.")
        if strike.melee and self.gap:
            yield msg("The target is {n} ft away, out of reach.", n=self.gap)
        if strike.held and self.state.sheathed:
            yield msg("The weapon is not drawn.")
        if standing.uses_left(self.own, self.state, strike) == 0:
            spent = msg("Not enough energy.") if strike.energy else msg_in("karma", "None are left.")
            yield msg("It is not loaded.") if strike.reload else spent
        if blow.power > self.own.most_power * strike.melee:
            yield msg("Power strike is for melee, and goes up to Attack.")
        if blow.backstab and not self.backstab:
            alert = msg("An alert target cannot be stabbed in the back: this is an ordinary attack.")
            yield alert if strike.melee else msg("A backstab is a blow in melee.")
        if self.backstab == "skilled" and not self.own.backstab:
            yield msg("This needs the Backstab skill.")
        if self.defence and self.defence not in self.guard.left:
            surprised = msg("The surprised cannot defend.")
            yield surprised if self.their_state.surprised else msg("This defence is used up for the round.")
        if self.defence and not standing.fits(self.defence, strike, self.other, self.guard):
            yield msg("This defence cannot meet such a blow.")
        for wanted, who in ((blow.adrenaline, blow.who), (blow.their_adrenaline, blow.whom)):
            if wanted and not has_adrenaline(self.fight, who):
                yield msg("Adrenaline works once a round, at half health or less.")


def has_adrenaline(fight: Fight, who: int) -> bool:
    state = fight.combatants[who]
    pressed = standing.zone(fight, state) in ("heavy", "grave")
    return pressed and profile(fight, state).has("adrenaline") and not state.adrenaline_used
