"""The columns of a roster of characters. A cell that lists things parts them by semicolons."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from typing import Any

from huun.core.errors import HuunError
from huun.core.i18n import Translator, Words, joined, msg, signed
from huun.core.limits import MAX_LINE, MAX_ROWS
from huun.core.model import Model
from huun.games.karma import GAME
from huun.games.karma.model.character import MOST_BOUGHT, Character
from huun.games.karma.model.encounter import MOST_LOST
from huun.games.karma.rules.carrying import carried
from huun.games.karma.rules.prices import SECTIONS
from huun.games.karma.rules.skills import known_skills
from huun.games.karma.tables import (
    ATTRIBUTES,
    FAMILIES,
    HIGHEST,
    ITEMS,
    OWN_ITEMS,
    SKILLS,
    TIERS,
    TRAIT_IDS,
    VALUES,
    trait_name,
)
from huun.games.karma.text.labels import LABELS, bought_title
from huun.games.roster import (
    Column,
    Draft,
    Roster,
    Vocabulary,
    is_nothing,
    more_column,
    number_reader,
    portrait_left_out,
    quoted,
    text_column,
    whole,
)

_FLAGS = ("stowed", "off_hand")
_SAID_OF_SKILLS, _SAID_OF_GEAR = ("tier", "progress", "family"), ("count", *_FLAGS)
_LISTED_ITEMS = [key for key in ITEMS if key not in OWN_ITEMS]
_IN_COLUMNS = {
    *("format", "kind", "name", "gloss", "player", "karma", "attributes", "key_attribute", "bought", "traits"),
    *("gold", "silver", "damage", "energy_spent", "story", "notes", "portrait"),
}


def _listed(text: str, most: int, known: Vocabulary[object]) -> Iterator[tuple[str, int, list[str]]]:
    """`Name 3 (remark, remark)`, where the number is 1 if it is left out. Commas may part names that are all known."""
    items = [] if is_nothing(text) else [item.strip() for item in re.split(r"[;\n]", text) if item.strip()]
    if len(items) == 1 and all(known.find(re.sub(r"( x)?\d+", "", each)) for each in items[0].split(",")):
        items = items[0].split(",")
    if len(items) > MAX_ROWS or any(len(item) > MAX_LINE for item in items):
        raise HuunError(msg("The text is longer than {n} characters.", n=MAX_LINE))
    for item in items:
        parts = re.fullmatch(r"(.*?)(?:(?: +[×x]?|×)(\d+))?(?: *\(([^()]*)\))?", item.strip())
        name, number, remarks = parts.groups("") if parts and not known.find(item) else (item, "", "")
        yield name, whole(number or "1", 1, most), [each.strip() for each in remarks.split(",") if each.strip()]


def _entry(say: Translator, name: Words, number: str, *remarks: Words) -> str:
    told = say(joined(remarks))
    return " ".join(filter(None, (say(name).replace(";", ","), number, told and f"({told})")))


def _traits() -> Column:
    known = Vocabulary[object]((key, (key, trait_name(key))) for key in TRAIT_IDS)

    def read(draft: Draft, text: str) -> None:
        for name, rank, _ in _listed(text, 9, known):
            if (key := known.find(name)) is None:
                raise HuunError(
                    joined((msg("“{text}” is not a trait of the book.", text=quoted(name)), known.hint(name)), " ")
                )
            draft.keys.setdefault("traits", {})[key] = rank

    def write(one: Character, say: Translator) -> str:
        taken = ((key, rank) for key, rank in one.traits.items() if rank and key in TRAIT_IDS)
        return "; ".join(_entry(say, trait_name(key), str(rank) if rank > 1 else "") for key, rank in taken)

    return Column("traits", SECTIONS["traits"], read, write)


def _skills() -> Column:
    listed = Vocabulary[object]((key, (key, skill.name)) for key, skill in SKILLS.items())
    families = Vocabulary((key, (key, family.name)) for key, family in FAMILIES.items())

    def read(draft: Draft, text: str) -> None:
        more = Character(skills=draft.keys.get("skills", ()))
        known = known_skills(more)
        kept: list[tuple[Words, Model]] = [(s.name or known[s.id].listed.name, s) for s in more.skills]
        rows = draft.keys["skills"] = []
        for name, tier, remarks in _listed(text, TIERS, listed):
            like = listed.find(name) or next(filter(None, map(listed.find, remarks)), "")
            row = {"id": like, "tier": tier, "name": "" if listed.find(name) else name}
            if as_written := _taken(kept, name, _SAID_OF_SKILLS):
                row = as_written | {"tier": tier}
            elif not like or any(other["id"] == like for other in rows):
                used = {each.id for each in more.skills} | {other["id"] for other in rows}
                ids = (f"{like or 'own'}_{n}" for n in count(2))
                row |= {"id": next(each for each in ids if each not in used), "like": like}
            if not (like or as_written):
                draft.warnings.append(
                    joined(
                        (msg("“{text}” is taken as a skill of your own.", text=quoted(name)), listed.hint(name)), " "
                    )
                )
            row["family"] = next(filter(None, map(families.find, remarks)), "")
            row["progress"] = next((whole(each, 0, 999) for each in remarks if each.startswith("+")), 0)
            rows.append(row)

    def write(one: Character, say: Translator) -> str:
        known = known_skills(one)
        return "; ".join(
            _entry(
                say,
                own.name or skill.listed.name,
                str(own.tier),
                skill.listed.name if own.name and skill.listed.id else "",
                FAMILIES[own.family].name if own.family in FAMILIES else "",
                signed(own.progress) if own.progress else "",
            )
            for own in one.skills
            for skill in (known[own.id],)
        )

    return Column("skills", msg("Skills"), read, write)


def _gear() -> Column:
    items = Vocabulary[object]((key, (key, ITEMS[key].name)) for key in _LISTED_ITEMS)
    flags = Vocabulary((key, (key, LABELS[key])) for key in _FLAGS)

    def read(draft: Draft, text: str) -> None:
        more = Character(gear=draft.keys.pop("gear", ()))
        kept: list[tuple[Words, Model]] = [(thing.name, thing.gear) for thing in carried(more)]
        for name, many, remarks in _listed(text, 999, items):
            item = items.find(name) or next(filter(None, map(items.find, remarks)), None)
            if not ((row := _taken(kept, name, _SAID_OF_GEAR)) or item):
                draft.warnings.append(
                    joined(
                        (
                            msg("“{text}” is not in the catalogue, so it has no numbers.", text=quoted(name)),
                            items.hint(name),
                        ),
                        " ",
                    )
                )
            row = (row or {"item": item or "other", "name": "" if items.find(name) else name}) | {"count": many}
            draft.keys.setdefault("gear", []).append(row | {key: True for key in map(flags.find, remarks) if key})

    def write(one: Character, say: Translator) -> str:
        return "; ".join(
            _entry(
                say,
                thing.name,
                f"×{thing.gear.count}" if thing.gear.count > 1 else "",
                thing.item.name if thing.gear.name and thing.item.id not in OWN_ITEMS else "",
                *(LABELS[key] for key in _FLAGS if getattr(thing.gear, key)),
            )
            for thing in carried(one)
        )

    return Column("gear", msg("Gear"), read, write)


def _number(key: str, title: Words, low: int, high: int, group: str = "") -> Column:
    def write(one: Character, _: Translator) -> int:
        return int(one.bought.get(key, 0) if group == "bought" else one.at((group, key) if group else (key,)))

    return Column(f"bought_{key}" if group == "bought" else key, title, number_reader(key, low, high, group), write)


def _summary(one: Character) -> Words:
    levels = (joined((each.name, signed(one.level(key))), "\xa0") for key, each in ATTRIBUTES.items() if one.level(key))
    return joined((joined(levels), joined(thing.name for thing in carried(one))), " · ")


def _more(one: Character) -> dict[str, Any]:
    """A list goes in whole if its column cannot say all of it, so that namesakes keep their order."""
    skills, gear = ([row.model_dump(exclude_defaults=True) for row in rows] for rows in (one.skills, one.gear))
    plain_skills = all(row["id"] in SKILLS and row.keys() <= {"id", *_SAID_OF_SKILLS} for row in skills)
    plain_gear = all(row["item"] in _LISTED_ITEMS and row.keys() <= {"item", *_SAID_OF_GEAR} for row in gear)
    return {"skills": [] if plain_skills else skills, "gear": [] if plain_gear else gear}


def _taken(rows: list[tuple[Words, Model]], name: str, said: Sequence[str]) -> dict[str, Any]:
    """Takes out the first row of that name, and gives it without what the cell says anew."""
    at = Vocabulary((at, (title,)) for at, (title, _) in enumerate(rows)).find(name)
    return {} if at is None else rows.pop(at)[1].model_dump(exclude_defaults=True, exclude=set(said))


def _key_attribute() -> Column:
    known = Vocabulary((key, (key, each.name)) for key, each in ATTRIBUTES.items())

    def read(draft: Draft, text: str) -> None:
        draft.keys["key_attribute"] = known.need(text, (each.name for each in ATTRIBUTES.values()))

    def write(one: Character, say: Translator) -> str:
        return "" if one.key_attribute == Character().key_attribute else say(ATTRIBUTES[one.key_attribute].name)

    return Column("key_attribute", LABELS["key_attribute"], read, write)


@cache
def roster() -> Roster:
    columns = (
        *(text_column(key, LABELS[key]) for key in ("name", "gloss", "player")),
        Column("karma", GAME, number_reader("karma", 0, 99_999), lambda one, _: one.karma or 0),
        *(_number(key, each.name, -HIGHEST, HIGHEST, "attributes") for key, each in ATTRIBUTES.items()),
        _key_attribute(),
        *(
            _number(key, bought_title(each.name), 0, MOST_BOUGHT, "bought")
            for key, each in VALUES.items()
            if each.price
        ),
        _traits(),
        _skills(),
        _gear(),
        _number("gold", LABELS["gold"], -999_999, 999_999),
        *(_number(key, LABELS[key], 0, MOST_LOST) for key in ("silver", "damage", "energy_spent")),
        *(text_column(key, LABELS[key], prose=True) for key in ("story", "notes")),
        more_column(Character, _IN_COLUMNS, _more),
    )
    return Roster(
        columns, {"karma": msg("As heroes"), "karma-foe": msg("As foes")}, lambda _: None, _summary, portrait_left_out
    )
