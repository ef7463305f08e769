"""Finding the files that a fight's heroes go back to, and writing them."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.core.model import Document

H = TypeVar("H", bound=Document)
Revise = Callable[[Path, Callable[[Document], Document]], None]


class HeroFile(NamedTuple, Generic[H]):
    path: Path | None = None
    # As the file, or its open tab, has the hero now.
    hero: H | None = None
    trouble: Words = ""
    namesakes: tuple[Path, ...] = ()
    # Neither a file nor a tab has this name.
    unfiled: bool = False


def locate(named: Sequence[Path | None], path: Path | None, load: Callable[[Path], H], *, copy: bool) -> HeroFile[H]:
    """`named` has None for a namesake never saved. A `path` chosen by hand wins, and a numbered `copy` needs one."""
    paths = tuple(filter(None, named))
    if path is None:
        if len(paths) > 1 or (paths and copy):
            return HeroFile(trouble=msg("Several heroes have this name. Choose the right file."), namesakes=paths)
        if not paths:
            unsaved = msg("This hero is open but has never been saved. Save that tab first.")
            return HeroFile(
                trouble=unsaved if named else msg("The library has no hero of this name."), unfiled=not named
            )
        path = paths[0]
    try:
        return HeroFile(path, load(path), namesakes=paths)
    except HuunError as error:
        return HeroFile(path, trouble=error.words, namesakes=paths)


class Writing(NamedTuple):
    who: int
    name: Words
    path: Path
    change: Callable[[Document], Document]


def write_all(writings: Iterable[Writing], revise: Revise) -> tuple[dict[Path, int], list[Words]]:
    """Who went into which file, and what went wrong. A file that cannot be written does not hold up the others."""
    failures: list[Words] = []
    written: dict[Path, int] = {}
    for who, name, path, change in writings:
        if path in written:
            failures.append(msg("{name}: {file} has just taken another hero’s wounds.", name=name, file=path.name))
            continue
        try:
            revise(path, change)
            written[path] = who
        except HuunError as error:
            failures.append(joined((name, error.words), ": "))
    return written, failures
