"""Files of format 1 open for good. Never edit those in tests/frozen: a new format gets a new folder."""

import json

import pytest

from huun.core.assets import ASSETS
from huun.core.model import FORMAT
from huun.core.portrait import portrait_jpeg
from huun.games.registry import KINDS
from huun.storage import files
from schema import FOLDER, schema_of
from support import EN, SAMPLES, image_of
from support.random_edits import frozen, frozen_path, holder, places, shown

# Worked out by hand from the rules.
NUMBERS = {
    # The house's base of 11, the rank, patronage 2, less 1 for burden and 1 for a wound; then a modifier.
    "hunger": {
        ("skills", "melee"): 11 + 3 + 2 - 2 + 1,
        ("skills", "stealth"): 11 + 2 + 2 - 2 + 2,
        ("skills", "throwing"): 11 + 2 + 2 - 2 - 3,
        ("skills", "canoe"): 11 + 1 + 2 - 2,
        ("skills", "song"): 11 + 1 - 2,
        ("points_spent",): 18 + 2,
        ("wound_zone",): "light",
    },
    "hunger-foe": {("skills", "melee"): 11 + 2, ("attacks", 0, "rating"): 11 + 2 + 1},
    "hunger-encounter": {
        ("round",): 1,
        ("fighters", 0, "skills", "melee"): 15,
        ("fighters", 1, "skills", "melee"): 11 + 1,
        ("fighters", 1, "count"): 3,
    },
    "hunger-campaign": {("party", 0, "skills", "melee"): 11 + 3 - 1, ("party", 1, "skills", "shooting"): 11 + 2},
    "hunger-rules": {("house_rules", "base_rating"): 11, ("house_rules", "items", 0, "damage"): 3},
    # The house's base of 12, endurance 2 and 2 bought; character −1 and an amulet; 6 left, an award and a flaw.
    "karma": {
        ("derived", "health"): 12 + 2 + 2,
        ("health_now",): 16 - 3,
        ("derived", "will"): -1 + 2,
        ("karma_left",): 6 + 5 + 3,
    },
    # Base 10, Endurance 2; Strength 1 and Attack 1; Mind 2.
    "karma-foe": {("derived", "health"): 10 + 2, ("attacks", 0, "bonus"): 1 + 1, ("attacks", 1, "damage_bonus"): 2},
    "karma-encounter": {("round",): 1, ("fighters", 1, "count"): 2, ("fighters", 0, "absorption"): 2},
    "karma-campaign": {("party", 0, "health_now"): 12 + 2 - 3, ("party", 1, "karma_left"): 100 + 5},
    "karma-rules": {("house_rules", "health"): 12, ("house_rules", "psionics"): "off"},
    "repute": {("health",): 5 - 2, ("reputation",): 5 - 1, ("stats", "daring"): 2 - 1, ("story_points",): 2},
    "repute-dangers": {("dangers", 0, "rating"): 3, ("dangers", 1, "track"): "reputation"},
    "repute-campaign": {("party", 0, "stats", "daring"): 2 - 1, ("party", 1, "reputation"): 5 - 1},
    "repute-rules": {("house_rules", "full"): 11, ("house_rules", "penalties"): "once"},
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_frozen_file_opens_whole_with_its_numbers(kind):
    document = frozen(kind)
    numbers = json.loads(shown(document)[0])
    assert {path: holder(numbers, path)[path[-1]] for path in NUMBERS[kind]} == NUMBERS[kind]
    assert not [n.code for n in KINDS[kind].derive(document).notices if n.code.startswith(("unknown", "portrait"))]
    assert files.parse(files.serialise(document)) == document
    if "portrait" in type(document).model_fields:
        assert image_of(portrait_jpeg(document.portrait)).size == (12, 16)


@pytest.mark.parametrize("kind", KINDS)
def test_saving_a_frozen_file_changes_only_its_format_and_adds_the_earlier_rulings(kind):
    def values(raw):
        return {path: value for path, value in places(json.loads(raw)) if not isinstance(value, dict | list)}

    then, now = values(frozen_path(kind).read_bytes()), values(files.serialise(frozen(kind)))
    # A house rule that format 2 made the default is in force without being written.
    unwritten = {path: getattr(frozen(kind).house_rules, path[1]) for path in then.keys() - now.keys()}
    assert all(path[0] == "house_rules" for path in unwritten)
    assert {path: (unwritten | now)[path] for path in then} == then | {("format",): FORMAT}
    assert all(path[-2] == "house_rules" for path in now.keys() - then.keys())


def test_the_frozen_fight_stands_where_it_was_left():
    fight = frozen("hunger-encounter").fight
    assert [state.body.wounds for state in fight.combatants] == [1, 0, 0, 2, 0]
    assert [state.hidden for state in fight.combatants] == [False] * 4 + [True]
    assert (fight.moment.acted, fight.moment.waiting, fight.log[-1].die) == ((0,), (1, 2), 19)


TYPES = {"string": str, "integer": int, "boolean": bool, "array": list, "object": dict, "null": type(None)}


def fits(value, node, root):
    """JSON Schema, as far as ours goes: another keyword raises KeyError."""
    keys, size = value if isinstance(value, dict) else {}, len(value) if isinstance(value, str | list | dict) else 0
    declared = node.get("properties", {})
    rules = {
        **dict.fromkeys(("$schema", "$defs", "title", "default"), lambda _: True),
        **dict.fromkeys(("maxLength", "maxItems", "maxProperties"), lambda most: size <= most),
        "$ref": lambda name: fits(value, root["$defs"][name.removeprefix("#/$defs/")], root),
        "anyOf": lambda nodes: any(fits(value, other, root) for other in nodes),
        "type": lambda names: type(value) in [TYPES[n] for n in ([names] if isinstance(names, str) else names)],
        "const": lambda only: value == only,
        "enum": lambda choices: value in choices,
        "minimum": lambda low: not isinstance(value, int) or value >= low,
        "maximum": lambda high: not isinstance(value, int) or value <= high,
        "required": lambda names: set(names) <= set(keys),
        "items": lambda row: not isinstance(value, list) or all(fits(item, row, root) for item in value),
        "properties": lambda _: all(fits(keys[key], declared[key], root) for key in keys if key in declared),
        "propertyNames": lambda name: all(fits(key, name, root) for key in keys),
        "additionalProperties": lambda rest: (
            rest is True or all(fits(keys[k], rest, root) for k in keys if k not in declared)
        ),
    }
    return all(rules[keyword](argument) for keyword, argument in node.items())


def published(kind):
    return json.loads((FOLDER / f"{kind}.json").read_bytes())


@pytest.mark.parametrize("kind", KINDS)
def test_the_published_schema_is_current(kind):
    assert published(kind) == schema_of(kind), "run packaging/schema.py"
    assert f"(schema/{kind}.json)" in (FOLDER.parent / "file-format.md").read_text("utf-8")


def test_every_sample_and_example_fits_its_schema():
    documents = [document for kind in KINDS.values() for document in kind.examples(EN)]
    paths = [*SAMPLES.glob("*.huun"), *map(frozen_path, KINDS)]
    assert len(documents) == len(list((ASSETS / "examples").rglob("*.huun")))
    for data in map(json.loads, map(files.serialise, (*documents, *map(files.load, paths)))):
        assert fits(data, published(data["kind"]), published(data["kind"])), data["name"]


@pytest.mark.parametrize("kind", KINDS)
def test_the_schema_knows_each_range_and_choice(kind):
    schema, numbers = (
        published(kind),
        [n for _, n in places(published(kind)) if isinstance(n, dict) and "integer" in str(n.get("type"))],
    )
    assert all({"minimum", "maximum"} <= node.keys() for node in numbers if node.get("default") != FORMAT)
    assert not fits({"format": 2, "kind": kind, "name": []}, schema, schema)


@pytest.mark.parametrize(
    "keys", [{"wounds": 8}, {"skills": {"melee": 4}}, {"size": "huge"}, {"gifts": [{"god": "hurakan"}]}, {"format": 3}]
)
def test_the_schema_refuses_what_huun_refuses(keys):
    assert not fits({"format": 2, "kind": "hunger", **keys}, published("hunger"), published("hunger"))
