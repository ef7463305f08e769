"""The columns of a roster of characters. A cell that lists things parts them by semicolons."""

import re
from collections.abc import Iterator
from functools import cache

from huun.core.errors import HuunError
from huun.core.i18n import Translator, Words, joined, msg, msg_in, signed
from huun.core.limits import MAX_LINE, MAX_ROWS
from huun.games.karma import GAME
from huun.games.karma.model.character import MOST_BOUGHT, Character, Gear
from huun.games.karma.model.encounter import MOST_LOST
from huun.games.karma.model.house_rules import HouseRules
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
from huun.games.roster import Column, Draft, Roster, Vocabulary, is_nothing, number_reader, quoted, text_column, whole

_FLAGS = ("stowed", "off_hand")


def _listed(text: str, most: int, known: Vocabulary[object]) -> Iterator[tuple[str, int, list[str]]]:
    """`Name 3 (remark, remark)`, where the number is 1 if it is left out. Commas may part names that are all known."""
    items = [] if is_nothing(text) else [item.strip() for item in re.split(r"[;\n]", text) if item.strip()]
    if len(items) == 1 and all(known.find(re.sub(r"[\d×]", "", each)) for each in items[0].split(",")):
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
        rows = draft.keys.setdefault("skills", [])
        for name, tier, remarks in _listed(text, TIERS, listed):
            like = listed.find(name) or next(filter(None, map(listed.find, remarks)), "")
            row = {"id": like, "tier": tier, "name": "" if listed.find(name) else name}
            if not like or any(other["id"] == like for other in rows):
                row |= {"id": f"{like or 'own'}_{len(rows) + 2}", "like": like}
            if not like:
                draft.warnings.append(
                    joined(
                        (msg("“{text}” is taken as a skill of your own.", text=quoted(name)), listed.hint(name)), " "
                    )
                )
            row["family"] = next(filter(None, map(families.find, remarks)), "")
            row["progress"] = next((whole(each, 0, 999) for each in remarks if each.startswith("+")), 0)
            rows.append(row)

    def write(one: Character, say: Translator) -> str:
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
            for skill in (known_skills(one)[own.id],)
        )

    return Column("skills", msg("Skills"), read, write)


def _gear() -> Column:
    items = Vocabulary[object]((key, (key, item.name)) for key, item in ITEMS.items() if key not in OWN_ITEMS)
    flags = Vocabulary((key, (key, LABELS[key])) for key in _FLAGS)

    def read(draft: Draft, text: str) -> None:
        for name, count, remarks in _listed(text, 999, items):
            if not (item := items.find(name) or next(filter(None, map(items.find, remarks)), None)):
                draft.warnings.append(
                    joined(
                        (
                            msg("“{text}” is not in the catalogue, so it has no numbers.", text=quoted(name)),
                            items.hint(name),
                        ),
                        " ",
                    )
                )
            row = {"item": item or "other", "count": count, "name": "" if items.find(name) else name}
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


def _budget(one: Character, _: Translator) -> int:
    """With the awards in it."""
    start = one.house_rules.starting_karma if one.karma is None else one.karma
    return 0 if one.karma is None and not one.awards else start + sum(award.amount for award in one.awards)


def _summary(one: Character) -> Words:
    levels = (joined((each.name, signed(one.level(key))), "\xa0") for key, each in ATTRIBUTES.items() if one.level(key))
    return joined((joined(levels), joined(thing.name for thing in carried(one))), " · ")


def _left_out(one: Character) -> Words:
    plain = (Gear(item=g.item, name=g.name, count=g.count, stowed=g.stowed, off_hand=g.off_hand) for g in one.gear)
    lost = (
        (msg_in("not in a table", "own traits"), one.own_traits),
        (msg_in("not in a table", "powers"), one.powers),
        (
            msg_in("not in a table", "the gear’s wear, poison and own numbers"),
            one.gear != tuple(plain) or any(g.item in ("own_weapon", "own_armour") for g in one.gear),
        ),
        (
            msg_in("not in a table", "what adds to own skills"),
            any(s.adds or s.attribute or s.natural for s in one.skills),
        ),
        (msg_in("not in a table", "adjustments"), one.adjustments),
        (msg_in("not in a table", "tactics"), one.tactics != Character().tactics),
        (msg_in("not in a table", "house rules"), one.rules != HouseRules()),
        (msg_in("not in a table", "the portrait"), one.portrait),
    )
    what = joined(words for words, has in lost if has)
    return msg("A table does not keep: {what}.", what=what) if what else ""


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
        Column("karma", GAME, number_reader("karma", 0, 99_999), _budget),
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
    )
    return Roster(
        columns, {"karma": msg("As heroes"), "karma-foe": msg("As foes")}, lambda _: None, _summary, _left_out
    )
