"""The side panel: how the selected number adds up, and its roll if it has one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg, msg_in, percent
from huun.core.numbers import Number
from huun.drawing import ornament
from huun.drawing.palette import DANGER, INK, LABEL, ORNAMENT, PAPER
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.karma.drawing import motifs
from huun.games.karma.model.character import Adjustment
from huun.games.karma.rules import turns
from huun.games.karma.rules.checks import Check, check, offered
from huun.games.karma.rules.turns import Situation
from huun.games.karma.tables import ATTRIBUTES, DIFFICULTIES, SKILLS, TRAITS, VALUES
from huun.games.karma.text import wording
from huun_desktop.documents.binding import DraftBinder
from huun_desktop.games.karma.controls import Bind
from huun_desktop.games.karma.rolls import Current, damage_row, defences_used, dice_row, new_round
from huun_desktop.games.shared.adjustments import adjustment_rows
from huun_desktop.games.shared.numbers import TermsList
from huun_desktop.games.shared.rolling import latest_roll, or_log
from huun_desktop.widgets.basics import Label, button, column, frame, hint, row, split_panel, tipped
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import named
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px


def _selected(bind: Bind) -> Number:
    view = bind.view
    if bind.document.selected not in view.numbers:
        bind.document.selected = view.attacks[0].hit.bonus.key
    return view.numbers[bind.document.selected]


def _head(bind: Bind) -> Drawn:
    def subject() -> tuple[str, Words]:
        number = _selected(bind)
        rated, value = bind.view.rolls.get(number.key), VALUES.get(number.key.removeprefix("value."))
        attribute = rated.attribute if rated else value.attribute if value else ""
        return f"karma/{attribute}" if attribute in ATTRIBUTES else motifs.EMBLEM, number.title

    def draw(surface: Surface, box: Box) -> None:
        (picture, title), style = subject(), ornament.heading_style(16)
        surface.picture(picture, Box(0, 0, 44, 44))
        lines = surface.wrap(say(title)[:80].upper(), style, box.w - 52)[:2]
        for index, text in enumerate(lines):
            surface.text(52, 22 + (index - (len(lines) - 1) / 2) * 19, text, style)
        motifs.frieze(surface, Box(0, 48, box.w, 11))

    head = Drawn(painting=lambda surface, box: surface.recurring(subject(), box, partial(draw, box=box)))
    head.sized(None, 60)
    bind.watch(lambda: head.shows(subject()))
    return head


def _total(bind: Bind, current: Current) -> Drawn:
    def lines() -> tuple[Words, Words, Words, str]:
        if (now := current()) is None:
            return "", msg("In all"), "", figure(_selected(bind).value)
        aside: Words = msg("fumble {chance}", chance=percent(now.odds["fumble"], 1))
        if now.backstab == "skilled":
            aside = msg("past armour {chance}", chance=percent(now.odds["pierces"], 1))
        what = msg("against their roll") if now.opposed else msg("to reach {n}", n=now.difficulty)
        return percent(now.chance, 1), what, aside, wording.dice((now.die, *now.extra_dice), now.bonus.value)

    def draw(surface: Surface, box: Box) -> None:
        chance, what, aside, total = lines()
        surface.text(0, 12, chance, Style(Face.BOLD, 24, ORNAMENT))
        surface.text(0, 32 if chance else 26, what, Style(Face.TEXT, 13, LABEL), room=box.w - 112)
        surface.text(0, 47, aside, Style(Face.TEXT, 12, LABEL), room=box.w - 112)
        plate = Box(box.w - 108, 4, 106, 44)
        surface.shape(surface.look.cell(plate), INK)
        size = min(32, 32 * 90 / surface.width_of(total, Style(Face.DISPLAY, 32)))
        surface.text(plate.cx, plate.cy, total, Style(Face.DISPLAY, size, PAPER), "centre")

    def show() -> None:
        if widget.shows(state := lines()):
            widget.setAccessibleDescription(say(joined(state, " ")))

    widget = Drawn(painting=lambda surface, box: surface.recurring(lines(), box, partial(draw, box=box)))
    widget.sized(None, 54)
    widget.setAccessibleName(say(msg("In all")))
    bind.watch(show)
    return widget


def _situation(form: Bind, current: Current) -> QWidget:
    def when(wanted: Callable[[Check], object], widget: QWidget) -> QWidget:
        return form.when(lambda: (now := current()) and wanted(now), widget)

    def number(key: str, name: Words, low: int, high: int, wanted: Callable[[Check], object] = bool) -> QWidget:
        label = Label(name, size=13, colour=LABEL)
        field = form.number(key, name, low, high)
        field.setFixedWidth(px(78))
        return when(wanted, frame(row((label, 1), field)))

    def choice(key: str, name: Words, options: list[tuple[object, Words]], use: str) -> QWidget:
        field = form.choice(key, name, options).narrow()
        label = Label(name, size=13, colour=LABEL)
        label.setFixedWidth(px(98))
        return when(lambda now: now.rated.use == use, frame(row(label, (field, 1), gap=5)))

    def trait(key: str) -> QWidget:
        field = tipped(form.check(key, TRAITS[key].name), TRAITS[key].text)
        return when(lambda now: key in offered(form.view, now.rated), field)

    def fits(key: str) -> Callable[[Check], bool]:
        return lambda now: key in turns.circumstances(now.rated, now.attack)

    def tick(key: str, name: Words, tip: Words) -> QWidget:
        return when(fits(key), tipped(form.check(key, name), tip))

    def fixed(now: Check) -> bool:
        return now.rated.use in ("check", "resist")

    steps = form.segments("difficulty", msg("Difficulty"), [(d.value, str(d.value)) for d in DIFFICULTIES.values()])
    tipped(steps, joined((joined((str(d.value), d.name), " — ") for d in DIFFICULTIES.values()), "\n"))
    none: tuple[object, Words] = ("", msg_in("karma", "none"))
    defences = [(key, skill.name) for key, skill in SKILLS.items() if skill.use == "defence"]
    stabs = [("plain", msg_in("karma", "plain")), ("skilled", msg_in("karma", "skilled"))]
    parts = (
        when(fixed, steps),
        number("difficulty", msg("Difficulty"), 1, 99, fixed),
        *map(trait, ("adrenaline", "intuition", "total_defence")),
        number("actions", msg("Actions this turn"), 1, 20),
        tick("drawing", turns.DRAWING, msg("One more action, unless the character has Quick draw.")),
        tick("aiming", turns.AIMING, msg("A whole turn, or one action for a Marksman. The GM says what it gives.")),
        tick("far", turns.FAR, msg("Strength adds no damage, unless the character is a Thrower.")),
        number("knives", turns.KNIVES, 1, 20, fits("knives")),
        number("modifier", msg("Other modifiers"), -99, 99),
        choice("attribute", msg("Also fits"), [none, *named(ATTRIBUTES)], "check"),
        number(
            "power", TRAITS["power_strike"].name, 0, 20, lambda now: "power_strike" in offered(form.view, now.rated)
        ),
        choice("defence", msg("Target’s defence"), [none, *defences], "attack"),
        number("their_die", msg("Sides of their die"), 2, 100, lambda now: now.opposed),
        number("their_bonus", msg("Their bonus"), -99, 99, lambda now: now.opposed),
        number("absorption", msg("Target’s absorption"), 0, 99, lambda now: now.attack),
        choice("backstab", SKILLS["backstab"].name, [none, *stabs], "attack"),
        number("perception", msg("Target’s Perception"), -20, 99, lambda now: now.backstab),
        when(lambda now: now.situation.backstab, form.check("alert", msg("The target is alert"))),
        number("haste", turns.HASTE, 0, 99, fits("haste")),
        number("surrounded", turns.SURROUNDED, 0, 99, fits("surrounded")),
    )
    return frame(column(*parts, gap=4))


def side_panel(bind: Bind) -> QWidget:
    form = DraftBinder(bind.document, Situation, lambda: _selected(bind).key)
    terms = TermsList()
    shown: list[object] = [None]
    checks: list[Check | None] = [None]

    def current() -> Check | None:
        return checks[0]

    def show() -> None:
        number = _selected(bind)
        checks[0] = now = check(bind.view, number.key, form.draft)
        terms.explain(now.bonus if now else number, 4 if now else 0)
        # Most edits change the bonus and nothing in the form, which has many controls.
        state = now and (number.key, now.situation, now.opposed, now.backstab, offered(bind.view, now.rated))
        if state != shown[0]:
            shown[0] = state
            form.refresh()

    def doubts() -> Words:
        if (now := current()) is None:
            return ""
        spent = now.rated.per_round and not turns.defences_left(now.rated, defences_used(bind.document))
        return joined((*now.doubts, msg("This defence is used up for the round.") if spent else ""), "\n")

    def about() -> Words:
        key, now = _selected(bind).key, current()
        if attack := bind.view.attack_with(key):
            return msg_in(
                "karma",
                "damage {dice}",
                dice=wording.dice(attack.dice, now.damage_bonus if now else attack.damage.value),
            )
        if now and now.rated.use == "defence":
            return wording.per_round_words(now.rated)
        if now and now.rated.use == "resist":
            return msg("Harm on a failure: {n}.", n=now.harm)
        entry = {**VALUES, **ATTRIBUTES}.get(key.partition(".")[2]) if not key.startswith("karma.") else None
        return entry.text if entry else ""

    bind.watch(show)
    upper = column(_head(bind), terms, _total(bind, current), bind.when(current, dice_row(bind, current)), gap=5)
    controls = column(
        bind.label(about, hint()),
        bind.label(lambda: joined(bind.view.reminders(_selected(bind).key), "\n"), Label(size=13, wrap=True)),
        bind.label(doubts, Label(size=13, colour=DANGER.dark, wrap=True)),
        bind.when(
            lambda: defences_used(bind.document),
            button(msg_in("karma", "New round"), lambda: new_round(bind.document)),
        ),
        bind.when(current, _situation(form, current)),
        # The ledger is changed by awards.
        bind.when(
            lambda: not _selected(bind).key.startswith("karma."),
            adjustment_rows(bind, lambda: _selected(bind).key, Adjustment),
        ),
        gap=6,
    )
    # Inside the controls, each warning that came or went would lay all of them out and paint them again.
    warnings = bind.warnings(lambda _: True)
    return split_panel(
        upper,
        column(
            latest_roll(bind), damage_row(bind), or_log(bind, msg("Situation"), frame(controls)), warnings, None, gap=6
        ),
    )
