"""A side's losses at a glance: the killed, the dying, the taken and those who fled."""

from PySide6.QtWidgets import QFrame

from huun.core.i18n import Words, msg
from huun.drawing.palette import DANGER, INK, LABEL
from huun.drawing.surface import Face
from huun.games.hunger.encounter.losses import LOSSES, Loss
from huun_desktop.games.hunger.encounter.open_encounter import SIDE_TONES
from huun_desktop.widgets.basics import Label, caption, column, frame, row, show_if
from huun_desktop.widgets.language import say

_TITLES: dict[str, Words] = {"heroes": msg("The heroes’ losses"), "foes": msg("The foes’ losses")}


class Losses(QFrame):
    def __init__(self, side: str) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAccessibleName(say(_TITLES[side]))
        self._names = {
            loss: Label(face=Face.BOLD, colour=DANGER.dark if loss == "dying" else INK, wrap=True) for loss in LOSSES
        }
        self._groups = {
            loss: frame(column(caption(title), self._names[loss], None, gap=0)) for loss, title in LOSSES.items()
        }
        self._none = Label(msg("Nobody is lost."), size=13, colour=LABEL)
        title = Label(_TITLES[side], size=17, face=Face.DISPLAY, colour=SIDE_TONES[side].dark)
        groups = row(*((group, 1) for group in self._groups.values()), gap=12)
        self.setLayout(column(title, groups, self._none, None, gap=2, margin=(10, 6)))

    def shows(self, tally: dict[Loss, Words]) -> None:
        for loss, group in self._groups.items():
            self._names[loss].shows(tally.get(loss, ""))
            show_if(group, loss in tally)
        show_if(self._none, not tally)
