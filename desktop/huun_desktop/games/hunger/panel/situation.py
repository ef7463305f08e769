"""The circumstances of a check. The controls that few checks call for are built when first needed."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import joined, msg, signed, signed_or_zero
from huun.games.hunger import tables
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.checks import SORTS, Check, Situation, shields
from huun.games.hunger.rules.circumstances import MOST_COMBINED, MOST_STEPS_CLOSED, combined_term
from huun.games.hunger.rules.view import HeroView
from huun.games.hunger.tables import MODIFIERS
from huun_desktop.documents.binding import DraftBinder
from huun_desktop.games.shared.circumstances import Field, InForce, circumstances, drafted
from huun_desktop.widgets.basics import as_tip, caption, column, frame, hint, labelled, row, tipped
from huun_desktop.widgets.fields import OptionalNumber, Options, Switch, named, valued

SituationBinder = DraftBinder[Hero, HeroView, Situation]
_CAPTION = 112


def _choice(bind: SituationBinder, field: Field) -> QWidget:
    return frame(labelled(field.name, bind.choice(field.key, field.name, field.options).narrow(), 80))


def _segments(bind: SituationBinder, field: Field) -> QWidget:
    return frame(labelled(field.name, bind.segments(field.key, field.name, field.options), _CAPTION))


def _tick(bind: SituationBinder, field: Field) -> QWidget:
    return bind.check(field.key, field.name)


def _optional(low: int, high: int, nothing: object, bind: SituationBinder, field: Field) -> QWidget:
    key, name, number = field.key, field.name, OptionalNumber(field.name, low, high)
    number.valueChanged.connect(lambda: bind.put(key, name, nothing if number.given is None else number.given))
    bind.watch(lambda: number.shows(None if bind.get(key) == nothing else bind.get(key)))
    return frame(row(labelled(name, number, 160), None, gap=0))


def _shields(bind: SituationBinder) -> Options:
    return [("", msg("none")), *((key, item.short) for key, item in shields(bind.view).items())]


def _shield(bind: SituationBinder, field: Field) -> QWidget:
    return frame(labelled(field.name, bind.choice(field.key, field.name, lambda: _shields(bind)).narrow(), 80))


def _up_to(most: int) -> Options:
    return [(n, str(n)) for n in range(most + 1)]


def _single(key: str, modifier: str = "") -> Field:
    entry = MODIFIERS[modifier or key]
    return Field(key, joined((entry.name, signed(entry.value)), " "))


_DIFFICULTY = Field("difficulty", msg("Difficulty"), valued(tables.DIFFICULTIES))
_SWITCHES = (Field("tattoo", MODIFIERS["tattoo"].name), _single("pamitli"), _single("superiority"))
_COMPLEMENT = Field(
    "complement", msg("Complementary action"), [(key, signed_or_zero(e.value)) for key, e in tables.COMPLEMENTS.items()]
)
_COMBINED = Field(
    "actions", msg("Combined"), [(n, signed_or_zero(combined_term(n).value)) for n in range(1, MOST_COMBINED + 1)]
)
_OPPOSING = Field("opposing", msg("Opponent’s rating"))
_KNIVES: Options = [("", msg("none")), ("own", msg("mine")), ("foe", msg("the foe’s"))]
_OF_SOME_CHECKS: tuple[tuple[Field, Callable[[SituationBinder, Field], QWidget]], ...] = (
    (Field("distance", msg("Distance, in metres")), partial(_optional, 1, 999, 0)),
    (Field("zone", msg("Zone"), named(tables.ZONES)), _choice),
    (Field("movement", msg("Shooter"), valued(tables.MOVEMENTS)), _choice),
    (Field("conditions", msg("Conditions"), valued(tables.CONDITIONS)), _choice),
    (_single("aiming"), _tick),
    (_single("crossing"), _tick),
    (Field("stance", msg("Own stance"), valued(tables.STANCES)), _choice),
    (Field("foe_stance", msg("Foe’s stance"), valued(tables.STANCES)), _choice),
    (Field("foe_length", msg("Foe’s weapon length"), _up_to(3)), _segments),
    (Field("steps_closed", msg("Steps closed"), _up_to(MOST_STEPS_CLOSED)), _segments),
    (Field("knife", msg("A knife hit"), _KNIVES), _choice),
    (Field("shield", msg("Foe’s shield")), _shield),
    (_single("dodging", "dodge"), _tick),
    (Field("prospect", msg("They expect"), valued(tables.PROSPECTS)), _choice),
    (Field("disposition", msg("Disposition"), valued(tables.DISPOSITIONS)), _choice),
    (_single("esteem"), _tick),
    (Field("topic", msg("Topic"), valued(tables.TOPICS)), _choice),
    (Field("contrast", msg("Contrast"), named(tables.CONTRASTS)), _choice),
    (Field("unwatched", msg("Nobody is on the alert")), _tick),
    (Field("hiding", msg("Target’s hiding"), valued(tables.HIDINGS)), _choice),
    (Field("clues", MODIFIERS["clue"].name, _up_to(4)), _segments),
    (_single("passive"), _tick),
)
_FIELDS = {field.key: field for field, _ in _OF_SOME_CHECKS}
_CONTROLS = {field.key: control for field, control in _OF_SOME_CHECKS}
_STAGES = {
    "hiding": msg("Stage one of two: hide. Then the seeker rolls."),
    "search": msg("Stage two of two: search, after the target has tried to hide."),
}


def _difficulty(bind: SituationBinder) -> QWidget:
    steps = [(key, signed_or_zero(step.value)) for key, step in tables.DIFFICULTIES.items()]
    field = bind.segments(_DIFFICULTY.key, _DIFFICULTY.name, steps)
    tipped(field, joined((words for _, words in _DIFFICULTY.options), "\n"))
    return frame(column(caption(_DIFFICULTY.name), field, gap=2))


def _switches(bind: SituationBinder) -> QWidget:
    tattoo, pamitli, superiority = (bind.check(field.key, MODIFIERS[field.key].name, Switch) for field in _SWITCHES)
    tipped(superiority, joined((joined((e.name, e.text), ". ") for e in tables.SUPERIORITIES.values()), "\n"))

    for switch in (tattoo, pamitli, superiority):
        switch.setProperty("role", "chip")

    def show() -> None:
        hero = bind.data
        bacabs = (tables.BACABS[tattoo.bacab].text for tattoo in hero.tattoos if tattoo.bacab in tables.BACABS)
        spirit = tables.SPIRITS[hero.spirit].text if hero.spirit in tables.SPIRITS else ""
        tattoo.setToolTip(as_tip(joined((msg("takes 1 off the die within the bacab’s sphere"), *bacabs), "\n")))
        pamitli.setToolTip(as_tip(joined((msg("+1 within its sphere"), spirit), "\n")))

    bind.watch(show)
    return frame(row(*((switch, len(switch.text()) + 2) for switch in (tattoo, pamitli, superiority)), gap=3))


def _controls(current: Callable[[], Check | None], bind: SituationBinder) -> QWidget:
    def is_sort(of: str) -> bool:
        return of == (check.sort if (check := current()) else "plain")

    def asks_for(key: str) -> bool:
        return (check := current()) is not None and key in check.fields

    def group(of: str, inner: SituationBinder) -> QWidget:
        controls = (inner.when(partial(asks_for, key), _CONTROLS[key](inner, _FIELDS[key])) for key in SORTS[of])
        return frame(column(*([hint(_STAGES[of])] if of in _STAGES else []), *controls, gap=4))

    return frame(
        column(
            _difficulty(bind),
            _switches(bind),
            tipped(
                _segments(bind, _COMPLEMENT),
                msg("An earlier action that eases this one: +1 for its success, +2 for a critical."),
            ),
            tipped(_segments(bind, _COMBINED), msg("Two, three, or four and more actions at once.")),
            _optional(0, 99, None, bind, _OPPOSING),
            *(bind.on_demand(partial(is_sort, of), partial(group, of)) for of in SORTS if SORTS[of]),
            gap=4,
        )
    )


def situation_form(bind: SituationBinder, current: Callable[[], Check | None]) -> QWidget:
    def in_force() -> Iterator[InForce]:
        fields = {**_FIELDS, "shield": _FIELDS["shield"]._replace(options=_shields(bind))}
        own = [fields[key] for key in check.fields] if (check := current()) else []
        return drafted(bind, (_DIFFICULTY, *_SWITCHES, _COMPLEMENT, _COMBINED, _OPPOSING, *own))

    return circumstances(bind, in_force, partial(_controls, current))
