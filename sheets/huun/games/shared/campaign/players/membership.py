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


def players_copy(campaign: Campaign, identity: str) -> CharacterDocument | None:
    """The hero as their player is last known to have had them."""
    return next((one for one in campaign.sent if one.id == identity), None)


def with_players_copy(campaign: K, one: CharacterDocument) -> K:
    return campaign.changed(sent=(*(other for other in campaign.sent if other.id != one.id), one))


def under_their_rules(campaign: K, documents: Sequence[Document]) -> K:
    """A campaign with nothing in it yet takes the house rules that most of these have."""
    own: Rules = campaign.at(("house_rules",))
    theirs = [rules for document in documents if (rules := rules_of(document))]
    if campaign.party or campaign.evenings or own != own.defaults or not theirs:
        return campaign
    usual = max(theirs, key=theirs.count)
    return campaign if usual == usual.defaults else campaign.changed(house_rules=usual)


def other_rules(campaign: Campaign, documents: Iterable[Document], differences: RuleDifferences) -> Iterator[Words]:
    """A line for each document whose house rules give way to the campaign's."""
    for document in documents:
        if lines := list(differences(rules_of(document), campaign.house_rules)):
            yield joined((document.title, joined((*lines[:4], "…" if lines[4:] else ""), "; ")), " — ")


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


def sent(party: AnyParty, campaign: K, one: CharacterDocument) -> K:
    # An id that was only worked out has now left the house, so it is stored.
    campaign = with_players_copy(campaign.changed(party=party.members(campaign)), one)
    return recorded(campaign, Entry(what="sent", who=one.name, secret=True))


def recoverable(party: AnyParty, campaign: Campaign, earlier: Campaign) -> list[CharacterDocument]:
    """Those of an earlier version who have since changed or left. House rules stay as they are now."""
    then = party.members(earlier.changed(house_rules=campaign.house_rules))
    return [one for one in then if one != party.find(campaign, one.id)]


def recovered(party: AnyParty, campaign: K, earlier: Campaign, one: CharacterDocument) -> K:
    present = party.find(campaign, one.id)
    campaign = party.changed(campaign, [one.id], lambda _: one) if present else party.joined(campaign, [one], new_id)
    # Or, after a merge is taken back in this way, the same file would seem to bring nothing new.
    if copy := players_copy(earlier, one.id):
        campaign = with_players_copy(campaign, copy)
    return recorded(campaign, Entry(what="recovered", who=one.name, secret=True))
