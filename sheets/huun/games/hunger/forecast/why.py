"""What drives the risk: the same encounter and seed, played again with one thing changed. All of it is ours."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from huun.games.hunger.edits.healing import set_wounds
from huun.games.hunger.edits.hero import add_gear
from huun.games.hunger.forecast.requests import BALANCE_FIGHTS, Question
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.profile import profile_of, under_rules
from huun.games.hunger.tables import DEAD
from huun.games.shared.forecast.why import Change, Reasons, distinct, weighed, with_fewer_foes
from huun.games.shared.questions import Progress

# Morale and captives stay as they are: those are what the foes want, not how well they fight.
CARELESS = (
    {"aim": "torso", "targets": "spread", "react": "always", "stance": "normal"},
    {"aim": "torso", "targets": "spread", "react": "never", "stance": "normal"},
)
CUNNING = (
    {"aim": "best", "targets": "focus", "react": "wisely"},
    {"aim": "neck", "targets": "focus", "react": "wisely"},
)


def _without_sorcery(sheet: Hero) -> Hero:
    return sheet.changed(gifts=(), rituals=(), relics=())


def _without_poison(sheet: Hero) -> Hero:
    attacks = [attack.changed(venom="") for attack in sheet.creature.attacks]
    return sheet.changed(gear=[gear.changed(poison="") for gear in sheet.gear]).put(("creature", "attacks"), attacks)


def _healed(sheet: Hero) -> Hero:
    return set_wounds(sheet, 0) if 0 < sheet.wounds < DEAD else sheet


def _variants(encounter: Encounter) -> Iterator[tuple[Change, Encounter]]:
    rows = encounter.fighters

    def each(side: str, edit: Callable[[Hero], Hero]) -> Encounter:
        return encounter.changed(fighters=[r.changed(sheet=edit(r.sheet)) if r.side == side else r for r in rows])

    def wearing(item: str, slot: str) -> Callable[[Hero], Hero]:
        def dress(sheet: Hero) -> Hero:
            worn = profile_of(under_rules(sheet, encounter.house_rules)).view.load
            return sheet if sheet.creature.attacks or any(t.slot == slot for t in worn) else add_gear(sheet, item)

        return dress

    def weight(n: int) -> tuple[bool, int]:
        return rows[n].leader, rows[n].count * sum(rows[n].sheet.skills.values())

    if not encounter.foreseen:
        yield Change("ambush"), encounter.changed(ambushed=None)
    yield from with_fewer_foes(encounter, weight)
    yield Change("sorcery"), each("foes", _without_sorcery)
    yield Change("poison"), each("foes", _without_poison)
    yield Change("healed"), each("heroes", _healed)
    yield Change("helmets"), each("heroes", wearing("helmet", "head"))
    yield Change("armour"), each("heroes", wearing("ichcahuipilli", "body"))


def variants(encounter: Encounter) -> dict[Change, Encounter]:
    """Of a set-up: those that change something, and leave a fight."""
    return distinct(encounter, _variants(encounter))


class Why(Struct, frozen=True):
    """A running fight's past cannot be changed, so there only the foes' tactics are weighed."""

    of: Question

    def work_out(self, progress: Progress) -> Reasons:
        encounter, fights = self.of.encounter, self.of.shortened(BALANCE_FIGHTS).fights
        changed = {} if encounter.fight else variants(encounter)
        side = encounter.forecast.foes
        careless, cunning = (
            [Question(encounter.put(("forecast", "foes"), side.changed(**tactics)), fights) for tactics in manners]
            for manners in (CARELESS, CUNNING)
        )
        return weighed({key: Question(run, fights) for key, run in changed.items()}, careless, cunning, progress)


def why_in_print(printed: Question) -> Why | None:
    """A crowd would keep the printer waiting too long."""
    return None if printed.crowded else Why(printed)
