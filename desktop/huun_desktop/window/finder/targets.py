"""Gathers every command, document and rule. What is nearest to hand comes first."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from huun.core.i18n import LANGUAGES, Translator, Words, joined, msg_in
from huun.games.registry import GAMES, KINDS
from huun.storage.library import Card
from huun_desktop.documents.library_access import LibraryEntry
from huun_desktop.documents.library_service import as_entry, ready_made
from huun_desktop.documents.workspace import Workspace
from huun_desktop.games.registry import editor_of
from huun_desktop.library.actions import LibraryActions
from huun_desktop.library.shelves import party_of
from huun_desktop.widgets.language import alphabetical, translator
from huun_desktop.widgets.surface import picture_of
from huun_desktop.window.finder.matching import Target
from huun_desktop.window.menus import Menus


def _command(action: QAction, detail: Words, sort: Words) -> Target:
    return Target(
        title=action.data() or action.iconText(),
        detail=detail,
        sort=sort,
        go=action.trigger,
        picture=picture_of(action.icon()) or "actions/give",
        keys=action.shortcut().toString(QKeySequence.SequenceFormat.NativeText),
    )


def _commands(menus: Menus, tips: Mapping[Words, Words]) -> Iterator[Target]:
    """Those of the document in front lead. A submenu holds only what is listed here in other ways."""
    titled = [each for each in menus.children() if isinstance(each, QMenu) and each.menuAction() in menus.actions()]
    for menu in sorted(titled, key=lambda each: each is not menus.game):
        for action in menu.actions():
            is_offered = action.isVisible() and action.isEnabled() and not action.isSeparator()
            if is_offered and not action.menu() and action not in (menus.new, menus.finder):
                sort = msg_in("finder", "page") if action in menus.pages else msg_in("finder", "command")
                yield _command(action, joined((menu.menuAction().iconText(), tips.get(action.data(), "")), " · "), sort)


def _document(row: Card | LibraryEntry, sort: Words, go: Callable[[], object], *aliases: Words) -> Target:
    kind = KINDS[row.kind]
    return Target(
        title=row.title,
        detail=joined((GAMES[kind.game].title, kind.section, row.summary), " · "),
        sort=sort,
        go=go,
        picture=row.emblem or "actions/open",
        look=kind.look,
        aliases=(*aliases, row.path.stem) if row.path else aliases,
    )


def _open_documents(workspace: Workspace) -> Iterator[Target]:
    for tab in sorted(workspace.documents, key=lambda tab: tab is workspace.current):
        yield _document(as_entry(tab), msg_in("finder", "open now"), partial(workspace.switch_to, tab))


def _library(workspace: Workspace, library: LibraryActions) -> Iterator[Target]:
    # This lists the folder, if the library has yet to.
    workspace.library.entries()
    cards = [card for card in workspace.library.contents.cards.values() if card.kind in KINDS and not card.fault]
    for card in sorted(cards, key=lambda card: alphabetical(card.title)):
        if not workspace.holding(card.path):
            sort = msg_in("finder", "in the library") if card.inside else msg_in("finder", "recent")
            yield _document(card, sort, partial(library.open, card))
        elif KINDS[card.kind].role == "campaign":
            for member in party_of(workspace, card.path):
                yield _document(member, msg_in("finder", "in the party"), partial(library.open, member))


def _of_game(workspace: Workspace, library: LibraryActions, game: str) -> Iterator[Target]:
    for kind in (KINDS[key] for key in GAMES[game].kinds):
        yield Target(
            title=kind.new_title,
            detail=GAMES[game].title,
            sort=msg_in("finder", "command"),
            go=partial(workspace.new, kind.id),
            picture="actions/new",
            look=kind.look,
        )
    for key in GAMES[game].kinds:
        versions = (ready_made(key, Translator(language)) for language in LANGUAGES)
        for entry, *same in zip(ready_made(key, translator()), *versions, strict=True):
            names = (each.title for each in same)
            yield _document(entry, msg_in("finder", "ready-made"), partial(library.open, entry), *names)


def _rules(workspace: Workspace, game: str) -> Iterator[Target]:
    from huun_desktop.window.reference import show_topic

    reference = GAMES[game].reference(workspace.rules)
    for chapter in reference.chapters:
        for topic in chapter.topics:
            yield Target(
                title=topic.name,
                detail=joined((GAMES[game].title, chapter.name), " · "),
                sort=msg_in("finder", "rule"),
                go=partial(show_topic, workspace.window, workspace, game, chapter.id, topic.id),
                picture=chapter.picture,
                look=reference.look,
                text=[[Translator(language)(line) for line in topic.lines(language)][1:] for language in LANGUAGES],
            )


def at_hand(workspace: Workspace, menus: Menus) -> list[Target]:
    """What is listed before anything is typed."""
    commands = editor_of(workspace.front.kind.id).commands if workspace.front else ()
    return [*_open_documents(workspace), *_commands(menus, {each.title: each.tip for each in commands})]


def further(workspace: Workspace, library: LibraryActions) -> Iterator[Target]:
    yield from _library(workspace, library)
    for game in sorted(GAMES, key=lambda game: game != workspace.game.id):
        yield from _of_game(workspace, library, game)
        yield from _rules(workspace, game)
