"""The side panel: how the selected number adds up, and its roll if it has one."""

from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QAbstractSpinBox, QWidget

from huun.art import ornament
from huun.art.palette import BLOOD, GOOD, INK, LABEL, OCHRE, WHITE
from huun.art.shapes import Box
from huun.art.surface import Face, Style, Surface
from huun.core.numbers import Number
from huun.core.text import Words, figure, joined, msg, msg_in, percent
from huun.games.karma import edits, motifs, wording
from huun.games.karma.checks import SUCCESSES, Check, Situation, check, offered
from huun.games.karma.model import Adjustment
from huun.games.karma.tables import ATTRIBUTES, DIFFICULTIES, SKILLS, TRAITS, VALUES
from huun_desktop.games.karma.controls import Bind, OpenCharacter
from huun_desktop.widgets.basics import Label, button, column, frame, hint, labelled, row, show_if, split_panel, tipped
from huun_desktop.widgets.binding import DraftBinder
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import OptionalNumber, named
from huun_desktop.widgets.language import say
from huun_desktop.widgets.numbers import TermsList, explanation
from huun_desktop.widgets.rolling import DICE, Logged, latest_roll, log_roll, or_log, roll_button
from huun_desktop.widgets.theme import px

Current = Callable[[], Check | None]
_VERDICTS = {
    "pierces": msg("Past the armour"),
    "success": msg_in("karma", "Success"),
    "failure": msg_in("karma", "Failure"),
    "fumble": msg_in("karma", "Fumble"),
}
_USED = "defences used"


def new_round(document: OpenCharacter, _parent: QWidget | None = None) -> None:
    document.session.pop(_USED, None)
    document.changed.emit()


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
        surface.text(0, 12, chance, Style(Face.BOLD, 24, OCHRE))
        surface.text(0, 32 if chance else 26, what, Style(Face.TEXT, 13, LABEL), room=box.w - 112)
        surface.text(0, 47, aside, Style(Face.TEXT, 12, LABEL), room=box.w - 112)
        plate = Box(box.w - 108, 4, 106, 44)
        surface.shape(surface.look.cell(plate), INK)
        size = min(32, 32 * 90 / surface.width_of(total, Style(Face.DISPLAY, 32)))
        surface.text(plate.cx, plate.cy, total, Style(Face.DISPLAY, size, WHITE), "centre")

    def show() -> None:
        if widget.shows(state := lines()):
            widget.setAccessibleDescription(say(joined(state, " ")))

    widget = Drawn(painting=lambda surface, box: surface.recurring(lines(), box, partial(draw, box=box)))
    widget.sized(None, 54)
    widget.setAccessibleName(say(msg("In all")))
    bind.watch(show)
    return widget


def _record(document: OpenCharacter, now: Check, face: int, extra: int, theirs: int) -> None:
    outcome, skill = now.outcome(face, extra, theirs), now.rated.skill
    won, meaning = outcome in SUCCESSES, []
    if now.attack and won:
        rolled = sum(DICE.randint(1, die) for die in now.attack.dice)
        meaning.append(msg("Damage {n} (the dice showed {rolled}).", n=now.damage(rolled, outcome), rolled=rolled))
    if now.rated.use == "resist" and not won:
        meaning.append(msg("Harm suffered: {n}.", n=now.harm))
    if now.rated.use == "defence":
        document.session.setdefault(_USED, []).append(now.bonus.key)
    if now.backstab == "skilled":
        skill = next((known for known in document.view.skills.values() if known.listed.id == "backstab"), skill)
    if skill and skill.needed and not won:
        key = skill.id
        document.edit(msg_in("karma", "Progress"), lambda data: edits.add_progress(data, key))
        meaning.append(msg("{skill}: +1 progress.", skill=skill.name))
    dice = joined((f"d{now.die}: {face}", f"{wording.dice(now.extra_dice)}: {extra}" if extra else ""))
    against = theirs + now.situation.their_bonus if now.opposed else now.difficulty
    total = face + extra + now.bonus.value
    verdict = joined((_VERDICTS[outcome], msg("{total} against {n}", total=total, n=against)), " · ")
    details = joined((explanation(now.bonus), dice), "\n")
    colour, extreme = GOOD.dark if won else BLOOD, outcome == "fumble"
    log_roll(document, Logged(figure(total), now.bonus.title, verdict, colour, extreme, joined(meaning, " "), details))


def _rolling(bind: Bind, current: Current) -> QWidget:
    def roll() -> None:
        """The app rolls whichever die was not typed."""
        if (now := current()) is None:
            return
        faces = []
        for field, dice in zip(fields, dice_of(now), strict=True):
            faces.append((field.given or sum(DICE.randint(1, die) for die in dice)) if dice else 0)
            field.shows(None)
        _record(bind.document, now, *faces)

    def dice_of(now: Check) -> tuple[tuple[int, ...], ...]:
        return (now.die,), now.extra_dice, (now.situation.their_die,) if now.opposed else ()

    def show() -> None:
        if now := current():
            for field, dice in zip(fields, dice_of(now), strict=True):
                show_if(field, dice)
                if dice and field.maximum() != sum(dice):
                    field.setRange(len(dice) - 1, sum(dice))
                    field.shows(None)

    names = (msg("What your die showed"), msg("What the extra dice showed"), msg("What the opponent’s die showed"))
    fields = [tipped(OptionalNumber(n, 1, 1, "?"), joined((n, msg("Type it and press Enter.")), ". ")) for n in names]
    for field, role in zip(fields, ("die", "die", "foe-die"), strict=True):
        field.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        field.setProperty("role", role)
        field.setFixedSize(px(34), px(36))
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            QShortcut(key, field, roll).setContext(Qt.ShortcutContext.WidgetShortcut)
    rolling = roll_button(msg_in("karma", "Roll"), roll)
    bind.document.activated.connect(rolling.click)
    QShortcut(Qt.Key.Key_F6, fields[0], fields[0].setFocus)
    bind.watch(show)
    return frame(row((rolling, 1), *fields, gap=3))


def _situation(form: Bind, current: Current) -> QWidget:
    def when(wanted: Callable[[Check], object], widget: QWidget) -> QWidget:
        return form.when(lambda: (now := current()) and wanted(now), widget)

    def number(key: str, name: Words, low: int, high: int, wanted: Callable[[Check], object] = bool) -> QWidget:
        label = Label(name, size=13, colour=LABEL, wrap=True)
        return when(wanted, frame(row((label, 1), form.number(key, name, low, high))))

    def choice(key: str, name: Words, options: list[tuple[object, Words]], use: str) -> QWidget:
        field = form.choice(key, name, options).narrow()
        return when(lambda now: now.rated.use == use, frame(labelled(name, field, 88)))

    def trait(key: str) -> QWidget:
        field = tipped(form.check(key, TRAITS[key].name), TRAITS[key].text)
        return when(lambda now: key in offered(form.view, now.rated), field)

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
    )
    return frame(column(*parts, gap=4))


def _adjustments(bind: Bind) -> QWidget:
    def adjustment(inner: Bind) -> QWidget:
        def build(own: Bind) -> QWidget:
            amount = own.number("amount", msg("By how much"), -99, 99, sign=True)
            why = own.line("label", msg("Why"), msg("Why"))
            return frame(row((why, 1), amount, own.remover(lambda: msg("Adjustment")), gap=3, margin=(0, 2)))

        return frame(column(inner.on_demand(lambda: inner.get("target") == _selected(bind).key, build)))

    def add() -> None:
        bind.append("adjustments", msg("Adjustment"), Adjustment(target=_selected(bind).key))

    parts = column(bind.rows("adjustments", adjustment, gap=0), button(msg("Adjust by hand"), add, "add"), gap=2)
    # The ledger is changed by awards.
    return bind.when(lambda: not _selected(bind).key.startswith("karma."), frame(parts))


def side_panel(bind: Bind) -> QWidget:
    form = DraftBinder(bind.document, lambda: f"situation {_selected(bind).key}", cache(Situation))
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
        spent = 0 < now.rated.per_round <= bind.document.session.get(_USED, []).count(now.bonus.key)
        return joined((*now.doubts, msg("This defence is used up for the round.") if spent else ""), "\n")

    def about() -> Words:
        key, now = _selected(bind).key, current()
        if attack := bind.view.attack_with(key):
            return msg_in("karma", "damage {dice}", dice=wording.damage_words(attack))
        if now and now.rated.use == "defence":
            return wording.per_round_words(now.rated)
        if now and now.rated.use == "resist":
            return msg("Harm on a failure: {n}.", n=now.harm)
        entry = {**VALUES, **ATTRIBUTES}.get(key.partition(".")[2]) if not key.startswith("karma.") else None
        return entry.text if entry else ""

    bind.watch(show)
    upper = column(_head(bind), terms, _total(bind, current), bind.when(current, _rolling(bind, current)), gap=5)
    controls = column(
        bind.label(about, hint()),
        bind.label(doubts, Label(size=13, colour=BLOOD, wrap=True)),
        bind.when(
            lambda: bind.document.session.get(_USED),
            button(msg_in("karma", "New round"), lambda: new_round(bind.document)),
        ),
        bind.when(current, _situation(form, current)),
        bind.warnings(lambda _: True),
        _adjustments(bind),
        gap=6,
    )
    return split_panel(upper, column(latest_roll(bind), or_log(bind, msg("Situation"), frame(controls)), None, gap=6))
