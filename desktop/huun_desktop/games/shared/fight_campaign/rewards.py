"""A scene's rewards: so much for each hero, and loot to share out."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.drawing.palette import GOOD
from huun.drawing.surface import Face
from huun.games.shared.campaign.fights.loot import Loot, Piece
from huun_desktop.games.shared.fight_campaign.parts import FightParts, SceneBind
from huun_desktop.games.shared.fight_campaign.running import give_rewards
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, card, column, frame, heading, icon_button, labelled, row, tipped

ADD_REWARDS = msg("Add rewards")


def add_rewards(parts: FightParts, bind: SceneBind) -> None:
    bind.put("rewards", ADD_REWARDS, {parts.amounts[0].key: 1})


def _piece(loot: Loot, bind: SceneBind) -> QWidget:
    def piece() -> Piece:
        return loot.piece(bind.get(), bind.data.house_rules)

    name = bind.item_name(msg("Loot"), lambda: piece().sort)
    return frame(row(bind.picture(lambda: piece().picture, 24), (name, 1), bind.remover(lambda: piece().name), gap=4))


def rewards_section(parts: FightParts, bind: SceneBind) -> QWidget:
    def offer() -> None:
        add = partial(bind.append, ("rewards", "loot"), msg("Loot"))
        rules = bind.data.house_rules
        pieces = parts.loot.catalogue(rules)
        dialogs.menu_under(loot, [(parts.loot.piece(gear, rules).sort, partial(add, gear)) for gear in pieces])

    def remove() -> None:
        # Or the section would stay for the sake of the cursor.
        if focus := fields.focusWidget():
            focus.clearFocus()
        bind.put((), msg("Remove the rewards"), bind.get().changed(rewards={}, rewarded=False))

    amounts = (
        labelled(title, bind.number(("rewards", key), title, least, most, sign=least < 0))
        for key, title, least, most in parts.amounts
    )
    loot = tipped(button(msg("Loot"), offer, "add"), msg("It is dealt out evenly among those in the scene."))
    loot.setProperty("role", "segment")
    fields = frame(
        column(
            row(*amounts, loot, None, gap=12),
            bind.scene_rows(("rewards", "loot"), partial(_piece, parts.loot), 0),
            gap=4,
        )
    )
    give = button(msg("Give now"), lambda: give_rewards(parts, bind.document, bind.place))
    give.setProperty("role", "segment")

    def show() -> None:
        fields.setEnabled(not bind.get("rewarded"))
        give.setEnabled(bind.get("rewards").any and bool(parts.fights.taking_part(bind.data, bind.place)))

    bind.watch(show)
    top = row(
        (heading(msg("Rewards")), 1),
        bind.when(lambda: bind.get("rewarded"), Label(msg("Given to the party"), Face.BOLD, 13, GOOD.dark)),
        bind.when(lambda: not bind.get("rewarded"), give),
        icon_button(msg("Remove the rewards"), "close", remove),
        gap=4,
    )
    return frame(column(top, card(column(fields)), gap=3))
