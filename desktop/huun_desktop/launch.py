"""The `huun` entry point. Qt is loaded only if a window is wanted."""

import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from huun import cli
from huun_desktop import FORECAST_WORKER


def _open_window(files: Sequence[Path], language: str | None) -> int:
    from huun_desktop.preflight import check_display

    check_display()
    from huun_desktop.shell.application import run

    return run(files, language)


def main() -> int:
    # A start makes many objects and little garbage, and at the usual 700 the collector takes a seventh of it.
    gc.set_threshold(50_000)
    # Or pydantic reads the metadata of every installed package, in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    if sys.argv[1:] == [FORECAST_WORKER]:
        from huun.games.hunger.forecast.worker import serve

        return serve()
    code = cli.run(sys.argv[1:], _open_window)
    # Spares the interpreter a last walk through all that it is about to drop.
    gc.freeze()
    return code
