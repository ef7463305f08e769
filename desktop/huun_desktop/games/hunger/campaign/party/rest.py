"""Passing days for the party, with a look at what each result of the healer's roll would bring."""

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg, percent
from huun.drawing import ornament
from huun.drawing.palette import GROUND, INK, LABEL, PAPER
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.campaign.standing import at_large
from huun.games.hunger.campaign.steps import time
from huun.games.hunger.campaign.steps.group_check import Attempt, group_check
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.combat.first_aid import SKILL
from huun.games.hunger.drawing import motifs
from huun.games.hunger.edits import healing
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.odds import D20, OUTCOMES
from huun.games.hunger.tables import DEAD, ZONE_OF_WOUND
from huun.games.hunger.text.conditions import days_words
from huun.games.shared.campaign.model import MOST_DAYS
from huun_desktop.documents.binding import DraftBinder
from huun_desktop.games.hunger.campaign.open_campaign import OpenCampaign
from huun_desktop.games.shared.campaign.party.steps import Step, StepDialog
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets.basics import frame, hint, labelled, row
from huun_desktop.widgets.die_field import die_field
from huun_desktop.widgets.theme import px

_ROW, _HEAD = 30, 36
# Each column's title and chance; then each wounded hero's name, and their wounds in each column.
_Table = tuple[list[tuple[Words, Words]], list[tuple[Words, list[int]]]]


class _Rest(Struct, frozen=True):
    days: int = 1
    # An id, or empty for nobody.
    healer: str = ""
    first_aid: bool = True


def _draw_table(surface: Surface, box: Box, table: _Table) -> None:
    titles, rows = table
    cells = Box(170, 0, box.w - 170, box.h).columns(len(titles))
    for cell, (title, chance) in zip(cells, titles, strict=True):
        surface.text(cell.cx, 10, title, Style(Face.BOLD, 13), "centre", cell.w - 4)
        surface.text(cell.cx, 26, chance, Style(Face.TEXT, 12, LABEL), "centre", cell.w - 4)
    for index, (name, wounds) in enumerate(rows):
        line = Box(0, _HEAD + index * _ROW, box.w, _ROW)
        surface.shape(rounded(line, 5), PAPER if index % 2 else GROUND)
        surface.text(8, line.cy, name, Style(Face.BOLD, 14), room=160)
        for cell, count in zip(cells, wounds, strict=True):
            dark, fill = motifs.ZONE_COLOURS[ZONE_OF_WOUND[count].id] if count else (INK, PAPER)
            ink = PAPER if fill == dark else dark
            ornament.value_box(surface, Box.around(cell.cx, line.cy, 36, 24), str(count), dark, fill, ink)


def _spoken(table: _Table) -> Words:
    titles, rows = table
    return joined(
        (
            joined((name, *(joined((*title, str(n)), " ") for title, n in zip(titles, wounds, strict=True))))
            for name, wounds in rows
        ),
        "\n",
    )


class RestDialog(StepDialog):
    def __init__(self, step: Step, document: OpenCampaign, parent: QWidget) -> None:
        super().__init__(step, document, parent)
        self._rest = rest = DraftBinder(document, _Rest)
        check = group_check(document.data, at_large(document.data), SKILL)
        self._healers = {attempt.hero.id: attempt for attempt in check.attempts}
        rest.draft = _Rest(rest.draft.days, check.best.hero.id if check.best else "")
        healers = [(key, joined((a.hero.title, figure(a.target.value)), " · ")) for key, a in self._healers.items()]
        healer = rest.choice("healer", msg("Healer"), [*healers, ("", msg("Nobody rolls"))])
        days = rest.number("days", msg("Days to pass"), 1, MOST_DAYS)
        self._die = die_field(msg("What the healer’s die showed"), self.confirm)
        table = self.bind.drawn(self._table, _draw_table, spoken=_spoken)
        self.bind.watch(rest.refresh)
        self.bind.watch(lambda: table.sized(None, _HEAD + _ROW * len(self._wounded())))
        aid = rest.check("first_aid", msg("Give first aid and stabilise the dying first"))
        ours = msg("Our rule: one Healing roll serves all. A success takes a day off each step, and a critical two.")
        self.lay_out(
            msg("Pass days"),
            row(
                labelled(msg("Days"), days),
                self.bind.when(self._wounded, frame(labelled(msg("Healer"), healer))),
                self.bind.when(self._healer, self._die),
                None,
                gap=14,
            ),
            self.bind.when(lambda: any(healing.tend_if_needed(hero) != hero for hero in self._wounded()), aid),
            self.bind.when(self._wounded, table),
            self.bind.label(lambda: ours if self._wounded() else msg("No wounds to heal."), hint()),
            labelled(msg("In one click"), frame(row(*map(self._usual, (1, 2, 3, 5, 7, 14)), gap=4))),
        )
        healer.setFixedWidth(px(220))
        days.setFocus()
        days.selectAll()

    def _usual(self, days: int) -> QWidget:
        return self.one_click(days_words(days), days_words(days), lambda: self._rest.put("days", "", days))

    def _wounded(self) -> list[Hero]:
        return [hero for hero in PARTY.among(self.document.data, self.who) if 0 < hero.wounds < DEAD]

    def _healer(self) -> Attempt | None:
        return self._healers.get(self._rest.draft.healer) if self._wounded() else None

    def _table(self) -> _Table:
        rest, healer = self._rest.draft, self._healer()
        results: dict[str, tuple[Words, Words]] = {"none": (days_words(rest.days), "")}
        if healer:
            results = {key: (OUTCOMES[key], percent(chance)) for key, chance in time.chances(healer).items()}
        rows = [
            (
                hero.title,
                [hero.wounds, *(time.rested(hero, rest.days, key, first_aid=rest.first_aid).wounds for key in results)],
            )
            for hero in self._wounded()
        ]
        return [(msg("Wounds"), msg("now")), *results.values()], rows

    def change(self, campaign: Campaign) -> Campaign:
        rest, healer = self._rest.draft, self._healer()
        treatment = time.Treatment(healer, self._die.given or DICE.choice(D20)) if healer else None
        return time.pass_days(campaign, self.who, rest.days, treatment, first_aid=rest.first_aid)
