"""The running fight: the field, the roster and the turn, with the log beside them."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing import ornament
from huun.drawing.palette import DANGER, INK, LABEL, PAPER
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.karma.combat import choice, clock, overrides
from huun.games.karma.combat.log import told
from huun.games.karma.drawing import motifs
from huun.games.karma.drawing.field import distances
from huun.games.karma.drawing.motifs import SIDE_TONES
from huun.games.karma.model.encounter import Event, Fight
from huun.games.karma.rules.profile import profile
from huun.games.shared.encounter.model import opposed
from huun.games.shared.encounter.names import name_of
from huun_desktop.games.karma.encounter.fight.blow_form import blow_form
from huun_desktop.games.karma.encounter.fight.other_actions import other_actions
from huun_desktop.games.karma.encounter.fight.roster import roster
from huun_desktop.games.karma.encounter.fight.tracker import Tracker
from huun_desktop.games.karma.encounter.kit import KIT, EncounterBinder
from huun_desktop.games.shared.encounter import commands
from huun_desktop.games.shared.encounter.empty_state import once_opposed
from huun_desktop.games.shared.encounter.kit import AFTERMATH_PAGE
from huun_desktop.games.shared.encounter.log import HEADING, Wording, log_with_notes
from huun_desktop.widgets.basics import Label, button, caption, card, column, frame, heading, row, scrolled, tipped
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.grand_button import GrandButton
from huun_desktop.widgets.invitation import invitation
from huun_desktop.widgets.keyed_button import keyed_button
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_GRAVE = ("down", "dead", "broke", "ambush")


def ending(fight: Fight) -> Words:
    sides = {"heroes": msg("The heroes have won."), "foes": msg("The foes have won.")}
    return sides.get(clock.winner(fight) or "", msg("Nobody is left standing."))


def _top(bind: Tracker) -> QLayout:
    def draw(surface: Surface, box: Box, now: int) -> None:
        surface.text(0, box.cy, say(msg("Round {n}", n=now)).upper(), ornament.heading_style(22), room=box.w)

    turn = keyed_button(
        "F3", msg("Play the turn"), msg("Huun follows this fighter’s tactics, and rolls."), bind.play_turn
    )
    tip = msg("Huun plays every foe up to the next hero, as one step.")
    foes = keyed_button("F4", msg("Play the foes"), tip, bind.play_foes)
    end = keyed_button(
        "F7", msg("End the turn"), msg("A turn ends by itself when its actions are spent."), bind.end_turn
    )
    bind.watch(lambda: foes.setEnabled(choice.a_foe_acts(bind.fight)))
    title = bind.drawn(lambda: bind.fight.round, draw, spoken=lambda now: msg("Round {n}", n=now))
    return row(
        (title.sized(None, 30), 1), bind.when(lambda: bind.actor is not None, frame(row(turn, foes, end, gap=4)))
    )


def _field(bind: Tracker) -> QWidget:
    def places() -> list[tuple[int, str, bool]]:
        return [(token.position, token.side, token.acting) for token in bind.tokens if token.standing]

    return bind.when(lambda: len({at for at, _, _ in places()}) > 1, bind.drawn(places, distances).sized(None, 38))


def _traits(bind: Tracker, whose: Callable[[], int | None]) -> QWidget:
    """A reminder, since one's own traits often do what no number shows."""

    def told() -> Words:
        if (who := whose()) is None:
            return ""
        traits = profile(bind.fight, bind.fight.combatants[who]).view.traits
        tipped(line, joined((joined((trait.name, trait.text), ". ") for trait in traits), "\n"))
        return (
            joined((name_of(bind.fight, who), joined((trait.name for trait in traits), " · ")), ": ") if traits else ""
        )

    line = Label("", Face.ITALIC, 12, LABEL, wrap=True)
    return bind.label(told, line)


def _turn(bind: Tracker) -> QWidget:
    def draw(surface: Surface, box: Box, shown: tuple[Words, str]) -> None:
        surface.shape(motifs.chamfered(box, 9), SIDE_TONES[shown[1]].dark)
        surface.text(14, box.cy, shown[0], Style(Face.DISPLAY, 19, PAPER), room=box.w - 28)

    def title() -> tuple[Words, str]:
        fight, now = bind.fight, bind.preview
        who = now.blow.who if now else bind.actor or 0
        names = name_of(fight, who), name_of(fight, now.blow.whom) if now else ""
        return joined(names, " › "), fight.combatants[who].side

    banner = bind.drawn(title, draw, spoken=lambda shown: shown[0]).sized(None, 30)
    traits = _traits(bind, lambda: bind.actor), _traits(bind, lambda: bind.preview.blow.whom if bind.preview else None)
    return frame(column(banner, other_actions(bind), bind.on_demand(lambda: bind.preview, blow_form), *traits, gap=5))


def _over(bind: Tracker) -> QWidget:
    onward = GrandButton(msg("Aftermath"), lambda: bind.document.turn_to(AFTERMATH_PAGE))
    said = bind.label(lambda: ending(bind.fight), Label("", Face.DISPLAY, 24, wrap=True))
    return card(column(said, Drawn(painting=motifs.frieze).sized(None, 14), row(onward, None), gap=12))


def _running(outer: EncounterBinder) -> QWidget:
    bind = Tracker(outer.document)
    outer.watch(bind.refresh)
    going_on = bind.on_demand(lambda: bind.actor is not None, _turn)
    right = scrolled(frame(column(going_on, bind.on_demand(lambda: bind.actor is None, _over), None, gap=0), "paper"))
    lower = row((roster(bind), 9), (right, 11), gap=12)
    return frame(column(_top(bind), _field(bind), (lower, 1), gap=6, margin=(12, 6)), "paper")


def _not_begun(bind: EncounterBinder) -> QWidget:
    begin = button(
        msg("Start the fight"), lambda: commands.start_fight(KIT.open_fight, bind.document), "die", main=True
    )
    copies = msg("The fight uses copies, so no hero’s file is touched.")
    promise = msg("Put fighters on both sides under Set-up first.")
    ready = invitation(msg("Fight"), motifs.frieze, copies, begin)
    return once_opposed(KIT, bind, lambda: opposed(bind.data.fighters), ready, promise)


def fight_page(bind: EncounterBinder) -> QWidget:
    running = bind.on_demand(lambda: bind.data.fight, _running)
    return frame(column(running, bind.on_demand(lambda: not bind.data.fight, _not_begun), gap=0))


def _style(event: Event) -> Style:
    if event.what == "round":
        return HEADING
    grave = event.what in _GRAVE
    face = (
        Face.BOLD if grave or (event.what == "lost" and event.n) else Face.ITALIC if event.what == "note" else Face.TEXT
    )
    return Style(face, 13, DANGER.dark if grave else INK)


def fight_panel(bind: EncounterBinder) -> QWidget:
    tracker = Tracker(bind.document)

    def noted(name: Words, text: str) -> None:
        tracker.amend(name, lambda fight: overrides.note(fight, text))

    log = log_with_notes(bind, Wording(told, _style), lambda: tracker.fight, noted)
    notes = bind.prose("notes", msg("GM notes"))
    notes.setFixedHeight(px(76))
    return frame(column(heading(msg("Log")), (log, 1), caption(msg("GM notes")), notes, gap=4, margin=(6, 8)))
