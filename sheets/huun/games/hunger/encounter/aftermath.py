"""What a fight did to a hero, and how that gets into the hero's own file.

Only what the fight changed is written, and always as a final value, so writing twice is the same as writing once.
A fight's timed effects end with it.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from msgspec import Struct

from huun.core.faces import first_id
from huun.core.i18n import Words, joined, msg
from huun.core.identity import Known, known_as, new_id
from huun.games.hunger.combat import damage, first_aid, overrides
from huun.games.hunger.edits import healing, sorcery
from huun.games.hunger.encounter.losses import Loss
from huun.games.hunger.model.encounter import Combatant, Encounter, Fight
from huun.games.hunger.model.hero import Brew, Dose, Gear, Hero
from huun.games.hunger.rules import wounds as wound_rules
from huun.games.hunger.rules.carrying import Carried, carried
from huun.games.hunger.tables import DEAD, DYING
from huun.games.hunger.text.conditions import potion_name


class Fate(Struct, frozen=True):
    """What became of one piece of gear."""

    thing: Carried
    after: Gear

    @property
    def before(self) -> Gear:
        return self.thing.gear


def reviewed(fight: Fight, known: Sequence[Known] = ()) -> list[int]:
    """The heroes on the heroes' side, and those on the other who are `known` to have a file."""
    return [
        who
        for who, state in enumerate(fight.combatants)
        if not (sheet := fight.sheets[state.sheet]).is_foe and (state.side == "heroes" or known_as(sheet, known))
    ]


class Review:
    def __init__(self, fight: Fight, who: int, loss: Loss | None = None) -> None:
        self.fight, self.who, self.loss = fight, who, loss
        self.state: Combatant = damage.filled_out(fight, fight.combatants[who])
        if loss == "taken" and self.state.body.wounds == DYING:
            # Captors want the living.
            self.state = self.state.changed(stabilised=True)
        # The copy as it entered the fight.
        self.sheet, self.body = fight.sheets[self.state.sheet], self.state.body

    @cached_property
    def gear(self) -> list[Fate]:
        """What was thrown and not picked up is stowed, not struck off: it may yet be found."""
        fates = []
        for thing, piece in zip(carried(self.sheet), self.body.gear, strict=False):
            after = thing.gear.changed(wear=piece.wear)
            if piece.poison != after.poison:
                after = after.changed(poison=piece.poison, poison_age=0)
            if piece.aside and thing.item.group != "shield":
                after = after.changed(slot="stowed")
            fates.append(Fate(thing, after))
        return fates

    @cached_property
    def doses_used(self) -> Counter[Dose]:
        brews = self.sheet.brews
        return Counter(_kind(brews[row]) for row in self.state.doses_used if row < len(brews))

    def doses(self, kind: Dose) -> tuple[int, int]:
        """Before the fight and after it."""
        before = _stock(self.sheet, kind)
        return before, max(0, before - self.doses_used[kind])

    def _places(self, hero: Hero) -> dict[int, int]:
        """For each changed piece, its row in the hero's file, where the gear may since have been reordered."""

        def alike(fate: Fate, row: Gear) -> bool:
            return (row.item, row.name) == (fate.before.item, fate.before.name)

        # The surest matches claim their rows first, so that of two spears the right one is taken.
        tests: Sequence[Callable[[Fate, Gear], bool]] = (
            lambda fate, row: row == fate.before == fate.after,
            lambda fate, row: row == fate.after,
            lambda fate, row: row == fate.before,
            lambda fate, row: alike(fate, row) and row.slot == fate.after.slot,
            lambda fate, row: alike(fate, row) and row.slot == fate.before.slot,
            alike,
        )
        places: dict[int, int] = {}
        free = dict(enumerate(hero.gear))
        for test in tests:
            for index, fate in enumerate(self.gear):
                if index not in places and (at := next((n for n in free if test(fate, free[n])), None)) is not None:
                    places[index] = at
                    del free[at]
        return {index: at for index, at in places.items() if self.gear[index].before != self.gear[index].after}

    def written_into(self, hero: Hero) -> Hero:
        sheet, body = self.sheet, self.body
        if body.wounds != sheet.wounds:
            hero = healing.set_wounds(hero, body.wounds)
        fresh = body.wounds != sheet.wounds or self.state.stabilised != sheet.care.stabilised
        if fresh and hero.wounds == DYING:
            hero = hero.put(("care", "stabilised"), self.state.stabilised)
        for limb in dict.fromkeys((*sheet.lost_limbs, *body.lost_limbs)):
            lost = limb in body.lost_limbs
            if lost != (limb in sheet.lost_limbs) and lost != (limb in hero.lost_limbs):
                hero = healing.set_limb(hero, limb, lost=lost)
        return self._with_gear(self._with_parts(self._with_poisons(self._with_brews(self._with_care(hero)))))

    def _with_care(self, hero: Hero) -> Hero:
        state, sheet = self.state, self.sheet
        aided_before = sheet.care.first_aid and sheet.wounds == state.aided_at
        if first_aid.is_aided(state) and not aided_before and hero.wounds == state.aided_at:
            hero = healing.tend(hero)
        if "emerald_infusion" in state.drank and 0 < hero.wounds < DEAD:
            hero = hero.put(("care", "infusion"), True)
        if "cleansing_fire" in state.drank:
            hero = hero.changed(effects=[e for e in hero.effects if not (e.disease and e in sheet.effects)])
        return hero

    def _with_brews(self, hero: Hero) -> Hero:
        for kind in self.doses_used:
            for _ in range(_stock(hero, kind) - self.doses(kind)[1]):
                # Those that were drunk go first, and no spoilt one in place of them.
                used = {self.sheet.brews[row].age for row in self.state.doses_used if row < len(self.sheet.brews)}
                rows = [n for n, brew in enumerate(hero.brews) if _kind(brew) == kind]
                hero = sorcery.spend_dose(hero, next((n for n in rows if hero.brews[n].age in used), rows[0]))
        return hero

    def _drifted_doses(self, hero: Hero) -> Iterator[tuple[Dose, int, int]]:
        for kind in self.doses_used:
            (before, after), now = self.doses(kind), _stock(hero, kind)
            if after < now != before:
                yield kind, before, now

    def _with_poisons(self, hero: Hero) -> Hero:
        lasting = list(filter(healing.outlasts_scene, self.body.poisons))
        before, after = Counter(self.sheet.poisons), Counter(lasting)
        changed = [dose for dose in after | before if before[dose] != after[dose]]
        if all(hero.poisons.count(dose) == after[dose] for dose in changed):
            return hero
        kept = (dose for dose in hero.poisons if dose not in changed)
        return hero.changed(poisons=(*kept, *(dose for dose in lasting if dose in changed)))

    def _with_parts(self, hero: Hero) -> Hero:
        for part, wounds in zip(self.sheet.creature.parts, self.body.parts, strict=False):
            for at, own in enumerate(hero.creature.parts):
                if wounds != part.wounds and (own.id, own.name) == (part.id, part.name):
                    hero = hero.put(("creature", "parts", at, "wounds"), wounds)
        return hero

    def _with_gear(self, hero: Hero) -> Hero:
        for index, at in self._places(hero).items():
            before, after, row = self.gear[index].before, self.gear[index].after, hero.gear[at]
            row = row.changed(
                **{key: getattr(after, key) for key in ("wear", "slot") if getattr(after, key) != getattr(before, key)}
            )
            # Another poison on the blade was put there since.
            if after.poison != before.poison == row.poison:
                row = row.changed(poison=after.poison, poison_age=0)
            hero = hero.put(("gear", at), row)
        return hero

    @property
    def unchanged(self) -> bool:
        return self.written_into(self.sheet) == self.sheet

    def missing(self, hero: Hero) -> Words:
        """The changed gear that the hero's file no longer has."""
        places = self._places(hero)
        return joined(f.thing.name for n, f in enumerate(self.gear) if f.before != f.after and n not in places)

    def _drifted_wear(self, hero: Hero) -> Iterator[tuple[int, int]]:
        for index, at in self._places(hero).items():
            if _drifted(self.gear[index].before.wear, self.gear[index].after.wear, hero.gear[at].wear):
                yield index, hero.gear[at].wear

    def drift(self, hero: Hero) -> Words:
        """The numbers that changed both in the fight and, since the copy was made, in the file."""
        numbers = [(msg("Wounds"), self.sheet.wounds, hero.wounds)]
        numbers = numbers if _drifted(self.sheet.wounds, self.body.wounds, hero.wounds) else []
        worn = [(self.gear[n].thing.name, self.gear[n].before.wear, now) for n, now in self._drifted_wear(hero)]
        brewed = [(potion_name(kind.potion), then, now) for kind, then, now in self._drifted_doses(hero)]
        return joined(joined((what, f"{then} → {now}"), " ") for what, then, now in (*numbers, *worn, *brewed))

    def counted_from(self, hero: Hero) -> Fight:
        """The fight as if the hero had entered it with the file's present wounds and wear, and suffered as much."""
        sheet, body = self.sheet, self.body
        if _drifted(sheet.wounds, body.wounds, hero.wounds):
            body = body.changed(wounds=wound_rules.bounded(hero.wounds + body.wounds - sheet.wounds))
            sheet = sheet.changed(wounds=hero.wounds)
        for index, now in self._drifted_wear(hero):
            fate = self.gear[index]
            wear = max(0, min(fate.thing.item.durability, now + fate.after.wear - fate.before.wear))
            sheet, body = sheet.put(("gear", index, "wear"), now), body.put(("gear", index, "wear"), wear)
        for kind, then, now in self._drifted_doses(hero):
            row = next(n for n, brew in enumerate(sheet.brews) if _kind(brew) == kind)
            sheet = sheet.put(("brews", row, "doses"), max(1, min(99, sheet.brews[row].doses + now - then)))
        fight = self.fight.put(("sheets", self.state.sheet), sheet)
        return overrides.override(fight, self.who, lambda state: state.changed(body=body))


def _kind(brew: Brew) -> Dose:
    return Dose(potion=brew.potion, drunk=brew.drunk)


def _stock(hero: Hero, kind: Dose) -> int:
    return sum(brew.doses for brew in hero.brews if _kind(brew) == kind)


def _drifted(before: int, after: int, now: int) -> bool:
    return len({before, after, now}) == 3


def as_hero(encounter: Encounter, review: Review) -> Hero:
    """For a hero who has no file. The set-up's copy has the portrait and story that the fight's leaves out."""
    own = next((row.sheet for row in encounter.fighters if row.sheet.name == review.sheet.name), review.sheet)
    return review.written_into(
        review.sheet.changed(
            id=review.sheet.id or first_id(review.sheet, new_id()),
            portrait=own.portrait,
            story=own.story,
            notes=own.notes,
        )
    )
