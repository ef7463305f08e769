"""Portrait, story, notes and tactics."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.games.hunger.drawing import motifs
from huun.games.hunger.tables import SIZES
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.games.hunger.tactics_fields import sheet_tactics
from huun_desktop.games.shared.story import portrait_and_story
from huun_desktop.widgets.basics import captioned, column, frame


def story_page(bind: HeroBinder) -> QWidget:
    points = msg("Skill points from the GM")
    story = portrait_and_story(
        bind,
        motifs.portrait_frame,
        (msg("Where does the hero come from, and what do they hunger for?"), msg("Allies, debts, omens…")),
        captioned(msg("Size"), bind.choice("size", msg("Size"), [(key, size.name) for key, size in SIZES.items()])),
        captioned(points, bind.number("awarded_points", points, 0, 999)),
    )
    return frame(column((story, 1), column(sheet_tactics(bind), margin=(14, 10)), gap=0), "paper")
