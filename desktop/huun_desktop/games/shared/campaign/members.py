"""Opening one of the party in their game's own sheet editor."""

from functools import partial

from huun.core.i18n import joined, msg
from huun.games.kind import AnyKind
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Entry
from huun.games.shared.campaign.players.membership import players_copy, with_players_copy
from huun_desktop.documents.inner_document import InnerDocument
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.rolling import Logged, RollLog
from huun_desktop.widgets.language import say


def _journal(document: AnyDocument, sheet: AnyDocument, roll: Logged) -> None:
    entry = Entry(what="roll", who=sheet.data.name, text=say(joined((roll.title, roll.face, roll.verdict), " · ")))
    if roll.facts:
        number, die, result = roll.facts
        entry = entry.changed(key=number.key, text=say(number.title), n=die, of=number.value, result=result)
    document.edit(joined((msg("Roll"), roll.title), ": "), lambda campaign: recorded(campaign, entry))


def _exported(document: AnyDocument, sheet: AnyDocument) -> None:
    """The PDF may reach the player. But it may be only for the GM, so it never replaces a copy that did."""
    if not players_copy(document.data, sheet.data):
        document.edit(msg("Export PDF"), lambda campaign: with_players_copy(campaign, sheet.data))


def open_member(document: AnyDocument, kind: AnyKind, identity: str) -> None:
    party = document.view.party
    read = partial(party.find, identity=identity)
    sheet = InnerDocument(document, identity, kind, read, lambda data, one: party.edited(data, identity, one))
    sheet.session.of(RollLog).listener = partial(_journal, document, sheet)
    sheet.exported.connect(partial(_exported, document, sheet))
    document.enter(sheet)
