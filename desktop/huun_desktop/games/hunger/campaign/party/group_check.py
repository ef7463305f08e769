"""A group check: everyone's odds, the odds of the whole, and the roll."""

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg, percent, signed_or_zero
from huun.drawing import ornament
from huun.drawing.palette import DANGER, GOOD, GROUND, INK, LABEL, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.campaign.standing import rankings
from huun.games.hunger.campaign.steps.group_check import GroupCheck, group_check, roll_group
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.rules.odds import D20, OUTCOMES, SUCCESSES
from huun.games.hunger.tables import DIFFICULTIES
from huun_desktop.documents.binding import DraftBinder
from huun_desktop.games.hunger.campaign.open_campaign import CampaignBinder, OpenCampaign
from huun_desktop.games.shared.campaign.party.steps import Step, StepDialog
from huun_desktop.games.shared.numbers import explanation
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets.basics import Label, captioned, frame, hint, row, tipped
from huun_desktop.widgets.die_field import die_field
from huun_desktop.widgets.fields import OptionalNumber, valued
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px


class _Asked(Struct, frozen=True):
    skill: str = "awareness"
    difficulty: str = "standard"


def _draw_chances(surface: Surface, box: Box, chances: list[tuple[Words, Words]]) -> None:
    for cell, (title, chance) in zip(box.columns(len(chances), 6), chances, strict=True):
        surface.shape(rounded(cell, 8), GROUND)
        surface.text(cell.cx, 20, chance, Style(Face.DISPLAY, 26, ORNAMENT), "centre", cell.w - 8)
        surface.text(cell.cx, 43, title, Style(Face.TEXT, 13, LABEL), "centre", cell.w - 8)


class GroupCheckDialog(StepDialog):
    """It stays open after the roll, to show it."""

    def __init__(self, step: Step, document: OpenCampaign, parent: QWidget, skill: str = "") -> None:
        super().__init__(step, document, parent)
        self._asked = asked = DraftBinder(document, _Asked)
        skills = [(ranking.skill.id, ranking.skill.name) for ranking in rankings(document.data)]
        if (skill := skill or asked.draft.skill) not in dict(skills):
            skill = skills[0][0] if skills else ""
        asked.put("skill", "", skill)
        self._fields: dict[int, OptionalNumber] = {}
        self._check = self._rolled = GroupCheck("", 0, ())
        self._dice: list[int] = []
        self.bind.watch(self._reckon)
        self.bind.watch(asked.refresh)
        steps = [(key, signed_or_zero(entry.value)) for key, entry in DIFFICULTIES.items()]
        difficulty = asked.segments("difficulty", msg("Difficulty"), steps)
        tipped(difficulty, joined((words for _, words in valued(DIFFICULTIES)), "\n"))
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
            hint(msg("Type in the table’s dice, or leave them to Huun. The dying and the dead do not roll.")),
        )

    def _reckon(self) -> None:
        asked = self._asked.draft
        check = group_check(self.document.data, self.who, asked.skill, DIFFICULTIES[asked.difficulty].value)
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

    def _attempt(self, bind: CampaignBinder, index: int) -> QWidget:
        def state() -> tuple[int, float, int | None]:
            attempt = self._check.attempts[index]
            die = self._dice[index] if self._rolled == self._check else None
            return attempt.target.value, float(attempt.odds.success), die

        def verdict(chance: float, die: int | None) -> Words:
            if die is None:
                return percent(chance)
            return joined((str(die), OUTCOMES[self._check.attempts[index].result(die)]), " · ")

        def draw(surface: Surface, box: Box, now: tuple[int, float, int | None]) -> None:
            target, chance, die = now
            ornament.value_box(surface, Box(1, 4, 42, 28), figure(target))
            bar = Box(54, box.cy - 5, 110, 10)
            surface.shape(rounded(bar, 4), PAPER, RULE, 1)
            if chance:
                surface.shape(rounded(bar._replace(w=max(8, bar.w * chance)), 4), ORNAMENT)
            passed = die is not None and self._check.attempts[index].result(die) in SUCCESSES
            colour = INK if die is None else GOOD.dark if passed else DANGER.dark
            surface.text(174, box.cy, verdict(chance, die), Style(Face.BOLD, 15, colour), room=box.w - 176)

        def show() -> None:
            attempt = self._check.attempts[index]
            field.setAccessibleName(say(msg("What the die of {name} showed", name=attempt.hero.title)))
            tipped(odds, explanation(attempt.target))

        name = bind.label(lambda: self._check.attempts[index].hero.title, Label(face=Face.BOLD, wrap=True))
        name.setFixedWidth(px(150))
        odds = bind.drawn(state, draw, spoken=lambda now: verdict(*now[1:])).sized(None, 36)
        field = self._fields[index] = die_field(msg("What your die showed"), self.confirm)
        bind.watch(show)
        return frame(row(name, (odds, 1), field))

    def is_ready(self) -> bool:
        return bool(self._check.attempts)

    def change(self, campaign: Campaign) -> Campaign:
        return roll_group(campaign, self._check, self._dice)

    def confirm(self) -> None:
        fields = [self._fields[index] for index in range(len(self._check.attempts))]
        self._dice, self._rolled = [field.given or DICE.choice(D20) for field in fields], self._check
        self.step.take(self.document, self.change)
        self._clear_dice()
        self.close_button.setText(say(msg("Close")))
        self.close_button.setAccessibleName(self.close_button.text())
