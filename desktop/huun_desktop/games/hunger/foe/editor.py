"""How the window edits a foe: in a tab of its own, or as one copy from an encounter."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg, msg_in
from huun.games.hunger.encounter.setup import as_document, as_fighter
from huun.games.hunger.kinds import FOE, HERO
from huun.games.hunger.model.hero import Foe, Hero
from huun.games.hunger.text import stat_block
from huun.games.kind import Kind
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.hunger.foe.page import foe_page
from huun_desktop.games.hunger.hero.blood_page import blood_page
from huun_desktop.games.hunger.hero.condition_page import condition_page
from huun_desktop.games.hunger.hero.sorcery_page import sorcery_page
from huun_desktop.games.hunger.house_rules import edit_house_rules
from huun_desktop.games.hunger.panel.side_panel import side_panel
from huun_desktop.games.shared.editor import Command, Editor, Page
from huun_desktop.games.shared.encounter.copy_dialog import CopyDialog
from huun_desktop.games.shared.portrait_picker import choose_face

_PAGES: tuple[Page[Any, Any], ...] = (
    Page(msg("Foe"), foe_page),
    Page(msg("Blood rites"), blood_page),
    Page(msg_in("page", "Sorcery"), sorcery_page),
    Page(msg("Condition"), condition_page),
)


def edit_copy(parent: QWidget, sheet: Hero, done: Callable[[Hero], object]) -> None:
    """`done` gets the edited sheet, unless the dialog is cancelled."""
    kind: Kind[Any, Any] = FOE if sheet.is_foe else HERO
    copy: OpenDocument[Any, Any] = OpenDocument(kind, as_document(sheet))
    CopyDialog(parent, stat_block.name_of(sheet), copy, _PAGES, lambda data: done(as_fighter(data).sheet))


def _generate(document: OpenDocument[Any, Any], parent: QWidget) -> None:
    from huun_desktop.games.hunger.foe import generator

    def replaced(old: Hero, new: Foe) -> Foe:
        return new.changed(house_rules=old.house_rules, notes=old.notes, **(old.model_extra or {}))

    generator.GeneratorDialog(parent, lambda foe: document.edit(generator.TITLE, lambda old: replaced(old, foe)))


FOE_EDITOR: Editor[Any, Any] = Editor(
    kind=FOE,
    menu_title=msg("Foe"),
    pages=_PAGES,
    panel=side_panel,
    commands=(
        Command(
            msg("Generate an NPC…"),
            _generate,
            tip=msg("Replaces this foe with a named person of the role and strength that you choose."),
            sign="die",
        ),
        Command(msg("Choose a portrait…"), choose_face),
        Command(msg("Roll the selected check"), lambda document, _: document.activated.emit(), "Ctrl+R"),
        Command(msg("House rules…"), edit_house_rules),
    ),
    hint=msg("Click any number to see how it adds up. Double-click a rating to roll it."),
    status=lambda view: stat_block.OURS if view.hero.creature.ours else "",
)
