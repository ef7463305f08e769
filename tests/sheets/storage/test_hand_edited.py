"""Files of every kind, as people and their editors leave them."""

import json
import re

import pytest

from huun.core.errors import HuunError
from huun.games.registry import KINDS
from huun.storage import files
from support.random_edits import frozen, frozen_path, shown

# Their keys are ids.
BY_ID = ("skills", "patronage", "attributes", "bought", "traits", "stats")


def retyped(node, key=""):
    if key in ("id", "absent", "captives", "against", "who", "date"):
        # Free text, though it looks like an id of the rules.
        return node
    if isinstance(node, dict):
        return {f" {name.title()}" if key in BY_ID else name: retyped(value, name) for name, value in node.items()}
    if isinstance(node, list):
        return [retyped(row) for row in node]
    if isinstance(node, str):
        # What people write in these files is Russian, so any English word is an id.
        return f" {node.upper()} " if re.fullmatch(r"[a-z0-9_.-]+", node) else node
    return f" {node} ".replace("-", "−")


def parsed(data):
    return files.parse(json.dumps(data).encode())


@pytest.mark.parametrize("kind", KINDS)
def test_ids_in_any_case_and_everything_in_quotes(kind):
    assert parsed(retyped(json.loads(frozen_path(kind).read_bytes()))) == frozen(kind)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"])
def test_any_editors_encoding(encoding):
    for kind in KINDS:
        text = frozen_path(kind).read_text("utf-8").replace("\n", "\r\n")
        assert files.parse(text.encode(encoding)) == frozen(kind)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("key", ["Name", "NAME ", "nmae"])
def test_a_misspelt_key_suggests_the_right_one(kind, key):
    assert any("Did you mean “name”?" in line for line in shown(parsed({"format": 1, "kind": kind, key: "Иц"}))[1])


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b'{"Format": 1, "kind": "karma"}', "“Format” should be spelt “format”"),
        (b'{"format": 1, "KIND ": "karma"}', "“KIND ” should be spelt “kind”"),
        (b'{"format": 1, "knd": "karma"}', "“knd” should be spelt “kind”"),
        (b'{"format": 1, "kind": "repute", "stats": {"daring": 1, "Daring": 2}}', "each id only once"),
        ('{"format": 1,\r\n "name": "Иц" "kind": "karma"}'.encode("utf-16"), "line 2, column 15"),
        ('{"format": 1,\n"name": "Иш из '.encode() + b'\xff"}', "damaged or cut off at line 2"),
        (b'{"format": 1,\n' + bytes(99), "cut off at line 2"),
        (b"\xef\xbb\xbf", "it is empty"),
    ],
)
def test_a_slip_is_named(raw, cause):
    with pytest.raises(HuunError, match=cause):
        files.parse(raw)
