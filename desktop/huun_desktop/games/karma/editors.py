"""How the window edits the documents of Karma."""

from huun.core.text import msg
from huun.games.karma.kinds import CHARACTER, RULES
from huun.games.karma.motifs import EMBLEM
from huun.games.karma.tables import ATTRIBUTES, GAME
from huun_desktop.games.editor import Command, Editor, Page
from huun_desktop.games.karma.rules_pages import RULES_PAGES, edit_house_rules, rules_panel
from huun_desktop.widgets.basics import column, frame, page

CHARACTER_EDITOR = Editor(
    kind=CHARACTER,
    game=GAME,
    new_title=msg("New Karma character"),
    section=GAME,
    pages=(Page(msg("Notes"), lambda bind: page(bind.prose("notes", msg("Notes")))),),
    panel=lambda bind: frame(column(bind.warnings(lambda _: True), None)),
    commands=(Command(msg("House rules…"), edit_house_rules),),
    emblem=lambda data: f"karma/{max(ATTRIBUTES, key=data.level)}",
    summary=lambda data: data.gloss,
    blurb=lambda data: data.story,
)

RULES_EDITOR = Editor(
    kind=RULES,
    game=GAME,
    new_title=msg("New Karma house rules"),
    section=msg("House rules"),
    pages=RULES_PAGES,
    panel=rules_panel,
    emblem=lambda _: EMBLEM,
    summary=lambda _: GAME,
)
