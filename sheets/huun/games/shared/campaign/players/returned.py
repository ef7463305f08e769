"""A hero who comes back from their player: who it is, what each side has changed, and the merge."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from huun.core.house_settings import change_words
from huun.core.i18n import Translator, Words, joined, msg, msg_in
from huun.core.identity import are_namesakes
from huun.core.model import MAX_ROWS, CharacterDocument, KeyPath
from huun.games.kind import AnyKind
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Campaign, Entry, Fact, K
from huun.games.shared.campaign.players.membership import (
    AnyParty,
    RuleDifferences,
    players_copies,
    players_copy,
    with_players_copy,
)
from huun.games.shared.campaign.players.three_way import Difference, RowKey, merged

_SHOWN = 70

_FACE = ("face",)


class Sheets(Struct, frozen=True, kw_only=True):
    """What a game says of its characters, so that they can be merged."""

    kind: AnyKind
    party: AnyParty
    rule_differences: RuleDifferences
    row_key: RowKey
    # What the sheet calls the value that differs; and one side's value, which is never a missing row.
    label: Callable[[Any, Difference], Words]
    value: Callable[[Any, Difference, Any], Words]


def plain_value(value: object) -> Words:
    """For a value that a game has no words of its own for."""
    if isinstance(value, bool):
        return msg("yes") if value else msg("no")
    if isinstance(value, int):
        return str(value).replace("-", "−")
    if not value:
        return "—"
    if not isinstance(value, str):
        return "…"
    text = " ".join(value.split())
    # Text is mostly changed by writing on.
    return text if len(text) <= _SHOWN else f"{text[:20]}… {text[20 - _SHOWN :]}"


def candidates(party: AnyParty, campaign: Campaign, one: CharacterDocument) -> tuple[list[CharacterDocument], bool]:
    """Whom of the party a sheet may be, and whether that is certain. A match by name is, once it was agreed to."""
    if one.id.strip():
        return [member for member in party.members(campaign) if member.id == one.id], True
    found = [
        member
        for member in party.members(campaign)
        if any(are_namesakes(each, one) for each in (member, *players_copies(campaign, member.id)))
    ]
    return found, len(found) == 1 and found[0].id in campaign.known_by_name


class Return:
    def __init__(self, sheets: Sheets, campaign: Campaign, member: CharacterDocument, came: CharacterDocument) -> None:
        self._sheets, self.member, self._by_name = sheets, member, not came.id.strip()
        self._theirs = came.changed(id=member.id)
        base = players_copy(campaign, self._theirs)
        self.was_sent = bool(players_copies(campaign, member.id))
        # Without one, nobody can say who changed what, so every difference is a question.
        self.has_base, self._base = base is not None, base or member.changed(sending=came.sending)
        self._sheet, found = merged(self._base, member, self._theirs, sheets.row_key)
        self._of_rules = [each for each in found if each.path[0] == "house_rules"]
        found = [each for each in found if each.path[0] not in ("house_rules", "sending")]
        found = found if base else [replace(each, is_conflict=True) for each in found]
        self.conflicts = [each for each in found if each.is_conflict]
        self.by_gm = [each for each in found if not each.is_conflict and each.ours != each.base]
        self.by_player = [each for each in found if not each.is_conflict and each.theirs not in (each.base, each.ours)]
        after = sheets.party.find(self._merged_into(campaign, ()), member.id)
        assert after is not None
        touched = any(each.theirs != each.base for each in self._of_rules)
        self.rules_overruled = list(sheets.rule_differences(came.rules, after.rules)) if touched else []

    @property
    def brings_anything(self) -> bool:
        return bool(self.conflicts or self.by_player or any(each.theirs != each.base for each in self._of_rules))

    def label(self, difference: Difference) -> Words:
        return msg_in("face", "Picture") if difference.path == _FACE else self._sheets.label(self._sheet, difference)

    def value(self, difference: Difference, value: object) -> Words:
        if difference.path == _FACE:
            return msg_in("face", "as it was") if value == difference.base else msg_in("face", "a new one")
        if value is None and isinstance(difference.path[-1], int):
            return msg("removed") if self.has_base else "—"
        return self._sheets.value(self._sheet, difference, value)

    def told(self, difference: Difference, value: object) -> Words:
        """One side's change, from the base to `value`."""
        label = self.label(difference)
        if difference.path == _FACE:
            return joined((label, self.value(difference, value)), ": ")
        if difference.path == ("portrait",):
            return joined((label, msg("changed") if value else msg("removed")), ": ")
        if isinstance(difference.path[-1], int):
            row = self.value(difference, difference.base if value is None else value)
            return joined((label, joined(("−" if value is None else "+", row), " ")), ": ")
        return change_words(label, self.value(difference, difference.base), self.value(difference, value))

    def new_warnings(self, campaign: Campaign, declined: Iterable[KeyPath]) -> list[Words]:
        """The rules that the merged sheet would break, and the party's does not."""
        after = self._sheets.party.find(self._merged_into(campaign, declined), self.member.id)
        before = [notice.words for notice in self._sheets.kind.derive(self.member).notices]
        return [notice.words for notice in self._sheets.kind.derive(after).notices if notice.words not in before]

    def _merged_into(self, campaign: K, declined: Iterable[KeyPath]) -> K:
        sheet = merged(self._base, self.member, self._theirs, self._sheets.row_key, set(declined))[0]
        party = self._sheets.party
        campaign = party.changed(campaign, [sheet.id], lambda _: sheet)
        return campaign.changed(party=party.members(campaign))

    def merged_into(self, campaign: K, declined: Collection[KeyPath], say: Translator) -> K:
        """`declined` has the paths of the player's changes that are not to be taken."""
        # The player plays on from their own file, so that is what the next one is compared with.
        campaign = with_players_copy(self._merged_into(campaign, declined), self._theirs)
        if self._by_name and self.member.id not in campaign.known_by_name:
            campaign = campaign.append(("known_by_name",), self.member.id)
        taken = [each for each in (*self.by_player, *self.conflicts) if each.path not in declined][:MAX_ROWS]
        details = tuple(Fact(text=say(self.told(each, each.theirs))) for each in taken)
        name = next(one.name for one in campaign.party if one.id == self.member.id)
        return recorded(campaign, Entry(what="merged", who=name, details=details, secret=True))
