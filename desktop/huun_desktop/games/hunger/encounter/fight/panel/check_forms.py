"""A skill check as an action: any skill, against somebody or not, or first aid."""

from collections.abc import Callable, Iterator

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg, percent
from huun.games.hunger.combat import checks, clock, first_aid
from huun.games.hunger.combat.attack import Details
from huun.games.hunger.combat.checks import Attempt
from huun.games.hunger.tables import DYING
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.panel import circumstances
from huun_desktop.games.hunger.encounter.fight.panel.form import OF_SUCCESS, ROLL, Form, Offer, Roll, choice, names
from huun_desktop.games.shared.circumstances import InForce, drafted
from huun_desktop.widgets.fields import Options

FIRST_AID = msg("First aid")


def _attempt(bind: FightController, skill: str, target: int | None, guard: str = "") -> Attempt:
    details = {key: bind.get(key) for key in Details.__struct_fields__}
    return Attempt(who=bind.who, skill=skill, difficulty=bind.draft.difficulty, target=target, guard=guard, **details)


def _others(bind: FightController) -> list[int]:
    return [n for n in clock.standing(bind.fight) if n != bind.who]


def _skill(bind: FightController, who: int, picked: str, usual: str) -> str:
    skills = checks.skills(bind.fight, who)
    return next((key for key in (picked, usual) if key in skills), next(iter(skills), "athletics"))


def _check(bind: FightController) -> Attempt:
    draft = bind.draft
    skill = _skill(bind, bind.who, draft.skill, "athletics")
    if draft.target is None or draft.target not in _others(bind):
        return _attempt(bind, skill, None)
    resisted = "" if draft.resists == "" else _skill(bind, draft.target, draft.resists or skill, skill)
    return _attempt(bind, skill, draft.target, resisted)


def _skills(bind: FightController, who: int) -> Options:
    ratings = ((key, rated.rating) for key, rated in checks.skills(bind.fight, who).items())
    return [(key, joined((rating.title, figure(rating.value)), " ")) for key, rating in ratings]


def _check_fields(bind: FightController) -> list[QWidget]:
    def resistances() -> Options:
        target = _check(bind).target
        return [("", msg("no reaction")), *(() if target is None else _skills(bind, target))]

    skill = choice(
        bind,
        msg("Skill"),
        lambda: _skills(bind, bind.who),
        lambda: _check(bind).skill,
        lambda key: bind.redraft(skill=key),
    )
    against = choice(
        bind,
        msg("Against"),
        lambda: [(None, msg("nobody")), *names(bind, _others(bind))],
        lambda: _check(bind).target,
        lambda who: bind.redraft(target=who),
    )
    resists = choice(bind, msg("Reaction"), resistances, lambda: _check(bind).guard, lambda k: bind.redraft(resists=k))
    return [skill, against, bind.when(lambda: _check(bind).target is not None, resists)]


def _check_offer(bind: FightController) -> Offer:
    check = checks.prepare(bind.fight, attempt := _check(bind))

    def make(die: int, guard_die: int) -> None:
        bind.act(check.target.title, lambda fight, _: checks.resolve(fight, attempt, die, guard_die))

    critical = msg("critical: {chance}", chance=percent(check.odds.critical))
    roll = Roll(ROLL, make, check.target, check.odds, OF_SUCCESS, critical, opposed=bool(check.guard_target))
    numbers = (check.guard_target,) if check.guard_target else ()
    return Offer(roll, doubts=tuple(checks.doubts(bind.fight, attempt)), numbers=numbers)


def _patient(bind: FightController) -> int:
    patients = first_aid.patients(bind.fight, bind.who)
    return next((who for who in patients if who == bind.draft.target), patients[0])


def _aid_fields(bind: FightController) -> list[QWidget]:
    whom = choice(
        bind,
        msg("To whom"),
        lambda: names(bind, first_aid.patients(bind.fight, bind.who)),
        lambda: _patient(bind),
        lambda who: bind.redraft(target=who),
    )
    return [whom]


def _aid_offer(bind: FightController) -> Offer:
    patient = _patient(bind)
    check = first_aid.prepare(bind.fight, aid := _attempt(bind, first_aid.SKILL, patient))

    def make(die: int, _: int) -> None:
        deed = joined((FIRST_AID, bind.tokens[patient].name), " → ")
        bind.act(deed, lambda fight, _: first_aid.resolve(fight, aid, die))

    outcome: Words = msg("stabilises") if bind.tokens[patient].wounds == DYING else msg("wounds will not worsen")
    roll = Roll(ROLL, make, check.target, check.odds, OF_SUCCESS, outcome)
    return Offer(roll, None, tuple(checks.doubts(bind.fight, aid)), msg("That it takes a Healing check is ours."))


def _form(
    offer: Callable[[FightController], Offer],
    fields: Callable[[FightController], list[QWidget]],
    against: Callable[[FightController], tuple[int | None, str]],
) -> Form:
    """`against` gives the opponent, if any, and their reaction."""

    def controls(bind: FightController) -> list[QWidget]:
        usual = circumstances.of_any_roll(bind, lambda: (bind.who, against(bind)[0]), lambda: against(bind)[1])
        return [circumstances.difficulty_field(bind), *usual]

    def in_force(bind: FightController) -> Iterator[InForce]:
        foe, guard = against(bind)
        yield from drafted(bind, [circumstances.DIFFICULTY])
        yield from circumstances.in_any_roll(bind, lambda: (bind.who, foe), guard)

    return Form(offer, fields, controls, in_force)


CHECK = _form(_check_offer, _check_fields, lambda bind: (_check(bind).target, _check(bind).guard))
AID = _form(_aid_offer, _aid_fields, lambda _: (None, ""))
