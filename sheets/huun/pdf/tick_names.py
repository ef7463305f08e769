"""The names of a fillable PDF's tick boxes. They are all that a viewer is sure to keep."""

import re
import zlib

_PREFIX = re.compile(r"huun-(\d{1,6})-([0-9a-f]{8})-")


def checksum(content: bytes) -> str:
    return f"{zlib.crc32(content):08x}"


def sheet_prefix(place: int, content: bytes) -> str:
    """The checksum ties a box to its attached file, even in a PDF that was joined from several."""
    return f"huun-{place}-{checksum(content)}-"


def box_name(key: str, number: int) -> str:
    """A dot would part a name in two."""
    return re.sub(r"[^a-z0-9_-]", lambda odd: f"U{ord(odd[0]):X}U", key) + f"-{number}"


def parted(name: str) -> tuple[int, str, str] | None:
    """The sheet's place and checksum, and the box's name. None for someone else's field."""
    found = _PREFIX.match(name)
    return (int(found[1]), found[2], name[found.end() :]) if found else None
