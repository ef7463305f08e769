"""What the window remembers between runs. A damaged or hand-edited value falls back to its default."""

import json
import os
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict
from PySide6.QtCore import QByteArray, QLocale, QSettings, QStandardPaths

from huun.core.i18n import LANGUAGES, system_language
from huun.pdf.options import PAPERS

_RECENT = 10
_DECLINED = 500
THEMES = ("system", "day", "night")
# In percent.
TEXT_SIZES = (80, 90, 100, 110, 125, 150, 175, 200)


class PrintChoices(Struct, frozen=True):
    # Empty follows the window.
    language: str
    paper: str
    ink_saver: bool
    as_it_stands: bool
    attach: bool = True


class Tab(Struct, frozen=True):
    path: Path
    page: int
    in_front: bool


def _parts_key(kind: str, handout: bool) -> str:
    return f"print/{'handout' if handout else 'parts'}/{kind}"


class Settings:
    def __init__(self, file: Path | None = None) -> None:
        ini = QSettings.Format.IniFormat
        self._store = QSettings(str(file), ini) if file else QSettings(ini, QSettings.Scope.UserScope, "huun", "huun")
        # Settings in a file of their own keep their library beside it, and away from the user's.
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        self._documents = file.parent if file else Path(documents or Path.home())
        data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
        own = file.with_suffix(".data") if file else Path(data or Path.home()) / "huun"
        self.recovery, self.versions, self.log = own / "recovery", own / "versions", own / "errors.log"
        self.requests = own / "requests"

    def sync(self) -> None:
        self._store.sync()

    def _text(self, key: str) -> str:
        value = self._store.value(key, "")
        return value if isinstance(value, str) else ""

    @property
    def language(self) -> str:
        chosen = self._text("language")
        return chosen if chosen in LANGUAGES else system_language()

    @language.setter
    def language(self, language: str) -> None:
        self._store.setValue("language", language)

    @property
    def theme(self) -> str:
        chosen = self._text("view/theme")
        return chosen if chosen in THEMES else "system"

    @theme.setter
    def theme(self, theme: str) -> None:
        self._store.setValue("view/theme", theme)

    @property
    def text_size(self) -> int:
        return next((size for size in TEXT_SIZES if str(size) == self._text("view/text_size")), 100)

    @text_size.setter
    def text_size(self, size: int) -> None:
        self._store.setValue("view/text_size", str(size))

    @property
    def recent(self) -> list[Path]:
        return [Path(line) for line in self._text("recent").split("\n") if line and "\0" not in line]

    @recent.setter
    def recent(self, paths: list[Path]) -> None:
        self._store.setValue("recent", "\n".join(map(str, list(dict.fromkeys(paths))[:_RECENT])))

    @property
    def declined_rulings(self) -> list[str]:
        """The files for which the new rulings are not to be offered again."""
        return self._text("declined_rulings").splitlines()

    def decline_rulings(self, path: Path) -> None:
        self._store.setValue("declined_rulings", "\n".join([str(path), *self.declined_rulings][:_DECLINED]))

    @property
    def folder(self) -> Path:
        """Where file dialogs start."""
        candidates = (*(path.parent for path in self.recent), self._documents)
        return next((folder for folder in candidates if folder.is_dir()), Path.home())

    @property
    def library(self) -> Path:
        """The campaign folder, which may not have been made yet."""
        chosen = self._text("library/folder")
        usable = "\0" not in chosen and Path(chosen).is_absolute()
        return Path(os.path.realpath(chosen if usable else self._documents / "Huun"))

    @library.setter
    def library(self, folder: Path) -> None:
        self._store.setValue("library/folder", str(folder))

    @property
    def folds(self) -> dict[str, bool]:
        """Whether each of the library's groups that the user has touched is folded."""
        return {word[1:]: word[0] == "-" for word in self._text("library/folds").split()}

    @folds.setter
    def folds(self, folds: dict[str, bool]) -> None:
        self._store.setValue("library/folds", " ".join("+-"[folded] + key for key, folded in folds.items()))

    @property
    def tabs(self) -> list[Tab]:
        try:
            rows = json.loads(self._text("tabs"))
            return [Tab(Path(path).resolve(), max(0, int(page)), bool(front)) for path, page, front in rows]
        except (ValueError, TypeError, OverflowError, OSError, RuntimeError):
            return []

    @tabs.setter
    def tabs(self, tabs: list[Tab]) -> None:
        self._store.setValue("tabs", json.dumps([(str(tab.path), tab.page, tab.in_front) for tab in tabs]))

    @property
    def geometry(self) -> QByteArray:
        value = self._store.value("geometry")
        return value if isinstance(value, QByteArray) else QByteArray()

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._store.setValue("geometry", geometry)

    @property
    def printing(self) -> PrintChoices:
        language, paper = self._text("print/language"), self._text("print/paper")
        letter = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
        return PrintChoices(
            language if language in LANGUAGES else "",
            paper if paper in PAPERS else "letter" if letter else "a4",
            self._text("print/ink_saver") == "true",
            self._text("print/as_it_stands") == "true",
            self._text("print/attach") != "false",
        )

    @printing.setter
    def printing(self, choices: PrintChoices) -> None:
        for key, value in asdict(choices).items():
            self._store.setValue(f"print/{key}", str(value).lower())

    def parts(self, kind: str, handout: bool) -> tuple[str, ...]:
        """Those of a kind of document that were last printed."""
        return tuple(self._text(_parts_key(kind, handout)).split())

    def keep_parts(self, kind: str, handout: bool, parts: tuple[str, ...]) -> None:
        self._store.setValue(_parts_key(kind, handout), " ".join(parts))
