"""The frozen files, and seeded changes to any kind of document. The schema says what may be changed."""

import json
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from huun.core.assets import ASSETS
from huun.core.model import Model
from huun.games.registry import KINDS
from huun.storage import files
from schema import schema_of
from support import EN, RU

FROZEN = Path(__file__).parents[1] / "frozen"
TEXTS = ("", " ", "Уч’аан Б’алам", "A&B <b> урон<3", "{name} %s", "🐆", "а" * 190, "две\nстроки", "\0\t\u202e", "-1")
schema = cache(schema_of)


def frozen_path(kind):
    """In the oldest format that has the kind."""
    return min(FROZEN.glob(f"format-*/{kind}.huun"))


def frozen(kind):
    return files.load(frozen_path(kind))


def places(node, path=()):
    """Each value in JSON data with its path, parents first."""
    for key, child in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        yield (*path, key), child
        yield from places(child, (*path, key))


def holder(data, path):
    for step in path[:-1]:
        data = data[step]
    return data


@cache
def _ids(kind):
    """The ids of the game's tables, a table at a time; and those that its files use, by the key that holds them."""
    game, used = kind.partition("-")[0], {}
    sources = sorted(path for path in (ASSETS / "rules").rglob("*.toml") if game in path.relative_to(ASSETS).as_posix())
    tables = [
        list(t) for path in sources for t in tomllib.loads(path.read_text("utf-8")).values() if isinstance(t, dict)
    ]
    related = [key for key in KINDS if key.startswith(game)]
    for document in (d for key in related for d in (frozen(key), *KINDS[key].examples(EN))):
        for path, value in places(json.loads(files.serialise(document))):
            names = [step for step in path if isinstance(step, str)]
            used.setdefault(names[-1], set()).update(
                [value] if isinstance(value, str) else value if isinstance(value, dict) else ()
            )
    return [table for table in tables if table], used


def _an_id(dice, kind, key):
    tables, used = _ids(kind)
    known = sorted(used.get(key, ()))
    fitting = [table for table in tables if set(table) & set(known)]
    return dice.choice(
        dice.choice(
            [
                known or ["odd"],
                dice.choice(fitting or tables),
                dice.choice(fitting or tables),
                ["", "odd", *dice.choice(tables)[:2]],
            ]
        )
    )


def _bare(kind, node):
    node = node["anyOf"][0] if "anyOf" in node else node
    return schema(kind)["$defs"][node["$ref"].rpartition("/")[2]] if "$ref" in node else node


def _keys(node):
    return [key for key in node["properties"] if key not in ("format", "kind")]


def _value(dice, kind, node, key):
    node = _bare(kind, node)
    if "enum" in node:
        return dice.choice(node["enum"])
    if "minimum" in node:
        low, high = node["minimum"], node["maximum"]
        return dice.choice([low, high, dice.randint(low, high), *[min(high, max(low, dice.randint(-2, 6)))] * 3])
    if "properties" in node:
        chosen = dice.sample(_keys(node), min(4, len(_keys(node))))
        return {name: _value(dice, kind, node["properties"][name], name) for name in chosen}
    if "items" in node:
        return [_value(dice, kind, node["items"], key) for _ in range(dice.randint(0, 3))]
    if "additionalProperties" in node:
        return {_an_id(dice, kind, key): _value(dice, kind, node["additionalProperties"], key) for _ in range(3)}
    if "boolean" in node["type"]:
        return dice.random() < 0.5
    return _an_id(dice, kind, key) if node.get("maxLength") == 200 else dice.choice(TEXTS)


def random_edit(dice, document):
    """Sets a value, adds a row or removes one, at any depth. May raise ValidationError, as any edit may."""
    kind, path, node, here, key = document.kind, (), schema(document.kind), document, ""
    while isinstance(here, Model | tuple):
        node = _bare(kind, node)
        if isinstance(here, Model):
            nested = [name for name in _keys(node) if isinstance(part := getattr(here, name), Model | tuple) and part]
            key = dice.choice(nested if nested and dice.random() < 0.4 else _keys(node))
            path, node, here = (*path, key), node["properties"][key], getattr(here, key)
        elif not here or dice.random() < 0.25:
            return document.append(path, _value(dice, kind, node["items"], key))
        else:
            index = dice.randrange(len(here))
            path, node, here = (*path, index), node["items"], here[index]
            if dice.random() < 0.1:
                return document.remove(path)
    value = _value(dice, kind, node, key)
    return document.put(path, {**here, **value} if isinstance(here, Mapping) else value)


def shown(document):
    """All that `huun show` would say, in both languages."""
    kind = KINDS[document.kind]
    view = kind.derive(document)
    words = [*kind.as_lines(view), *(notice.words for notice in view.notices)]
    return json.dumps(kind.as_json(view)), list(map(EN, words)), list(map(RU, words))
