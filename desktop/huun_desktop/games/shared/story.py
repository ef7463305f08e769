"""The page for any character's portrait, story and notes."""

from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.faces import rolled_again
from huun.core.i18n import Words, msg, msg_in
from huun_desktop.documents.binding import Binder
from huun_desktop.games.shared.portrait_picker import Framing, PortraitButton, choose_face, choose_photo
from huun_desktop.widgets.basics import Part, button, column, frame, heading, row, scrolled
from huun_desktop.widgets.theme import px


def portrait_and_story(
    bind: Binder[Any, Any], framing: Framing, prompts: tuple[Words, Words], *extras: Part, width: int = 200
) -> QWidget:
    """`prompts` stand in the empty story and notes, and `extras` go under the portrait in a column of this `width`."""
    portrait = PortraitButton(None, bind, framing)
    portrait.setFixedSize(px(200), px(200))
    remove = button(msg("Remove the photo"), lambda: bind.put("portrait", msg("Remove the photo"), ""))
    roll = button(msg_in("face", "Roll again"), lambda: bind.edit(msg("Portrait"), rolled_again), "die")
    side = frame(
        column(
            row(None, portrait, None, gap=0),
            bind.warnings(lambda place: place == "portrait"),
            bind.when(lambda: not bind.data.portrait, roll),
            button(msg("Pick the parts…"), lambda: choose_face(bind.document, portrait)),
            button(msg("Use a photo…"), lambda: choose_photo(bind.document, portrait)),
            bind.when(lambda: bind.data.portrait, remove),
            *extras,
            None,
        )
    )
    side.setFixedWidth(px(width))
    writing = column(
        heading(msg("Story")),
        bind.prose("story", msg("Story"), prompts[0]),
        heading(msg("Notes")),
        bind.prose("notes", msg("Notes"), prompts[1]),
    )
    return scrolled(frame(row(side, (writing, 1), gap=18, margin=(14, 10)), "paper"))
