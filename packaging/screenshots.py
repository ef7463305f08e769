"""Makes the pictures in docs/pictures from the real window and the real PDF.

python packaging/screenshots.py [NAME...]
"""

import argparse
import os
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from PIL import Image, ImageOps
from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from huun.core.i18n import LANGUAGES, Translator
from huun.core.model import Document
from huun.drawing.look import BARK_PAPER
from huun.drawing.palette import RULE
from huun.exchange.pdf_export import make_pdf
from huun.games.hunger.campaign import scene_play
from huun.games.hunger.campaign.scene_encounter import SCENES
from huun.games.hunger.encounter import start
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.tactics import turns
from huun.games.karma.combat.choice import a_foe_acts, play_turn
from huun.games.karma.combat.dice import dice_of
from huun.games.karma.encounter import start as karma_start
from huun.games.karma.model.encounter import Encounter as KarmaEncounter
from huun.games.registry import KINDS
from huun.games.shared.campaign.evenings import Place
from huun.pdf.options import PrintOptions
from huun.pdf.raster import Pages
from huun_desktop.games.shared.encounter.kit import FIGHT_PAGE
from huun_desktop.games.shared.fight_campaign.parts import EVENING_PAGE
from huun_desktop.settings import Settings
from huun_desktop.window.main_window import MainWindow

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
_ROAD = Place(0, 1)


def example(kind: str, language: str, index: int = 0) -> Document:
    document: Document = KINDS[kind].examples(Translator(language))[index]
    return document


def adventure(language: str, running: Place | None = None) -> Campaign:
    """The first adventure; with a scene running, those before it are ticked off."""
    campaign = example("hunger-campaign", language)
    assert isinstance(campaign, Campaign)
    for scene in range(running.scene if running else 0):
        campaign = scene_play.finish(campaign, Place(0, scene))
    return scene_play.begin(campaign, running, 10) if running else campaign


def first_fight(language: str) -> Document:
    """The adventure's, played by its tactics into the second round."""
    encounter = SCENES.as_edited(adventure(language), _ROAD)
    fight, dice = start.open_fight(encounter), Random(4)
    for _ in range(12):
        fight = turns.play_turn(fight, encounter.forecast, dice)
    return encounter.changed(fight=fight)


def karma_fight(language: str) -> Document:
    """The first ready-made one, in its second round."""
    encounter, chance = example("karma-encounter", language), Random(3)
    assert isinstance(encounter, KarmaEncounter)
    fight = karma_start.open_fight(encounter, chance)
    while fight.round < 2 or not a_foe_acts(fight):
        fight = play_turn(fight, encounter.forecast, dice_of(chance))
    return encounter.changed(fight=fight)


def window(document: Document, language: str, tab: int = 0) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        shown = MainWindow(Settings(Path(folder) / "settings.ini"), language)
        shown.resize(1366, 700)
        shown.show()
        opened = shown.workspace.add(document)
        assert shown.view
        shown.view.tabs.setCurrentIndex(tab)
        while shown.view.editor.awaited(opened):
            QTest.qWait(100)
        QTest.qWait(600)
        if focused := shown.focusWidget():
            focused.clearFocus()
        shown.grab().save(str(Path(folder) / "window.png"))
        shown.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        with Image.open(Path(folder) / "window.png") as picture:
            return picture.convert("RGB")


def page(kind: str, language: str, index: int = 0) -> Image.Image:
    with Pages(make_pdf([example(kind, language)], PrintOptions(language=language)).data) as pages:
        pixels = pages.render(index, 1000)
    picture = Image.frombytes("RGB", (pixels.width, pixels.height), pixels.data, "raw", "RGB", pixels.stride)
    return ImageOps.expand(picture, 1, BARK_PAPER.colour(RULE))


# A new picture is a line here: its name, and what makes it in a given language.
SHOTS: dict[str, Callable[[str], Image.Image]] = {
    "window": lambda language: window(example("hunger", language), language),
    "evening": lambda language: window(adventure(language, _ROAD), language, EVENING_PAGE),
    "forecast": lambda language: window(adventure(language), language, EVENING_PAGE + 1),
    "fight": lambda language: window(first_fight(language), language, FIGHT_PAGE),
    "cover": partial(page, "hunger-campaign"),
    "scene": partial(page, "hunger-campaign", index=2),
    "karma": lambda language: window(example("karma", language), language),
    "karma-fight": lambda language: window(karma_fight(language), language, FIGHT_PAGE),
    "repute": lambda language: window(example("repute", language), language),
    "page": partial(page, "hunger"),
}
_IN_EVERY_LANGUAGE = ("window", "page")


def main() -> None:
    parser = argparse.ArgumentParser(description=f"Writes NAME-LANGUAGE.png into {PICTURES}.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(SHOTS)}; by default all")
    names = parser.parse_args().names or list(SHOTS)
    if unknown := [name for name in names if name not in SHOTS]:
        parser.error(f"there is no picture called {unknown[0]}")
    PICTURES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        # Nothing of the person who runs this may get into a picture, and nothing of theirs may change.
        folders = ("HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME")
        os.environ.update(dict.fromkeys(folders, home), QT_QPA_PLATFORM="offscreen", QT_SCALE_FACTOR="1")
        QApplication([])
        for name in names:
            for language in LANGUAGES if name in _IN_EVERY_LANGUAGE else ["en"]:
                path = PICTURES / f"{name}-{language}.png"
                # Flat art loses little in 256 colours, and the file is much smaller.
                small = SHOTS[name](language).quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
                small.save(path, optimize=True)
                print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
