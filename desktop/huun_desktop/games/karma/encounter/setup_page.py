"""The builder: two sides, how their fight begins, and the chosen row's stat block beside them."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from huun.core.i18n import Words, joined, msg, msg_in, signed_or_zero
from huun.drawing.surface import Face
from huun.games.karma.drawing import motifs
from huun.games.karma.encounter import report
from huun.games.karma.encounter.view import Row
from huun.games.karma.model.encounter import FARTHEST
from huun.games.karma.rules.turns import DISTANCE
from huun.games.karma.text import wording
from huun.games.karma.text.tactics import tactics_words
from huun.games.shared.encounter.model import SIDES
from huun_desktop.games.karma.encounter.kit import KIT, EncounterBinder, OpenEncounter, edit_house_rules
from huun_desktop.games.karma.stat_lines import stat_lines
from huun_desktop.games.shared.encounter import commands
from huun_desktop.games.shared.encounter.arrival_field import ARRIVES, LEADER, arrival_field
from huun_desktop.games.shared.encounter.fighter_card import Card, Told
from huun_desktop.games.shared.encounter.masthead import gm_notes, masthead, running_strip
from huun_desktop.games.shared.encounter.side_zone import SideZone
from huun_desktop.games.shared.encounter.stale_copies import StaleCopies
from huun_desktop.widgets.basics import Label, button, column, frame, heading, hint, labelled, row, scrolled, tipped
from huun_desktop.widgets.fields import CheckField
from huun_desktop.widgets.theme import px


class FighterCard(Card):
    unfolded_height = 40

    def __init__(self, document: OpenEncounter, side: str) -> None:
        super().__init__(KIT, document, side, msg("Wave and leader"))
        self._arrives, self._leader = arrival_field(), tipped(CheckField(LEADER[0]), LEADER[1])
        self._arrives.valueChanged.connect(partial(self.put, "arrives", ARRIVES, typing=True))
        self._arrives.editingFinished.connect(document.pause)
        self._leader.clicked.connect(lambda checked: self.put("leader", LEADER[0], checked))
        self._placing = frame(row(labelled(ARRIVES, self._arrives), None, self._leader))
        self._placing.setParent(self)
        self._placing.hide()

    def tell(self, row: Row) -> Told:
        view, own = row.view, row.profile
        body = (
            msg("Health {now} / {most}", now=view.health_now, most=own.health),
            msg("absorbs {n}", n=view.absorption.value),
            msg("Initiative {n}", n=signed_or_zero(own.initiative)),
        )
        best = {each.name: each for each in view.attacks[:-1] or view.attacks}
        arms = (joined((name, wording.roll_words(each.hit)), " ") for name, each in list(best.items())[:2])
        emblem = motifs.emblem_of(own.sheet)
        return Told(
            emblem,
            joined(arms, " · "),
            joined(body, " · "),
            tactics_words(row.tactics),
            report.placing(row),
            own.sheet.portrait,
        )

    def unfolded(self, row: Row) -> QWidget:
        self._arrives.shows(row.fighter.arrives)
        self._leader.setChecked(row.fighter.leader)
        return self._placing


def _opening(bind: EncounterBinder) -> QLayout:
    victims = [(None, msg_in("ambush", "None")), ("heroes", msg("On the heroes")), ("foes", msg("On the foes"))]
    ambush = bind.segments("ambushed", msg("Ambush"), victims)
    tipped(ambush, msg("The surprised have no turn and no defence in round 1, and their weapons are put away."))
    distance = bind.optional("distance", DISTANCE, 1, FARTHEST, msg("in melee"))
    distance.setFixedWidth(px(108))
    rules = button(msg("House rules…"), lambda: edit_house_rules(bind.document, rules))
    return column(
        row((heading(msg("How it begins")), 1), rules),
        row(labelled(msg("Ambush"), ambush, 110), None),
        row(labelled(DISTANCE, distance, 110), None),
        None,
        gap=6,
    )


def setup_page(bind: EncounterBinder) -> QWidget:
    content = column(
        masthead(KIT, bind),
        StaleCopies(KIT, bind),
        running_strip(KIT, bind),
        (row(*((SideZone(KIT, bind, side, FighterCard), 1) for side in SIDES), gap=12), 1),
        row((_opening(bind), 1), (gm_notes(bind), 1), gap=12),
        margin=(12, 8),
    )
    return scrolled(frame(content, "paper"))


def setup_panel(bind: EncounterBinder) -> QWidget:
    def chosen() -> Row | None:
        index = commands.selected_row(bind.document)
        return None if index is None else bind.view.rows[index]

    def lines() -> list[tuple[Words, Words]]:
        return list(report.row_lines(shown)) if (shown := chosen()) else []

    def concerns(place: str) -> bool:
        """Other rows' warnings are marked on their cards."""
        return not place.startswith("fighter.") or place == f"fighter.{commands.selected_row(bind.document)}"

    copies = hint(msg("An encounter holds copies, so a trial fight never hurts a real hero."))
    parts = (
        bind.when(lambda: not bind.data.fighters, copies),
        bind.label(lambda: shown.title if (shown := chosen()) else "", Label("", Face.DISPLAY, 19, wrap=True)),
        stat_lines(bind, lines, narrow=True),
        bind.warnings(concerns),
    )
    return frame(column(*parts, None, gap=4, margin=(11, 8)))
