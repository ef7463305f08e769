"""What drives the risk: the same encounter and seed, played again with one thing changed. All of it is ours."""

from collections.abc import Callable, Iterator
from math import hypot

from msgspec import Struct

from huun.games.hunger.edits.healing import set_wounds
from huun.games.hunger.edits.hero import add_gear
from huun.games.hunger.forecast.requests import BALANCE_FIGHTS, Question
from huun.games.hunger.forecast.result import Forecast
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.profile import profile_of, under_rules
from huun.games.hunger.tables import DEAD
from huun.games.shared.encounter.model import opposed
from huun.games.shared.questions import Progress, part

# Morale and captives stay as they are: those are what the foes want, not how well they fight.
CARELESS = (
    {"aim": "torso", "targets": "spread", "react": "always", "stance": "normal"},
    {"aim": "torso", "targets": "spread", "react": "never", "stance": "normal"},
)
CUNNING = (
    {"aim": "best", "targets": "focus", "react": "wisely"},
    {"aim": "neck", "targets": "focus", "react": "wisely"},
)
_MOST_ROWS, _MOST_WAVES, _MOST_DRIVERS = 4, 2, 5
# From 95% margins to 99%, since a dozen changes are tried and luck alone would often pass one.
_STRICTER = 2.576 / 1.96
_LEAST_SHIFT = 0.01


class Change(Struct, frozen=True):
    what: str
    # A row of the set-up, or a wave's round.
    n: int = 0


class Reasons(Struct, frozen=True):
    reruns: dict[Change, Forecast]
    # The chance of a death under the mildest careless tactics and the deadliest cunning ones.
    careless: float
    cunning: float
    fights: int

    def drivers(self, found: Forecast) -> list[tuple[Change, float]]:
        """Each with the chance of a death after it. The biggest shift first, and none that luck could explain."""

        def shift(other: Forecast) -> float:
            return abs(other.hero_death - found.hero_death)

        def noise(other: Forecast) -> float:
            return max(_LEAST_SHIFT, _STRICTER * hypot(found.margin(found.hero_death), other.margin(other.hero_death)))

        ranked = sorted(self.reruns.items(), key=lambda pair: -shift(pair[1]))
        return [(change, other.hero_death) for change, other in ranked if shift(other) > noise(other)][:_MOST_DRIVERS]

    def span(self, found: Forecast) -> tuple[float, float]:
        """The foes' own tactics may be milder or deadlier than any that were tried."""
        return min(self.careless, found.hero_death), max(self.cunning, found.hero_death)


def _without_sorcery(sheet: Hero) -> Hero:
    return sheet.changed(gifts=(), rituals=(), relics=())


def _without_poison(sheet: Hero) -> Hero:
    attacks = [attack.changed(venom="") for attack in sheet.creature.attacks]
    return sheet.changed(gear=[gear.changed(poison="") for gear in sheet.gear]).put(("creature", "attacks"), attacks)


def _healed(sheet: Hero) -> Hero:
    return set_wounds(sheet, 0) if 0 < sheet.wounds < DEAD else sheet


def _variants(encounter: Encounter) -> Iterator[tuple[Change, Encounter]]:
    rows = encounter.fighters
    foes = [n for n, row in enumerate(rows) if row.side == "foes"]

    def each(side: str, edit: Callable[[Hero], Hero]) -> Encounter:
        return encounter.changed(fighters=[r.changed(sheet=edit(r.sheet)) if r.side == side else r for r in rows])

    def wearing(item: str, slot: str) -> Callable[[Hero], Hero]:
        def dress(sheet: Hero) -> Hero:
            worn = profile_of(under_rules(sheet, encounter.house_rules)).view.load
            return sheet if sheet.creature.attacks or any(t.slot == slot for t in worn) else add_gear(sheet, item)

        return dress

    def weight(row: Fighter) -> tuple[bool, int]:
        return row.leader, row.count * sum(row.sheet.skills.values())

    if not encounter.foreseen:
        yield Change("ambush"), encounter.changed(ambushed=None)
    for wave in sorted({rows[n].arrives for n in foes} - {1})[:_MOST_WAVES]:
        others = [row for row in rows if (row.side, row.arrives) != ("foes", wave)]
        yield Change("wave", wave), encounter.changed(fighters=others)
    most = max(foes, key=lambda n: rows[n].count)
    if rows[most].count > 1:
        yield Change("fewer", most), encounter.put(("fighters", most, "count"), rows[most].count - 1)
        foes.remove(most)
    for n in sorted(foes, key=lambda n: weight(rows[n]), reverse=True)[:_MOST_ROWS]:
        yield Change("row", n), encounter.remove(("fighters", n))
    yield Change("sorcery"), each("foes", _without_sorcery)
    yield Change("poison"), each("foes", _without_poison)
    yield Change("healed"), each("heroes", _healed)
    yield Change("helmets"), each("heroes", wearing("helmet", "head"))
    yield Change("armour"), each("heroes", wearing("ichcahuipilli", "body"))


def variants(encounter: Encounter) -> dict[Change, Encounter]:
    """Of a set-up: those that change something, and leave a fight."""
    found: dict[Change, Encounter] = {}
    for change, variant in _variants(encounter):
        if opposed(variant.fighters) and variant not in (encounter, *found.values()):
            found[change] = variant
    return found


class Why(Struct, frozen=True):
    """A running fight's past cannot be changed, so there only the foes' tactics are weighed."""

    of: Question

    def work_out(self, progress: Progress) -> Reasons:
        encounter, fights = self.of.encounter, self.of.shortened(BALANCE_FIGHTS).fights
        changed = {} if encounter.fight else variants(encounter)
        side = encounter.forecast.foes
        played = (encounter.put(("forecast", "foes"), side.changed(**tactics)) for tactics in (*CARELESS, *CUNNING))
        runs = (*played, *changed.values())
        found = [Question(run, fights).work_out(part(progress, n, len(runs))) for n, run in enumerate(runs)]
        risks = [each.hero_death for each in found[: len(CARELESS) + len(CUNNING)]]
        reruns = dict(zip(changed, found[len(risks) :], strict=True))
        return Reasons(reruns, min(risks[: len(CARELESS)]), max(risks[len(CARELESS) :]), fights)


def why_in_print(printed: Question) -> Why | None:
    """A crowd would keep the printer waiting too long."""
    return None if printed.crowded else Why(printed)
