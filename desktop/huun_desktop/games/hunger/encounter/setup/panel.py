"""The side panel of the builder: the chosen row's stat block, and what is amiss."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.hunger.drawing import stat_card
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.tactics import under_orders
from huun.games.hunger.text import stat_block
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder
from huun_desktop.games.shared.encounter.commands import selected_row
from huun_desktop.widgets.basics import column, frame, heading, hint
from huun_desktop.widgets.drawn import Board
from huun_desktop.widgets.language import say
from huun_desktop.widgets.surface import measuring
from huun_desktop.widgets.theme import px

_WIDTH, _TEXT = 228, 13


class _Block(Board):
    _sheet: Hero | None = None

    def present(self, sheet: Hero) -> None:
        if sheet is not self._sheet and sheet != self._sheet:
            self._sheet = sheet
            with measuring() as surface:
                self.setFixedSize(px(_WIDTH), px(stat_card.height(surface, sheet, _WIDTH, _TEXT) + 4))
            self.setAccessibleDescription(say(stat_block.as_words(sheet)))
            self.redraw()

    def draw(self, surface: Surface) -> None:
        if self._sheet:
            stat_card.draw(surface, Box(0, 0, _WIDTH, self.box.h), self._sheet, _TEXT)


def _first_steps(bind: EncounterBinder) -> QWidget:
    steps = (
        msg("1. Put heroes on one side and foes on the other."),
        msg("2. Say who is ambushed, and how far apart they start."),
        msg("3. See who can hurt whom on the next page."),
        msg("4. Start the fight, or print the pack."),
        "" if bind.document.whole else msg("An encounter holds copies, so a trial fight never hurts a real hero."),
    )
    return frame(column(heading(msg("First steps")), *map(hint, steps)))


def setup_panel(bind: EncounterBinder) -> QWidget:
    block = _Block()
    block.setAccessibleName(say(msg("Stat block")))

    def show() -> None:
        if (row := selected_row(bind.document)) is not None:
            shown = bind.view.rows[row]
            block.present(under_orders(shown.profile.sheet, bind.data.forecast.of(shown.fighter.side)))

    def concerns(place: str) -> bool:
        """Other rows' warnings are marked on their cards."""
        return not place.startswith("fighter.") or place == f"fighter.{selected_row(bind.document)}"

    bind.watch(show)
    parts = (
        bind.when(lambda: not bind.data.fighters, _first_steps(bind)),
        bind.when(lambda: bind.data.fighters, block),
        bind.warnings(concerns),
    )
    return frame(column(*parts, None, margin=(11, 10)))
