"""Everyone in the order of turns. A click on a line makes them the target."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg, msg_in
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import DANGER, HIGHLIGHT, INK, LABEL, PAPER, RULE
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.karma.drawing import motifs
from huun.games.karma.drawing.field import health_tones
from huun.games.karma.drawing.motifs import SIDE_TONES
from huun.games.karma.encounter import report
from huun.games.karma.encounter.tokens import Token
from huun.games.karma.model.encounter import Fight
from huun.games.karma.rules import turns
from huun.games.karma.rules.genes import gene_name
from huun.games.karma.rules.health import ZONES
from huun.games.karma.rules.profile import profile
from huun.games.karma.tables import SKILLS, TRAITS
from huun_desktop.games.karma.encounter.fight.fighter_dialogs import offer_menu
from huun_desktop.games.karma.encounter.fight.tracker import Tracker
from huun_desktop.games.karma.encounter.kit import EncounterBinder
from huun_desktop.games.shared.encounter.batches import Batches, lay_out
from huun_desktop.games.shared.encounter.fighter_card import Tool
from huun_desktop.widgets.basics import column, frame, scrolled
from huun_desktop.widgets.drawn import DrawnButton
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_HEIGHT, _BAR = 46, 118


def _marks(fight: Fight, token: Token) -> Words:
    """What else the GM needs to know of them: their state, or else the defences that they have left."""
    state = fight.combatants[token.who]
    own, awaited = profile(fight, state), state.arrives > fight.round
    if state.gone or token.zone in ("down", "dead"):
        return {"fled": msg_in("karma", "Fled"), "removed": msg("Out of the fight")}.get(
            state.gone or "", ZONES[token.zone]
        )
    usable = ((kind, n) for kind, n in token.defences.items() if n and own.view.is_equipped_for(kind))
    left = (joined((SKILLS[kind].name, f"×{n}" if n > 1 else ""), " ") for kind, n in usable)
    marks = (
        msg("hidden") if state.hidden else "",
        msg_in("karma", "arrives in round {n}", n=state.arrives) if awaited else "",
        msg_in("karma", "Surprised") if token.surprised else "",
        TRAITS["total_defence"].name if state.total_defence else "",
        turns.AIMING if state.aimed else "",
        *map(gene_name, (*own.sheet.grown, *own.sheet.stolen)),
        msg("unloaded") if state.unloaded else "",
        msg("energy {n}", n=own.energy - state.energy_spent) if own.sheet.powers else "",
        "" if awaited or token.surprised else joined(left) or msg("no defences left"),
    )
    return joined(marks, " · ")


class _Line(DrawnButton):
    def __init__(self, bind: Tracker, index: int) -> None:
        super().__init__()
        self._bind, self._index = bind, index
        self._shown: tuple[Token, Words, bool] | None = None
        self.setFixedHeight(px(_HEIGHT))
        self.clicked.connect(lambda: bind.aim_at(self._who))
        self._pencil = Tool(self, msg("Overrule"), "edit", LABEL, lambda: offer_menu(bind, self._who, self._pencil))

    @property
    def _who(self) -> int:
        return self._bind.tokens[self._index].who

    def follow(self) -> None:
        token, now = self._bind.tokens[self._index], self._bind.preview
        shown = token, _marks(self._bind.fight, token), bool(now and now.blow.whom == token.who)
        if shown != self._shown:
            self._shown = shown
            self.setAccessibleName(say(token.name))
            self.setAccessibleDescription(say(joined((report.health_words(token), shown[1]), ". ")))
            self._pencil.setAccessibleName(say(joined((msg("Overrule"), token.name), ": ")))
            self.update()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._pencil.setGeometry(self.width() - px(30), px(10), px(26), px(26))

    def draw(self, surface: Surface) -> None:
        if self._shown is None:
            return
        (token, marks, aimed_at), box = self._shown, self.box.inset(1.5)
        tones, (left, most) = SIDE_TONES[token.side], token.health or (0, 0)
        fill = HIGHLIGHT if token.acting else tones.tint if token.standing else PAPER
        rim = DANGER.dark if aimed_at else INK if token.acting else None if token.standing else RULE
        surface.shape(motifs.chamfered(box, 9), fill, rim, 2 if token.standing else 1, 0 if token.standing else 3)
        draw_likeness(surface, Box.around(box.x + 24, box.cy, 32), token.emblem, token.portrait)
        bar = Box(box.right - 32 - _BAR, box.y + 7, _BAR, 13)
        name = Style(Face.BOLD, 15, tones.dark if token.standing else LABEL)
        surface.text(box.x + 46, bar.cy, token.name, name, room=bar.x - box.x - 52)
        motifs.gauge(surface, bar, max(0, left), most, health_tones(token.zone))
        used = surface.text(bar.right, box.y + 31, f"{figure(left)} / {most}", Style(Face.BOLD, 13), "right")
        surface.text(box.x + 46, box.y + 31, marks, Style(Face.TEXT, 12, LABEL), room=bar.right - used - box.x - 54)


def roster(bind: Tracker) -> QWidget:
    lines: dict[int, _Line] = {}
    followed: int | None = None

    def line(own: EncounterBinder, index: int) -> QWidget:
        lines[index] = widget = _Line(bind, index)
        own.watch(widget.follow)
        # Shown at once, as a batch needs.
        return own.when(lambda: True, widget)

    def keep_in_sight() -> None:
        nonlocal followed
        if bind.actor not in (None, followed) and not batches.isActive():
            followed = bind.actor
            wanted = lines[[token.who for token in bind.tokens].index(followed or 0)]
            # A new page has no size until the event loop has run.
            QTimer.singleShot(0, wanted, lambda: scroll_to(wanted))

    def scroll_to(wanted: _Line) -> None:
        lay_out(area)
        area.ensureWidgetVisible(wanted, 0, px(_HEIGHT))

    listed = bind.derived_rows(lambda: batches.count(len(bind.tokens)), line)
    area = scrolled(frame(column(listed, None), "paper"))
    batches: Batches = Batches(area, 25, bind.refresh)
    bind.watch(keep_in_sight)
    return area
