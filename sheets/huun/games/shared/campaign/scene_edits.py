"""Arranging a campaign's scenes, and marking how far they are played. A scene takes all that it holds with it."""

from collections.abc import Iterator

from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Campaign, Entry, K, Scene


def scenes_of(campaign: Campaign) -> Iterator[tuple[Place, Scene]]:
    for index, evening in enumerate(campaign.evenings):
        yield from ((Place(index, n), scene) for n, scene in enumerate(evening.scenes))


def notice_place(place: Place) -> str:
    return f"scene.{place.evening}.{place.scene}"


def running(campaign: Campaign) -> Place | None:
    return next((place for place, scene in scenes_of(campaign) if scene.running and not scene.done), None)


def next_scene(campaign: Campaign) -> Place | None:
    """The one that is running, or else the first that is still to be played."""
    return running(campaign) or next((place for place, scene in scenes_of(campaign) if not scene.done), None)


def following(campaign: Campaign, place: Place) -> Place | None:
    """The next to play in the same evening. Those that were skipped come last."""
    scenes = campaign.evenings[place.evening].scenes
    order = (*range(place.scene + 1, len(scenes)), *range(place.scene))
    return next((Place(place.evening, n) for n in order if not scenes[n].done), None)


def differences(before: Campaign, after: Campaign) -> list[Place]:
    """Where `after` has another scene, or none any longer."""
    old, new = dict(scenes_of(before)), dict(scenes_of(after))
    return sorted(place for place in old.keys() | new.keys() if old.get(place) is not new.get(place))


def add_evening(campaign: K) -> K:
    return campaign.append(("evenings",), {"scenes": [{}]})


def insert_scene(campaign: K, place: Place, scene: Scene | None = None) -> K:
    """An empty one, if none is given."""
    path = place.path[:-1]
    scenes = campaign.at(path)
    return campaign.put(path, (*scenes[: place.scene], scene or {}, *scenes[place.scene :]))


def duplicate_scene(campaign: K, place: Place) -> K:
    return insert_scene(campaign, Place(place.evening, place.scene + 1), campaign.at(place.path).unplayed())


def move_scene(campaign: K, place: Place, to: Place) -> K:
    """`to` is where it stands afterwards."""
    return insert_scene(campaign.remove(place.path), to, campaign.at(place.path))


def set_absent(campaign: K, place: Place, identity: str, *, absent: bool) -> K:
    others = [key for key in campaign.at(place.path).absent if key != identity]
    return campaign.put((*place.path, "absent"), [*others, identity] if absent else others)


def set_running(campaign: K, place: Place) -> K:
    """Only one runs at a time. The journal tells of it when it first begins."""
    scene: Scene = campaign.at(place.path)
    for other in [other for other, each in scenes_of(campaign) if each.running]:
        campaign = campaign.put((*other.path, "running"), False)
    campaign = campaign.put(place.path, scene.changed(begun=True, running=True, done=False))
    return campaign if scene.begun else recorded(campaign, Entry(what="scene", text=scene.name))


def set_done(campaign: K, place: Place, *, done: bool) -> K:
    return campaign.put(place.path, campaign.at(place.path).changed(done=done, running=False))


def read_aloud(campaign: Campaign) -> str:
    """All that the players may know of the scenes."""
    place = running(campaign)
    return campaign.evenings[place.evening].scenes[place.scene].read_aloud.strip() if place else ""
