"""Why an edit was refused, in the window's words and not in a file's keys."""

from pydantic import ValidationError

from huun.core.i18n import Words, joined, msg


def too_long(limit: int) -> Words:
    return msg("there is room for only {limit} characters", limit=limit)


def _cause(error: ValidationError) -> Words:
    first = error.errors(include_url=False)[0]
    context = first.get("ctx", {})
    match first["type"]:
        case "string_too_long":
            return too_long(context["max_length"])
        case "too_long" | "too_many_entries":
            return msg("the list is full at {limit}", limit=context["max_length"])
        case "too_many_modifiers":
            return msg("a sheet may have at most {n} modifiers", n=context["limit"])
        case "whole_number":
            return msg("the number has to stay between {low} and {high}", low=context["low"], high=context["high"])
        case _:
            return msg("the sheet cannot hold that")


def refused(name: Words, error: ValidationError) -> Words:
    return msg("{cause}. Nothing was changed.", cause=joined((name, _cause(error)), ": "))
