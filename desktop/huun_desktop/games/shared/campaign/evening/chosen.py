"""Which scene the Evening page shows, and a binder that follows it."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words
from huun.core.model import KeyPath
from huun.games.kind import D, V
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.model import Campaign
from huun.games.shared.campaign.scene_edits import differences, next_scene
from huun_desktop.documents.binding import Binder, Key
from huun_desktop.documents.open_document import AnyDocument


class _Chosen(Struct, frozen=True):
    place: Place
    # The campaign in which it was chosen.
    within: Campaign


def _nearest(campaign: Campaign, place: Place) -> Place:
    if not campaign.evenings:
        return Place(0, 0)
    evening = min(place.evening, len(campaign.evenings) - 1)
    return Place(evening, max(0, min(place.scene, len(campaign.evenings[evening].scenes) - 1)))


def chosen(document: AnyDocument) -> Place:
    """At first the next to play. It goes to a scene that changes out of sight, as by an undo.

    An empty evening has no scene at that place.
    """
    data, known = document.data, document.session.find(_Chosen)
    if known and known.within is data:
        return known.place
    if known is None:
        place = next_scene(data) or Place(len(data.evenings), 0)
    else:
        changed = differences(known.within, data)
        place = known.place if known.place in changed or not changed else changed[0]
    return document.session.keep(_Chosen(_nearest(data, place), data)).place


def choose(document: AnyDocument, place: Place) -> None:
    before = chosen(document)
    if document.session.keep(_Chosen(_nearest(document.data, place), document.data)).place != before:
        document.pause()
        document.changed.emit()


def edit_and_choose(document: AnyDocument, name: Words, change: Callable[[Any], Any], place: Place) -> bool:
    """In one go, so that no other scene is shown in between."""

    def changing(data: Any) -> Any:
        after = change(data)
        document.session.keep(_Chosen(_nearest(after, place), after))
        return after

    return document.edit(name, changing)


class EveningBinder(Binder[D, V]):
    """Its keys are the chosen evening's."""

    def _at(self, key: Key) -> KeyPath:
        return ("evenings", chosen(self.document).evening, *super()._at(key))


class SceneBinder(Binder[D, V]):
    """Its keys are the chosen scene's, so one set of widgets serves every scene."""

    @property
    def place(self) -> Place:
        return chosen(self.document)

    def _at(self, key: Key) -> KeyPath:
        return (*self.place.path, *super()._at(key))

    def scene_rows(self, key: KeyPath, build: Callable[["SceneBinder[D, V]"], QWidget], gap: float = 6) -> QWidget:
        """Like `rows`, for a list of the scene's."""
        built: list[tuple[Binder[Any, Any], QWidget]] = []

        def make(index: int) -> tuple[Binder[Any, Any], QWidget]:
            return (own := SceneBinder(self.document, (*key, index))), build(own)

        return self.when(lambda: built, self._repeated(built, lambda: len(self.get(key)), make, gap))
