"""Writes docs/schema/KIND.json, the JSON Schema of each kind of `.huun` file, from the models."""

import json
from pathlib import Path
from typing import Any

from huun.core.model import FORMAT
from huun.games.registry import KINDS

FOLDER = Path(__file__).parent.parent / "docs" / "schema"


def _plain(node: dict[str, Any]) -> dict[str, Any]:
    """Without the programmers' titles and notes, and with null wherever a file may use it for the default."""
    result = {key: value for key, value in node.items() if key not in ("title", "description")}
    if isinstance(result.get("default"), dict | list):
        del result["default"]
    if "$defs" in result:
        result["$defs"] = {name: _plain(model) for name, model in result["$defs"].items()}
    if "properties" in result:
        result["properties"] = {key: _or_null(_plain(value)) for key, value in result["properties"].items()}
    return result


def _or_null(node: dict[str, Any]) -> dict[str, Any]:
    if "$ref" in node:
        return {"anyOf": [node, {"type": "null"}]}
    if "type" not in node:
        return node
    return node | {"type": [node["type"], "null"]} | ({"enum": [*node["enum"], None]} if "enum" in node else {})


def schema_of(kind: str) -> dict[str, Any]:
    schema = _plain(KINDS[kind].model.model_json_schema())
    schema["properties"] |= {"format": {"const": FORMAT}, "kind": {"const": kind}}
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": f"A .huun file of kind {kind}"}
    return head | {"required": ["format", "kind"], "properties": schema["properties"]} | schema


def _written(node: object, depth: int = 0) -> str:
    """A line for each key of a file, so that a change to a model is a small diff."""
    if not isinstance(node, dict) or (depth and not {"properties", "$defs"} & node.keys() and depth % 2 == 0):
        return json.dumps(node, ensure_ascii=False)
    lines = (f"{'  ' * (depth + 1)}{json.dumps(key)}: {_written(value, depth + 1)}" for key, value in node.items())
    return "{\n" + ",\n".join(lines) + f"\n{'  ' * depth}}}"


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for kind in KINDS:
        (FOLDER / f"{kind}.json").write_text(_written(schema_of(kind)) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
