"""Everyone in the fight, in rows that never move."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from huun.core.i18n import Words, figure, joined, msg
from huun.drawing import ornament
from huun.drawing.palette import ACTING, DANGER, GROUND, HIGHLIGHT, INK, LABEL, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box, circle, diamond, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.combat import clock, overrides
from huun.games.hunger.drawing import motifs
from huun.games.hunger.encounter.tokens import Token, memo
from huun.games.hunger.model.creature import BodyPart
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.tables import DEAD, DYING, ZONE_OF_WOUND
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.monitor import stamp_token
from huun_desktop.games.hunger.encounter.fight.override_dialog import OverrideDialog
from huun_desktop.games.shared.encounter.batches import Batches, lay_out
from huun_desktop.widgets.basics import Label, as_tip, button, column, frame, icon_button, row, show_if
from huun_desktop.widgets.drawn import DrawnButton, Steps
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_HEIGHT = 33
# No fewer rows than are in sight at once.
_PAGE = 20
_REVEAL, _STABILISE = msg("Show to the players"), msg("Stabilise")
_ZONE_OF = {wound: zone.id for wound, zone in ZONE_OF_WOUND.items()}


@lru_cache(maxsize=64)
def wound_places(box: Box) -> dict[int, Box]:
    cells = box.columns(DEAD)
    return {wound: Box.around(cell.cx, cell.cy, min(cell.w * 0.76, cell.h - 4)) for wound, cell in enumerate(cells, 1)}


def draw_wound(surface: Surface, box: Box, wound: int, marked: bool) -> None:
    """The sheet's shapes and colours, small: a wound is a filled mark."""
    zone = _ZONE_OF[wound]
    dark = motifs.ZONE_COLOURS[zone][0]
    if zone == "dead":
        surface.picture("signs/skull", box.inset(-1), DANGER.dark if marked else PAPER)
        return
    shape = {"light": circle(box), "heavy": rounded(box, box.w / 4), "mortal": diamond(box.inset(-1))}[zone]
    surface.shape(shape, ("wounds.heavy.mark" if zone == "heavy" else dark) if marked else PAPER, dark, 1)


class _Name(DrawnButton):
    def __init__(self, edit: Callable[[], object]) -> None:
        super().__init__()
        self._edit = edit
        self._state: tuple[Token, Words, str] | None = None

    def shows(self, token: Token, notes: Words, role: str) -> None:
        """`role` is actor, target or nothing."""
        if (token, notes, role) != self._state:
            self._state = token, notes, role
            self.setAccessibleName(say(token.name))
            about = joined((msg("Initiative {n}", n=token.initiative), wounds_words(token.wounds), notes), " · ")
            self.setAccessibleDescription(say(about))
            self.setToolTip(as_tip(joined((token.name, notes), "\n")))
            self.update()

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        self._edit()

    def draw(self, surface: Surface) -> None:
        if self._state is None:
            return
        box, (token, notes, role) = self.box, self._state
        up = token.standing or token.acting
        fill, border = {"actor": (ACTING, HIGHLIGHT), "target": (PAPER, DANGER.dark)}.get(role, (GROUND, None))
        surface.recurring(("row", role), box, lambda own: own.shape(rounded(box.inset(1), 8), fill, border, 1.6))
        stamp_token(surface, Box.around(20, box.cy, 27), token)
        room = box.w - 84
        surface.text(38, 10.5 if notes else box.cy, token.name, Style(Face.BOLD, 14, INK if up else LABEL), room=room)
        text, style, _ = surface.fitted(notes, Style(Face.ITALIC, 11, ORNAMENT if up else DANGER.dark), room)
        surface.write(38, 28, text, style)
        if up and token.on_clock:
            place = Box.around(box.w - 22, box.cy, 34, 24)
            look = (figure(token.initiative), *((INK, HIGHLIGHT) if token.acting else (RULE, PAPER)))
            surface.recurring(("initiative", look), place.inset(-2), lambda own: ornament.value_box(own, place, *look))


class _Track(Steps):
    def __init__(self, choose: Callable[[int], object]) -> None:
        super().__init__(None, "", wound_places, self._draw_wound, (0, DEAD))
        self.setFixedSize(px(133), px(24))
        # The digit keys spend initiative here; the keyboard reaches wounds through the fighter's dialog.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.chosen.connect(choose)

    def _draw_wound(self, surface: Surface, box: Box, wound: int) -> None:
        marked = wound <= self.value()
        surface.recurring(
            ("small wound", wound, marked), box.inset(-3), lambda own: draw_wound(own, box, wound, marked)
        )


class _Part(QWidget):
    """A giant's part, with its track under the giant's own."""

    def __init__(self, bind: FightController, who: int, index: int, indent: int) -> None:
        super().__init__()

        def wound(wounds: int) -> None:
            name = joined((bind.tokens[who].name, self._label.text(), wounds_words(wounds)), ": ")
            bind.amend(name, lambda fight: overrides.set_part_wounds(fight, who, index, wounds))

        self._label, self._track = Label(size=13, wrap=True), _Track(wound)
        self._label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(row((self._label, 1), self._track))
        self.setContentsMargins(0, 0, indent, 0)

    def shows(self, owner: Words, part: BodyPart, wounds: int) -> None:
        name = part.title
        self._label.shows(joined((name, msg("out of action") if wounds >= DYING else ""), ": "))
        self._label.tint(DANGER.dark if wounds >= DYING else LABEL)
        self._track.shows(wounds)
        self._track.setAccessibleName(say(joined((msg("Wounds"), owner, name), ": ")))


class _Row(QWidget):
    def __init__(self, bind: FightController, who: int) -> None:
        super().__init__()

        def edit() -> None:
            OverrideDialog(self.window(), bind.document, who)

        def wound(wounds: int) -> None:
            name = joined((bind.tokens[who].name, wounds_words(wounds)), ": ")
            bind.amend(name, lambda fight: overrides.set_wounds(fight, who, wounds))

        self._name = _Name(edit)
        self._name.setFixedHeight(px(_HEIGHT))
        self._name.clicked.connect(lambda: bind.pick(who))
        self._wounds = _Track(wound)
        self._more = icon_button(msg("Override"), "edit", edit)
        self._named: Words = ""
        self._reveal = icon_button(_REVEAL, "eye", lambda: bind.reveal(who))
        self._tend = button(_STABILISE, lambda: bind.stabilise(who))
        self._tend.setProperty("role", "chip")
        self._lines = column(row((self._name, 1), self._reveal, self._tend, self._wounds, self._more, gap=4), gap=0)
        self._bind, self._who = bind, who
        self._parts: list[_Part] = []
        self.setLayout(self._lines)

    def shows_parts(self, parts: Sequence[BodyPart], wounds: Sequence[int]) -> None:
        while len(self._parts) < len(parts):
            self._parts.append(_Part(self._bind, self._who, len(self._parts), self._more.sizeHint().width() + px(4)))
            self._lines.addWidget(self._parts[-1])
        for index, widget in enumerate(self._parts):
            show_if(widget, index < len(parts))
            if index < len(parts):
                widget.shows(self._named, parts[index], wounds[index] if index < len(wounds) else parts[index].wounds)

    def shows(self, token: Token, notes: Words, role: str, *, bleeding: bool) -> None:
        self._name.shows(token, notes, role)
        show_if(self._reveal, token.hidden)
        show_if(self._tend, bleeding)
        self._wounds.shows(token.wounds)
        if token.name != self._named:
            self._named = token.name
            controls = (self._wounds, self._more, self._reveal, self._tend)
            for control, name in zip(controls, (msg("Wounds"), msg("Override"), _REVEAL, _STABILISE), strict=True):
                control.setAccessibleName(say(joined((name, token.name), ": ")))


class Roster(QScrollArea):
    """It scrolls only to bring a new actor into view."""

    def __init__(self, bind: FightController) -> None:
        super().__init__()
        self._bind, self._listed = bind, column(gap=1)
        self._rows: list[_Row] = []
        self._batches = Batches(self, _PAGE // 2, self._show)
        self._actor: int | None = None
        self._field: object = None
        self._shown: dict[int, object] = {}
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(frame(column(self._listed, None), "paper"))
        bind.watch(self._show)

    def _show(self) -> None:
        bind, rows = self._bind, self._rows
        fight, tokens, roles = bind.fight, bind.tokens, bind.roles()
        count = self._batches.count(len(tokens))
        while len(rows) < count:
            rows.append(_Row(bind, len(rows)))
            self._listed.addWidget(rows[-1])
        # A row's notes name only the opponents who still stand, and count the rounds.
        field = fight.round, fight.phase, [(token.standing, token.name) for token in tokens]
        if field != self._field:
            self._field, self._shown = field, {}
        for who, widget in enumerate(rows):
            show_if(widget, who < count)
            if who >= count:
                continue
            state, role = fight.combatants[who], roles.get(who, "")
            sheet = fight.sheets[state.sheet]
            if self._shown.get(who) != (shown := (tokens[who], role, state, sheet)):
                self._shown[who] = shown
                # The few foes worth saving have the same switch in their dialog.
                bleeding = state.side == "heroes" and clock.is_bleeding(state) and not state.gone
                widget.shows(tokens[who], memo(fight, who), role, bleeding=bleeding)
                widget.shows_parts(sheet.creature.parts, state.body.parts)
        actor = next((who for who, role in roles.items() if role == "actor"), None)
        # The bar cannot bring a row to the top until there is a page of them below it.
        if actor != self._actor and count >= min(len(tokens), (actor or 0) + _PAGE):
            self._actor = actor
            # New rows have no place until their layout has run.
            QTimer.singleShot(0, self, self._find_actor)

    def _find_actor(self) -> None:
        if self._actor is None:
            return
        lay_out(self)
        widget, bar = self._rows[self._actor], self.verticalScrollBar()
        if widget.y() < bar.value() or widget.geometry().bottom() > bar.value() + self.viewport().height():
            # A whole page at a time, so that the rows then stay still for as long as they can.
            bar.setValue(widget.y() if widget.y() > self.viewport().height() - widget.height() else 0)
