"""The Evening page: one evening's scenes on the left, and the chosen scene beside them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import LABEL
from huun.drawing.surface import Face
from huun.games.shared.campaign.evenings import Place, to_play
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.campaign.evening import commands
from huun_desktop.games.shared.campaign.evening.chosen import EveningBinder, choose, chosen
from huun_desktop.games.shared.campaign.evening.scene_form import scene_form, take_step
from huun_desktop.games.shared.campaign.evening.scene_list import SceneList
from huun_desktop.games.shared.campaign.evening.scene_parts import SceneParts
from huun_desktop.games.shared.editor import Command, Page
from huun_desktop.widgets.basics import Label, button, column, frame, icon_button, row
from huun_desktop.widgets.dialogs import menu_under
from huun_desktop.widgets.fields import LineField, TitleField
from huun_desktop.widgets.invitation import invitation
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_Bind = Binder[Any, Any]
_Adding = Callable[[AnyDocument], object]
_ABOUT = msg(
    "An evening is a list of scenes. Each has words to read aloud, your notes, and whatever the heroes must face. "
    "Prepare them here, and run them from here at the table."
)


def _evening_bar(bind: _Bind, add: Callable[[], object]) -> QLayout:
    document, title = bind.document, msg("Name of the evening")
    own = EveningBinder(document)
    name = own.tied_line(TitleField(title, 19), "name", title)

    def turn_to(index: int) -> None:
        choose(document, next(iter(to_play(bind.data, index)), Place(index, 0)))

    def offer() -> None:
        evenings = (
            (joined((say(evening.title(index))[:80], progress(index)), " · "), partial(turn_to, index))
            for index, evening in enumerate(bind.data.evenings)
        )
        remove = msg("Remove this evening"), partial(commands.remove_evening, document)
        menu_under(name, [*evenings, None, (commands.NEW_EVENING, add), remove])

    def progress(index: int) -> Words:
        scenes = bind.data.evenings[index].scenes
        return msg("{n} of {all} played", n=sum(scene.done for scene in scenes), all=len(scenes))

    def about() -> Words:
        index, count = chosen(document).evening, len(bind.data.evenings)
        return joined((msg("Evening {n} of {all}", n=index + 1, all=count), progress(index)), " · ")

    bind.watch(own.refresh)
    bind.watch(lambda: name.setPlaceholderText(say(msg("Evening {n}", n=chosen(document).evening + 1))))
    return column(
        row((name, 1), icon_button(msg("Evenings"), "down", offer), gap=2),
        bind.label(about, Label("", Face.ITALIC, 12, LABEL, wrap=True)),
        gap=2,
        margin=(4, 0),
    )


def _plan(bind: _Bind, parts: SceneParts[Any, Any], named: Callable[[_Adding], None]) -> QWidget:
    document, scenes = bind.document, SceneList(bind, parts)
    more: QWidget = icon_button(
        msg("More for this scene"), "more", lambda: scenes.offer(more.mapToGlobal(more.rect().bottomLeft()))
    )
    tools = frame(row(icon_button(commands.DUPLICATE, "copy", partial(commands.duplicate, document)), more, gap=0))
    add = button(commands.ADD_SCENE, partial(named, commands.add_scene), "add")
    foot = row(add, None, bind.when(lambda: chosen(document).is_in(bind.data), tools), gap=0)
    bar = _evening_bar(bind, partial(named, commands.add_evening))
    widget = frame(column(bar, (scenes, 1), foot, gap=6, margin=(8, 10)), "ground")
    widget.setFixedWidth(px(250))
    return widget


def evening_page(bind: _Bind, parts: SceneParts[Any, Any]) -> QWidget:
    document = bind.document

    def named(add: _Adding) -> None:
        """The cursor goes to the name of the scene that is added."""
        add(document)
        # A new part is shown only when the event loop next runs.
        QTimer.singleShot(0, widget, lambda: (name := widget.findChild(LineField, "scene")) and name.setFocus())

    def has_scene() -> bool:
        return chosen(document).is_in(bind.data)

    def evening(inner: _Bind) -> QWidget:
        form = inner.on_demand(has_scene, lambda own: scene_form(own, parts))
        empty = inner.on_demand(
            lambda: not has_scene(), lambda _: invitation(msg("No scenes yet"), parts.frieze, _ABOUT, None)
        )
        return frame(row(_plan(inner, parts, named), (form, 1), (empty, 1), gap=0))

    def first(_: _Bind) -> QWidget:
        start = button(msg("Plan the first evening"), partial(named, commands.add_evening), main=True)
        return invitation(msg("What happens tonight?"), parts.frieze, _ABOUT, start)

    planned = bind.on_demand(lambda: bind.data.evenings, evening)
    widget = frame(column(planned, bind.on_demand(lambda: not bind.data.evenings, first), gap=0))
    return widget


def evening_tab(parts: SceneParts[Any, Any]) -> Page[Any, Any]:
    tip = msg("Drag scenes into order. The big button, or F6, takes the scene’s next step.")
    return Page(msg("Evening"), lambda bind: evening_page(bind, parts), tip)


def next_step_command(parts: SceneParts[Any, Any], page: int) -> Command[Any, Any]:
    """From another page it only turns to this one, so that no step is taken unseen."""

    def go_on(document: AnyDocument, _parent: QWidget) -> None:
        if document.page == page:
            take_step(document, parts)
        else:
            document.turn_to(page)

    return Command(msg("The scene’s next step"), go_on, "F6")
