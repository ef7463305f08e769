"""A year of play: opening it, and from an edit to the end of its repaint. Run it with a display, or under Xvfb."""

import sys
import tempfile
import time
from pathlib import Path
from random import Random

from PIL import Image
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit
from repaint import Driver, report

from huun.core.portrait import import_portrait
from huun.games.hunger.campaign import scene_play
from huun.games.hunger.campaign.scene_encounter import SCENES, encounter_of, with_encounter
from huun.games.hunger.campaign.steps.aftermath import write_aftermath
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.forecast.autoplay import play
from huun.games.hunger.model.campaign import Campaign
from huun.games.registry import KINDS
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.fights.lone_encounters import with_encounters
from huun.games.shared.campaign.players.membership import SENDINGS_KEPT, sent, to_send, welcomed
from huun.storage import files
from huun.storage.size_estimate import bulk_of
from huun_desktop.app.gc_timer import collect_between_events
from huun_desktop.games.hunger.campaign.open_campaign import open_fight
from huun_desktop.settings import Settings
from huun_desktop.widgets.language import translator
from huun_desktop.window.main_window import MainWindow

OPENING_S, EDIT_MS = 2, 50
EVENINGS, PLAYED, ENTRIES = 40, 36, 5000


def party(folder):
    for number, one in enumerate(KINDS["hunger"].examples(translator()) * 2):
        Image.merge("RGB", [Image.effect_noise((640, 640), 30)] * 3).save(picture := folder / "portrait.png")
        yield one.changed(name=f"{one.name} {number}", portrait=import_portrait(picture))


def played(campaign, place):
    campaign = scene_play.start_fight(campaign, place, 10)
    encounter = encounter_of(campaign, place)
    fight = play(encounter.fight, encounter.forecast, Random(place.scene))
    fought = with_encounter(campaign, place, encounter.changed(fight=fight))
    return scene_play.finish(write_aftermath(fought, place), place).changed(party=campaign.party, captives=())


def year_of_play(folder):
    """Every evening has the five ready-made fights. Those that are past were played out."""
    campaign = welcomed(PARTY, Campaign(name="A year"), list(party(folder)))
    campaign = ahead = with_encounters(SCENES, campaign, KINDS["hunger-encounter"].examples(translator())[:5])
    for scene in range(5):
        campaign = played(campaign, Place(0, scene))
    for glory in range(1, SENDINGS_KEPT + 1):
        for one in campaign.party:
            campaign = sent(PARTY, campaign, to_send(campaign, one.changed(glory=glory)))
    evenings = [*campaign.evenings * PLAYED, *ahead.evenings * (EVENINGS - PLAYED)]
    roll = {"what": "roll", "who": "Ix-Saknit", "key": "skill.stealth", "n": 7, "of": 12, "result": "success"}
    fights = [entry for entry in campaign.journal if entry.what == "fight"] * PLAYED
    steps = [{**roll, "date": "2026-05-01", "details": [roll] * 8 * (n % 8 == 0)} for n in range(ENTRIES - len(fights))]
    return scene_play.finish(campaign.changed(evenings=evenings, journal=[*steps, *fights]), Place(PLAYED - 1, 4))


def typing(field):
    return lambda turn: QTest.keyClick(field, "a\b"[turn % 2])


def edits(app):
    document, shown = app.document, app.document.view.members[0]

    def wound(turn):
        document.edit("A wound", lambda data: PARTY.changed(data, [shown.id], lambda one: one.changed(wounds=turn % 5)))

    start = time.thread_time()
    wound(1)
    print(f"the first edit, which weighs the whole document: CPU {time.thread_time() - start:.2f} s")
    yield report("a letter of the name", typing(app.find("Title")), EDIT_MS)
    for page in ("Party", "Evening", "Journal"):
        app.turn_to(page)
        yield report(f"a wound, on {page}", wound, EDIT_MS)
    yield report("undo", lambda _: document.history.undo(), EDIT_MS)
    app.turn_to("Evening")
    yield report("a letter to read aloud", typing(app.find("Read aloud", QPlainTextEdit)), EDIT_MS)
    app.turn_to("Party")
    app.click(f"Open the sheet: {shown.name}")
    yield report("a letter on a hero’s sheet", typing(app.find("Name")), EDIT_MS)
    open_fight(document, Place(PLAYED, 0))
    yield report("a letter in a scene’s fight", typing(app.find("Name of the encounter")), EDIT_MS)


def main():
    QApplication([])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        campaign = year_of_play(folder)
        print("at most {:,} bytes, {:,} values and {:,} rows".format(*bulk_of(campaign)), flush=True)
        # A save would keep the document in memory, and opening it would cost nothing.
        (path := folder / "year.huun").write_bytes(files.serialise(campaign))
        del campaign
        window = MainWindow(Settings(folder / "settings.ini"), "en")
        window.resize(1366, 700)
        window.show()
        collect_between_events(window)
        QTest.qWait(600)
        start, used = time.perf_counter(), time.thread_time()
        window.workspace.open([path])
        QApplication.processEvents()
        opening, busy = time.perf_counter() - start, time.thread_time() - used
        print(f"opening {path.stat().st_size / 1e6:.1f} MB: {opening:.2f} s, CPU {busy:.2f} s, budget {OPENING_S} s")
        results = [opening <= OPENING_S, *edits(Driver(window))]
        start = time.perf_counter()
        window.workspace.save(window.workspace.current)
        print(f"saving: {time.perf_counter() - start:.2f} s")
        window.workspace.autosave.close()
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
