"""The dialog that makes an NPC by role, strength and seed, and shows it before it is taken."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.drawing.surface import Surface
from huun.games.hunger.drawing import stat_card
from huun.games.hunger.edits import random_npc
from huun.games.hunger.model.hero import Foe, Hero
from huun.games.hunger.text import stat_block
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import button, captioned, column, frame, heading, hint, icon_button, row
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import ChoiceField, NumberField, named
from huun_desktop.widgets.language import say, translator
from huun_desktop.widgets.surface import measuring
from huun_desktop.widgets.theme import px

TITLE = msg("Generate an NPC")
_TEXT = 14


class StatBlockView(Drawn):
    """As tall as its sheet needs."""

    def __init__(self) -> None:
        super().__init__()
        self._sheet: Hero | None = None

    def present(self, sheet: Hero) -> None:
        self._sheet = sheet
        self.setAccessibleName(say(stat_block.as_words(sheet)))
        self._fit()
        self.update()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        if self._sheet:
            with measuring() as surface:
                self.setFixedHeight(px(stat_card.height(surface, self._sheet, max(150, self.box.w - 2), _TEXT) + 2))

    def draw(self, surface: Surface) -> None:
        if self._sheet:
            stat_card.draw(surface, self.box.inset(1), self._sheet, _TEXT)


class GeneratorDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, done: Callable[[Foe], object]) -> None:
        super().__init__(parent, TITLE)
        self._done, self._block, self._about = done, StatBlockView(), hint()
        self._role = ChoiceField(msg("Role"), named(random_npc.ROLES))
        self._strength = ChoiceField(msg("Strength"), named(random_npc.STRENGTHS))
        self._strength.shows("seasoned")
        self._seed = NumberField(msg("Seed"), 0, random_npc.MAX_SEED)
        self._reseed()
        for signal in (self._role.chosen, self._strength.chosen, self._seed.valueChanged):
            signal.connect(self._refresh)
        choices = column(
            captioned(msg("Role"), self._role),
            captioned(msg("Strength"), self._strength),
            self._about,
            captioned(msg("Seed"), frame(row(self._seed, icon_button(msg("Another one"), "die", self._reseed), None))),
            hint(msg("The same seed always gives the same person.")),
            None,
        )
        buttons = row(None, button(dialogs.CANCEL, self.reject), button(msg("Take this one"), self._take, main=True))
        shown = frame(column(self._block, None, margin=12), "paper")
        self._refresh()
        self.present(column(heading(TITLE), (row((choices, 1), (shown, 2), gap=16), 1), buttons, margin=14), 640, 470)

    def _foe(self) -> Foe:
        return random_npc.generate(str(self._role.value), str(self._strength.value), self._seed.value(), translator())

    def _reseed(self) -> None:
        self._seed.setValue(DICE.randint(1, random_npc.MAX_SEED))

    def _refresh(self) -> None:
        self._about.shows(random_npc.STRENGTHS[str(self._strength.value)].text)
        self._block.present(self._foe())

    def _take(self) -> None:
        self._done(self._foe())
        self.accept()
