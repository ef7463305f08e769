"""`huun pdf` of one hero against a bare ReportLab script, 200 sheets in one PDF, and a picture out of 500 files."""

import re
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from cold import HERO, compared, compile_product, interleaved

from huun.core.assets import ASSETS
from huun.drawing.surface import Face

SHEETS, FILES = 200, 500
FONTS = [ASSETS / "fonts" / f"{face.value}.ttf" for face in (Face.TEXT, Face.BOLD, Face.ITALIC, Face.DISPLAY)]

BARE = """
import sys
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

canvas, fonts = Canvas(sys.argv[1]), sys.argv[2:]
for font in fonts:
    pdfmetrics.registerFont(TTFont(font, font))
for page in range(2):
    for line, font in enumerate(fonts):
        canvas.setFont(font, 10)
        canvas.drawString(40, 800 - 20 * line, "Съешь же ещё этих мягких французских булок, да выпей чаю 0123456789")
    canvas.showPage()
canvas.save()
mark("exited")
"""
HUUN = """
from huun_desktop.launch import main
if main():
    raise SystemExit(1)
mark("exited")
"""


def count(pattern, data):
    return len(re.findall(pattern, data))


def one_hero(home):
    bare, ours = home / "bare.pdf", home / "hero.pdf"
    programs = {"bare": (BARE, [bare, *FONTS]), "huun": (HUUN, ["pdf", HERO, "--lang", "ru", "-o", ours])}
    times = interleaved(programs, home)
    floor, data = times["bare", "exited"], ours.read_bytes()
    compared("a bare ReportLab script", floor, floor)
    yield compared("huun pdf of one hero", times["huun", "exited"], floor, 3.5)
    print(f"one hero: {len(data) / 1000:.0f} kB, budget 300; {count(b'/FontFile2', data)} fonts, as in the bare script")
    yield len(data) < 300_000 and count(b"/FontFile2", data) == count(b"/FontFile2", bare.read_bytes())


def many_heroes():
    from huun.core.i18n import Translator
    from huun.exchange.pdf_export import make_pdf
    from huun.games.hunger.edits.random_hero import roll_hero
    from huun.games.hunger.model.hero import Hero
    from huun.pdf.options import PrintOptions

    heroes = [roll_hero(Hero(), Random(seed), Translator("ru")) for seed in range(SHEETS)]
    start, used = time.perf_counter(), time.process_time()
    data = make_pdf(heroes, PrintOptions(language="ru")).data
    clock, busy = (spent * 1000 / SHEETS for spent in (time.perf_counter() - start, time.process_time() - used))
    pages, fonts, forms = (count(each, data) for each in (rb"/Type /Page\b", b"/FontFile2", b"/Subtype /Form"))
    print(f"{SHEETS} different heroes: {clock:.1f} ms a sheet, CPU {busy:.1f}, budget 40")
    print(f"  {pages} pages, {len(data) / 1e6:.1f} MB, {fonts} fonts and {forms} pieces of art")
    yield clock <= 40 and fonts == len(FONTS) and forms < SHEETS


def one_picture(home):
    from huun.core.i18n import Translator
    from huun.games.hunger.edits.random_hero import roll_hero
    from huun.games.hunger.model.hero import Hero
    from huun.storage.files import serialise

    paths = [home / f"{seed}.huun" for seed in range(FILES)]
    for seed, path in enumerate(paths):
        path.write_bytes(serialise(roll_hero(Hero(), Random(seed), Translator("ru"))))
    for page, rounds in ((1, 5), (2 * FILES, 1)):
        command = ["export", *paths, "--lang", "ru", "--page", page, "-o", home / "page.png"]
        clock, busy = interleaved({"huun": (HUUN, command)}, home, rounds)["huun", "exited"]
        print(f"a picture of page {page} out of {FILES} files: {clock:.0f} ms, CPU {busy:.0f}, budget 1000 for page 1")
        yield page > 1 or clock <= 1000


def main():
    compile_product()
    with tempfile.TemporaryDirectory() as home:
        results = [*one_hero(Path(home)), *many_heroes(), *one_picture(Path(home))]
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
