"""The page of the portrait and the story."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.games.karma.drawing import motifs
from huun_desktop.games.karma.controls import Bind
from huun_desktop.games.shared.story import portrait_and_story


def story_page(bind: Bind) -> QWidget:
    prompts = msg("Who is this, and where were the trained skills learned?"), msg("Languages, mutations, contacts…")
    return portrait_and_story(bind, motifs.portrait_frame, prompts)
