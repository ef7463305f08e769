"""A document inside another, such as a campaign's hero. It has its own editor, and the other's history and file."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any

from huun.core.faces import keeping_face
from huun.core.i18n import Words
from huun.games.kind import D, Kind, V
from huun_desktop.documents.open_document import AnyDocument, OpenDocument


class InnerDocument(OpenDocument[D, V]):
    """`read` takes it out of the whole's data, or gives None once it is gone; `write` puts it back."""

    whole: AnyDocument

    def __init__(
        self,
        whole: AnyDocument,
        key: Hashable,
        kind: Kind[D, V],
        read: Callable[[Any], D | None],
        write: Callable[[Any, D], Any],
    ) -> None:
        data = read(whole.data)
        assert data is not None
        super().__init__(kind, data, None, whole.library)
        self.whole, self.history, self.key = whole, whole.history, key
        self._read, self._write, self._source = read, write, whole.data
        self.remarked.connect(whole.remarked)
        whole.changed.connect(self._follow)

    @property
    def folder(self) -> Path:
        return self.whole.folder

    def edit(self, name: Words, change: Callable[[D], D], run: Hashable = None) -> bool:
        def within(data: Any) -> Any:
            after = keeping_face(self.data, change(self.data))
            return data if after == self.data else self._write(data, after)

        return self.whole.edit(name, within, None if run is None else (self.key, run))

    def pause(self) -> None:
        self.whole.pause()

    def _follow(self) -> None:
        if self.whole.inner is not self:
            return
        if self._source is not self.whole.data:
            self._source, data = self.whole.data, self._read(self.whole.data)
            # Undoing a step that was made elsewhere shows the whole, where it can be seen.
            if data is None or self.whole.last_changed_in != self.key:
                self.whole.enter(None)
                return
            if data != self.data:
                self._become(data, None)
        self.changed.emit()
