"""Gear in a roster's cells: `Spear, Knife` under the heading of a slot."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from pydantic import ValidationError

from huun.core.errors import HuunError
from huun.core.i18n import LANGUAGES, Translator, Words, joined, msg
from huun.core.model import MAX_LINE
from huun.games.hunger.model.hero import Gear, Hero
from huun.games.hunger.rules.carrying import Carried, carried, free_slot
from huun.games.hunger.tables import ITEMS, Item
from huun.games.roster import Draft, Vocabulary, is_nothing, plain, quoted

MOST_ITEMS = 200
# Other spellings in common use. They are read and never written, so they need no translation.
_ALSO = {
    "macuahuitl": ("macahuitl", "maquahuitl", "макуауитль", "макуахуитль", "меч-дубина", "club-sword"),
    "atlatl": ("spear-thrower", "копьеметалка", "атлатл"),
    "blowgun": ("духовая трубка",),
    "wooden_shield": ("щит деревянный",),
    "wicker_shield": ("щит плетёный",),
    "pack": ("supplies", "припасы"),
}
_LISTED = "listed gear"


def _names(item: Item) -> Iterator[Words]:
    yield from (item.id, item.name, item.short, item.gloss, *_ALSO.get(item.id, ()))
    yield from (joined((item.name, item.short)), joined((item.short, item.name)))
    yield from (re.split("[,:;]", Translator(language)(item.gloss))[0] for language in LANGUAGES)


@cache
def _items() -> Vocabulary[str]:
    return Vocabulary((item.id, list(_names(item))) for item in ITEMS.values())


def _pieces(text: str) -> list[str]:
    """A comma inside brackets or inside one item's own name does not end the item."""
    if _items().find(text) and len(text) < 100 and len({_items().find(part) for part in text.split(",")} - {None}) < 2:
        return [text]
    pieces = (piece.strip() for piece in re.findall(r"(?:\([^()]*\)|[^,;\n])+", text))
    result = []
    for piece in pieces:
        parts = re.split(r"\s(?:and|и)\s|[+/&]", piece)
        result += parts if all(map(_items().find, parts)) else [piece]
    return [piece for piece in result if piece and not is_nothing(piece)]


def _label(thing: Carried, say: Translator) -> str:
    return " ".join(re.sub("[,;()]", " ", say(thing.name)).split())[:100] or thing.item.id


def write_slot(slot: str, hero: Hero, say: Translator) -> str:
    return ", ".join(_label(thing, say) for thing in carried(hero) if thing.slot == slot)


def is_plain(thing: Carried) -> bool:
    """Whether its name in a cell says all there is to it."""
    bare = not thing.gear.model_dump(exclude_defaults=True).keys() - {"item", "slot"}
    return bare and thing.item == ITEMS.get(thing.item.id) and thing.gear.slot in ("", thing.slot)


def _detailed(draft: Draft) -> list[Carried]:
    """The gear that the column More describes, and that no cell has named yet."""
    if _LISTED not in draft.keys:
        try:
            known = {key: draft.keys.get(key) for key in ("gear", "house_rules")}
            draft.keys[_LISTED], draft.keys["gear"] = list(carried(Hero.model_validate(known))), []
        except ValidationError:
            draft.keys[_LISTED], draft.keys["gear"] = [], []
    things: list[Carried] = draft.keys[_LISTED]
    return things


def read_slot(slot: str, draft: Draft, text: str) -> None:
    """With no slot, each item goes where there is room for it."""
    detailed = _detailed(draft)
    if len(text) > MAX_LINE or len(pieces := _pieces(text)) + len(draft.keys["gear"]) > MOST_ITEMS:
        raise HuunError(msg("A row may list no more than {n} items.", n=MOST_ITEMS))
    found: list[dict[str, Any]] = []
    for piece in pieces:
        same = [t for t in detailed if any(plain(_label(t, Translator(code))) == plain(piece) for code in LANGUAGES)]
        if same:
            detailed.remove(thing := min(same, key=lambda thing: thing.slot != slot))
            found.append({**thing.gear.model_dump(), **({"slot": slot} if slot and slot != thing.slot else {})})
        elif item := _items().find(piece):
            found.append({"item": item, "slot": slot})
        else:
            found.append({"item": "other", "slot": slot, "name": piece})
            words = msg("“{text}” is not in the book’s gear, so it is carried with no effect.", text=quoted(piece))
            draft.warnings.append(joined((words, _items().hint(piece)), " "))
    # Cells are read from the last column to the first.
    draft.keys["gear"][:0] = found


def finish_gear(draft: Draft) -> None:
    _detailed(draft)
    del draft.keys[_LISTED]
    known = [row for row in draft.keys["gear"] if row["item"] in ITEMS and "wear" not in row]
    load = [Carried(0, Gear(), ITEMS[row["item"]], row["slot"]) for row in known if row["slot"]]
    for row in (row for row in known if not row["slot"]):
        row["slot"] = free_slot(ITEMS[row["item"]], tuple(load))
        load.append(Carried(0, Gear(), ITEMS[row["item"]], row["slot"]))
