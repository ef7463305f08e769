"""Results go to standard output, and everything else to standard error."""

import json
import re
import sys
from dataclasses import dataclass

from huun.core.text import Translator, Words, msg

# A file's text must not be able to steer the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@dataclass
class Console:
    say: Translator
    failed: bool = False

    def _plain(self, words: Words) -> str:
        return _CONTROL.sub("\ufffd", self.say(words))

    def line(self, words: Words) -> None:
        print(self._plain(words))

    def json(self, data: dict[str, object]) -> None:
        print(json.dumps(data, ensure_ascii=False).translate({0x85: "\\u0085", 0x2028: "\\u2028", 0x2029: "\\u2029"}))

    def warn(self, file: object, words: Words) -> None:
        print(self._plain(msg("{file}: warning: {text}", file=file, text=words)), file=sys.stderr)

    def fail(self, words: Words) -> None:
        self.failed = True
        print(f"huun: {self._plain(words)}", file=sys.stderr)
