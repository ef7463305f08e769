"""Opening one of the party in their game's own sheet editor."""

from functools import partial

from huun.games.kind import AnyKind
from huun_desktop.documents.inner_document import InnerDocument
from huun_desktop.documents.open_document import AnyDocument


def open_member(document: AnyDocument, kind: AnyKind, identity: str) -> None:
    party = document.view.party
    read = partial(party.find, identity=identity)
    document.enter(InnerDocument(document, identity, kind, read, lambda data, one: party.edited(data, identity, one)))
