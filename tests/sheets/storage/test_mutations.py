"""Seeded damage to a file of every kind gives a result or a plain message, and never a traceback."""

import json
import os
from random import Random

import pytest

from huun.core.errors import HuunError
from huun.exchange.pdf_export import make_pdf
from huun.games.registry import KINDS
from huun.pdf.options import PrintOptions
from huun.storage import files
from huun.storage.size_estimate import bulk_of
from support import EN, RU
from support.random_edits import TEXTS, frozen, frozen_path, holder, places, shown

ROUNDS = int(os.environ.get("HUUN_SEEDS", "4")) * 20
ODD = (None, True, 0, -1, 3, 7, 99, 9999, 1.5, 1e300, 10**30, [], {}, [None], [{}], {"": []}, "\ud83d", "2", *TEXTS)


def with_odd_data(dice, raw):
    data = json.loads(raw)
    for _ in range(dice.randint(1, 3)):
        found = list(places(data))
        (path, value), (other_path, other) = dice.choice(found), dice.choice(found)
        parent, roll = holder(data, path), dice.random()
        if roll < 0.2 and len(found) > 3:
            del parent[path[-1]]
        elif roll < 0.3 and isinstance(parent, list):
            parent.append(json.loads(json.dumps(value)))
        elif roll < 0.4 and isinstance(parent, dict):
            parent[dice.choice([str(other_path[-1]), "\ud83d", *TEXTS])] = parent.pop(path[-1])
        else:
            alike = [odd for odd in (*ODD, other) if type(odd) is type(value)]
            parent[path[-1]] = json.loads(json.dumps(dice.choice(alike if alike and roll < 0.8 else ODD)))
    return json.dumps(data).encode()


def with_odd_bytes(dice, raw):
    if dice.random() < 0.3 and not raw.startswith(b"%PDF"):
        raw = raw.decode().encode(dice.choice(["utf-16", "utf-16-be", "utf-32", "cp1251"]), "replace")
    at, length = dice.randrange(len(raw)), dice.choice([1, 1, 2, 40, len(raw)])
    return (
        raw[:at] + dice.choice([b"", dice.randbytes(1), bytes(min(length, 512)), raw[at - 9 : at]]) + raw[at + length :]
    )


def said(error):
    english, russian = EN(error.words), RU(error.words)
    return english != russian and len(english.encode()) < 2000 and "another kind" not in english


@pytest.mark.parametrize("kind", KINDS)
def test_a_mutated_file(kind):
    dice, raw, opened, refused = Random(kind), frozen_path(kind).read_bytes(), [], 0
    for _ in range(ROUNDS):
        try:
            document = files.parse(dice.choice([with_odd_data, with_odd_data, with_odd_bytes])(dice, raw))
        except HuunError as error:
            assert said(error), error
            refused += 1
            continue
        saved = files.serialise(document)
        assert shown(files.parse(saved)) == shown(document)
        assert bulk_of(document).size + 100 >= len(saved)
        assert "".join(shown(document)[1]).encode() is not None, "a terminal can print it"
        opened.append(document)
    assert opened and refused
    for document in opened[::8]:
        assert make_pdf([document], PrintOptions(as_it_stands=dice.random() < 0.7)).data.startswith(b"%PDF")


def test_a_mutated_pdf_gives_all_its_sheets_or_none(tmp_path):
    sheets, dice, path, refused = [frozen("repute-rules"), frozen("hunger-rules")], Random(1), tmp_path / "a.pdf", 0
    pdf = make_pdf(sheets, PrintOptions()).data
    start = pdf.index(b"/HuunPlace") - 60
    for _ in range(ROUNDS * 3):
        path.write_bytes(
            pdf[:start] + with_odd_bytes(dice, b"%PDF" + pdf[start : start + 1500])[4:] + pdf[start + 1500 :]
        )
        try:
            assert sorted(files.load_all(path), key=lambda sheet: sheet.kind, reverse=True) == sheets
        except HuunError as error:
            assert said(error), error
            refused += 1
    assert 0 < refused < ROUNDS * 3
