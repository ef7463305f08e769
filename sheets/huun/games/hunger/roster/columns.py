"""The columns of a roster of heroes and foes."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Any

from huun.core.i18n import Translator, Words, figure, joined, msg, msg_in
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.roster import gear as roster_gear
from huun.games.hunger.rules.carrying import carried
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.tables import DEAD, GODS, LEVELS, PATRONS, RANK_COSTS, SIZES, SKILLS, SLOTS
from huun.games.roster import (
    Column,
    Draft,
    Roster,
    Vocabulary,
    is_nothing,
    more_column,
    number_reader,
    portrait_left_out,
    text_column,
)

_HERO, _FOE = "hunger", "hunger-foe"
# Other headings and values in common use. They are read and never written, so they need no translation.
_ALSO = {
    "name": ("foe", "противник"),
    "house": ("дом", "храм", "temple"),
    "wounds": ("wound", "ранения", "ран", "рана"),
    "kind": ("side", "сторона"),
    "melee": ("рукопашная", "рукопашный бой"),
    "potions": ("зелья",),
    "rites": ("ритуалы", "обряды"),
    "nature": ("природа",),
    "kukumatz": ("кукуматц", "кукуматс", "gucumatz"),
    "belt": ("пояс", "на поясе", "на ремне"),
    "quiver": ("в колчане",),
    "back": ("на спине", "за спиной"),
    "hands": ("hand", "in hands", "руки", "рука"),
    "body": ("тело", "на теле", "торс"),
    "head": ("на голове",),
    "stowed": ("поклажа",),
    "gear": ("weapon", "weapons", "armour", "armor", "shield", "equipment", "items", "inventory"),
    "large": ("крупный", "большой"),
    "human": ("размер человека", "человек", "человеческий", "средний", "medium"),
    "small": ("мелкий", "маленький"),
    _HERO: ("heroes", "герои", "pc"),
    _FOE: ("foes", "противники", "враг", "enemy", "npc"),
}
_GEAR_IN_RUSSIAN = ("оружие", "доспех", "доспехи", "броня", "щит", "вещи", "инвентарь")
_PLAIN_KEYS = {"format", "kind", "name", "city", "house", "player", "glory", "size", "wounds", "story", "notes"}
_NOT_IN_MORE = {*_PLAIN_KEYS, "bloodletting", "patronage", "portrait"}


def _number(key: str, title: Words, low: int, high: int, group: str = "", aliases: Sequence[Words] = ()) -> Column:
    def write(hero: Hero, _: Translator) -> int:
        value: int = hero.skills.get(key, 0) if group == "skills" else hero.at((group, key) if group else (key,))
        return value

    return Column(key, title, number_reader(key, low, high, group), write, (*aliases, *_ALSO.get(key, ())))


def _text(key: str, title: Words, *, prose: bool = False) -> Column:
    return text_column(key, title, _ALSO.get(key, ()), prose=prose)


def _choice(key: str, title: Words, choices: Mapping[str, Words], usual: str | None) -> Column:
    known = Vocabulary((value, (value, name, *_ALSO.get(value, ()))) for value, name in choices.items())

    def read(draft: Draft, text: str) -> None:
        if not is_nothing(text):
            draft.keys[key] = known.need(text, choices.values())

    def write(hero: Hero, say: Translator) -> str:
        return "" if (value := getattr(hero, key)) == usual else say(choices[value])

    return Column(key, title, read, write, _ALSO.get(key, ()))


def _more(hero: Hero) -> dict[str, Any]:
    return {
        "skills": {key: rank for key, rank in hero.skills.items() if key not in SKILLS},
        "gear": [t.gear.model_dump(exclude_defaults=True) for t in carried(hero) if not roster_gear.is_plain(t)],
    }


def _summary(hero: Hero) -> Words:
    ranks = sorted(((rank, key) for key, rank in hero.skills.items() if rank and key in SKILLS), key=lambda r: -r[0])
    skills = joined(joined((SKILLS[key].name, figure(rank)), "\xa0") for rank, key in ranks)
    gods = joined(joined((GODS[g].name, figure(n)), "\xa0") for g in PATRONS if (n := getattr(hero.patronage, g)))
    gear = joined(thing.name for thing in carried(hero))
    return joined((skills, gods, wounds_words(hero.wounds) if hero.wounds else "", gear), " · ")


@cache
def roster() -> Roster:
    def patron(god: str) -> Column:
        names = [order for word in ("patronage", "покровительство") for order in _both_ways(word, GODS[god].name)]
        return _number(god, GODS[god].name, 0, max(LEVELS), "patronage", names)

    def slot(key: str, title: Words, aliases: Sequence[str]) -> Column:
        read, write = partial(roster_gear.read_slot, key), partial(roster_gear.write_slot, key)
        return Column(key or "gear", title, read, write, aliases, repeats=True)

    columns = (
        _text("name", msg("Name")),
        _choice("kind", msg_in("roster", "Kind"), {_HERO: msg("Hero"), _FOE: msg("Foe")}, _HERO),
        _text("player", msg("Player")),
        _text("city", msg("City")),
        _text("house", msg("House or temple")),
        _number("glory", msg("Glory"), -999, 999),
        _choice("size", msg("Size"), {key: size.name for key, size in SIZES.items()}, "human"),
        *(_number(key, skill.name, 0, len(RANK_COSTS) - 1, "skills") for key, skill in SKILLS.items()),
        *map(patron, PATRONS),
        _choice("bloodletting", msg("Bloodletting"), {god: GODS[god].name for god in PATRONS}, None),
        _number("wounds", msg("Wounds"), 0, DEAD),
        *(slot(key, each.name, _ALSO[key]) for key, each in SLOTS.items()),
        slot("", msg("Gear"), (*_ALSO["gear"], *_GEAR_IN_RUSSIAN)),
        _text("story", msg("Story"), prose=True),
        _text("notes", msg("Notes"), prose=True),
        more_column(Hero, _NOT_IN_MORE, _more),
    )
    kinds = {_HERO: msg("As heroes"), _FOE: msg("As foes")}
    return Roster(columns, kinds, roster_gear.finish_gear, _summary, portrait_left_out)


def _both_ways(one: Words, other: Words) -> tuple[Words, Words]:
    return joined((one, other), " "), joined((other, one), " ")
