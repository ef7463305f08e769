"""What drives the risk of a Karma fight. All of it is ours."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from huun.core.i18n import msg
from huun.games.karma.forecast.requests import Question, ask
from huun.games.karma.model.character import Character
from huun.games.karma.model.encounter import Encounter
from huun.games.karma.rules.profile import for_a_fight, profile_of
from huun.games.shared.forecast.why import Change, Reasons, distinct, weighed, with_fewer_foes
from huun.games.shared.forecast.why_words import WhyWords
from huun.games.shared.questions import Progress

WHY = WhyWords(
    {
        "distance": msg("starting in melee"),
        "powers": msg("without the foes’ powers"),
        "armour": msg("without the foes’ armour"),
        "energy": msg("with the heroes out of energy"),
    },
    msg("The careless strike anyone, once a turn. The cunning pick on the weakest, and strike as often as pays."),
)
# Morale and captives stay as they are: those are what the foes want, not how well they fight.
_CARELESS = {"targets": "spread", "react": "always", "stance": "cautious"}
_CUNNING = {"targets": "focus", "react": "wisely", "stance": "normal"}
_FIGHTS = 2000


def _without_poison(sheet: Character) -> Character:
    gear, mutations = [row.changed(poison=0) for row in sheet.gear], [m for m in sheet.mutations if m != "sting"]
    return sheet.changed(gear=gear, mutations=mutations)


def _without_armour(sheet: Character) -> Character:
    worn = {t.index for t in profile_of(sheet).view.load if t.worn and t.item.group != "shield"}
    return sheet.changed(gear=[row for n, row in enumerate(sheet.gear) if n not in worn])


def _drained(sheet: Character) -> Character:
    return sheet.changed(energy_spent=max(0, profile_of(sheet).energy)) if sheet.powers else sheet


def _variants(encounter: Encounter) -> Iterator[tuple[Change, Encounter]]:
    rows = encounter.fighters

    def each(side: str, edit: Callable[[Character], Character]) -> Encounter:
        return encounter.changed(fighters=[r.changed(sheet=edit(r.sheet)) if r.side == side else r for r in rows])

    def weight(n: int) -> tuple[bool, int]:
        spent = profile_of(for_a_fight(rows[n].sheet, encounter.house_rules)).view.ledger.spent.value
        return rows[n].leader, rows[n].count * spent

    yield Change("ambush"), encounter.changed(ambushed=None)
    yield Change("distance"), encounter.changed(distance=None)
    yield from with_fewer_foes(encounter, weight)
    yield Change("powers"), each("foes", lambda sheet: sheet.changed(powers=()))
    yield Change("poison"), each("foes", _without_poison)
    yield Change("armour"), each("foes", _without_armour)
    yield Change("healed"), each("heroes", lambda sheet: sheet.changed(damage=0))
    yield Change("energy"), each("heroes", _drained)


class Why(Struct, frozen=True):
    """A running fight's past cannot be changed, so there only the foes' tactics are weighed."""

    of: Question
    # Without names or prose. None for a running fight.
    set_up: Encounter | None

    def work_out(self, progress: Progress) -> Reasons:
        start, plan, fights = self.of.start, self.of.plan, self.of.fights
        careless, cunning = (
            [Question(start, plan.changed(foes=plan.foes.changed(**tactics)), fights)]
            for tactics in (_CARELESS, _CUNNING)
        )
        variants = distinct(self.set_up, _variants(self.set_up)) if self.set_up else {}
        changed = {change: ask(variant, fights) for change, variant in variants.items()}
        # Against foes who take captives, the chance of a death would hide the danger.
        found = self.of.work_out(lambda _: progress(0.0))
        return weighed(changed, careless, cunning, progress, of_defeat=found.foes_win > 2 * found.hero_death)


def why(encounter: Encounter, fights: int | None = None, *, running: bool = False) -> Why:
    question = ask(encounter, fights, running=running).shortened(_FIGHTS)
    if running and encounter.fight:
        return Why(question, None)
    rows = [
        row.model_copy(update={"sheet": sheet})
        for row, sheet in zip(encounter.fighters, question.start.sheets, strict=True)
    ]
    return Why(question, encounter.model_copy(update={"name": "", "notes": "", "fight": None, "fighters": tuple(rows)}))


def in_print(encounter: Encounter, *, running: bool) -> tuple[Question, Why | None]:
    """Printing waits for both, so a crowd gets fewer fights and no reasons."""
    question = ask(encounter, running=running)
    return question.shortened(question.fights), None if question.crowded else why(encounter, running=running)
