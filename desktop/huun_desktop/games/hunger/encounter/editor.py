"""How the window edits an encounter."""

from huun.core.text import msg
from huun.games.hunger.kinds import ENCOUNTER
from huun_desktop.games.editor import Editor, Page
from huun_desktop.widgets.basics import column, frame

ENCOUNTER_EDITOR = Editor(
    kind=ENCOUNTER,
    game=msg("Insatiable Hunger"),
    new_title=msg("New encounter"),
    section=msg("Encounters"),
    pages=(Page(msg("Notes"), lambda bind: bind.prose("notes", msg("GM notes"))),),
    panel=lambda bind: frame(column(bind.warnings(lambda _: True), None)),
    emblem=lambda _: "icon",
    summary=lambda _: "",
)
