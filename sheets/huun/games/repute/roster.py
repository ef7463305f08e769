"""The columns of a roster of characters."""

import re
from functools import cache

from huun.core.errors import HuunError
from huun.core.i18n import Translator, Words, joined, msg, signed
from huun.core.limits import MAX_LINE, MAX_ROWS
from huun.games.repute.model import LAST_SEASON, MOST, Character, HouseRules
from huun.games.repute.rules import harm
from huun.games.repute.tables import CONDITIONS_OF, POINTS, STATS, TRACKS
from huun.games.repute.text.report import points_words
from huun.games.roster import (
    Column,
    Draft,
    Roster,
    Vocabulary,
    is_nothing,
    number_reader,
    portrait_left_out,
    quoted,
    text_column,
    whole,
)

_OUT = msg("Out of the game")


def _items(text: str, separators: str) -> list[str]:
    items = [] if is_nothing(text) else [item.strip() for item in re.split(separators, text) if item.strip()]
    if len(items) > MAX_ROWS:
        raise HuunError(msg("The text is longer than {n} characters.", n=MAX_ROWS))
    return items


def _stat(key: str) -> Column:
    return Column(key, STATS[key].name, number_reader(key, -MOST, MOST, "stats"), lambda one, _: one.at(("stats", key)))


def _track(track: str) -> Column:
    names: dict[str, Words] = {**{key: each.name for key, each in CONDITIONS_OF[track].items()}, harm.OUT: _OUT}
    known = Vocabulary((key, (key, name)) for key, name in names.items())

    def read(draft: Draft, text: str) -> None:
        if text.strip() != str(POINTS):
            draft.keys[track] = [known.need(item, names.values()) for item in _items(text, r"[,;\n]")]

    def write(one: Character, say: Translator) -> str:
        return say(joined(names[key] for key in one.at((track,)) if key in names))

    return Column(track, TRACKS[track].name, read, write)


def _read_own(draft: Draft, text: str) -> None:
    rows = []
    for item in _items(text, r"[;\n]"):
        name, _, value = item.rpartition(" ")
        if len(name) > MAX_LINE or not value[-1:].isdigit():
            raise HuunError(msg("“{text}” is not a stat such as “Connections +2”.", text=quoted(item)))
        rows.append({"name": name.strip(), "value": whole(value, -MOST, MOST)})
    draft.keys["own_stats"] = rows


def _write_own(one: Character, _: Translator) -> str:
    return "; ".join(f"{own.name.replace(';', ',')} {signed(own.value)}" for own in one.own_stats)


def _read_arms(draft: Draft, text: str) -> None:
    parts = [item.partition("=") for item in _items(text, r"[;\n]")]
    if any(not (key.strip() and choice.strip()) or len(key + choice) > 100 for key, _, choice in parts):
        raise HuunError(msg("“{text}” is not a list such as “charge=lily; colour=blue”.", text=quoted(text)))
    draft.keys["face"] = {key.strip().lower(): choice for key, _, choice in parts}


def _write_arms(one: Character, _: Translator) -> str:
    return "; ".join(f"{key}={choice}" for key, choice in one.face.items())


def _flag(key: str, title: Words) -> Column:
    yes, no = msg("yes"), msg("no")
    known = Vocabulary(((True, (yes, "true", "1", "x")), (False, (no, "false", "0"))))

    def read(draft: Draft, text: str) -> None:
        draft.keys[key] = not is_nothing(text) and known.need(text, (yes, no))

    return Column(key, title, read, lambda one, say: say(yes) if getattr(one, key) else "")


def _summary(one: Character) -> Words:
    stats = joined(joined((stat.name, signed(one.at(("stats", key)))), "\xa0") for key, stat in STATS.items())
    return joined((stats, points_words(one)), " · ")


def _left_out(one: Character) -> Words:
    rules = msg("House rules are not kept in this table.") if one.rules != HouseRules() else ""
    return joined((portrait_left_out(one), rules), " ")


@cache
def roster() -> Roster:
    columns = (
        text_column("name", msg("Name")),
        text_column("player", msg("Player")),
        text_column("house", msg("Clan")),
        *map(_stat, STATS),
        Column("own_stats", msg("Own stats"), _read_own, _write_own),
        *map(_track, TRACKS),
        Column("story_points", msg("Story points"), number_reader("story_points", 0, 99), lambda c, _: c.story_points),
        Column("season", msg("Season"), number_reader("season", 1, LAST_SEASON), lambda one, _: one.season),
        _flag("clan_ace", msg("Clan ace")),
        _flag("illness_outlasted", msg("Illness outlasted")),
        Column("face", msg("Coat of arms"), _read_arms, _write_arms),
        text_column("story", msg("Story"), prose=True),
        text_column("notes", msg("Notes"), prose=True),
    )
    return Roster(columns, {"repute": msg("As heroes")}, lambda _: None, _summary, _left_out)
