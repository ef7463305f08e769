"""Each limit of docs/file-format.md, just under and just over; and that a file is only ever data."""

import base64
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from huun.core.errors import HuunError
from huun.core.portrait import portrait_jpeg
from huun.games.registry import KINDS
from huun.storage import files
from huun.storage.size_estimate import bulk_of
from support import hero, printed
from support.random_edits import frozen, places, shown
from support.specimens import SPECIMENS


def parsed(kind="hunger", encoding="utf-8", **keys):
    return files.parse(json.dumps({"format": 1, "kind": kind, **keys}, ensure_ascii=False).encode(encoding))


LIMITS = [
    (lambda n: {"x": "a" * (n - 40)}, 40_000_000, "larger than 40 MB"),
    (lambda n: {"x": json.loads("[" * (n - 1) + "]" * (n - 1))}, 40, "40 levels deep"),
    (lambda n: {"x": [0] * (n - 3)}, 500_000, "more than 500000 values"),
    (lambda n: {"x": [{}] * (n - 1)}, 60_000, "more than 60000 rows"),
    (lambda n: {"name": "я" * n}, 10_000, "no longer than 10000"),
    (lambda n: {"notes": "я" * n}, 500_000, "no longer than 500000"),
    (lambda n: {"gear": [{}] * n}, 2000, "no longer than 2000"),
    (lambda n: {"skills": dict.fromkeys(range(n), 1)}, 2000, "no longer than 2000"),
    (lambda n: {"adjustments": [{}], "gifts": [{"modifiers": [{}] * (n - 1)}]}, 500, "at most 500 modifiers"),
    (lambda n: {"kind": "karma", "adjustments": [{}] * n}, 500, "at most 500 modifiers"),
    (lambda n: {"kind": "hunger-encounter", "fighters": [{}, {"count": n - 1}]}, 200, "at most 200 fighters"),
    (lambda n: {"kind": "hunger-encounter", "fight": {"log": [{}] * n}}, 20_000, "no longer than 20000"),
]


@pytest.mark.parametrize(("keys", "limit", "cause"), LIMITS, ids=range(len(LIMITS)))
def test_a_limit(keys, limit, cause):
    assert parsed(**keys(limit)).kind in KINDS
    with pytest.raises(HuunError, match=cause):
        parsed(**keys(limit + 1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_brackets_and_commas_in_text_are_not_counted(encoding):
    # In UTF-16, Т holds the byte of a quote.
    text = 'Т\\"{,' * 70_000
    assert parsed(encoding=encoding, notes=text).notes == text


def test_thousands_of_unknown_keys_are_kept_and_only_the_first_are_named():
    document = parsed(**{f"k{n}": n for n in range(3000)})
    lines = [line for line in shown(document)[1] if "unknown" in line]
    assert len(lines) == 51 and "2950" in lines[-1] and len(files.parse(files.serialise(document)).model_extra) == 3000


def test_a_stored_portrait_of_too_many_pixels_is_not_unpacked():
    def stored(height):
        Image.new("1", (2000, height)).save(result := io.BytesIO(), "PNG")
        return base64.b64encode(result.getvalue()).decode()

    assert portrait_jpeg(stored(2000)) and portrait_jpeg(stored(2001)) is None


@pytest.mark.parametrize("kind", KINDS)
def test_the_estimate_of_a_documents_bulk_is_never_too_low(kind):
    raw, bulk = files.serialise(frozen(kind)), bulk_of(frozen(kind))
    values = [value for _, value in places(json.loads(raw))]
    assert len(raw) <= bulk.size + 100 < 4 * len(raw)
    assert len(values) <= bulk.values + 2 and sum(isinstance(value, dict) for value in values) < bulk.records


def test_a_file_that_would_not_open_again_is_not_written(tmp_path):
    files.save(hero(), path := tmp_path / "a.huun")
    with pytest.raises(HuunError, match="more than 60000 rows"):
        files.save(hero(x=[{}] * 60_000), path)
    assert files.load(path) == hero()


WATCHED = """
import sys
from pathlib import Path
seen = []
def watch(event, arguments):
    opens_bait = event == "open" and "bait" in str(arguments[0])
    if opens_bait or event.startswith(("socket.", "urllib.", "webbrowser.", "subprocess.", "os.system", "os.exec")):
        seen.append(event)
sys.addaudithook(watch)
from huun.cli.main import run
from huun.games.hunger.forecast import requests as hunger
from huun.games.karma.forecast import requests as karma
hunger.FIGHTS = karma.FIGHTS = 200
paths = sorted(map(str, Path().glob("*.huun")))
codes = [run(["pdf", *paths, "-o", "all.pdf"], None), run(["show", *paths, "all.pdf"], None)]
before = list(seen)
Path("bait.png").read_bytes()
print(codes, before, seen)
"""


def test_no_socket_is_opened_and_no_path_or_link_in_a_file_is_followed(tmp_path):
    Image.new("RGB", (9, 9)).save(bait := tmp_path / "bait.png")
    text = f'<img src="{bait.name}"/> <a href="{bait.as_uri()}">x</a>'
    for kind, specimens in SPECIMENS.items():
        links = {"$ref": bait.as_uri(), "$schema": bait.as_uri(), "portrait": str(bait)}
        files.save(specimens.written(lambda: text).changed(**links), tmp_path / f"{kind}.huun")
    run = subprocess.run([sys.executable, "-X", "utf8", "-c", WATCHED], cwd=tmp_path, capture_output=True, check=True)
    # The one event is the test's own, which shows that the watch works.
    assert run.stdout.decode().splitlines()[-1] == "[0, 0] [] ['open']"
    pdf = Path(tmp_path / "all.pdf").read_bytes()
    assert not any(mark in pdf for mark in (b"/URI", b"/Launch", b"/GoToR", b"/Subtype /Image"))


def test_a_pack_of_too_many_unlike_pairs_goes_without_its_forecast():
    rows = [{"side": "heroes" if n < 20 else "foes", "sheet": {"name": f"F{n}"}} for n in range(41)]
    assert (
        "too many unlike fighters to forecast"
        in printed(parsed("hunger-encounter", fighters=rows), parts=("overview",)).text
    )
