"""The stances that open a round: last round's again, or those that tactics call for."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import joined, msg
from huun.games.hunger.tables import STANCES
from huun.games.hunger.tactics import stances
from huun.games.hunger.tactics.stances import Declaration
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.panel.blow_widgets import Deed
from huun_desktop.games.hunger.encounter.fight.panel.form import FIELDS_HEIGHT, Form, Offer
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder
from huun_desktop.widgets.basics import Label, column, frame, row, scrolled
from huun_desktop.widgets.fields import CheckField
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

STANCES_OF_THE_ROUND = msg("Stances for the round")


def _fields(bind: FightController) -> list[QWidget]:
    def line(own: EncounterBinder, index: int) -> QWidget:
        box, label = CheckField(""), Label(size=13, wrap=True)

        def show() -> None:
            each = bind.stances[index]
            pair = joined((bind.tokens[each.who].name, bind.tokens[each.foe].name), " → ")
            label.shows(joined((pair, STANCES[each.stance].name), ": "))
            box.setAccessibleName(say(label.text()))
            box.setChecked(each.who not in bind.draft.declined)

        box.clicked.connect(lambda: bind.redraft(declined=bind.draft.declined ^ {bind.stances[index].who}))
        own.watch(show)
        return frame(row(box, (label, 1), gap=2, margin=(0, 2)))

    area = scrolled(frame(column(bind.derived_rows(lambda: len(bind.stances), line), None), "ground"))
    area.setFixedHeight(px(FIELDS_HEIGHT))
    return [area]


def _offer(bind: FightController) -> Offer:
    declined = bind.draft.declined
    taken = [Declaration(each.who, each.foe, "normal") if each.who in declined else each for each in bind.stances]

    def declare() -> None:
        bind.forget_intent()
        bind.amend(STANCES_OF_THE_ROUND, lambda fight: stances.declare(fight, taken))

    about = msg("As in the last round, or as their tactics say. A stance ends with the round.")
    return Offer(deed=Deed(msg("Declare"), declare, "tick"), remarks=about)


STANCE = Form(_offer, _fields)
