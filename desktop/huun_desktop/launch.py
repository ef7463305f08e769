"""The `huun` entry point. Qt is loaded only if a window is wanted."""

import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from huun.cli import main as cli
from huun_desktop import FORECAST_WORKER


def _open_window(files: Sequence[Path], language: str | None) -> int:
    from huun_desktop.app.before_qt import import_libraries

    import_libraries()
    from huun_desktop.app.preflight import check_display

    check_display()
    from huun_desktop.app.hand_over import HandOver
    from huun_desktop.settings import Settings

    settings = Settings(Path(file).absolute() if (file := os.environ.get("HUUN_SETTINGS")) else None)
    hand_over = HandOver(settings.requests)
    # A language is asked of a new window.
    if hand_over.send(() if language else files):
        return 0
    from huun_desktop.app.application import run

    try:
        return run(files, language, settings, hand_over)
    finally:
        hand_over.release()


def _spare_other_programs() -> None:
    """A bundle on Linux points the loader at its own libraries, which a file manager that it starts must not get."""
    if sys.platform != "linux" or not getattr(sys, "frozen", False):
        return
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # So the forecast's worker sets the loader up for itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def _supply_streams() -> None:
    """On Windows a program with no console has none."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


def main() -> int:
    # Or pydantic reads the metadata of every installed package, in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    if sys.argv[1:2] == [FORECAST_WORKER]:
        from huun.games.shared.worker import serve

        return serve()
    _spare_other_programs()
    _supply_streams()
    # A start makes many objects and little garbage, so the collector need not run every 700.
    gc.set_threshold(300_000)
    code = cli.run(sys.argv[1:], _open_window)
    # Spares the interpreter a last walk through all that it is about to drop.
    gc.freeze()
    return code
