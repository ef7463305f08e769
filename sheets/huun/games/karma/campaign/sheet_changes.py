"""What has changed on a character's sheet, in the sheet's own words."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from huun.core.house_settings import changed_settings
from huun.core.i18n import Words, joined, msg, signed
from huun.games.karma.campaign.party import PARTY
from huun.games.karma.model import character as model
from huun.games.karma.model.character import Character
from huun.games.karma.rules.carrying import carried
from huun.games.karma.rules.skills import known_skills
from huun.games.karma.tables import ATTRIBUTES, CLASSES, FAMILIES, SETTINGS, TRAIT_IDS, VALUES, trait_name
from huun.games.karma.text.labels import LABELS, bought_title
from huun.games.karma.text.tactics import TACTICS
from huun.games.kind import AnyKind
from huun.games.shared.campaign.players.returned import Sheets, plain_value
from huun.games.shared.campaign.players.three_way import Difference

differences = partial(changed_settings, SETTINGS)
_NAMES: dict[object, Words] = {
    **{key: entry.name for table in (ATTRIBUTES, VALUES, CLASSES, FAMILIES) for key, entry in table.items()},
    **{key: trait_name(key) for key in TRAIT_IDS},
}


def _row_key(row: Any) -> Hashable:
    match row:
        case model.Gear():
            return row.item
        case model.Learned():
            return row.id
        case model.Award():
            return row.note
        case model.Adjustment():
            return row.target
    return str(row.name)


def _row_words(row: Any) -> Words:
    match row:
        case model.Gear():
            return carried(Character(gear=(row,)))[0].name
        case model.Learned():
            return known_skills(Character(skills=(row,)))[row.id].name
        case model.Award():
            return joined((signed(row.amount), row.note), " ")
        case model.Adjustment():
            return joined((signed(row.amount), row.label), " ")
    return plain_value(row.name)


def _label(_: Character, difference: Difference) -> Words:
    last = next(key for key in reversed(difference.path) if isinstance(key, str))
    name = TACTICS[last][0] if last in TACTICS else LABELS.get(last) or _NAMES.get(last, last)
    if difference.path[0] == "bought":
        return bought_title(name)
    return name if difference.row is None else joined((_row_words(difference.row), name), " · ")


def _value(_: Character, difference: Difference, value: Any) -> Words:
    first, last = difference.path[0], difference.path[-1]
    if isinstance(last, int):
        return _row_words(value)
    if first in ("bought", "traits"):
        return str(value or 0)
    if first == "tactics" and last in TACTICS and value is not None:
        return TACTICS[last][1][value]
    if last in ("key_attribute", "attribute", "adds", "family", "armour_class", "resisted") and value in _NAMES:
        return _NAMES[value]
    return msg("a picture") if value and first == "portrait" else plain_value(value)


def sheets_of(kind: AnyKind) -> Sheets:
    return Sheets(kind=kind, party=PARTY, rule_differences=differences, row_key=_row_key, label=_label, value=_value)
