"""A gift, a ritual or a brew as an action."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.games.hunger.combat import clock, effects, powers
from huun.games.hunger.combat.powers import Known
from huun.games.hunger.model.hero import Gift, Power, Ritual
from huun.games.hunger.rules.odds import odds
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.tactics import intent
from huun.games.hunger.text.conditions import dose_name, dose_text, ritual_price
from huun.games.hunger.text.powers import effect_words
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.panel.blow_widgets import Deed
from huun_desktop.games.hunger.encounter.fight.panel.form import OF_SUCCESS, ROLL, Form, Offer, Roll, choice, names
from huun_desktop.widgets.basics import Label
from huun_desktop.widgets.fields import Options


def _rows(bind: FightController) -> dict[str, Gift | Ritual]:
    sheet = bind.fight.sheets[bind.fight.combatants[bind.who].sheet]
    gifts = {f"gift.{n}": gift for n, gift in enumerate(sheet.gifts)}
    return {**gifts, **{f"ritual.{n}": ritual for n, ritual in enumerate(sheet.rituals)}}


def _title(row: Gift | Ritual) -> Words:
    return row.name.strip() or (msg("Gift") if isinstance(row, Gift) else msg("Ritual"))


def power_names(bind: FightController) -> dict[str, Words]:
    return {key: _title(row) for key, row in _rows(bind).items()}


def _known(bind: FightController) -> Known:
    """One that is only described is rolled all the same, and the GM says what follows."""
    key, row = bind.action, _rows(bind)[bind.action]
    known = powers.known(bind.fight.sheets[bind.fight.combatants[bind.who].sheet])
    bare = Known(key, row.name, Power(skill="sorcery" if isinstance(row, Gift) else "rites"), True)
    return next((each for each in known if each.key == key), bare)


def _effect_words(bind: FightController) -> Words:
    if (power := (row := _rows(bind)[bind.action]).power) is None:
        return row.text[:200]
    view = profile(bind.fight, bind.fight.combatants[bind.who]).view
    return effect_words(view, power)


def _power_fields(bind: FightController) -> list[QWidget]:
    target = choice(
        bind,
        msg("Target"),
        lambda: names(bind, intent.targets(bind.fight, bind.who)),
        lambda: bind.strike.order.target,
        lambda who: bind.redraft(target=who),
    )
    about = bind.label(lambda: _effect_words(bind), Label(size=13, wrap=True))
    return [bind.when(lambda: _known(bind).power.on == "foe", target), about]


def _power_offer(bind: FightController) -> Offer:
    fight, known, row, target = bind.fight, _known(bind), _rows(bind)[bind.action], bind.strike.order.target
    state, power = clock.as_before(fight, bind.who), known.power
    own = len(powers.rating(profile(fight, state), power).terms)
    number = powers.target_of(fight, bind.who, power, target)

    def make(die: int, _: int) -> None:
        bind.act(_title(row), lambda fight, who: powers.use(fight, who, known, target, die))

    doubts = (
        (bind.who not in clock.acting(fight), msg("It is not this fighter’s turn.")),
        (row.power and known.key in state.spent, msg("It has been used in this fight.")),
        (not known.granted, msg("The patronage is too low for it.")),
    )
    return Offer(
        Roll(ROLL, make, number, odds(number.value), OF_SUCCESS, number.title, situation=number.terms[own:]),
        doubts=tuple(words for true, words in doubts if true),
        remarks=ritual_price(row.level) if isinstance(row, Ritual) else "",
    )


def _brew(bind: FightController) -> int:
    left = effects.brews(bind.fight, bind.who)
    return bind.draft.brew if bind.draft.brew in left else next(iter(left))


def _drinkers(bind: FightController) -> list[int]:
    """The dead too, for the sky-stone essence."""
    fight = bind.fight
    return [n for n, state in enumerate(fight.combatants) if not state.gone and state.arrives <= fight.round]


def _drinker(bind: FightController) -> int:
    return next((who for who in _drinkers(bind) if who == bind.draft.target), bind.who)


def _brew_fields(bind: FightController) -> list[QWidget]:
    def left() -> Options:
        brews = effects.brews(bind.fight, bind.who).items()
        return [(row, joined((dose_name(brew), f"×{brew.doses}"), " ")) for row, brew in brews]

    def drinkers() -> Options:
        return names(bind, _drinkers(bind))

    return [
        choice(bind, msg("Brew"), left, lambda: _brew(bind), lambda row: bind.redraft(brew=row)),
        choice(bind, msg("To whom"), drinkers, lambda: _drinker(bind), lambda who: bind.redraft(target=who)),
    ]


def _brew_offer(bind: FightController) -> Offer:
    row, whom = _brew(bind), _drinker(bind)
    brew = effects.brews(bind.fight, bind.who)[row]

    def drink() -> None:
        bind.act(dose_name(brew), lambda fight, who: effects.drink(fight, who, row, whom))

    deed = Deed(msg("Drink") if whom == bind.who else msg("Give to drink"), drink, "tick")
    return Offer(deed=deed, remarks=dose_text(brew))


POWER, BREW = Form(_power_offer, _power_fields), Form(_brew_offer, _brew_fields)
