"""The chosen scene: its name and next step, its rest, who is in it, what is read aloud, and the GM's notes."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from huun.core.i18n import Words, msg, msg_in
from huun.drawing.palette import GOOD
from huun.drawing.surface import Face
from huun.games.shared.campaign import scene_edits
from huun.games.shared.campaign.model import MOST_DAYS
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.campaign.evening.chosen import SceneBinder, choose, chosen
from huun_desktop.games.shared.campaign.evening.scene_parts import SceneParts
from huun_desktop.widgets.basics import (
    Label,
    button,
    column,
    frame,
    heading,
    labelled,
    no_mnemonic,
    row,
    scrolled,
    tipped,
)
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import TitleField
from huun_desktop.widgets.grand_button import GrandButton
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import font, px

SCENE_NAME = msg("Name of the scene")
_Bind = SceneBinder[Any, Any]


def step_name(bind: Binder[Any, Any], parts: SceneParts[Any, Any]) -> Words:
    """Empty once the evening has nothing left to play."""
    place = chosen(bind.document)
    if not bind.data.at(place.path).done:
        return parts.step_name(bind.data, place)
    return msg("Next scene") if scene_edits.following(bind.data, place) else ""


def take_step(document: AnyDocument, parts: SceneParts[Any, Any]) -> None:
    if not (place := chosen(document)).is_in(document.data):
        return
    if not document.data.at(place.path).done:
        parts.take_step(document, place)
    elif after := scene_edits.following(document.data, place):
        choose(document, after)


def _masthead(bind: _Bind, parts: SceneParts[Any, Any]) -> QLayout:
    name = bind.tied_line(TitleField(SCENE_NAME, 26), "name", SCENE_NAME)
    name.setObjectName("scene")
    step = tipped(GrandButton("", partial(take_step, bind.document, parts)), msg("Key: {key}", key="F6"))

    def show() -> None:
        words = step_name(bind, parts)
        step.shows(words or msg("The evening is over"))
        step.setEnabled(bool(words))

    bind.watch(show)
    return row((column(name, Drawn(painting=parts.frieze).sized(None, 14), gap=4), 1), step, gap=14, margin=(14, 8))


def _rest(bind: _Bind, parts: SceneParts[Any, Any]) -> QLayout:
    name = msg("Days of rest before it")
    days = bind.number("days", name, 0, MOST_DAYS)
    tipped(days, msg("They pass for the whole party, once, when the scene begins."))
    passed = Label(msg_in("days", "have passed"), Face.ITALIC, 13, GOOD.dark)
    bind.watch(lambda: days.setEnabled(not bind.get("begun")))
    over = bind.when(lambda: bind.get("begun") and bind.get("days"), passed)
    return row(labelled(name, days), over, parts.rest(bind))


def _presence(bind: _Bind) -> QWidget:
    name = msg("Who is in the scene")

    def mark(identity: str, present: bool) -> None:
        bind.edit(name, scene_edits.set_absent, bind.place, identity, absent=not present)

    def offer() -> None:
        menu = QMenu(widget)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for one in bind.view.members:
            action = menu.addAction(no_mnemonic(one.title)[:80])
            action.setCheckable(True)
            action.setChecked(one.id not in bind.get("absent"))
            action.toggled.connect(partial(mark, one.id))
        menu.popup(widget.mapToGlobal(widget.rect().bottomLeft()))

    def show() -> None:
        away = [one.title for one in bind.view.members if one.id in bind.get("absent")]
        words = msg("Absent: {who}", who=say(away[0])[:20] if len(away) == 1 else len(away))
        widget.setText(no_mnemonic(words if away else msg("Nobody is absent")))
        widget.setAccessibleDescription(widget.text())

    widget = tipped(button(name, offer, "down"), name)
    widget.setProperty("role", "segment")
    bind.watch(show)
    return bind.when(lambda: bind.data.party, widget)


def _texts(bind: _Bind) -> QLayout:
    aloud = bind.prose("read_aloud", msg("Read aloud"), msg("What the heroes see, hear and smell…"))
    aloud.setObjectName("aloud")
    aloud.setFont(font(Face.TEXT, px(16)))
    notes = bind.prose("notes", msg("GM notes"), msg("What is really going on, and what may come of it…"))
    return column(
        heading(msg("Read aloud"), msg("in the players’ window while the scene runs")),
        aloud.growing(2),
        heading(msg("GM notes"), msg("players never see them")),
        notes.growing(2),
        gap=4,
    )


def scene_form(outer: Binder[Any, Any], parts: SceneParts[Any, Any]) -> QWidget:
    bind: _Bind = SceneBinder(outer.document)
    outer.watch(bind.refresh)
    content = column(
        row(_rest(bind, parts), None, _presence(bind)),
        bind.warnings(lambda place: place == scene_edits.notice_place(bind.place)),
        *([parts.lead(bind)] if parts.lead else []),
        _texts(bind),
        parts.sections(bind),
        None,
        gap=6,
    )
    content.setContentsMargins(px(14), 0, px(14), px(10))
    area, shown = scrolled(frame(content, "paper")), [bind.place]

    def rewind() -> None:
        if shown != [bind.place]:
            shown[0] = bind.place
            area.verticalScrollBar().setValue(0)

    bind.watch(rewind)
    return frame(column(_masthead(bind, parts), (area, 1), gap=0), "paper")
