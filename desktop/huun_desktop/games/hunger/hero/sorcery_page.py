"""Gifts, rituals, tattoos, pamitli and brews."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import joined, msg
from huun.core.rule_tables import Entry
from huun.drawing import ornament
from huun.drawing.palette import GROUND, HIGHLIGHT, INK, LABEL, PAPER
from huun.drawing.shapes import Box, circle, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.drawing import motifs
from huun.games.hunger.edits import hero as edits
from huun.games.hunger.model.hero import Brew, Relic
from huun.games.hunger.tables import BACABS, SPIRITS
from huun_desktop.games.hunger.hero.brews import brew_row
from huun_desktop.games.hunger.hero.modifier_rows import naming, with_modifiers
from huun_desktop.games.hunger.hero.powers import gifts_and_rituals
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.widgets.basics import Label, card, column, grid, heading, hint, page, row
from huun_desktop.widgets.drawn import Drawn, DrawnButton
from huun_desktop.widgets.fields import ChoiceField
from huun_desktop.widgets.theme import px


def _bacab(bind: HeroBinder, key: str) -> QWidget:
    bacab, name = BACABS[key], msg("Tattoo: {bacab}", bacab=BACABS[key].name)
    styles = [("none", msg("no tattoo")), ("permanent", msg("permanent")), ("temporary", msg("painted"))]

    def worn() -> str:
        tattoo = next((tattoo for tattoo in bind.data.tattoos if tattoo.bacab == key), None)
        return "none" if tattoo is None else "temporary" if tattoo.temporary else "permanent"

    style = bind.tie(ChoiceField(name, styles), worn, lambda chosen: bind.edit(name, edits.set_tattoo, key, chosen))
    sign = Drawn(painting=lambda surface, box: motifs.bacab_sign(surface, box.inset(1), key)).sized(44, 44)
    title = column(
        Label(bacab.name, Face.DISPLAY, 18), Label(joined((bacab.short, bacab.gloss)), size=12, colour=LABEL), gap=0
    )
    return card(column(row(sign, (title, 1)), (hint(bacab.text), 1), style, gap=5))


class SpiritButton(DrawnButton):
    def __init__(self, bind: HeroBinder, spirit: Entry) -> None:
        super().__init__(name=spirit.name)
        self._spirit = spirit
        self.setCheckable(True)
        self.setFixedHeight(px(48))
        chosen = msg("Pamitli spirit")
        self.clicked.connect(lambda on: bind.edit(chosen, edits.choose_spirit, spirit.id if on else ""))
        bind.watch(lambda: self.setChecked(bind.data.spirit == spirit.id))

    def draw(self, surface: Surface) -> None:
        box, mark = self.box, Box.around(23, self.box.cy, 20)
        surface.shape(rounded(box.inset(1), 8), GROUND, HIGHLIGHT if self.isChecked() else None, 2)
        surface.shape(circle(mark), PAPER, INK, 1.3)
        if self.isChecked():
            ornament.tick(surface, mark.inset(-2))
        surface.text(44, 16, self._spirit.name, Style(Face.DISPLAY, 17), room=box.w - 50)
        surface.text(44, 33, self._spirit.text, Style(Face.ITALIC, 13, LABEL), room=box.w - 50)


def _relic(bind: HeroBinder) -> QWidget:
    return card(with_modifiers(bind, naming(bind, msg("Relic")), bind.check("worn", msg("worn"))))


def sorcery_page(bind: HeroBinder) -> QWidget:
    return page(
        gifts_and_rituals(bind),
        heading(msg("Tattoo"), msg("takes 1 off the die within the bacab’s sphere")),
        row(*((_bacab(bind, key), 1) for key in BACABS)),
        heading(msg("Pamitli spirit"), msg("+1 within its sphere")),
        bind.warnings(lambda place: place == "spirit"),
        grid((SpiritButton(bind, spirit) for spirit in SPIRITS.values()), 3),
        heading(msg("Relic pamitli"), msg("made of a relic or a monster")),
        bind.rows("relics", _relic),
        row(bind.adder("relics", msg("Add a relic"), Relic), None),
        heading(msg("Brews"), msg("poisons and remedies keep only a few days")),
        bind.rows("brews", brew_row),
        row(bind.adder("brews", msg("Add a brew"), Brew), None),
    )
