"""Who is best at each skill, under the three gods as on a sheet. A click makes a group check of it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg
from huun.drawing import ornament
from huun.drawing.palette import LABEL, PAPER
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.campaign.standing import Ranking, rankings
from huun.games.hunger.drawing.motifs import TONES
from huun.games.hunger.tables import GODS
from huun_desktop.games.hunger.campaign.open_campaign import CampaignBinder
from huun_desktop.games.hunger.campaign.party.group_check import GroupCheckDialog
from huun_desktop.games.hunger.campaign.party.steps import GROUP_CHECK
from huun_desktop.widgets.basics import column, frame, heading, row, tipped
from huun_desktop.widgets.drawn import DrawnButton
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px


class _SkillRow(DrawnButton):
    def __init__(self, listed: list[Ranking], bind: CampaignBinder, index: int) -> None:
        super().__init__()
        self._listed, self._index = listed, index
        self._skill, self._rating, self._alone = listed[index].skill, "", False
        self._best: Words = ""
        self._shown: object = None
        self.setFixedHeight(px(22))
        self.clicked.connect(lambda: GroupCheckDialog(GROUP_CHECK, bind.document, self, self._skill.id))
        bind.watch(self._refresh)

    def _refresh(self) -> None:
        ranking = self._listed[self._index]
        ratings = [(hero.title, rating) for hero, rating in ranking.ratings]
        if self._shown == (ranking.skill, ratings):
            return
        self._skill, self._shown, best = ranking.skill, (ranking.skill, ratings), ranking.best
        self._alone = len(best) == 1
        self._rating = figure(ratings[0][1]) if ratings else "–"
        self._best = msg("all alike") if len(best) == len(ratings) > 1 else joined(hero.title for hero in best)
        everyone = joined((joined((name, figure(rating)), " ") for name, rating in ratings), "\n")
        tipped(self, everyone).setAccessibleName(say(ranking.skill.name))
        self.setAccessibleDescription(say(everyone))
        self.update()

    def draw(self, surface: Surface) -> None:
        box, tones = self.box, TONES[self._skill.god]
        surface.shape(rounded(box, 4), PAPER if self._index % 2 else tones.tint)
        used = surface.text(6, box.cy, self._skill.name, Style(Face.TEXT, 14), room=box.w * 0.45)
        style = Style(Face.BOLD, 13, tones.dark) if self._alone else Style(Face.TEXT, 13, LABEL)
        surface.text(box.w - 42, box.cy, self._best, style, "right", box.w - 58 - used)
        ornament.value_box(surface, Box(box.w - 36, 1, 34, box.h - 2), self._rating, tones.dark)


def skills_table(bind: CampaignBinder) -> QWidget:
    columns: dict[str, list[Ranking]] = {god: [] for god in GODS}

    def rank() -> None:
        ranked = rankings(bind.data)
        for god, listed in columns.items():
            listed[:] = (ranking for ranking in ranked if ranking.skill.god == god)

    bind.watch(rank)
    tables = (
        (column(bind.derived_rows(listed.__len__, partial(_SkillRow, listed)), None), 1) for listed in columns.values()
    )
    title = heading(msg("Who is best"), msg("as they are now; click a skill for a group check"))
    return frame(column(title, row(*tables, gap=10), gap=2))
