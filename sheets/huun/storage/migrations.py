"""From a document of an older format to today's. The file itself is left as it is."""

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.core.model import FORMAT, Document
from huun.core.rulings import with_earlier_rulings
from huun.storage.validation_messages import must_be


def version_of(typed: object) -> int:
    text = str(typed).strip().removesuffix(".0")
    version = int(text) if text.isdecimal() and len(text) < 10 else -1
    if version > FORMAT:
        raise HuunError(msg("it comes from a newer Huun (format {n}); update Huun to open it", n=version))
    if version < 1:
        raise HuunError(must_be("format", typed, msg("a whole number from {low} to {high}", low=1, high=FORMAT)))
    return version


def upgraded(document: Document, version: int) -> Document:
    """Format 1 has today's keys but other default rulings, which each game names in its table of settings."""
    return with_earlier_rulings(document) if version == 1 else document
