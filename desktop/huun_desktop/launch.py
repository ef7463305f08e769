"""The `huun` entry point. Qt is loaded only if a window is wanted."""

import builtins
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import ModuleType

from huun import cli
from huun_desktop import FORECAST_WORKER


def _load_pydantic() -> None:
    """Its plugin loader imports `importlib.metadata`, and half of `email` with it, even when plugins are off."""
    if "importlib.metadata" in sys.modules:
        return
    stand_in = sys.modules["importlib.metadata"] = ModuleType("importlib.metadata")
    vars(stand_in)["entry_points"] = lambda **_: ()
    try:
        with suppress(ImportError):
            import_module("pydantic.plugin._loader")
    finally:
        del sys.modules["importlib.metadata"]


def _load_qt() -> None:
    """PySide hooks every later import and reads its source, in search of `__feature__`, which Huun does not use."""
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _open_window(files: Sequence[Path], language: str | None) -> int:
    from threading import Thread

    from huun_desktop.preflight import check_display, preload

    _load_pydantic()
    loading = Thread(target=preload)
    loading.start()
    import_module("huun.storage.files")
    loading.join()
    check_display()
    _load_qt()
    from huun_desktop.shell.application import run

    return run(files, language)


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
    if sys.argv[1:] == [FORECAST_WORKER]:
        from huun.games.hunger.forecast.worker import serve

        return serve()
    _spare_other_programs()
    _supply_streams()
    # A start makes many objects and little garbage, so the collector need not run every 700.
    gc.set_threshold(300_000)
    code = cli.run(sys.argv[1:], _open_window)
    # Spares the interpreter a last walk through all that it is about to drop.
    gc.freeze()
    return code
