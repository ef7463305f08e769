"""A row of the set-up as a card."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg
from huun.games.hunger.encounter.view import Row
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.text import stat_block
from huun.games.hunger.text.tactics import in_brief
from huun_desktop.games.hunger.encounter.kit import KIT
from huun_desktop.games.hunger.encounter.open_encounter import OpenEncounter
from huun_desktop.games.hunger.encounter.setup.placing_fields import PlacingFields
from huun_desktop.games.shared.encounter.fighter_card import TOOLS, Card, Told
from huun_desktop.widgets.basics import show_if, tipped
from huun_desktop.widgets.fields import LineField
from huun_desktop.widgets.theme import px


def _numbers(row: Row) -> tuple[Words, Words]:
    profile, sheet = row.profile, row.fighter.sheet
    body = (
        msg("Initiative {n}", n=figure(profile.initiative)),
        msg("armour {n}", n=profile.spots["torso"].armour),
        wounds_words(sheet.wounds) if sheet.wounds else "",
    )
    armed = [move for move in profile.moves.values() if move.thing.index != -1 and move.item.group != "shield"]
    best: dict[int, Words] = {}
    for move in sorted(armed or profile.moves.values(), key=lambda move: -move.rating.value):
        best.setdefault(move.thing.index, joined((move.thing.name, figure(move.rating.value)), " "))
    return joined(body, " · "), joined(list(best.values())[:3], " · ")


class FighterCard(Card):
    unfolded_height = 72

    def __init__(self, document: OpenEncounter, side: str) -> None:
        super().__init__(KIT, document, side, msg("Wave, leader and cover"))
        self._placing: PlacingFields | None = None
        self._squad = tipped(LineField(msg("Squad"), msg("Squad"), self), msg("Rows with one name here are one squad."))
        self._squad.textEdited.connect(lambda text: self.put("squad", msg("Squad"), text, typing=True))
        self._squad.editingFinished.connect(document.pause)

    def tell(self, row: Row) -> Told:
        body, arms = _numbers(row)
        own = row.fighter.sheet
        return Told(stat_block.emblem_of(own), arms, body, in_brief(row.tactics), row.placing, own.portrait)

    def unfolded(self, row: Row) -> QWidget:
        self._placing = self._placing or PlacingFields(self, self.put, self._document.pause)
        self._placing.shows(row)
        return self._placing

    def shows(self, row: Row, *, selected: bool, doubted: bool) -> None:
        squads = self._document.data.squads
        self.title_inset = 92 * squads
        self._squad.shows(row.fighter.squad)
        show_if(self._squad, squads)
        super().shows(row, selected=selected, doubted=doubted)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._squad.setGeometry(QRect(*map(px, (self.box.w - TOOLS - 92, 5, 88, 25))))
