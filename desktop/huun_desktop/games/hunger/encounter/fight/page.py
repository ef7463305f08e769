"""The running fight: the clock's keys, the monitor, the roster and the log."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from huun.core.i18n import Words, joined, msg, signed
from huun.drawing import ornament
from huun.drawing.palette import DANGER, LABEL
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.combat import clock, distance
from huun.games.hunger.combat.distance import MELEE
from huun.games.hunger.encounter import report
from huun.games.hunger.model.encounter import Event
from huun.games.hunger.rules.units import metres
from huun.games.hunger.tables import ACTIONS, CONDITIONS
from huun.games.shared.encounter.model import opposed
from huun_desktop.games.hunger.encounter.fight.briefing import notes, tactics_card
from huun_desktop.games.hunger.encounter.fight.effect_dialog import EffectDialog
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.log import WORDING
from huun_desktop.games.hunger.encounter.fight.monitor import TokenMonitor
from huun_desktop.games.hunger.encounter.fight.override_dialog import FieldDialog
from huun_desktop.games.hunger.encounter.fight.roster import Roster
from huun_desktop.games.hunger.encounter.fight.waves import wave_strip
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder, start_fight
from huun_desktop.games.shared.encounter.log import log_with_notes
from huun_desktop.widgets.basics import (
    button,
    column,
    frame,
    heading,
    hint,
    no_mnemonic,
    page,
    row,
    tipped,
)
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_ENDINGS: dict[str, Words] = {
    "heroes": msg("The heroes have won."),
    "foes": msg("The foes have won."),
    "neither": msg("Nobody is left standing."),
}


def _title(bind: FightController) -> Drawn:
    def words() -> tuple[Words, Words, str]:
        fight = bind.fight
        acting, title = clock.acting(fight), msg("Round {n}", n=fight.round)
        if ending := bind.winner:
            return title, _ENDINGS[ending], DANGER.dark
        if fight.phase:
            return title, msg("Losses count when the phase ends."), LABEL
        scale = msg("absolute scale {n}", n=clock.absolute_scale(fight, acting))
        return title, joined((scale, msg("a tie: all act at once") if acting[1:] or fight.moment else ""), " · "), LABEL

    def draw(surface: Surface, box: Box) -> None:
        title, about, colour = words()
        used = surface.text(0, box.cy, say(title).upper(), ornament.heading_style(22)) + 10
        style = Style(Face.BOLD if colour == DANGER.dark else Face.ITALIC, 13, colour)
        surface.text(used, box.cy + 1, about, style, room=box.w - used)

    def show() -> None:
        if title.shows(state := words()):
            title.setAccessibleName(say(joined(state[:2], ". ")))

    title = Drawn(painting=draw).sized(None, 30)
    bind.watch(show)
    return title


def _keyed(key: str, name: Words, act: Callable[[], object]) -> QWidget:
    """Digits are the same key in every layout."""
    widget = tipped(button(joined((key, name), "  "), act), msg("Key: {key}", key=key))
    widget.setProperty("role", "segment")
    QShortcut(key, widget, widget.click).setAutoRepeat(False)
    return widget


def _field(bind: FightController) -> QWidget:
    name = msg("Distance and conditions")
    widget: QPushButton = tipped(button(name, lambda: FieldDialog(widget.window(), bind.document)), name)
    widget.setProperty("role", "segment")

    def show() -> None:
        apart, conditions = distance.between_sides(bind.fight), CONDITIONS[bind.fight.conditions]
        words = (
            metres(apart) if apart > MELEE else msg("in melee"),
            signed(conditions.value) if conditions.value else "",
        )
        widget.setText(no_mnemonic(joined(words, " · ")))

    bind.watch(show)
    return widget


def _effect(bind: FightController) -> QWidget:
    widget: QPushButton = button(msg("Effect…"), lambda: EffectDialog(widget.window(), bind.document))
    widget.setProperty("role", "segment")
    return tipped(widget, msg("Lays a bonus or a penalty on somebody for some rounds."))


def _keys(bind: FightController) -> QWidget:
    spending = (_keyed(str(cost.value), cost.name, partial(bind.spend, cost.value)) for cost in ACTIONS.values())
    keys = frame(row(*spending, _keyed("0", msg("pass"), bind.pass_turn), gap=3))
    phase = button(msg("Next phase"), bind.next_phase)
    return frame(
        row(
            bind.when(lambda: not bind.winner, frame(row(_field(bind), _effect(bind), gap=3))),
            bind.when(lambda: bind.actor is not None and not bind.winner, keys),
            bind.when(lambda: bind.units, phase),
            gap=12,
        )
    )


def _log(bind: FightController) -> QWidget:
    def noted(name: Words, text: str) -> None:
        bind.amend(name, lambda fight: fight.logged(Event(what="note", text=text)))

    return log_with_notes(bind, WORDING, lambda: bind.fight, noted)


def _running(outer: EncounterBinder) -> QWidget:
    bind, monitor = FightController(outer.document), TokenMonitor()
    outer.watch(bind.refresh)
    monitor.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
    monitor.picked.connect(bind.pick)

    def show() -> None:
        # The waves' strip takes its room from the monitor, so that the roster stays where it is.
        waiting = any(clock.is_coming(bind.fight, state) for state in bind.fight.combatants)
        monitor.setFixedHeight(px(56 if bind.fight.phase else 124 if waiting else 158))
        monitor.follow(bind.tokens, bind.fight.phase)

    bind.watch(show)
    listed = Roster(bind)
    listed.setMinimumWidth(px(450))
    beside = frame(column(tactics_card(bind), notes(outer), (_log(bind), 1), gap=4))
    beside.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    beside.setMinimumWidth(px(150))
    lower = row((listed, 16), (beside, 9))
    upper = row((_title(bind), 1), _keys(bind))
    return frame(column(upper, monitor, wave_strip(bind), (lower, 1), gap=6, margin=(12, 6)), "paper")


def _not_begun(bind: EncounterBinder) -> QWidget:
    def about() -> Words:
        if not opposed(bind.data.fighters):
            return msg("Put fighters on both sides under Set-up first.")
        lone = msg("The fight uses copies, so no hero’s file is touched.")
        scene = msg("Starting it begins the scene, and passes any days of rest first.")
        return joined((report.opening(bind.data), scene if bind.document.whole else lone), " ")

    start = button(msg("Start the fight"), lambda: start_fight(bind.document), "die", main=True)
    bind.watch(lambda: start.setEnabled(bool(bind.view.side("heroes") and bind.view.side("foes"))))
    return page(heading(msg("Fight")), TokenMonitor().sized(None, 110), bind.label(about, hint()), row(start, None))


def fight_page(bind: EncounterBinder) -> QWidget:
    running = bind.on_demand(lambda: bind.data.fight, _running)
    return frame(column(running, bind.on_demand(lambda: not bind.data.fight, _not_begun), gap=0))
