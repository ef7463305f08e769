"""What a game with fights brings to its campaign's pages."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from huun.core.i18n import Words
from huun.core.model import Model
from huun.core.rule_tables import Entry
from huun.games.kind import AnyKind
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.fights.checks import GroupCheck
from huun.games.shared.campaign.fights.loot import Loot
from huun.games.shared.campaign.fights.play import Step
from huun.games.shared.campaign.fights.scene_fights import AnyFights
from huun.games.shared.forecast.result import Chances
from huun.games.shared.questions import Question
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.campaign.evening.chosen import SceneBinder
from huun_desktop.games.shared.encounter.kit import Kit
from huun_desktop.widgets.fields import Options

SceneBind = SceneBinder[Any, Any]
EVENING_PAGE = 1


class CheckParts(Struct, frozen=True, kw_only=True):
    # A scene's new check.
    usual: Model
    # Given the house rules, and a skill that is listed even if they hide it.
    skills: Callable[[Any, str], Options]
    difficulties: Mapping[str, Entry]
    # True if a difficulty is added to a rating, and false if it is what a roll must meet.
    added: bool
    # Given the campaign, who makes it, the skill and the difficulty.
    check: Callable[[Any, Collection[str], str, int], GroupCheck[Any]]
    # Given the campaign, the check and a die for each attempt.
    roll: Callable[[Any, Any, Sequence[int]], Any]
    hint: Words
    # Of the box that holds what is rolled.
    figure_width: float = 42


class Amount(NamedTuple):
    """Of a scene's rewards."""

    key: str
    title: Words
    least: int
    most: int


class FightParts(Struct, frozen=True, kw_only=True):
    fights: AnyFights
    kind: AnyKind
    kit: Kit
    checks: CheckParts
    loot: Loot
    # New rewards have 1 of the first.
    amounts: Sequence[Amount]
    # Shows a scene's fight at this page of its own editor.
    open_fight: Callable[[AnyDocument, Place, int], AnyDocument]
    begin: Callable[[AnyDocument, Place], object]
    # These four are given the campaign and a place.
    next_step: Callable[[Any, Place], Step]
    start_fight: Callable[[Any, Place], Any]
    give_rewards: Callable[[Any, Place], Any]
    finish: Callable[[Any, Place], Any]
    emblem: Callable[[Any], str]
    # How an encounter starts, and its risk. None with nobody on one side.
    opening: Callable[[Any], Words]
    question: Callable[[Any], Question[Chances] | None]
    is_over: Callable[[Any], object]
    ending: Callable[[Any], Words]
