"""How the window edits a Karma foe: a stat block, then the pages of any character."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from huun.core.i18n import figure, joined, msg
from huun.games.karma.kinds import FOE
from huun.games.karma.text import stat_block
from huun_desktop.games.karma.controls import Bind
from huun_desktop.games.karma.editor import CHARACTER_EDITOR
from huun_desktop.games.karma.stat_lines import stat_lines
from huun_desktop.games.shared.editor import Editor, Page
from huun_desktop.widgets.basics import card, column, hint, page


def _block_page(bind: Bind) -> QWidget:
    name = bind.line("name", msg("Name"), FOE.model.untitled)
    name.setObjectName("name")
    block = stat_lines(bind, lambda: list(stat_block.in_brief(bind.view)))
    return page(name, card(column(block)), bind.label(lambda: bind.data.story, hint()))


_ANY: Editor[Any, Any] = CHARACTER_EDITOR
FOE_EDITOR = replace(
    _ANY,
    kind=FOE,
    menu_title=msg("Foe"),
    pages=(Page(msg("Stat block"), _block_page), *CHARACTER_EDITOR.pages),
    status=lambda view: joined((view.ledger.spent.title, figure(view.ledger.spent.value)), ": "),
)
