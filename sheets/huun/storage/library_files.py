"""Names for the library's files. Nothing here takes the place of another file."""

from collections.abc import Collection
from pathlib import Path

from huun.core.model import Document, clean_text
from huun.storage import files
from huun.storage.atomic_write import cannot_write, cause_of, file_name


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, cause_of(error)) from error


def free_path(folder: Path, name: str, fallback: str, own: Path | None = None) -> Path:
    """A file's `own` name counts as free."""
    try:
        # On macOS a decomposed й or ё names the same file as a whole one.
        taken = [clean_text(path.name) for path in folder.iterdir() if path != own]
    except OSError as error:
        raise cannot_write(folder, cause_of(error)) from error
    return folder / file_name(clean_text(name), fallback, files.SUFFIX, taken)


def numbered(name: str, taken: Collection[str]) -> str:
    """`Jaguar 2` after `Jaguar`, and `Jaguar 3` after that."""
    if name not in taken:
        return name
    stem, _, last = name.rpartition(" ")
    stem, number = (stem, int(last)) if stem and last.isdecimal() and len(last) < 6 else (name, 1)
    while f"{stem} {number}" in taken or number == 1:
        number += 1
    return f"{stem} {number}"


def file_away(data: Document, folder: Path, fallback: str) -> Path:
    make_folder(folder)
    path = free_path(folder, data.name, fallback)
    files.save(data, path)
    return path


def rename(path: Path, name: str) -> Path:
    target = free_path(path.parent, name, path.stem, own=path)
    try:
        return path.rename(target)
    except OSError as error:
        raise cannot_write(target, cause_of(error)) from error
