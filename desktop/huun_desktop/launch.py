"""The `huun` entry point. Qt is loaded only if a window is wanted."""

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
    if sys.argv[1:] == [FORECAST_WORKER]:
        from huun.games.hunger.forecast.worker import serve

        return serve()
    return cli.run(sys.argv[1:], _open_window)
