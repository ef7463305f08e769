"""What a hit does: armour, doubling, wounds, severing, poison and wear."""

from collections.abc import Iterator

from huun.core.i18n import msg
from huun.core.numbers import Number, Term
from huun.games.hunger.combat.clock import paid
from huun.games.hunger.model.encounter import Combatant, Event, Fight
from huun.games.hunger.model.hero import Dose
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules import wounds as wound_rules
from huun.games.hunger.rules.carrying import Carried
from huun.games.hunger.rules.profile import Move, Spot, body_of
from huun.games.hunger.tables import DEAD, DYING, LIMBS, NUMBERS, POISONS


def force_of(move: Move, *, critical: bool) -> int:
    """Before anything stops it."""
    return move.damage.value + critical


def armour_against(move: Move, spot: Spot) -> int:
    return max(0, spot.armour - move.item.pierce)


def doubles(move: Move, spot: Spot, rules: HouseRules) -> bool:
    return spot.vulnerable or (move.ranged and spot.called and rules.called_shots == "any")


def _terms(move: Move, spot: Spot, rules: HouseRules, *, critical: bool) -> tuple[int, ...]:
    """What a small beast, a critical, bare skin and armour add."""
    small_beast = spot.of_small_beast and rules.blowgun == "small_beasts"
    bare = 0 if spot.armour else move.item.unarmoured
    return move.item.small_beasts * small_beast, int(critical), bare, -armour_against(move, spot)


def wounds_of(move: Move, spot: Spot, rules: HouseRules, *, critical: bool) -> Number:
    """Before poison."""
    beast, crit, bare, armour = _terms(move, spot, rules, critical=critical)
    number = move.damage.plus(
        Term(msg("A small beast"), beast, "ours"),
        Term(msg("Critical success"), crit),
        Term(msg("No armour there"), bare),
        Term(msg("Armour"), armour),
    ).at_least(0, msg("Never below {n}", n=0))
    return number.plus(Term(msg("Doubled"), number.value * doubles(move, spot, rules)))


def wound_counts(move: Move, spot: Spot, rules: HouseRules) -> tuple[int, int]:
    """The values of `wounds_of` for a plain hit and a critical, for weighing thousands of attacks."""
    plain, times = move.damage.value + sum(_terms(move, spot, rules, critical=False)), 1 + doubles(move, spot, rules)
    return max(0, plain) * times, max(0, plain + 1) * times


def poison_takes(move: Move, spot: Spot, wounds: int) -> bool:
    return bool(move.poison) and (wounds > 0 or spot.armour == 0)


def severs(spot: Spot, wounds: int) -> bool:
    return spot.severs and wounds >= NUMBERS["severing_wounds"].value


def with_wounds(fight: Fight, state: Combatant, wounds: int) -> Combatant:
    """At that total. Any change gives the dying their rounds anew."""
    after = wound_rules.outcome(state.body.wounds, wounds, fight.house_rules, stabilised=state.stabilised)
    if after.wounds == state.body.wounds:
        return state
    body = state.body.changed(wounds=after.wounds)
    state = state.changed(body=body, stabilised=after.stabilised, rounds_left=NUMBERS["dying_rounds"].value)
    return paid(state, after.initiative_lost)


def with_limb(fight: Fight, state: Combatant, limb: str, *, lost: bool) -> Combatant:
    limbs, wounds = wound_rules.with_limb(state.body.lost_limbs, limb, lost=lost)
    return with_wounds(fight, state.put(("body", "lost_limbs"), limbs), state.body.wounds + wounds)


def filled_out(fight: Fight, state: Combatant) -> Combatant:
    """A hand-edited fight may list fewer pieces or parts than its sheet has."""
    body, sheet = state.body, fight.sheets[state.sheet]
    if len(body.gear) >= len(sheet.gear) and len(body.parts) >= len(sheet.creature.parts):
        return state
    fresh = body_of(sheet)
    gear, parts = (*body.gear, *fresh.gear[len(body.gear) :]), (*body.parts, *fresh.parts[len(body.parts) :])
    return state.changed(body=body.changed(gear=gear, parts=parts))


class Victim:
    """A combatant on whom a blow's consequences are worked out, one after another."""

    def __init__(self, fight: Fight, who: int, state: Combatant | None = None) -> None:
        self._fight, self._who = fight, who
        self.state = filled_out(fight, state or fight.combatants[who])
        self._wounds_before = self.state.body.wounds
        self._events: list[Event] = []

    def _note(self, what: str, key: str = "") -> None:
        self._events.append(Event(what=what, who=self._who, key=key))

    def wound(self, wounds: int) -> None:
        self.state = with_wounds(self._fight, self.state, self.state.body.wounds + wounds)

    def wear(self, thing: Carried | None, stopped: int) -> None:
        if thing and thing.index >= 0 and thing.item.durability and stopped:
            before = self.state.body.gear[thing.index].wear
            self.state = self.state.put(
                ("body", "gear", thing.index, "wear"), min(thing.item.durability, before + stopped)
            )
            if before < thing.item.durability <= before + stopped:
                self._note("broke", str(thing.index))

    def strike(self, spot: Spot, wounds: int) -> None:
        if spot.part is not None:
            self.wound_part(spot.part, DEAD if severs(spot, wounds) else wounds)
            return
        self.wound(wounds)
        if not severs(spot, wounds):
            return
        lost = self.state.body.lost_limbs
        limbs = ["head"] if spot.zone == "neck" else [limb for limb in LIMBS if limb.endswith(spot.zone)]
        if limb := next((limb for limb in limbs if limb not in lost), None):
            self.state = with_limb(self._fight, self.state, limb, lost=True)
            self._note("severed", limb)

    def wound_part(self, part: int, wounds: int) -> None:
        before = self.state.body.parts[part]
        self.state = self.state.put(("body", "parts", part), wound_rules.bounded(before + wounds))
        if wound_rules.puts_out(before, before + wounds):
            self._note("part_out", str(part))
            self.wound(wound_rules.cost_of_losing(self._fight.sheets[self.state.sheet].creature.parts[part]))

    def poison(self, key: str) -> None:
        poison = POISONS[key]
        self._note("poisoned", key)
        self.wound(poison.wounds)
        self.state = paid(self.state, poison.lost_initiative)
        if poison.initiative or poison.actions:
            self.state = self.state.append(("body", "poisons"), Dose(potion=key))

    def events(self) -> Iterator[Event]:
        yield from self._events
        wounds = self.state.body.wounds
        if wounds >= DYING and wounds > self._wounds_before:
            yield Event(what="died" if wounds == DEAD else "dying", who=self._who)
