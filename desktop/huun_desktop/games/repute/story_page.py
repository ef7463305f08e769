"""Portrait, own stats, story and notes."""

from PySide6.QtWidgets import QWidget

from huun.core.text import msg
from huun.games.repute.model import MOST, OwnStat
from huun_desktop.games.repute.character import CharacterBinder, Medallion
from huun_desktop.widgets.basics import button, column, frame, heading, hint, row, scrolled
from huun_desktop.widgets.portrait_picker import choose_portrait
from huun_desktop.widgets.theme import px


def _own_stat(bind: CharacterBinder) -> QWidget:
    name = bind.line("name", msg("Own stat"), msg("Own stat"))
    value = bind.number("value", msg("Modifier"), -MOST, MOST, sign=True)
    return frame(row((name, 1), value, bind.remover(lambda: bind.get("name") or msg("Own stat")), gap=3))


def story_page(bind: CharacterBinder) -> QWidget:
    portrait = Medallion(None, bind)
    portrait.setFixedSize(px(160), px(196))
    remove = button(msg("Remove the portrait"), lambda: bind.put("portrait", msg("Remove the portrait"), ""))
    side = frame(
        column(
            row(None, portrait, None),
            bind.warnings(lambda place: place == "portrait"),
            button(msg("Choose a portrait…"), lambda: choose_portrait(bind.document, portrait)),
            bind.when(lambda: bind.data.portrait, remove),
            heading(msg("Own stats")),
            hint(msg("The book names three. Yours are printed and can be rolled too.")),
            bind.rows("own_stats", _own_stat, gap=4),
            button(msg("Add a stat"), lambda: bind.append("own_stats", msg("Add a stat"), OwnStat()), "add"),
            None,
        )
    )
    side.setFixedWidth(px(250))
    writing = column(
        heading(msg("Story")),
        bind.prose("story", msg("Story"), msg("What is said of this person, and how much of it is true?")),
        heading(msg("Notes")),
        bind.prose("notes", msg("Notes"), msg("Debts and affairs of honour")),
    )
    return scrolled(frame(row(side, (writing, 1), gap=18, margin=(14, 10)), "paper"))
