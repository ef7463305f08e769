"""Taking a scene's steps from the window."""

from collections.abc import Callable
from typing import Any

from huun.core.i18n import Words, msg
from huun.games.kind import AnyKind
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.fights.play import Step
from huun.games.shared.campaign.fights.scene_fights import AnyFights
from huun.games.shared.campaign.scene_edits import next_scene
from huun_desktop.documents.inner_document import InnerDocument
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.campaign.evening import commands
from huun_desktop.games.shared.campaign.evening.chosen import choose
from huun_desktop.games.shared.encounter.kit import AFTERMATH_PAGE, FIGHT_PAGE, SET_UP_PAGE
from huun_desktop.games.shared.fight_campaign.parts import EVENING_PAGE, FightParts

STEPS: dict[Step, Words] = {
    "begin": msg("Begin the scene"),
    "return": msg("Return to the scene"),
    "fight": msg("Start the fight"),
    "resume": msg("Back to the fight"),
    "aftermath": msg("Aftermath"),
    "rewards": msg("Give the rewards"),
    "finish": msg("Finish the scene"),
}


def give_rewards(parts: FightParts, document: AnyDocument, place: Place) -> None:
    document.edit(STEPS["rewards"], lambda data: parts.give_rewards(data, place))


def take_step(parts: FightParts, document: AnyDocument, place: Place) -> None:
    match step := parts.next_step(document.data, place):
        case "begin" | "return":
            parts.begin(document, place)
        case "fight":
            if document.edit(STEPS[step], lambda data: parts.start_fight(data, place)):
                parts.open_fight(document, place, FIGHT_PAGE)
        case "resume" | "aftermath":
            parts.open_fight(document, place, FIGHT_PAGE if step == "resume" else AFTERMATH_PAGE)
        case "rewards":
            give_rewards(parts, document, place)
        case "finish":
            commands.go_on(document, place, parts.finish)


def run_next_scene(parts: FightParts, document: AnyDocument) -> None:
    """Shows the Evening page, with the next scene to play running."""
    document.turn_to(EVENING_PAGE)
    if place := next_scene(document.data):
        parts.begin(document, place)
        choose(document, place)


def open_fight(
    kind: AnyKind,
    fights: AnyFights,
    with_edited: Callable[[Any, Place, Any], Any],
    document: AnyDocument,
    place: Place,
    page: int = SET_UP_PAGE,
) -> AnyDocument:
    """A scene's fight in the encounter's own editor. Its `key` is its place."""
    inner = InnerDocument(
        document,
        place,
        kind,
        lambda data: fights.as_edited(data, place) if place.is_in(data) else None,
        lambda data, encounter: with_edited(data, place, encounter),
    )
    inner.page = page
    document.enter(inner)
    return inner
