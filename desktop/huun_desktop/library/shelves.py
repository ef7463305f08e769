"""What the library shows at a time: one game, or one campaign."""

from functools import partial
from pathlib import Path

from huun.core.errors import HuunError
from huun.core.i18n import Words
from huun.core.model import Document
from huun.games.registry import GAMES, KINDS
from huun.storage.library import Card
from huun_desktop.documents.library_access import LibraryEntry
from huun_desktop.documents.library_service import describe
from huun_desktop.documents.workspace import Workspace
from huun_desktop.widgets.language import alphabetical

# A game's id, or a campaign's file.
Shelf = str | Path


def campaigns(workspace: Workspace) -> dict[Path, Card]:
    cards = workspace.library.contents.cards.values()
    found = [card for card in cards if not card.fault and card.kind in KINDS and KINDS[card.kind].role == "campaign"]
    return {card.path: card for card in sorted(found, key=lambda card: alphabetical(card.title))}


def shelves(workspace: Workspace) -> list[tuple[Shelf, Words]]:
    """Each game, with its campaigns under it."""
    found, cards = list[tuple[Shelf, Words]](), campaigns(workspace).values()
    for game in GAMES.values():
        found += [
            (game.id, game.title),
            *((card.path, f"· {card.title[:60]}") for card in cards if card.kind in game.kinds),
        ]
    return found


def game_on(workspace: Workspace, shelf: Shelf) -> str | None:
    """None once a campaign's file is gone."""
    if isinstance(shelf, str):
        return shelf
    card = campaigns(workspace).get(shelf)
    return KINDS[card.kind].game if card else None


def _open_member(workspace: Workspace, campaign: Path, kind: str, identity: str) -> None:
    from huun_desktop.games.shared.campaign.members import open_member

    workspace.open([campaign])
    if (tab := workspace.holding(campaign)) and tab.view.party.find(tab.data, identity):
        open_member(tab, KINDS[kind], identity)


def _itself(one: Document) -> Document:
    return one


def party_of(workspace: Workspace, campaign: Path) -> list[LibraryEntry]:
    try:
        data = workspace.library.load(campaign)
    except HuunError:
        return []
    return [
        LibraryEntry(
            one.kind,
            one.title,
            *describe(one),
            None,
            partial(_itself, one),
            identity=one.id,
            open_in_place=partial(_open_member, workspace, campaign, one.kind, one.id),
        )
        for one in KINDS[data.kind].derive(data).members
    ]
