"""What is done to evenings and scenes. Each is one step of undo, and leaves the scene that it concerns chosen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from huun.core.i18n import Words, msg
from huun.core.model import KeyPath
from huun.games.shared.campaign import scene_edits
from huun.games.shared.campaign.evenings import Place
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.campaign.evening.chosen import chosen, edit_and_choose

NEW_EVENING, ADD_SCENE, DUPLICATE = msg("New evening"), msg("Add a scene"), msg("Duplicate the scene")


def add_evening(document: AnyDocument) -> None:
    edit_and_choose(document, NEW_EVENING, scene_edits.add_evening, Place(len(document.data.evenings), 0))


def _remove(document: AnyDocument, what: Words, path: KeyPath, then: Place) -> None:
    if edit_and_choose(document, msg("Remove: {what}", what=what), lambda data: data.remove(path), then):
        document.remarked.emit(msg("“{name}” is removed. Undo brings it back.", name=what))


def remove_evening(document: AnyDocument) -> None:
    index = chosen(document).evening
    _remove(document, document.data.evenings[index].title(index), ("evenings", index), Place(index, 0))


def add_scene(document: AnyDocument) -> None:
    """At the evening's end."""
    index = chosen(document).evening
    place = Place(index, len(document.data.evenings[index].scenes))
    edit_and_choose(document, ADD_SCENE, partial(scene_edits.insert_scene, place=place), place)


def duplicate(document: AnyDocument) -> None:
    place = chosen(document)
    edit_and_choose(
        document, DUPLICATE, partial(scene_edits.duplicate_scene, place=place), place._replace(scene=place.scene + 1)
    )


def remove(document: AnyDocument) -> None:
    place = chosen(document)
    _remove(document, document.data.at(place.path).title, place.path, place)


def move(document: AnyDocument, place: Place, to: Place) -> None:
    edit_and_choose(document, msg("Move the scene"), partial(scene_edits.move_scene, place=place, to=to), to)


def move_by(document: AnyDocument, step: int) -> None:
    place = chosen(document)
    if (to := place._replace(scene=place.scene + step)).scene >= 0 and to.is_in(document.data):
        move(document, place, to)


def move_to_evening(document: AnyDocument, index: int) -> None:
    """To its end."""
    move(document, chosen(document), Place(index, len(document.data.evenings[index].scenes)))


def tick(document: AnyDocument, place: Place, finish: Callable[[Any, Place], Any]) -> None:
    """Ticks it off, or takes the tick away."""
    if document.data.at(place.path).done:
        edit_and_choose(
            document, msg("Mark as not played"), partial(scene_edits.set_done, place=place, done=False), place
        )
    else:
        edit_and_choose(document, msg("Tick off"), lambda data: finish(data, place), place)


def go_on(document: AnyDocument, place: Place, finish: Callable[[Any, Place], Any]) -> None:
    """Ends a scene, and turns to the evening's next."""
    after = scene_edits.following(document.data, place)
    if (
        edit_and_choose(document, msg("Finish the scene"), lambda data: finish(data, place), after or place)
        and not after
    ):
        document.remarked.emit(msg("That was the evening’s last scene. Its recap is in the journal."))
