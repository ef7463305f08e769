"""A document as the printer sees it."""

from typing import Any

from huun.core.caches import Same, document_cache
from huun.games.kind import D
from huun_desktop.documents.open_document import OpenDocument


@document_cache(2)
def _translated(data: Same[D], language: str) -> D:
    from huun.core.ready_made import in_language

    return in_language(data.value, language)


def as_printed(document: OpenDocument[D, Any]) -> D:
    """A forecast's question holds the names of gear and gifts, so the pack's must be asked in the pack's language."""
    return _translated(Same(document.data), document.library.print_options.language)
