"""Portrait, story and notes."""

from PySide6.QtWidgets import QWidget

from huun.core.text import msg
from huun.games.hunger.tables import SIZES
from huun_desktop.games.hunger.hero import HeroBinder, choose_portrait
from huun_desktop.games.hunger.masthead import PortraitButton
from huun_desktop.widgets.basics import button, captioned, column, frame, heading, row
from huun_desktop.widgets.theme import px


def story_page(bind: HeroBinder) -> QWidget:
    portrait = PortraitButton(None, bind)
    portrait.setFixedSize(px(200), px(240))
    remove = button(msg("Remove the portrait"), lambda: bind.put("portrait", msg("Remove the portrait"), ""))
    side = frame(
        column(
            portrait,
            bind.warnings(lambda place: place == "portrait"),
            button(msg("Choose a portrait…"), lambda: choose_portrait(bind.document, portrait)),
            bind.when(lambda: bind.data.portrait, remove),
            captioned(msg("Size"), bind.choice("size", msg("Size"), [(key, size.name) for key, size in SIZES.items()])),
            captioned(
                msg("Skill points from the GM"), bind.number("awarded_points", msg("Skill points from the GM"), 0, 999)
            ),
            None,
        )
    )
    side.setFixedWidth(px(200))
    writing = column(
        heading(msg("Story")),
        bind.prose("story", msg("Story"), msg("Where does the hero come from, and what do they hunger for?")),
        heading(msg("Notes")),
        bind.prose("notes", msg("Notes"), msg("Allies, debts, omens…")),
    )
    return frame(row(side, (writing, 1), gap=18, margin=(14, 10)), "paper")
