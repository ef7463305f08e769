"""Brings each catalogue in assets/locale up to date with the source, compiles it, and lists what it lacks."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from huun.core.i18n import LANGUAGES, Message
from huun.core.rule_tables import read_example, read_tables

ROOT = Path(__file__).resolve().parent.parent
TRANSLATED = [language for language in LANGUAGES if language != "en"]

# The context, and the English: one string, or a singular and a plural.
Key = tuple[str | None, str | tuple[str, ...]]


def _messages_in(node: object) -> Iterator[Message]:
    if isinstance(node, Message):
        yield node
    elif isinstance(node, dict | tuple):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _messages_in(child)


def source_messages() -> list[Key]:
    keys: list[Key] = []
    keywords = {"msg": None, "msg_n": (1, 2), "msg_in": ((1, "c"), 2)}
    for folder in ("sheets", "desktop"):
        found = extract_from_dir(ROOT / folder, keywords=keywords)
        keys += [(context, english) for _, _, english, _, context in found]
    for table in sorted((ROOT / "assets" / "rules").rglob("*.toml")):
        keys += [(message.context, message.english) for message in _messages_in(read_tables(table))]

    def collect(message: Message) -> str:
        keys.append((message.context, message.english))
        return ""

    for example in sorted((ROOT / "assets" / "examples").rglob("*.huun")):
        read_example(example, collect)
    return list(dict.fromkeys(keys))


def catalogue_path(language: str) -> Path:
    return ROOT / "assets" / "locale" / language / "LC_MESSAGES" / "huun.po"


def updated(language: str) -> Catalog:
    """The catalogue with exactly the source's messages, in the source's order."""
    with catalogue_path(language).open("rb") as file:
        catalogue = read_po(file, language)
    known = {(message.context, message.id): message.string for message in catalogue if message.id}
    for message in list(catalogue):
        if message.id:
            catalogue.delete(message.id, message.context)
    for context, english in source_messages():
        catalogue.add(english, known.get((context, english), ""), context=context)
    return catalogue


def untranslated(catalogue: Catalog) -> list[Key]:
    return [
        (message.context, message.id if isinstance(message.id, str) else tuple(message.id))
        for message in catalogue
        if message.id and not (message.string and all(message.string))
    ]


def compiled(catalogue: Catalog) -> bytes:
    output = io.BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def save(catalogue: Catalog, language: str) -> None:
    with catalogue_path(language).open("wb") as file:
        write_po(file, catalogue, width=0, no_location=True)
    catalogue_path(language).with_suffix(".mo").write_bytes(compiled(catalogue))


def main() -> int:
    lacking = []
    for language in TRANSLATED:
        catalogue = updated(language)
        save(catalogue, language)
        lacking += [f"{language}: {english}" for _, english in untranslated(catalogue)]
    print("\n".join(lacking) or "Every message is translated.")
    return bool(lacking)


if __name__ == "__main__":
    sys.exit(main())
