"""How the window edits a Karma foe: a stat block, then the pages of any character."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg
from huun.drawing.surface import Face
from huun.games.karma.drawing import motifs
from huun.games.karma.encounter.setup import as_document, as_fighter
from huun.games.karma.kinds import CHARACTER, FOE
from huun.games.karma.model.character import Character
from huun.games.karma.rules.tactics import in_force
from huun.games.karma.text import stat_block
from huun.games.karma.text.tactics import TACTICS, choice_words
from huun.games.kind import Kind
from huun.games.shared.encounter.tactics import Tactics
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.karma.controls import Bind
from huun_desktop.games.karma.editor import CHARACTER_EDITOR
from huun_desktop.games.karma.foe_generator import generate
from huun_desktop.games.karma.stat_lines import stat_lines
from huun_desktop.games.shared.editor import Command, Editor, Page
from huun_desktop.games.shared.encounter.copy_dialog import CopyDialog
from huun_desktop.games.shared.encounter.tactics_fields import tactics_fields
from huun_desktop.games.shared.portrait_picker import PortraitButton
from huun_desktop.widgets.basics import (
    card,
    column,
    heading,
    hint,
    page,
    row,
)
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.theme import font, px


def _block_page(bind: Bind) -> QWidget:
    def unchosen(key: str) -> Words:
        return msg("default: {choice}", choice=choice_words(in_force(bind.data.changed(tactics=Tactics())), key))

    name = bind.line("name", msg("Name"), FOE.model.untitled)
    name.setObjectName("name")
    name.setProperty("role", "ruled")
    name.setFont(font(Face.DISPLAY, px(28)))
    title = column(name, Drawn(painting=motifs.frieze).sized(None, 14), gap=4)
    emblem = PortraitButton(None, bind, motifs.portrait_frame)
    emblem.setFixedSize(px(72), px(72))
    return page(
        row(emblem, (title, 1), gap=12),
        bind.label(lambda: bind.data.story, hint()),
        card(column(stat_lines(bind, lambda: list(stat_block.in_brief(bind.view))))),
        heading(msg("Tactics"), msg("ours: how Huun plays this fighter in a forecast or a fight")),
        tactics_fields(TACTICS, bind, ("tactics",), unchosen, across=3),
    )


_ANY: Editor[Any, Any] = CHARACTER_EDITOR
FOE_EDITOR = replace(
    _ANY,
    kind=FOE,
    menu_title=msg("Foe"),
    pages=(Page(msg("Stat block"), _block_page), *CHARACTER_EDITOR.pages),
    commands=(
        Command(msg("Generate a foe…"), generate, tip=msg("Makes a foe to a budget of karma."), sign="die"),
        *(replace(command, sign="") for command in CHARACTER_EDITOR.commands),
    ),
    status=lambda view: joined((view.ledger.spent.title, figure(view.ledger.spent.value)), ": "),
)


def edit_copy(parent: QWidget, sheet: Character, done: Callable[[Character], object]) -> None:
    """`done` gets the edited sheet, unless the dialog is cancelled."""
    kind: Kind[Any, Any] = FOE if sheet.is_foe else CHARACTER
    copy = OpenDocument(kind, as_document(sheet))
    CopyDialog(parent, sheet.title, copy, FOE_EDITOR.pages[:5], lambda data: done(as_fighter(data).sheet))
