"""The sheet's short list of what the hero fights with."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing import ornament
from huun.drawing.palette import DANGER, GROUND, LABEL
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.rules.ratings import Arm
from huun.games.hunger.rules.units import metres
from huun.games.hunger.text.wording import damage_figures
from huun_desktop.games.hunger.open_hero import HeroBinder, HeroPart
from huun_desktop.games.hunger.tracks import HEADING
from huun_desktop.games.shared.numbers import NumberButton
from huun_desktop.widgets.basics import as_tip, show_if
from huun_desktop.widgets.drawn import Board

_ROWS = 4
# From the right edge to the middle of the columns: in melee, at range, parry or block, damage.
_COLUMNS = (216, 166, 112, 42)
_SMALL = Style(Face.TEXT, 11, LABEL)


class ArmRow(Board):
    def __init__(self, parent: QWidget, bind: HeroBinder, shaded: bool) -> None:
        super().__init__(parent)
        self._shaded = shaded
        self._arm: Arm | None = None
        self._melee, self._ranged, self._defence = (NumberButton(bind.document, self) for _ in range(3))
        self._damage = NumberButton(bind.document, self, boxed=False)
        # A shield that cannot strike has room for its block against missiles where the damage would be.
        self._missiles = NumberButton(bind.document, self)

    def refresh(self, arm: Arm | None) -> None:
        self._arm = arm
        show_if(self, arm)
        if arm is None:
            return
        uses = (arm.attack(ranged=False), arm.attack(ranged=True), arm.defence(ranged=False))
        missiles = None if arm.attacks else arm.defence(ranged=True)
        for button, use in zip(
            (self._melee, self._ranged, self._defence, self._missiles), (*uses, missiles), strict=True
        ):
            button.shows(use.rating if use else None)
        self._damage.shows(arm.attacks[0].damage if arm.attacks else None, damage_figures(arm) if arm.attacks else "")
        self.shows(arm.thing.name, arm.thing.item)

    def arrange(self) -> None:
        box = self.box
        height = min(25, box.h + 1)
        for button, offset in zip((self._melee, self._ranged, self._defence), _COLUMNS, strict=False):
            self.place(button, Box.around(box.w - offset, box.cy, 44, height))
        self.place(self._damage, Box.around(box.w - _COLUMNS[3], box.cy, 62, height))
        self.place(self._missiles, Box.around(box.w - 66, box.cy, 44, height))

    def draw(self, surface: Surface) -> None:
        box, arm = self.box, self._arm
        if self._shaded:
            surface.shape(rectangle(box), GROUND)
        if arm is None:
            return
        surface.picture(arm.thing.picture, Box.around(14, box.cy, min(21, box.h - 1)))
        ranged = arm.attack(ranged=True)
        name = joined((arm.thing.name, metres(ranged.use.range) if ranged else ""))
        surface.text(31, box.cy, name, Style(Face.TEXT, 14), room=box.w - _COLUMNS[0] - 56)
        if not arm.attacks and arm.defence(ranged=True):
            surface.text(box.w - 42, box.cy, msg("arrows"), _SMALL._replace(face=Face.ITALIC), room=42)


class BattleList(HeroPart):
    def __init__(self, parent: QWidget, bind: HeroBinder) -> None:
        super().__init__(parent, bind)
        self._rows = [ArmRow(self, bind, index % 2 == 0) for index in range(_ROWS)]
        self._count = 0
        self._hint: Words = ""
        self._warning: Words = ""
        self._footnote: Words = ""

    def _refresh(self) -> None:
        view = self._bind.view
        arms = view.arms[:_ROWS] if len(view.arms) >= _ROWS - 1 else (*view.arms, view.unarmed)
        for index, widget in enumerate(self._rows):
            widget.refresh(arms[index] if index < len(arms) else None)
        crowded = [notice.words for notice in view.notices if notice.place.startswith("slot.")]
        hidden = len(view.arms) - _ROWS
        self._count = len(arms)
        self._hint = msg(
            "armour {body}, head {head} · burden {burden}",
            body=view.armour["body"].value,
            head=view.armour["head"].value,
            burden=view.burden.value,
        )
        self._warning = msg("Check the gear’s places") if crowded else ""
        more = (
            msg("Check the places; {n} more under Gear", n=hidden) if crowded else msg("{n} more under Gear", n=hidden)
        )
        self._footnote = more if hidden > 0 else ""
        if self.shows(self._hint, crowded, self._footnote, self._count):
            self.setToolTip(as_tip(joined(crowded, "\n")))
            self.arrange()

    def arrange(self) -> None:
        box, top = self.box, HEADING + 11
        height = (box.h - top) / max(3, self._count)
        for index, widget in enumerate(self._rows):
            self.place(widget, Box(0, top + index * height, box.w, height))

    def draw(self, surface: Surface) -> None:
        box, y = self.box, HEADING + 3
        ornament.heading(surface, box._replace(h=HEADING - 2), msg("In battle"), 16, self._hint, 12)
        for title, offset in zip((msg("melee"), msg("ranged"), msg("defence"), msg("damage")), _COLUMNS, strict=True):
            surface.text(box.w - offset, y, title, _SMALL, "centre")
        room = box.w - _COLUMNS[0] - 42
        if self._warning:
            surface.picture("actions/warning", Box.around(8, y, 13), DANGER.dark)
            surface.text(18, y, self._footnote or self._warning, Style(Face.BOLD, 12, DANGER.dark), room=room)
        else:
            surface.text(2, y, self._footnote, _SMALL._replace(face=Face.ITALIC), room=room)
