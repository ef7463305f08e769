"""Saving over a file: what it held is kept, and one that cannot be read is left alone."""

import contextlib
import hashlib
import os
import re
import time
from pathlib import Path

from msgspec import Struct

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.core.limits import MAX_BYTES
from huun.core.model import Document
from huun.storage import files
from huun.storage.atomic_write import cause_of, patiently, write_whole
from huun.storage.library_files import make_folder
from huun.storage.long_paths import reachable

EARLIER = 10
# Its place in the order, when it was saved, and its digest. Not `.huun`, so that no library ever lists it.
_NAME = re.compile(r"(\d{20})-(\d{1,10})-([0-9a-f]{24})\.version")
_OWNER = "file.txt"


def digest(raw: bytes) -> str:
    return hashlib.sha256(raw).hexdigest()[:24]


def _bytes_of(path: Path) -> bytes:
    with reachable(path).open("rb") as file:
        return file.read(MAX_BYTES + 1)


def replaceable(path: Path) -> tuple[bytes, Document] | None:
    """What a save would overwrite. Raises HuunError if that is damaged, from a newer Huun, or no Huun file."""
    try:
        if not reachable(path).is_file():
            return None
        raw = patiently(lambda: _bytes_of(path))
        return raw, files.parse(raw)
    except (OSError, HuunError) as error:
        cause = cause_of(error)
        raise HuunError(msg("Huun will not write over {file}: {cause}.", file=path.name, cause=cause)) from error


class Version(Struct, frozen=True):
    file: Path
    order: int
    saved_at: int
    digest: str


def _listed(folder: Path) -> list[Version]:
    try:
        names = [_NAME.fullmatch(file.name) for file in sorted(folder.iterdir(), reverse=True)]
    except OSError:
        return []
    return [Version(folder / name[0], int(name[1]), int(name[2]), name[3]) for name in names if name]


class Versions:
    """The last save of each file and the ten before it, in a folder for each file under `root`."""

    def __init__(self, root: Path) -> None:
        self._root = root

    def _folder(self, path: Path) -> Path:
        return self._root / digest(os.fsencode(os.path.normcase(os.path.realpath(path))))

    def of(self, path: Path) -> list[Version]:
        """Newest first."""
        if not _listed(self._folder(path)):
            self._find_moved(path)
        return _listed(self._folder(path))

    def _find_moved(self, path: Path) -> None:
        """A file renamed outside Huun is known by its content, and by its old name being gone."""
        with contextlib.suppress(OSError, ValueError):
            for match in list(self._root.glob(f"*/*-{digest(_bytes_of(path))}.version")):
                old = Path(os.fsdecode((match.parent / _OWNER).read_bytes()))
                if not old.exists():
                    self.follow(old, path)
                    return

    def _prepared(self, path: Path) -> Path:
        folder = self._folder(path)
        if not (folder / _OWNER).exists():
            make_folder(folder)
            write_whole(folder / _OWNER, os.fsencode(os.path.realpath(path)))
        return folder

    def follow(self, old: Path, new: Path) -> None:
        """A file has been renamed. If its versions cannot follow, they stay under the old name."""
        source = self._folder(old)
        if source != self._folder(new) and (versions := _listed(source)):
            with contextlib.suppress(OSError, HuunError):
                target = self._prepared(new)
                for version in versions:
                    version.file.replace(target / version.file.name)
                (source / _OWNER).unlink()
                source.rmdir()

    def _keep(self, path: Path, raw: bytes) -> bool:
        try:
            kept, mark = self.of(path), digest(raw)
            if kept and kept[0].digest == mark:
                return True
            # The clock may have been set back.
            order = max(time.time_ns(), kept[0].order + 1 if kept else 0)
            saved_at = min(max(0, int(reachable(path).stat().st_mtime)), 9_999_999_999)
            write_whole(self._prepared(path) / f"{order:020}-{saved_at}-{mark}.version", raw)
            for version in kept[EARLIER:]:
                version.file.unlink()
        except (OSError, HuunError):
            return False
        return True

    def save(self, document: Document, path: Path) -> bool:
        """Raises HuunError and changes nothing, or saves. False if it saved but could not keep the versions."""
        raw, old = files.savable(document, path), replaceable(path)
        kept_old = old is None or self._keep(path, old[0])
        write_whole(path, raw)
        # The new one too, in case something else ruins the file.
        return self._keep(path, raw) and kept_old
