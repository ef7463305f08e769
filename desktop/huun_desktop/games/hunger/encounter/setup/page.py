"""The builder: two sides, and how their fight begins."""

from PySide6.QtWidgets import QLayout, QWidget

from huun.core.i18n import joined, msg, msg_in
from huun.drawing.palette import DANGER, LABEL
from huun.drawing.surface import Face
from huun.games.hunger.model.encounter import FARTHEST
from huun.games.hunger.tables import CLOCK, CONDITIONS, PLANNING
from huun.games.hunger.text.house_rules import differences
from huun.games.shared.encounter.model import SIDES
from huun_desktop.games.hunger.encounter.kit import KIT
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder
from huun_desktop.games.hunger.encounter.setup import commands as setup_commands
from huun_desktop.games.hunger.encounter.setup.fighter_card import FighterCard
from huun_desktop.games.shared.encounter.masthead import gm_notes, masthead, running_strip
from huun_desktop.games.shared.encounter.side_zone import SideZone
from huun_desktop.games.shared.encounter.stale_copies import StaleCopies
from huun_desktop.widgets.basics import Label, button, column, frame, heading, labelled, row, scrolled, tipped
from huun_desktop.widgets.fields import OptionalNumber, named, valued
from huun_desktop.widgets.theme import px

_CAPTIONS = 84


def _distance(bind: EncounterBinder) -> QWidget:
    name = msg("Distance, m")
    field = OptionalNumber(name, 1, FARTHEST, msg("in melee"))
    field.setFixedWidth(px(108))
    field.valueChanged.connect(lambda: bind.put("distance", name, field.given, typing=True))
    field.editingFinished.connect(bind.document.pause)
    bind.watch(lambda: field.shows(bind.data.distance or None))
    return field


def _plan(bind: EncounterBinder, side: str) -> QWidget:
    offers = [(key, joined((SIDES[side], words), ": ")) for key, words in named(PLANNING)]
    field = bind.choice(("planning", side), joined((msg("Plan"), SIDES[side]), ": "), offers).narrow()
    return tipped(field, msg("The side’s Tactics check before the fight. A success adds to initiative in round 1."))


def _opening(bind: EncounterBinder) -> QLayout:
    victims = [(None, msg_in("ambush", "None")), ("heroes", msg("On the heroes")), ("foes", msg("On the foes"))]
    ambush = bind.segments("ambushed", msg("Ambush"), victims)
    tipped(ambush, msg("The ambushed start with {n} less initiative.", n=CLOCK["ambush"].value))
    foreseen = tipped(bind.check("foreseen", msg("Foreseen")), msg("The ambush was foreseen, and costs nothing."))
    position = bind.check("good_position", msg("Good position"))
    tipped(position, msg("Those who spring the ambush have superiority in their first action."))
    squads = bind.check("squads", msg("Squad scale"))
    tipped(squads, msg("For large battles: each row fights as a squad, in phases instead of by initiative."))
    conditions = bind.choice("conditions", msg("Conditions"), valued(CONDITIONS)).narrow()
    tipped(conditions, msg("Darkness, rain or thickets, which count against shots and throws."))
    rules = button(msg("House rules…"), lambda: setup_commands.edit_house_rules(bind.document, rules))
    ruled = Label(msg("changed"), Face.ITALIC, 13, DANGER.dark)

    def show() -> None:
        data = bind.data
        foreseen.setEnabled(data.ambushed is not None)
        position.setEnabled(data.ambushed is not None and not data.foreseen)
        tipped(ruled, joined(differences(data.house_rules.defaults, data.house_rules), "\n"))

    bind.watch(show)
    return column(
        row((heading(msg("How it begins")), 1), bind.when(ruled.toolTip, ruled), rules),
        row(labelled(msg("Ambush"), ambush, _CAPTIONS), None, foreseen, position),
        row(
            labelled(msg("Distance, m"), _distance(bind), _CAPTIONS),
            Label(msg("Conditions"), size=13, colour=LABEL),
            (conditions, 1),
        ),
        row((labelled(msg("Plan"), _plan(bind, "heroes"), _CAPTIONS), 6), (_plan(bind, "foes"), 5), squads),
        gap=5,
    )


def setup_page(bind: EncounterBinder) -> QWidget:
    content = column(
        masthead(KIT, bind),
        StaleCopies(KIT, bind),
        running_strip(KIT, bind),
        (row(*((SideZone(KIT, bind, side, FighterCard), 1) for side in SIDES), gap=12), 1),
        row((_opening(bind), 5), (gm_notes(bind), 3), gap=16),
        margin=(12, 8),
    )
    return scrolled(frame(content, "paper"))
