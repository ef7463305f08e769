"""Remakes the notices of the third-party code inside Qt, which its wheels lack, from the pages of Qt's manual.

python3 packaging/qt_notices.py FOLDER...    unpacked manuals, such as Debian's qt6-{base,svg,wayland}-doc-html

Where two folders have the same page, the later one counts.
"""

import html
import re
import sys
from pathlib import Path

from start import ROOT

_MODULES = ("qtcore", "qtdbus", "qtgui", "qtsvg", "qtwaylandcompositor")
# Tools of Qt's own build, and systems that Huun is not made for.
_ABSENT = re.compile(r"android|cmake|kwin|dejayvu|eglstream|ivi-")
_HEAD = "Third-party code in Qt Core, D-Bus, GUI, SVG and Wayland, as the manuals of Qt {} list it.\n"


def _text(page: str) -> str:
    body = page[page.index('<h1 class="title">') : page.index("<!-- @@@")]
    body = re.sub(r"<p>The sources can be found.*?</p>", "", body)
    body = re.sub(r'<a href="([^"]+)">Project Homepage</a>', r"\1", body)
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"[ \t]+\n", "\n", html.unescape(re.sub(r"<[^>]+>", "", body)))).strip()


def main(folders: list[str]) -> None:
    pages = {
        file.name: file.read_text("utf-8")
        for folder in folders
        for module in _MODULES
        for file in Path(folder).rglob(f"{module}-attribution-*.html")
        if not _ABSENT.search(file.name)
    }
    versions = {version for page in pages.values() for version in re.findall(r"Qt (6\.\d+)", page)}
    texts = [_HEAD.format(" and ".join(sorted(versions))), *(_text(pages[name]) for name in sorted(pages))]
    (ROOT / "assets/notices/qt/third-party.txt").write_text(f"\n\n{'=' * 60}\n\n".join(texts) + "\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
