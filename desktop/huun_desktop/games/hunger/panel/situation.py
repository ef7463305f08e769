"""The controls for a check's situation. Those that few checks call for are built when first needed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, signed, signed_or_zero
from huun.games.hunger import tables
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.checks import SORTS, Check, Situation, shields
from huun.games.hunger.rules.circumstances import MOST_COMBINED, MOST_STEPS_CLOSED, combined_term
from huun.games.hunger.rules.view import HeroView
from huun.games.hunger.tables import MODIFIERS
from huun_desktop.documents.binding import DraftBinder
from huun_desktop.widgets.basics import as_tip, column, frame, hint, labelled, row, tipped
from huun_desktop.widgets.fields import OptionalNumber, Options, Segments, Switch, named, valued

SituationBinder = DraftBinder[Hero, HeroView, Situation]
_CAPTION = 112


def _choice(name: Words, options: Options | Callable[[], Options], bind: SituationBinder, key: str) -> QWidget:
    return frame(labelled(name, bind.choice(key, name, options).narrow(), 80))


def _segments(name: Words, options: Options, bind: SituationBinder, key: str) -> QWidget:
    return frame(labelled(name, bind.segments(key, name, options), _CAPTION))


def _count(name: Words, most: int, bind: SituationBinder, key: str) -> QWidget:
    return _segments(name, [(n, str(n)) for n in range(most + 1)], bind, key)


def _tick(name: Words, bind: SituationBinder, key: str) -> QWidget:
    return bind.check(key, name)


def _single(modifier: str) -> Callable[[SituationBinder, str], QWidget]:
    return partial(_tick, joined((MODIFIERS[modifier].name, signed(MODIFIERS[modifier].value)), " "))


def _optional(name: Words, low: int, high: int, nothing: object, bind: SituationBinder, key: str) -> QWidget:
    field = OptionalNumber(name, low, high)
    field.valueChanged.connect(lambda: bind.put(key, name, nothing if field.given is None else field.given))
    bind.watch(lambda: field.shows(None if bind.get(key) == nothing else bind.get(key)))
    return frame(row(labelled(name, field, 160), None, gap=0))


def _shield(bind: SituationBinder, key: str) -> QWidget:
    def options() -> Options:
        return [("", msg("none")), *((key, item.short) for key, item in shields(bind.document.view).items())]

    return _choice(msg("Foe’s shield"), options, bind, key)


_CONTROLS: dict[str, Callable[[SituationBinder, str], QWidget]] = {
    "distance": partial(_optional, msg("Distance, in metres"), 1, 999, 0),
    "zone": partial(_choice, msg("Zone"), named(tables.ZONES)),
    "movement": partial(_choice, msg("Shooter"), valued(tables.MOVEMENTS)),
    "conditions": partial(_choice, msg("Conditions"), valued(tables.CONDITIONS)),
    "aiming": _single("aiming"),
    "crossing": _single("crossing"),
    "stance": partial(_choice, msg("Own stance"), valued(tables.STANCES)),
    "foe_stance": partial(_choice, msg("Foe’s stance"), valued(tables.STANCES)),
    "foe_length": partial(_count, msg("Foe’s weapon length"), 3),
    "steps_closed": partial(_count, msg("Steps closed"), MOST_STEPS_CLOSED),
    "knife": partial(_choice, msg("A knife hit"), [("", msg("none")), ("own", msg("mine")), ("foe", msg("the foe’s"))]),
    "shield": _shield,
    "dodging": _single("dodge"),
    "prospect": partial(_choice, msg("They expect"), valued(tables.PROSPECTS)),
    "disposition": partial(_choice, msg("Disposition"), valued(tables.DISPOSITIONS)),
    "esteem": _single("esteem"),
    "topic": partial(_choice, msg("Topic"), valued(tables.TOPICS)),
    "contrast": partial(_choice, msg("Contrast"), named(tables.CONTRASTS)),
    "unwatched": partial(_tick, msg("Nobody is on the alert")),
    "hiding": partial(_choice, msg("Target’s hiding"), valued(tables.HIDINGS)),
    "clues": partial(_count, MODIFIERS["clue"].name, 4),
    "passive": _single("passive"),
}
_STAGES = {
    "hiding": msg("Stage one of two: hide. Then the seeker rolls."),
    "search": msg("Stage two of two: search, after the target has tried to hide."),
}


def difficulty_field(bind: SituationBinder) -> Segments:
    steps = tables.DIFFICULTIES
    field = bind.segments(
        "difficulty", msg("Difficulty"), [(key, signed_or_zero(step.value)) for key, step in steps.items()]
    )
    return tipped(field, joined((msg("Difficulty"), *(words for _, words in valued(steps))), "\n"))


def _switches(bind: SituationBinder) -> QWidget:
    tattoo, pamitli, superiority = (
        bind.check(key, MODIFIERS[key].name, Switch) for key in ("tattoo", "pamitli", "superiority")
    )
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


def situation_form(bind: SituationBinder, current: Callable[[], Check | None]) -> QWidget:
    def is_sort(of: str) -> bool:
        return of == (check.sort if (check := current()) else "plain")

    def asks_for(key: str) -> bool:
        return (check := current()) is not None and key in check.fields

    def group(of: str, inner: SituationBinder) -> QWidget:
        controls = (inner.when(partial(asks_for, key), _CONTROLS[key](inner, key)) for key in SORTS[of])
        return frame(column(*([hint(_STAGES[of])] if of in _STAGES else []), *controls, gap=4))

    complements = [(key, signed_or_zero(entry.value)) for key, entry in tables.COMPLEMENTS.items()]
    combined = [(n, signed_or_zero(combined_term(n).value)) for n in range(1, MOST_COMBINED + 1)]
    return frame(
        column(
            _switches(bind),
            tipped(
                _segments(msg("Complementary action"), complements, bind, "complement"),
                msg("An earlier action that eases this one: +1 for its success, +2 for a critical."),
            ),
            tipped(
                _segments(msg("Combined"), combined, bind, "actions"),
                msg("Two, three, or four and more actions at once."),
            ),
            _optional(msg("Opponent’s rating"), 0, 99, None, bind, "opposing"),
            *(bind.on_demand(partial(is_sort, of), partial(group, of)) for of in SORTS if SORTS[of]),
            gap=4,
        )
    )
