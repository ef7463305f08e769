"""Portrait, own stats, story and notes."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.games.repute.drawing import motifs
from huun.games.repute.model import MOST, OwnStat
from huun_desktop.games.repute.open_character import CharacterBinder
from huun_desktop.games.shared.story import portrait_and_story
from huun_desktop.widgets.basics import frame, heading, hint, row


def _own_stat(bind: CharacterBinder) -> QWidget:
    name = bind.line("name", msg("Own stat"), msg("Own stat"))
    value = bind.number("value", msg("Modifier"), -MOST, MOST, sign=True)
    return frame(row((name, 1), value, bind.remover(lambda: bind.get("name") or msg("Own stat")), gap=3))


def story_page(bind: CharacterBinder) -> QWidget:
    return portrait_and_story(
        bind,
        motifs.medallion,
        (msg("What is said of this person, and how much of it is true?"), msg("Debts and affairs of honour")),
        heading(msg("Own stats")),
        hint(msg("The book names three. Yours are printed and can be rolled too.")),
        bind.rows("own_stats", _own_stat, gap=4),
        bind.adder("own_stats", msg("Add a stat"), OwnStat),
        width=250,
    )
