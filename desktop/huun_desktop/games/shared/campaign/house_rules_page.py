"""A campaign's house rules, on the pages that edit them anywhere else."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun.games.shared.campaign.journal import with_house_rule
from huun_desktop.documents.binding import Binder, DraftBinder, Key
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.editor import Editor
from huun_desktop.games.shared.new_rulings import accept_button
from huun_desktop.widgets.basics import button, column, frame, row


class _Section(Struct, frozen=True):
    shown: int = 0


class _Journalling(Binder[Any, Any]):
    """A changed setting goes into the journal in the same step."""

    def put(self, key: Key, name: Words, value: object, *, typing: bool = False) -> None:
        match key, value:
            case ("house_rules", str(setting)), int() | str() as chosen:
                change = partial(with_house_rule, key=setting, value=chosen)
                self.document.edit(name, change, key if typing else None)
            case _:
                super().put(key, name, value, typing=typing)


def house_rules_page(
    editor: Editor[Any, Any], dialog: Callable[[AnyDocument, QWidget], object], bind: Binder[Any, Any]
) -> QWidget:
    """`editor` is that of the game's house rules file, and `dialog` the one that loads and saves them."""
    section, own = DraftBinder(bind.document, _Section), _Journalling(bind.document)
    titles = [(index, each.title) for index, each in enumerate(editor.pages)]
    tools = row(
        section.segments("shown", msg("House rules"), titles),
        None,
        own.when(lambda: bind.data.house_rules.outdated, accept_button(bind.document)),
        button(msg("Load, save or compare…"), lambda: dialog(bind.document, whole), "open"),
        margin=(14, 8),
    )

    def is_shown(index: int) -> bool:
        return section.draft.shown == index

    pages = ((own.on_demand(partial(is_shown, index), each.build), 1) for index, each in enumerate(editor.pages))
    whole = frame(column(frame(tools, "paper"), *pages, gap=0))
    bind.watch(section.refresh)
    bind.watch(own.refresh)
    return whole
