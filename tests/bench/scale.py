"""The limits of a file: what a refusal costs past them, and how the cost grows below them.

Each case runs in a process of its own. The times are processor time, without the imports.
"""

import base64
import io
import json
import math
import subprocess
import sys
import tempfile
import time
import zipfile
import zlib
from pathlib import Path

MEGA = 1_000_000


def file(kind="hunger", **keys):
    return json.dumps({"format": 1, "kind": kind, **keys}, ensure_ascii=False, separators=(",", ":")).encode()


def tokens(token):
    return b'{"format":1,"kind":"hunger","x":[' + token * (39 * MEGA // len(token)) + b"0]}"


def picture(side, form="JPEG", shade=0):
    from PIL import Image

    result = io.BytesIO()
    Image.new("RGB", (side, side), (shade, 90, 60)).save(result, form)
    return base64.b64encode(result.getvalue() + bytes([shade])).decode()


def bomb():
    packer = zlib.compressobj(1)
    stream = b"".join(packer.compress(b" " * MEGA) for _ in range(1000)) + packer.flush()
    keys = b"<< /Type /EmbeddedFile /HuunPlace [1 1] /Filter /FlateDecode >>"
    return b"%PDF-1.4\n1 0 obj\n" + keys + b"\nstream\n" + stream + b"\nendstream\nendobj\n%%EOF"


def encounter(sheets, **keys):
    rows = [{"side": "foes" if n % 3 else "heroes", "sheet": sheet} for n, sheet in enumerate(sheets)]
    return file("hunger-encounter", fighters=rows, **keys)


def rows(count, **keys):
    return [{"name": f"Row {n}", **keys} for n in range(count)]


def own(count, **keys):
    return [{"id": f"skill_{n}", "name": f"Skill {n}", **keys} for n in range(count)]


def prose(count):
    return "The jaguar waits by the ford.\n" * count


def hero(n):
    gear = [row for item in ("axe", "pamitli", "dart", "wicker_shield") for row in rows(2 * n, item=item)]
    lists = {"own_skills": own(2 * n), "adjustments": [{}] * 2 * n, "gifts": rows(n), "sacrifices": [{}] * 5 * n}
    return file(gear=gear, notes=prose(20 * n), **lists)


def workbook(rows, columns=1, padding=0):
    """`padding` is that many megabytes of spaces in the sheet, which pack into almost nothing."""
    from openpyxl import Workbook

    book, plain, result = Workbook(), io.BytesIO(), io.BytesIO()
    for _ in range(rows):
        book.active.append(["Name", *[1] * (columns - 1)])
    book.save(plain)
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as packed:
        for name in source.namelist():
            packed.writestr(name, source.read(name) + b" " * padding * MEGA * name.endswith("sheet1.xml"))
    return result.getvalue()


ROSTERS = {
    "a CSV of 25 MB": lambda: b"Name\n" + b"Tok\n" * 6_250_000,
    "19 MB of rows": lambda: b"Name,Melee\n" + b"Tok,1\n" * 3_200_000,
    "19 MB of Windows-1251": lambda: "Имя;Город\n".encode("cp1251") + "Ток;Тикаль\n".encode("cp1251") * 1_700_000,
    "19 MB in one cell": lambda: b"Name\n" + b"a" * 19 * MEGA,
    "19 MB of commas": lambda: b"Name\nTok" + b"," * 19 * MEGA + b"x",
    "19 MB of blank lines": lambda: b"Name\n" + b"\n" * 19 * MEGA + b"Tok",
    "an XLSX of 3,100 rows × 20": lambda: workbook(3100, 20),
    "an XLSX of 200,000 cells": lambda: workbook(2000, 100),
    "an XLSX that inflates to 400 MB": lambda: workbook(2, padding=400),
}
PAST = {
    "50 MB": lambda: b" " * 50 * MEGA + file(),
    "39 MB of {},": lambda: tokens(b"{},"),
    "39 MB of 0,": lambda: tokens(b"0,"),
    '39 MB of "",': lambda: tokens(b'"",'),
    "39 MB of escapes": lambda: file(notes="\\" * 19 * MEGA),
    "39 MB of text with an emoji": lambda: file(notes="🐆" + "a" * 39 * MEGA),
    "39 MB of long numbers": lambda: tokens(b"9" * 4000 + b","),
    "a million levels": lambda: b'{"x":' + b"[" * MEGA,
    "200 fighters × 2,000 gear rows": lambda: encounter([{"gear": [{"item": "axe"}] * 2000}] * 200),
    "200 fighters × 2,000 bad ranks": lambda: encounter([{"skills": {f"s{n}": 9 for n in range(2000)}}] * 200),
    "a mistake in the last of 58,000 rows": lambda: encounter([{"house_rules": {"items": [{}] * 2000}}] * 29, squads=7),
    "2,000 skills × 40,000 modifiers": lambda: file(own_skills=own(2000), effects=[{"modifiers": [{}] * 2000}] * 20),
    "2,000 fighters": lambda: encounter([{}] * 2000),
    "a PDF that inflates to 1 GB": bomb,
    "a PDF of 100 MB": lambda: b"%PDF-1.4" + b"/Encrypt " * 11 * MEGA,
}
# Within every limit, so they must open and show within the memory. Their time is only reported.
HOSTILE = {
    "400,000 unknown keys": lambda: file(**{f"wounds{n}": 0 for n in range(400_000)}),
    "2,000 unknown skills, 2,000 own": lambda: file(own_skills=own(2000), skills={f"skil_{n}": 1 for n in range(2000)}),
    "2,000 skills × 500 modifiers": lambda: file(own_skills=own(2000), adjustments=[{}] * 500),
    "2,000 weapons × 500 modifiers": lambda: file(gear=rows(2000, item="spear"), adjustments=[{}] * 500),
    "2,000 pamitlis": lambda: file(gear=rows(2000, item="pamitli", slot="hands")),
    "2,000 attacks × 2,000 parts": lambda: file("hunger-foe", creature={"attacks": own(2000), "parts": own(2000)}),
    "Karma: 2,000 skills and items × 500 modifiers": lambda: file(
        "karma", skills=own(2000), gear=rows(2000), adjustments=[{}] * 500
    ),
    "Repute: 2,000 conditions": lambda: file("repute", health=["maimed"] * 2000, own_stats=rows(2000)),
    "39 MB of prose with emoji": lambda: file(gifts=rows(78, text="🐆" + "a" * 499_000)),
    "200 portraits": lambda: encounter([{"portrait": picture(640, shade=n)} for n in range(200)]),
    "200 portraits of 25 million pixels": lambda: encounter([{"portrait": picture(5000, "PNG")}] * 200),
}
# The usual document is 1.
GROWING = {
    "hunger": hero,
    "hunger-foe": lambda n: file("hunger-foe", creature={"attacks": own(3 * n), "parts": own(3 * n)}, notes=prose(n)),
    "hunger-encounter": lambda n: encounter({"name": f"F{k}", "gear": rows(2, item="axe")} for k in range(6 * n)),
    "hunger-rules": lambda n: file("hunger-rules", house_rules={"skills": own(5 * n), "items": own(5 * n)}),
    "karma": lambda n: file("karma", skills=own(8 * n), gear=rows(8 * n), own_traits=rows(2 * n, modifiers=[{}])),
    "repute": lambda n: file("repute", own_stats=rows(2 * n), notes=prose(20 * n)),
    "repute-dangers": lambda n: file("repute-dangers", dangers=rows(12 * n)),
    "repute-rules": lambda n: file("repute-rules", house_rules={"agreements": [{"text": prose(1)}] * 5 * n}),
}


def measure(path, printing, roster):
    from huun.core.errors import HuunError
    from huun.core.i18n import Translator
    from huun.exchange import pdf_export, roster_import
    from huun.games.registry import KINDS
    from huun.pdf.options import PrintOptions
    from huun.storage import files

    if printing:
        pdf_export.make_pdf([json.loads(path.read_bytes())["kind"]], PrintOptions())
    start = time.process_time()
    try:
        document = roster_import.read_roster(path) if roster else files.load(path)
    except HuunError as error:
        outcome = "refused: " + str(error).split(": ", 1)[1][-60:]
    else:
        kind, say, outcome = KINDS[document.kind], Translator("en"), "opened"
        view = kind.derive(document)
        list(map(say, (*kind.as_lines(view), *(notice.words for notice in view.notices))))
        if printing:
            pdf_export.make_pdf([document], PrintOptions())
    # Linux only. The usual call would count the memory of the process that started this one.
    peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) // 1000
    print(json.dumps([time.process_time() - start, peak, outcome]))


def run(content, *flags):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "case").write_bytes(content)
        command = [sys.executable, __file__, "--measure", path, *flags]
        return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def main(groups):
    missed = False
    for group, cases, expected, budget in (
        ("past", PAST, "refused", 2),
        ("roster", ROSTERS, "refused", 2),
        ("within", HOSTILE, "opened", math.inf),
    ):
        for name, make in cases.items() if group in groups else ():
            seconds, peak, outcome = run(make(), f"--{group}")
            missed |= (over := seconds > budget or peak > 500 or not outcome.startswith(expected))
            print(f"{'!' if over else ' '} {name:48}{seconds:6.2f} s {peak:4} MB  {outcome}", flush=True)
    for name, make in GROWING.items() if "growth" in groups else ():
        usual, tenfold, more = (run(make(n), "--print")[0] for n in (1, 10, 30))
        missed |= (over := tenfold > 12 * usual)
        print(
            f"{'!' if over else ' '} {name:20}{usual:6.3f} s  ×10: {tenfold / usual:5.1f}  ×30: {more / usual:5.1f}",
            flush=True,
        )
    return int(missed)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        measure(Path(sys.argv[2]), "--print" in sys.argv, "--roster" in sys.argv)
    else:
        sys.exit(main(sys.argv[1:] or ["past", "roster", "within", "growth"]))
