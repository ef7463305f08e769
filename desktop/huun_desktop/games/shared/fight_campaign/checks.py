"""A scene's checks: each hero's odds, and their rolls with Huun's dice or the table's."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtWidgets import QFrame, QWidget

from huun.core.i18n import Words, figure, joined, msg, percent, signed
from huun.drawing.palette import DANGER, GOOD, INK, LABEL, PAPER
from huun.drawing.shapes import rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.shared.campaign.fights.checks import Attempt, GroupCheck
from huun.games.shared.campaign.model import Entry
from huun.games.shared.charts import share_words
from huun_desktop.documents.binding import discard
from huun_desktop.games.shared.fight_campaign.parts import FightParts, SceneBind
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets.basics import button, card, column, frame, grid, heading, hint, row, tipped
from huun_desktop.widgets.die_field import die_field
from huun_desktop.widgets.drawn import DrawnButton
from huun_desktop.widgets.fields import Options
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

ADD_CHECK = msg("Add a check")
_ACROSS = 4


class _Rolled(Struct, frozen=True):
    """A hero's last roll of a check. It counts while its entry is in the journal, so an undo takes it back."""

    check: tuple[str, int]
    entry: Entry
    position: int
    die: int


class _HeroOdds(DrawnButton):
    """A click rolls for this hero alone, and so does Enter in their die's field."""

    def __init__(self, attempt: Attempt, roll: Callable[[], object]) -> None:
        super().__init__()
        self._state: tuple[Attempt, int | None] = attempt, None
        self.die = die_field(msg("The table’s die"), self.click)
        self.setLayout(row(None, self.die, margin=(5, 0)))
        self.setFixedHeight(px(46))
        self.clicked.connect(lambda: roll())

    def shows(self, attempt: Attempt, rolled: int | None) -> None:
        if (attempt, rolled) != self._state or not self.accessibleName():
            self._state, name = (attempt, rolled), attempt.title
            self.setAccessibleName(say(msg("Roll for {name}", name=name)))
            self.die.setAccessibleName(say(joined((name, msg("The table’s die")), ": ")))
            self.die.setMaximum(attempt.sides)
            outcome = attempt.outcome(rolled) if rolled else ""
            self.setAccessibleDescription(say(joined((self._line(), outcome), ". ")))
            terms = (joined((term.label, signed(term.value)), " ") for term in attempt.target.terms if term.value)
            tipped(self, joined((msg("Roll for {name}", name=name), *terms, outcome), "\n"))
            self.update()

    def _line(self) -> Words:
        attempt, rolled = self._state
        if rolled:
            return joined((figure(attempt.score(rolled)), attempt.outcome(rolled, brief=True)), " · ")
        return joined((percent(attempt.chance, 0), attempt.figure(beside_odds=True)), " · ")

    def draw(self, surface: Surface) -> None:
        (attempt, rolled), box = self._state, self.box
        tones = (GOOD if attempt.passes(rolled) else DANGER) if rolled else None
        surface.shape(rounded(box.inset(1), 8), tones.tint if tones else PAPER, tones.dark if tones else None, 1)
        room = box.w - 53
        surface.text(9, 14, attempt.title, Style(Face.TEXT, 13, LABEL), room=room)
        surface.text(9, 32, self._line(), Style(Face.BOLD, 15, tones.dark if tones else INK), room=room)


def _together(check: GroupCheck[Any]) -> Words:
    if (count := len(check.attempts)) < 2:
        return "" if count else msg("Nobody here can make this check.")
    one, everyone = (share_words(float(check.at_least(n))) for n in (1, count))
    return msg("At least one succeeds: {one}. All do: {all}.", one=one, all=everyone)


class _Attempts(QFrame):
    def __init__(self, parts: FightParts, bind: SceneBind) -> None:
        super().__init__()
        self._parts, self._bind, self._grid = parts, bind, grid((), _ACROSS, gap=4)
        self._heroes: list[_HeroOdds] = []
        self._followed: object = None
        self.check = GroupCheck[Attempt]("", 0, ())
        self.together = _together(self.check)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._grid)
        bind.watch(self._refresh)

    def _slot(self, attempt: Attempt) -> str:
        return f"{self._bind.place} {self._bind.index} {attempt.identity}"

    def rolled(self, attempt: Attempt) -> int | None:
        known, journal = self._bind.document.session.find(_Rolled, self._slot(attempt)), self._bind.data.journal
        if known and known.check == (self.check.skill, self.check.difficulty):
            return known.die if known.position < len(journal) and journal[known.position] is known.entry else None
        return None

    def _refresh(self) -> None:
        bind, own = self._bind, self._bind.get()
        check = self._parts.checks.check(
            bind.data, self._parts.fights.taking_part(bind.data, bind.place), own.skill, own.difficulty
        )
        if check != self.check:
            self.check, self.together = check, _together(check)
        while len(self._heroes) > len(self.check.attempts):
            discard(self._heroes.pop())
        while (index := len(self._heroes)) < len(self.check.attempts):
            self._heroes.append(_HeroOdds(self.check.attempts[index], partial(self.roll, index)))
            self._grid.addWidget(self._heroes[-1], *divmod(index, _ACROSS))
        for widget, attempt in zip(self._heroes, self.check.attempts, strict=True):
            widget.shows(attempt, self.rolled(attempt))
            if self._followed != bind.place:
                widget.die.shows(None)
        self._followed = bind.place

    def roll(self, only: int | None = None) -> None:
        """For one, or for all who have not rolled yet, or else for all again. A die that was typed counts."""
        everyone = range(len(self._heroes))
        waiting = [n for n in everyone if not self.rolled(self.check.attempts[n])]
        rolling = [only] if only is not None else waiting or list(everyone)
        check = replace(self.check, attempts=tuple(self.check.attempts[n] for n in rolling))
        dice = [self._heroes[n].die.given or DICE.randint(1, self.check.attempts[n].sides) for n in rolling]
        document = self._bind.document
        if self._bind.edit(msg("Check"), self._parts.checks.roll, check, dice):
            entry, position = document.data.journal[-1], len(document.data.journal) - 1
            for n, attempt, die in zip(rolling, check.attempts, dice, strict=True):
                rolled = _Rolled((check.skill, check.difficulty), entry, position, die)
                document.session.keep(rolled, self._slot(attempt))
                self._heroes[n].die.shows(None)
            document.changed.emit()
            results = (joined((a.title, a.outcome(n)), ": ") for a, n in zip(check.attempts, dice, strict=True))
            document.remarked.emit(joined(results, "; "))


def _check(parts: FightParts, bind: SceneBind) -> QWidget:
    def skills() -> Options:
        return parts.checks.skills(bind.data.house_rules, bind.get("skill"))

    def difficulties() -> Options:
        names = {entry.value: entry.name for entry in parts.checks.difficulties.values()}
        values = sorted({*names, bind.get("difficulty")}, reverse=parts.checks.added)
        written = signed if parts.checks.added else figure
        return [
            (value, joined((written(value) if value or not parts.checks.added else "", names.get(value, "")), "  "))
            for value in values
        ]

    skill = bind.choice("skill", msg("Skill"), skills).narrow()
    difficulty = bind.choice("difficulty", msg("Difficulty"), difficulties).narrow()
    note = bind.prose("note", msg("What the check is for"), msg("What it is for, and what comes of it. For you only."))
    note.setProperty("role", "named")
    attempts = _Attempts(parts, bind)
    roll = button(msg("Roll for all"), attempts.roll, "die")
    tipped(roll, msg("Dice that you have typed count, and Huun rolls the rest. Click a hero to roll for them alone."))
    roll.setProperty("role", "segment")
    bind.watch(lambda: roll.setEnabled(bool(attempts.check.attempts)))
    top = row((skill, 1), (difficulty, 1), roll, bind.remover(lambda: msg("Check")), gap=6)
    return card(column(top, note.growing(1), attempts, bind.label(lambda: attempts.together, hint()), gap=3))


def add_check(parts: FightParts, bind: SceneBind) -> None:
    bind.append("checks", ADD_CHECK, parts.checks.usual)


def checks_section(parts: FightParts, bind: SceneBind) -> QWidget:
    return frame(column(heading(msg("Checks")), bind.scene_rows(("checks",), partial(_check, parts)), gap=3))
