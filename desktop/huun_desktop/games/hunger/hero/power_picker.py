"""The dialog that offers our own gifts or rituals, each with this sheet's numbers."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import DANGER, LABEL
from huun.drawing.surface import Face
from huun.games.hunger.drawing import motifs
from huun.games.hunger.edits.powers import POWERS, ReadyPower, add_power
from huun.games.hunger.tables import GODS
from huun.games.hunger.text.conditions import ritual_price
from huun.games.hunger.text.powers import rules_words
from huun.games.hunger.text.stat_block import OURS
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, card, column, grid, heading, hint, page, picture, row
from huun_desktop.widgets.language import say, translator


class PowerPicker(dialogs.Dialog):
    def __init__(self, parent: QWidget, bind: HeroBinder, listed_in: str, title: Words) -> None:
        super().__init__(parent, title)
        self._bind, self._title = bind, title
        offered = sorted((ready for ready in POWERS.values() if ready.listed_in == listed_in), key=lambda r: r.level)
        by_god = ([ready for ready in offered if ready.god == god] for god in bind.view.patrons)
        cards = (self._card(ready) for pair in zip(*by_god, strict=True) for ready in pair)
        foot = row(None, button(dialogs.CANCEL, self.reject), margin=(14, 8))
        self.present(column((page(heading(title, OURS), grid(cards, 2, 8)), 1), foot, gap=0), 900, 490)

    def _card(self, ready: ReadyPower) -> QWidget:
        def take() -> None:
            self._bind.edit(self._title, add_power, ready.id, translator())
            self.accept()

        view, god = self._bind.view, GODS[ready.god].name
        granted = view.patrons[ready.god].level.value >= ready.level
        needs = msg("needs patronage {n}", n=ready.level)
        terms = joined((god, ritual_price(ready.level) if ready.level > 1 else "", "" if granted else needs), " · ")
        choose = button(msg("Take it"), take, main=granted)
        choose.setAccessibleName(say(ready.name))
        name = Label(ready.name, Face.DISPLAY, 18, motifs.TONES[ready.god].dark)
        title = column(name, Label(terms, size=12, colour=LABEL if granted else DANGER.dark), gap=0)
        does = Label(rules_words(view, ready.row(translator())), Face.BOLD, 13, wrap=True)
        return card(column(row(picture(ready.god, 40), (title, 1), choose), hint(ready.text), does, None, gap=4))
