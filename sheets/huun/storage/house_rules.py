"""Finding a group's house rules on disk."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from huun.core.errors import HuunError
from huun.core.house_settings import Rules, RulesDocument
from huun.core.i18n import msg
from huun.core.model import Document
from huun.core.rulings import rules_of
from huun.games.registry import game_of
from huun.storage import files


def _rules_documents(library: Path) -> Iterator[Document]:
    for path in filter(Path.is_file, library.rglob(f"*{files.SUFFIX}")):
        with contextlib.suppress(HuunError):
            if isinstance(document := files.load(path), RulesDocument):
                yield document


def house_rules_at(path: Path, game: str) -> Rules:
    """Those of any document of the game, or of a library's one file of house rules."""
    documents = _rules_documents(path) if path.is_dir() else files.load_all(path)
    found = [rules for each in documents if game_of(each.kind).id == game and (rules := rules_of(each))]
    if not found:
        raise HuunError(msg("{file} holds no house rules for this game.", file=path.name or str(path)))
    if any(rules != found[0] for rules in found):
        raise HuunError(msg("{file} holds several sets of house rules. Name one file.", file=path.name or str(path)))
    return found[0]
