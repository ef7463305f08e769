"""What the GM keeps in mind: how the acting fighter fights, the keys that play for them, and the encounter's notes."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.surface import Face
from huun.games.hunger.rules.tactics import tactics_of
from huun.games.hunger.tactics import turns
from huun.games.hunger.text.tactics import in_brief
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder
from huun_desktop.games.shared.fold import Fold
from huun_desktop.widgets.basics import Label, card, column, frame, row
from huun_desktop.widgets.keyed_button import keyed_button
from huun_desktop.widgets.theme import px


def tactics_card(bind: FightController) -> QWidget:
    def tactics() -> Words:
        if (who := bind.actor) is None:
            return ""
        followed = tactics_of(bind.fight, bind.plan, bind.fight.combatants[who])
        return joined((bind.tokens[who].name, in_brief(followed)), ": ")

    turn = keyed_button(
        "F3", msg("Play the turn"), msg("Huun follows this fighter’s tactics, and rolls."), bind.play_turn
    )
    foes = keyed_button(
        "F4", msg("Play the foes"), msg("Huun plays every foe up to the next hero, as one step."), bind.play_foes
    )
    bind.watch(lambda: foes.setEnabled(turns.acting_foe(bind.fight) is not None))
    line = bind.label(tactics, Label(face=Face.ITALIC, size=13, wrap=True))
    # Or the log would jump with every fighter.
    line.setMinimumHeight(2 * line.fontMetrics().lineSpacing())
    return bind.when(lambda: bind.order and not bind.winner, card(column(row(turn, foes, gap=4), line, gap=4)))


def notes(bind: EncounterBinder) -> QWidget:
    name = msg("GM notes")
    fold, field = Fold(bind, name, unfolded=bool(bind.data.notes.strip())), bind.prose("notes", name)
    field.setFixedHeight(px(66))
    QShortcut("Esc", field, fold.setFocus).setContext(Qt.ShortcutContext.WidgetShortcut)
    return frame(column(fold, bind.when(fold.isChecked, field), gap=0))
