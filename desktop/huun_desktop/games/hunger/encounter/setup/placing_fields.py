"""What unfolds under a card: when its fighters arrive, and how they stand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun.drawing.palette import LABEL
from huun.games.hunger.encounter.view import Row
from huun_desktop.games.shared.encounter.arrival_field import ARRIVES, LEADER, arrival_field
from huun_desktop.widgets.basics import Label, column, labelled, row, tipped
from huun_desktop.widgets.fields import CheckField, ChoiceField

_FLAGS: dict[str, tuple[Words, Words]] = {
    "leader": LEADER,
    "cornered": (msg("Cornered"), msg("With nowhere to step back: no dodge, and no cautious stance.")),
}


class PlacingFields(QWidget):
    """`put` takes a key of the row, the step's name and the value."""

    def __init__(self, parent: QWidget, put: Callable[..., None], pause: Callable[[], None]) -> None:
        super().__init__(parent)
        self._arrives = arrival_field()
        self._arrives.valueChanged.connect(partial(put, "arrives", ARRIVES, typing=True))
        self._arrives.editingFinished.connect(pause)
        self._flags = {key: tipped(CheckField(name), tip) for key, (name, tip) in _FLAGS.items()}
        for key, field in self._flags.items():
            field.toggled.connect(partial(put, key, _FLAGS[key][0]))
        self._cover = ChoiceField(msg("Cover")).narrow()
        tipped(self._cover, msg("An ordinary hit lands on whatever the cover leaves exposed."))
        self._cover.chosen.connect(partial(put, "cover", msg("Cover")))
        when = row(labelled(ARRIVES, self._arrives), None, *self._flags.values())
        self.setLayout(column(when, row(Label(msg("Cover"), size=13, colour=LABEL), (self._cover, 1)), gap=3))

    def shows(self, shown: Row) -> None:
        self._arrives.shows(shown.fighter.arrives)
        for key, field in self._flags.items():
            with QSignalBlocker(field):
                field.setChecked(getattr(shown.fighter, key))
        zones = ((key, msg("exposed: {zone}", zone=name)) for key, name in shown.profile.exposable.items())
        self._cover.offer([("", msg("in the open")), *zones])
        self._cover.shows(shown.fighter.cover)
