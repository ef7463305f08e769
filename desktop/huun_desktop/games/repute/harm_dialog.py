"""Harm and recovery, one legal pick for each point. Nothing changes until the last pick."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import ACCENT, DANGER
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Surface
from huun.games.repute.drawing import motifs
from huun.games.repute.model import Character
from huun.games.repute.rules import harm
from huun.games.repute.tables import POINTS, TRACKS
from huun_desktop.games.repute.conditions import ConditionList
from huun_desktop.games.repute.open_character import OpenCharacter
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, column, labelled, row, show_if
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import CheckField, Segments

HARM, RECOVERY = msg("Take harm"), msg("Recover")


class HarmDialog(dialogs.Dialog):
    def __init__(
        self,
        parent: QWidget,
        character: Character,
        track: str,
        points: int,
        finish: Callable[[Character], object],
        *,
        healing: bool = False,
        by_doctor: bool = True,
    ) -> None:
        super().__init__(parent, joined((RECOVERY if healing else HARM, character.name[:60]), " · "))
        self._track, self._points, self._finish, self._healing = track, points, finish, healing
        # The character before any pick, and after each.
        self._steps = [character]
        left = harm.points_left(character, track)
        amount = msg("Points regained") if healing else TRACKS[track].short
        self._amount = Segments(amount, [(n, str(n)) for n in range(1, (POINTS - left if healing else POINTS) + 1)])
        self._amount.chosen.connect(self._restart)
        self._doctor = CheckField(msg("By a doctor’s care"))
        self._doctor.setChecked(healing and by_doctor and track == "health")
        self._doctor.clicked.connect(lambda: self._restart(self._points))
        self._head = Drawn(painting=self._draw_head).sized(None, 42)
        self._prompt = Label("", Face.BOLD, 14, wrap=True)
        self._list = ConditionList(None, track, self._pick)
        self._list.sized(None, 350)
        self._back = button(msg("A step back"), self._step_back, "undo")
        self._last = button(
            msg("Return to the game") if healing else msg("Mark the fifth point"),
            lambda: self._pick(harm.OUT),
            main=True,
        )
        options = row(labelled(amount, self._amount), None, self._doctor)
        buttons = row(self._back, None, self._last, button(dialogs.CANCEL, self.reject))
        self.present(column(self._head, options, (self._prompt, 1), self._list, buttons, margin=14), 500, 570)
        show_if(self._doctor, self._doctor.isChecked())
        self._refresh()

    def _draw_head(self, surface: Surface, box: Box) -> None:
        motifs.track_banner(surface, Box(1, 3, box.w - 232, 36), self._track, 1)
        lost = POINTS - harm.points_left(self._steps[-1], self._track)
        for step, place in motifs.pip_places(Box(box.w - 222, 1, 220, 40)).items():
            motifs.pip(surface, place, self._track, step, lost)

    def _offered(self) -> list[str]:
        return (harm.lifts if self._healing else harm.picks)(self._steps[-1], self._track)

    def _words(self, offered: list[str]) -> Words:
        step = msg("Point {n} of {total}.", n=len(self._steps), total=self._points)
        if offered == [harm.OUT]:
            task: Words = msg("The character is out, and returns only if the GM allows it.")
            task = task if self._healing else joined((harm.out_words(self._track), "."), "")
        elif self._healing:
            task = msg("Choose a condition to lift.")
        else:
            left = harm.points_left(self._steps[-1], self._track) - 1
            task = msg("{track} falls to {n}: choose a condition.", track=TRACKS[self._track].name, n=left)
        return joined((step, task), " ")

    def _refresh(self) -> None:
        now = self._steps[-1]
        barred = self._doctor.isChecked() and harm.doctor_barred(now)
        offered = [] if barred else self._offered()
        self._amount.shows(self._points)
        self._head.shows(len(self._steps))
        self._prompt.shows(harm.NO_DOCTOR if barred else self._words(offered))
        self._prompt.tint(DANGER.dark if barred or harm.OUT in offered else ACCENT)
        self._list.marks(harm.marks(now, self._track), offered)
        self._back.setEnabled(len(self._steps) > 1)
        show_if(self._last, harm.OUT in offered)

    def _restart(self, points: int) -> None:
        self._points, self._steps = points, self._steps[:1]
        self._refresh()

    def _step_back(self) -> None:
        self._steps.pop()
        self._refresh()

    def _pick(self, key: str) -> None:
        now, track, doctor = self._steps[-1], self._track, self._doctor.isChecked()
        after = harm.recover(now, track, key, by_doctor=doctor) if self._healing else harm.suffer(now, track, key)
        self._steps.append(after)
        if len(self._steps) > self._points or not self._offered():
            self.accept()
            self._finish(after)
        else:
            self._refresh()


def ask_for_conditions(
    document: OpenCharacter,
    parent: QWidget,
    track: str,
    points: int = 1,
    *,
    healing: bool = False,
    then: Callable[[], object] = lambda: None,
) -> None:
    """All the picks make one step of the document's history."""
    name = TRACKS[track].name

    def finish(after: Character) -> None:
        then()
        marked = {track: after.at((track,)), "illness_outlasted": after.illness_outlasted}
        document.edit(joined((RECOVERY if healing else HARM, name), ": "), lambda data: data.changed(**marked))

    if (harm.lifts if healing else harm.picks)(document.data, track):
        HarmDialog(parent, document.data, track, points, finish, healing=healing)
    else:
        document.remarked.emit(msg("{track}: nothing is lost.", track=name) if healing else harm.out_words(track))
