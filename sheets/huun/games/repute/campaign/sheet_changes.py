"""What has changed on a character's sheet, in the sheet's own words."""

from collections.abc import Hashable
from typing import Any

from huun.core.i18n import Words, joined, msg, signed
from huun.games.kind import AnyKind
from huun.games.repute.campaign.party import PARTY
from huun.games.repute.model import Character, OwnStat
from huun.games.repute.rules import harm
from huun.games.repute.tables import CONDITIONS, STATS, TRACKS
from huun.games.repute.text.house_rules import differences
from huun.games.shared.campaign.players.returned import Sheets, plain_value
from huun.games.shared.campaign.players.three_way import Difference

_LABELS: dict[str, Words] = {
    "name": msg("Name"),
    "house": msg("Clan"),
    "player": msg("Player"),
    "own_stats": msg("Own stat"),
    "value": "",
    "story_points": msg("Story points"),
    "season": msg("Season"),
    "illness_outlasted": msg("doctors can help again"),
    "clan_ace": msg("Clan ace"),
    "story": msg("Story"),
    "notes": msg("Notes"),
    "portrait": msg("Portrait"),
    **{key: entry.name for key, entry in (*STATS.items(), *TRACKS.items())},
}


def _row_key(row: Any) -> Hashable:
    return row if isinstance(row, str) else getattr(row, "name", None)


def _label(_: Character, difference: Difference) -> Words:
    last = next(key for key in reversed(difference.path) if isinstance(key, str))
    return joined((getattr(difference.row, "name", ""), _LABELS.get(last, last)), " · ") or _LABELS["own_stats"]


def _value(_: Character, difference: Difference, value: Any) -> Words:
    if difference.path[0] in TRACKS:
        return CONDITIONS[value].name if value in CONDITIONS else msg("Out of the game") if value == harm.OUT else value
    if isinstance(value, OwnStat):
        return joined((value.name, signed(value.value)), " ")
    return msg("a picture") if value and difference.path == ("portrait",) else plain_value(value)


def sheets_of(kind: AnyKind) -> Sheets:
    return Sheets(kind=kind, party=PARTY, rule_differences=differences, row_key=_row_key, label=_label, value=_value)
