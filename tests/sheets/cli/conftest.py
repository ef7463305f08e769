from pathlib import Path

import pytest

from huun.cli import main as cli
from support import SAMPLE
from support.rosters import ROSTER


@pytest.fixture
def huun(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")
    Path("ix.huun").write_bytes(SAMPLE.read_bytes())
    Path("roster.csv").write_bytes(ROSTER.read_bytes())
    return lambda line: (cli.run(line.split(), lambda *_: pytest.fail("The window was opened")), *capsys.readouterr())
