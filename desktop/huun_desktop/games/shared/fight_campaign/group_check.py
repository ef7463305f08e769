"""A group check: everyone's odds, the odds of the whole, and the roll."""

from typing import Any

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg, percent, signed_or_zero
from huun.drawing import ornament
from huun.drawing.palette import DANGER, GOOD, GROUND, INK, LABEL, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.shared.campaign.fights.checks import Attempt, GroupCheck
from huun_desktop.documents.binding import Binder, DraftBinder
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.campaign.party.steps import Step, StepDialog
from huun_desktop.games.shared.fight_campaign.parts import CheckParts
from huun_desktop.games.shared.numbers import explanation
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets.basics import Label, captioned, frame, hint, row, tipped
from huun_desktop.widgets.die_field import die_field
from huun_desktop.widgets.fields import OptionalNumber
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px


class _Asked(Struct, frozen=True):
    skill: str = ""
    difficulty: int | None = None


def _draw_chances(surface: Surface, box: Box, chances: list[tuple[Words, Words]]) -> None:
    for cell, (title, chance) in zip(box.columns(len(chances), 6), chances, strict=True):
        surface.shape(rounded(cell, 8), GROUND)
        surface.text(cell.cx, 20, chance, Style(Face.DISPLAY, 26, ORNAMENT), "centre", cell.w - 8)
        surface.text(cell.cx, 43, title, Style(Face.TEXT, 13, LABEL), "centre", cell.w - 8)


class GroupCheckDialog(StepDialog):
    """It stays open after the roll, to show it."""

    def __init__(self, parts: CheckParts, step: Step, document: AnyDocument, parent: QWidget, skill: str = "") -> None:
        super().__init__(step, document, parent)
        self._parts = parts
        self._asked = asked = DraftBinder(document, _Asked)
        skills = list(parts.skills(document.data.house_rules, ""))
        if (skill := skill or asked.draft.skill or parts.usual.at(("skill",))) not in dict(skills):
            skill = str(skills[0][0]) if skills else ""
        known = asked.draft.difficulty
        asked.draft = _Asked(skill, parts.usual.at(("difficulty",)) if known is None else known)
        self._fields: dict[int, OptionalNumber] = {}
        self._check = self._rolled = GroupCheck[Attempt]("", 0, ())
        self._dice: list[int] = []
        self.bind.watch(self._reckon)
        self.bind.watch(asked.refresh)
        written = signed_or_zero if parts.added else figure
        steps = [(entry.value, written(entry.value)) for entry in parts.difficulties.values()]
        difficulty = asked.segments("difficulty", msg("Difficulty"), steps)
        tipped(
            difficulty,
            joined((joined((written(each.value), each.name), "  ") for each in parts.difficulties.values()), "\n"),
        )
        chances = self.bind.drawn(self._chances, _draw_chances, spoken=lambda now: joined(joined(c, " ") for c in now))
        self.lay_out(
            msg("Roll"),
            row(
                (captioned(msg("Skill"), asked.choice("skill", msg("Skill"), list(skills))), 2),
                (captioned(msg("Difficulty"), difficulty), 3),
                gap=14,
            ),
            self.bind.derived_rows(lambda: len(self._check.attempts), self._attempt),
            self.bind.when(self.is_ready, chances.sized(None, 56)),
            hint(parts.hint),
        )

    def _reckon(self) -> None:
        asked = self._asked.draft
        check = self._parts.check(self.document.data, self.who, asked.skill, asked.difficulty or 0)
        if len(check.attempts) != len(self._check.attempts):
            # The rows move, and a die typed for one hero must not fall to the next.
            self._fields = {index: field for index, field in self._fields.items() if index < len(check.attempts)}
            self._clear_dice()
        self._check = check

    def _clear_dice(self) -> None:
        for field in self._fields.values():
            field.shows(None)

    def _chances(self) -> list[tuple[Words, Words]]:
        count = len(self._check.attempts)
        half = (count + 1) // 2
        titles = {half: msg("at least {n} pass", n=half), 1: msg("somebody passes"), count: msg("everybody passes")}
        return [(titles[n], percent(self._check.at_least(n))) for n in sorted(titles)]

    def _attempt(self, bind: Binder[Any, Any], index: int) -> QWidget:
        def state() -> tuple[str, float, int | None]:
            attempt = self._check.attempts[index]
            die = self._dice[index] if self._rolled == self._check else None
            return attempt.figure(), float(attempt.chance), die

        def verdict(chance: float, die: int | None) -> Words:
            if die is None:
                return percent(chance)
            attempt = self._check.attempts[index]
            return joined((figure(attempt.score(die)), attempt.outcome(die)), " · ")

        def draw(surface: Surface, box: Box, now: tuple[str, float, int | None]) -> None:
            target, chance, die = now
            ornament.value_box(surface, Box(1, 4, self._parts.figure_width, 28), target)
            bar = Box(self._parts.figure_width + 12, box.cy - 5, 110, 10)
            surface.shape(rounded(bar, 4), PAPER, RULE, 1)
            if chance:
                surface.shape(rounded(bar._replace(w=max(8, bar.w * chance)), 4), ORNAMENT)
            passed = die is not None and self._check.attempts[index].passes(die)
            colour = INK if die is None else GOOD.dark if passed else DANGER.dark
            surface.text(
                bar.right + 10, box.cy, verdict(chance, die), Style(Face.BOLD, 15, colour), room=box.w - bar.right - 12
            )

        def show() -> None:
            attempt = self._check.attempts[index]
            field.setAccessibleName(say(msg("What the die of {name} showed", name=attempt.title)))
            field.setMaximum(attempt.sides)
            tipped(odds, explanation(attempt.target))

        name = bind.label(lambda: self._check.attempts[index].title, Label(face=Face.BOLD, wrap=True))
        name.setFixedWidth(px(150))
        odds = bind.drawn(state, draw, spoken=lambda now: verdict(*now[1:])).sized(None, 36)
        field = self._fields[index] = die_field(msg("What your die showed"), self.confirm)
        bind.watch(show)
        return frame(row(name, (odds, 1), field))

    def is_ready(self) -> bool:
        return bool(self._check.attempts)

    def change(self, campaign: Any) -> Any:
        return self._parts.roll(campaign, self._check, self._dice)

    def confirm(self) -> None:
        fields = [self._fields[index] for index in range(len(self._check.attempts))]
        self._dice, self._rolled = (
            [f.given or DICE.randint(1, a.sides) for f, a in zip(fields, self._check.attempts, strict=True)],
            self._check,
        )
        self.step.take(self.document, self.change)
        self._clear_dice()
        self.close_button.setText(say(msg("Close")))
        self.close_button.setAccessibleName(self.close_button.text())
