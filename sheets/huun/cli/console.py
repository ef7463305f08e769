"""Results go to standard output, and everything else to standard error."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from huun.core.i18n import Translator, Words, msg
from huun.storage.atomic_write import cannot_write, cause_of

if TYPE_CHECKING:
    from huun.core.model import Document

# A file's text must not be able to steer the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_BAR = 24


def _result(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        # Python would complain again while closing the stream.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise
        raise cannot_write("stdout", cause_of(error)) from error


class Console(Struct):
    say: Translator
    failed: bool = False

    def _plain(self, words: Words) -> str:
        return _CONTROL.sub("\ufffd", self.say(words))

    def load(self, path: Path) -> "Document":
        from huun.storage import files

        document, notices = files.load_with_notices(path)[0]
        for notice in notices:
            self.warn(path, notice.words)
        return document

    def save(self, document: "Document", path: Path) -> None:
        from huun.storage import files

        files.save(document, path)

    def line(self, words: Words) -> None:
        _result(self._plain(words))

    def json(self, data: dict[str, object]) -> None:
        _result(json.dumps(data, ensure_ascii=False).translate({0x85: "\\u0085", 0x2028: "\\u2028", 0x2029: "\\u2029"}))

    def warn(self, file: object, words: Words) -> None:
        print(self._plain(msg("{file}: warning: {text}", file=file, text=words)), file=sys.stderr)

    def advise(self, file: object, words: Words) -> None:
        print(self._plain(f"{file}: {self.say(words)}"), file=sys.stderr)

    def fail(self, words: Words) -> None:
        self.failed = True
        print(f"huun: {self._plain(words)}", file=sys.stderr)

    @contextmanager
    def progress(self) -> Iterator[Callable[[int, int], None]]:
        """A bar for a batch, wiped at the end. Logs and pipes get none."""
        shown = ""

        def show(done: int, total: int) -> None:
            nonlocal shown
            if total > 1 and sys.stderr.isatty():
                shown = f"[{'#' * (_BAR * done // total):.<{_BAR}}] {done}/{total}"
                print(f"\r{shown}", end="", file=sys.stderr, flush=True)

        try:
            yield show
        finally:
            if shown:
                print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
