"""Seeded runs of edits to every kind: each survives saving, printing, undoing and redoing."""

import os
from functools import partial
from random import Random

import pytest

from huun.core.limits import MAX_PROSE
from huun.exchange.pdf_export import make_pdf
from huun.games.registry import KINDS
from huun.pdf.options import PrintOptions
from huun.storage import files
from huun_desktop.documents.open_document import OpenDocument
from support import EN
from support.random_edits import frozen, random_edit, shown

SEEDS = int(os.environ.get("HUUN_SEEDS", "2"))


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("kind", KINDS)
def test_edits_survive_saving_printing_and_undoing(qapp, tmp_path, kind, seed):
    dice, start = Random(f"{kind} {seed}"), frozen(kind) if seed % 4 else KINDS[kind].model()
    document, steps = OpenDocument(KINDS[kind], start), [files.serialise(start)]
    for _ in range(40):
        if document.edit("edit", partial(random_edit, dice)):
            steps.append(files.serialise(document.data))
            assert files.parse(steps[-1]) == document.data
    assert len(steps) > 10
    last = document.data
    files.save(last, tmp_path / "a.huun")
    document.mark_saved(tmp_path / "a.huun")
    assert shown(files.load(tmp_path / "a.huun")) == shown(last)
    options = PrintOptions(
        language=dice.choice(["en", "ru"]), paper=dice.choice(["a4", "letter"]), as_it_stands=seed % 3 > 0
    )
    (tmp_path / "a.pdf").write_bytes(make_pdf([last], options).data)
    assert files.load_all(tmp_path / "a.pdf") == [last]
    for before in reversed(steps[:-1]):
        document.history.undo()
        assert files.serialise(document.data) == before
    assert not document.history.canUndo()
    document.history.setIndex(len(steps) - 1)
    assert document.data == last and not document.modified


def test_an_edit_that_would_not_open_again_is_declined(qapp):
    document, remarks, text = OpenDocument(KINDS["hunger"], KINDS["hunger"].model()), [], "я" * MAX_PROSE
    document.remarked.connect(remarks.append)
    done = [document.edit("gift", lambda hero: hero.append(("gifts",), {"text": text})) for _ in range(41)]
    # Each is a megabyte.
    assert done == [True] * 39 + [False] * 2 and "too large to open again" in EN(remarks[0])
    assert files.parse(files.serialise(document.data)) == document.data
