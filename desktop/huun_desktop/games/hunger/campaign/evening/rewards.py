"""A scene's rewards: points and glory for each hero, and loot to share out."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun.drawing.palette import GOOD
from huun.drawing.surface import Face
from huun.games.hunger.campaign.scene_play import taking_part
from huun.games.hunger.model.campaign import Rewards
from huun.games.hunger.model.hero import Gear
from huun.games.hunger.rules.rulebook import rulebook
from huun.games.hunger.tables import Item
from huun_desktop.games.hunger.campaign.evening.running import SceneBind, give_rewards
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, card, column, frame, heading, icon_button, labelled, row, tipped

ADD_REWARDS = msg("Add rewards")


def add_rewards(bind: SceneBind) -> None:
    bind.put("rewards", ADD_REWARDS, Rewards(points=1))


def _piece(bind: SceneBind) -> QWidget:
    def item() -> Item:
        items = rulebook(bind.data.house_rules).items
        return items.get(bind.get("item"), items["other"])

    def title() -> Words:
        return bind.get("name") or item().short

    name = bind.item_name(msg("Loot"), lambda: item().short)
    return frame(row(bind.picture(lambda: f"gear/{item().icon}", 24), (name, 1), bind.remover(title), gap=4))


def rewards_section(bind: SceneBind) -> QWidget:
    def offer() -> None:
        add = partial(bind.append, ("rewards", "loot"), msg("Loot"))
        items = rulebook(bind.data.house_rules).items.values()
        dialogs.menu_under(loot, [(item.short, partial(add, Gear(item=item.id))) for item in items])

    def remove() -> None:
        # Or the section would stay for the sake of the cursor.
        if focus := fields.focusWidget():
            focus.clearFocus()
        bind.put((), msg("Remove the rewards"), bind.get().changed(rewards=Rewards(), rewarded=False))

    points = labelled(msg("Points each"), bind.number(("rewards", "points"), msg("Points each"), 0, 99))
    glory = labelled(msg("Glory each"), bind.number(("rewards", "glory"), msg("Glory each"), -99, 99, sign=True))
    loot = tipped(button(msg("Loot"), offer, "add"), msg("It is dealt out evenly among those in the scene."))
    loot.setProperty("role", "segment")
    fields = frame(
        column(row(points, glory, loot, None, gap=12), bind.scene_rows(("rewards", "loot"), _piece, 0), gap=4)
    )
    give = button(msg("Give now"), lambda: give_rewards(bind.document, bind.place))
    give.setProperty("role", "segment")

    def show() -> None:
        fields.setEnabled(not bind.get("rewarded"))
        give.setEnabled(bind.get("rewards").any and bool(taking_part(bind.data, bind.place)))

    bind.watch(show)
    top = row(
        (heading(msg("Rewards")), 1),
        bind.when(lambda: bind.get("rewarded"), Label(msg("Given to the party"), Face.BOLD, 13, GOOD.dark)),
        bind.when(lambda: not bind.get("rewarded"), give),
        icon_button(msg("Remove the rewards"), "close", remove),
        gap=4,
    )
    return frame(column(top, card(column(fields)), gap=3))
