"""The side panel once the fight is decided: what became of each side."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.drawing.palette import DANGER, INK
from huun.drawing.surface import Face
from huun.games.hunger.encounter.losses import LOSSES, Loss, losses, tally
from huun.games.shared.encounter.model import SIDES
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.panel.blow_widgets import Deed, MainButton
from huun_desktop.games.hunger.encounter.open_encounter import SIDE_TONES
from huun_desktop.games.shared.encounter.kit import AFTERMATH_PAGE
from huun_desktop.widgets.basics import Label, button, caption, column, frame, heading, hint, split_panel


def _side(bind: FightController, side: str) -> QWidget:
    def group(loss: Loss) -> QWidget:
        label = Label(face=Face.BOLD, colour=DANGER.dark if loss == "dying" else INK, wrap=True)
        bind.label(lambda: tally(bind.fight, bind.plan, side).get(loss, ""), label)
        return bind.when(label.text, frame(column(caption(LOSSES[loss]), label, gap=0)))

    whole = bind.when(lambda: not tally(bind.fight, bind.plan, side), hint(msg("Nobody is lost.")))
    title = Label(SIDES[side], Face.DISPLAY, 17, SIDE_TONES[side].dark)
    return frame(column(title, *map(group, LOSSES), whole, gap=3))


def ending(bind: FightController) -> QWidget:
    review = Deed(msg("Aftermath"), lambda: bind.document.turn_to(AFTERMATH_PAGE))
    count = column(
        hint(msg("The dying are still losing rounds. Stabilise them in the roster, or let time pass.")),
        button(msg("Next round"), bind.next_round),
    )
    lone = msg("Review the wounds and write them back to the heroes’ files.")
    upper = column(
        heading(msg("The fight is over")),
        hint(msg("Review the wounds and pass them on to the party.") if bind.document.whole else lone),
        MainButton(bind, lambda: review),
    )
    dying = bind.when(lambda: "dying" in losses(bind.fight, bind.plan).values(), frame(count))
    return split_panel(upper, column(*(_side(bind, side) for side in SIDES), dying, None, gap=10))
