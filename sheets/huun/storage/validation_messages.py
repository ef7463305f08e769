"""Why a file's data was refused, in words that name the key and what it allows."""

import json
from itertools import islice

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from huun.core.i18n import Words, joined, msg
from huun.core.model import spelled

_SHOWN = 5


def shown(value: object) -> str:
    pieces = json.JSONEncoder(ensure_ascii=False, default=lambda _: "…").iterencode(
        value[:41] if isinstance(value, str) else value
    )
    # Half an emoji could not be printed.
    text = "".join(piece[:41] for piece in islice(pieces, 41)).encode(errors="replace").decode()
    return text if len(text) <= 40 else text[:39] + "…"


def must_be(key: str, value: object, allowed: Words | int) -> Words:
    return msg("{key} is {value}, but must be {allowed}", key=key, value=shown(value), allowed=allowed)


def _allowed(error: ErrorDetails) -> Words:
    context = error.get("ctx", {})
    match error["type"]:
        case "whole_number":
            return msg("a whole number from {low} to {high}", low=context["low"], high=context["high"])
        case "repeated_id":
            return msg("written with each id only once, whatever its letter case")
        case "malformed":
            allowed: Words = context["allowed"]
            return allowed
        case "literal_error":
            return msg("one of: {choices}", choices=context["expected"].replace(" or ", ", ").replace("'", ""))
        case "string_too_long":
            return msg("text no longer than {limit} characters", limit=context["max_length"])
        case "too_long" | "too_many_entries":
            return msg("a list no longer than {limit}", limit=context["max_length"])
        case "too_short":
            return msg("a list no shorter than {limit}", limit=context["min_length"])
        case "string_type" | "string_unicode":
            return msg("text in quotes")
        case "bool_type" | "bool_parsing":
            return msg("true or false")
        case "tuple_type":
            return msg("a list in square brackets")
        case "dict_type" | "model_type" | "mapping_type":
            return msg("keys and values in curly brackets")
        case _:
            return msg("a value of another kind")


def _line(error: ErrorDetails) -> Words:
    key = spelled(error["loc"])[:200]
    if error["type"] == "too_many_modifiers":
        return joined((key, msg("a sheet may have at most {n} modifiers", n=error["ctx"]["limit"])), ": ")
    return must_be(key or error.get("ctx", {}).get("key", ""), error["input"], _allowed(error))


def refusal(error: ValidationError) -> Words:
    details = error.errors(include_url=False)
    lines = [_line(detail) for detail in details[:_SHOWN]]
    if len(details) > _SHOWN:
        lines.append(msg("and {n} more", n=len(details) - _SHOWN))
    return joined(lines, "; ")
