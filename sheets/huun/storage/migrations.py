"""From the data of an older format to today's, one step at a time. The file itself is left as it is."""

from collections.abc import Callable
from typing import Any

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.core.model import FORMAT
from huun.storage.validation_messages import must_be

Data = dict[str, Any]

# STEPS[n] turns format n into format n + 1. A step also sees to the sheets inside an encounter.
STEPS: dict[int, Callable[[Data], Data]] = {}


def upgraded(data: Data) -> Data:
    text, oldest = str(data["format"]).strip().removesuffix(".0"), min(STEPS, default=FORMAT)
    version = int(text) if text.isdecimal() and len(text) < 10 else -1
    if version > FORMAT:
        raise HuunError(msg("it comes from a newer Huun (format {n}); update Huun to open it", n=version))
    if version < oldest:
        allowed = FORMAT if oldest == FORMAT else msg("a whole number from {low} to {high}", low=oldest, high=FORMAT)
        raise HuunError(must_be("format", data["format"], allowed))
    for step in range(version, FORMAT):
        try:
            data = STEPS[step](data)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            # A step meets data that nothing has validated yet.
            raise HuunError(msg("it does not follow format {n}, which it names", n=version)) from error
    return {**data, "format": FORMAT}
