"""A sheet's tactics in plain words."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun.games.hunger.rules.tactics import in_force
from huun.games.hunger.text.tactics import TACTICS, default_words
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.games.shared.encounter.tactics_fields import tactics_fields
from huun_desktop.widgets.basics import column, frame, heading


def sheet_tactics(bind: HeroBinder) -> QWidget:
    def applies(key: str) -> bool:
        return key != "flees_at" or in_force(bind.data).morale != "stand" or bind.data.tactics.flees_at is not None

    def unchosen(key: str) -> Words:
        return default_words(bind.data, key) if applies(key) else msg("never runs")

    title = heading(msg("Tactics"), msg("ours: how Huun plays this fighter in a forecast or a fight"))
    return frame(column(title, tactics_fields(TACTICS, bind, ("tactics",), unchosen, applies=applies), gap=4))
