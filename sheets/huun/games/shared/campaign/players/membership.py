"""Joining a party, leaving it, being sent to the player and being recovered. Each is told in the journal."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from huun.core.house_settings import Rules
from huun.core.i18n import Words, joined
from huun.core.identity import new_id
from huun.core.model import MAX_LINE, CharacterDocument, Document
from huun.core.rulings import rules_of
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Campaign, Entry, K
from huun.games.shared.campaign.party import Party

AnyParty = Party[Any, Any]
RuleDifferences = Callable[[Any, Any], Iterable[Words]]
# A player may play on from an earlier file than the last one sent.
SENDINGS_KEPT = 3


def players_copies(campaign: Campaign, identity: str) -> list[CharacterDocument]:
    return [one for one in campaign.sent if one.id == identity]


def players_copy(campaign: Campaign, one: CharacterDocument) -> CharacterDocument | None:
    """This sending of the hero, as their player is last known to have had it."""
    return next((copy for copy in players_copies(campaign, one.id) if copy.sending == one.sending), None)


def with_players_copy(campaign: K, one: CharacterDocument) -> K:
    own = [*(copy for copy in players_copies(campaign, one.id) if copy.sending != one.sending), one]
    return campaign.changed(sent=(*(other for other in campaign.sent if other.id != one.id), *own[-SENDINGS_KEPT:]))


def under_their_rules(campaign: K, documents: Sequence[Document]) -> K:
    """A campaign with nothing in it yet takes the house rules that most of these have."""
    own: Rules = campaign.at(("house_rules",))
    theirs = [rules for document in documents if (rules := rules_of(document))]
    if campaign.party or campaign.evenings or own != own.defaults or not theirs:
        return campaign
    usual = max(theirs, key=theirs.count)
    return campaign if usual == usual.defaults else campaign.changed(house_rules=usual)


def other_rules(campaign: Campaign, documents: Iterable[Document], differences: RuleDifferences) -> Iterator[Words]:
    """A line for each set of house rules that gives way to the campaign's, with the documents that had it."""
    titles: dict[tuple[Words, ...], list[Words]] = {}
    for document in documents:
        if lines := tuple(differences(rules_of(document), campaign.house_rules)):
            titles.setdefault(lines, []).append(document.title)
    for lines, names in titles.items():
        whose = joined((*names[:6], "…" if names[6:] else ""))
        yield joined((whose, joined((*lines[:4], "…" if lines[4:] else ""), "; ")), " — ")


def welcomed(party: AnyParty, campaign: K, newcomers: Sequence[CharacterDocument], *, from_files: bool = True) -> K:
    if not newcomers:
        return campaign
    campaign = party.joined(under_their_rules(campaign, newcomers), newcomers, new_id)
    if not from_files:
        return campaign
    for one, member in zip(newcomers, campaign.party[-len(newcomers) :], strict=True):
        campaign = with_players_copy(campaign, one.changed(id=member.id))
    names = ", ".join(one.name.strip() or "?" for one in newcomers)
    return recorded(campaign, Entry(what="joined", who=names[:MAX_LINE]))


def dismissed(party: AnyParty, campaign: K, one: CharacterDocument) -> K:
    sent = [other for other in campaign.sent if other.id != one.id]
    by_name = [identity for identity in campaign.known_by_name if identity != one.id]
    campaign = party.without(campaign, one.id).changed(sent=sent, known_by_name=by_name)
    return recorded(campaign, Entry(what="left", who=one.name))


def to_send(campaign: Campaign, one: CharacterDocument) -> CharacterDocument:
    """A file and a PDF of the same sheet are one sending."""
    if players_copy(campaign, one) == one:
        return one
    return one.changed(sending=1 + max(each.sending for each in (one, *players_copies(campaign, one.id))))


def sent(party: AnyParty, campaign: K, one: CharacterDocument) -> K:
    """`one` is from `to_send`."""
    campaign = party.changed(campaign, [one.id], lambda _: one)
    # An id that was only worked out has now left the house, so it is stored.
    campaign = with_players_copy(campaign.changed(party=party.members(campaign)), one)
    return recorded(campaign, Entry(what="sent", who=one.name, secret=True))


def recoverable(party: AnyParty, campaign: Campaign, earlier: Campaign) -> list[CharacterDocument]:
    """Those of an earlier version who have since changed or left. House rules stay as they are now."""
    then = party.members(earlier.changed(house_rules=campaign.house_rules))
    now = {one.id: one for one in party.members(campaign)}
    return [one for one in then if one.id not in now or one != now[one.id].changed(sending=one.sending)]


def recovered(party: AnyParty, campaign: K, earlier: Campaign, one: CharacterDocument) -> K:
    present = party.find(campaign, one.id)
    campaign = party.changed(campaign, [one.id], lambda _: one) if present else party.joined(campaign, [one], new_id)
    # Or, after a merge is taken back in this way, the same file would seem to bring nothing new.
    for copy in players_copies(earlier, one.id):
        campaign = with_players_copy(campaign, copy)
    return recorded(campaign, Entry(what="recovered", who=one.name, secret=True))
