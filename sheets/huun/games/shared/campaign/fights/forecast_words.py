"""An evening's forecast in words."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.game import Terminal, Told
from huun.games.shared.campaign.course import evening_to_forecast
from huun.games.shared.campaign.evenings import to_play
from huun.games.shared.campaign.fights.forecast import EveningForecast, named
from huun.games.shared.campaign.fights.model import Campaign
from huun.games.shared.campaign.fights.scene_fights import AnyFights
from huun.games.shared.forecast import result_words
from huun.games.shared.forecast.command import chances_json
from huun.games.shared.questions import ANSWERS

ALWAYS_ASSUMED = (
    msg("The evening ends at the first fight that is not won."),
    msg("Allies are fresh in each scene, and their deaths do not count."),
    msg("Checks and rewards change nothing."),
)
HEADLINES = (msg("Every fight won"), msg("A fight lost"), *result_words.HEADLINES[2:])


_NO_PARTY = msg("The party has nobody who is alive and free.")


def basis_words(found: EveningForecast[Any]) -> Words:
    return msg("Evenings played: {n}. Seed: {seed}. Margins are at 95%.", n=found.total.fights, seed=found.total.seed)


def chance_lines(found: EveningForecast[Any]) -> list[Words]:
    return result_words.chance_lines(found.total, HEADLINES)


def starting_point(fights: AnyFights, campaign: Campaign, evening: int, *told_first: Words) -> list[Words]:
    """Sentences on what has really happened, and on who takes no part."""
    told = list(filter(None, told_first))
    places = to_play(campaign, evening)
    if done := len(campaign.evenings[evening].scenes) - len(places):
        told.append(msg("Scenes already played: {n}.", n=done))
    if any(to_play(campaign, earlier) for earlier in range(evening)):
        told.append(msg("What is left of earlier evenings is not played."))
    coming = [(campaign.at(place.path), fights.fight_to_come(campaign, place)) for place in places]
    for index, (scene, encounter) in enumerate((scene, each) for scene, each in coming if each):
        if encounter.fight and index:
            told.append(msg("“{scene}” is played from its set-up, since a fight comes before it.", scene=scene.title))
        elif encounter.fight:
            told.append(msg("“{scene}” goes on from round {n}.", scene=scene.title, n=encounter.fight.round))
        if away := joined(hero.title for hero in campaign.party if hero.id in scene.absent):
            told.append(msg("Not in “{scene}”: {names}.", scene=scene.title, names=away))
    free = {hero.id for hero in fights.at_large(campaign)}
    if lost := joined(hero.title for hero in fights.party.members(campaign) if hero.id not in free):
        told.append(msg("Dead or captive, and so not counted: {names}.", names=lost))
    return [msg("It starts from the party as it is now."), *told]


class Evenings(NamedTuple):
    """How a game forecasts them. An evening is given by the campaign and its index."""

    fights: AnyFights
    # Also given the runs and the seed, or None. The question has `party`, `worth_asking` and `for_print()`.
    ask: Callable[[Any, int, int | None, int | None], Any]
    starting_point: Callable[[Any, int], Sequence[Words]]
    assumed: Sequence[Words]
    omissions: Callable[[Any, int], Sequence[Words]]

    def for_print(self, campaign: Campaign, evening: int) -> EveningForecast[Any] | None:
        """Worked out in this process, unless it is known. None with no party, or no fight to come."""
        question = self.ask(campaign, evening, None, None).for_print()
        return named(self.fights, ANSWERS.now(question), campaign, evening) if question.worth_asking else None

    def told(
        self,
        campaign: Campaign,
        arguments: Namespace,
        console: Terminal,
        fate_words: Callable[[Any], Words],
        fate_json: Callable[[Any], object],
    ) -> Told:
        """For `huun forecast`."""
        evening = evening_to_forecast(campaign, arguments.evening)
        if not (question := self.ask(campaign, evening, arguments.fights, arguments.seed)).party:
            raise HuunError(_NO_PARTY)
        found, left_out = (
            named(self.fights, ANSWERS.now(question), campaign, evening),
            self.omissions(campaign, evening),
        )
        if arguments.json:
            scenes = [
                {"name": console.say(stage.title), "reached": stage.reached, "hero_death": stage.hero_death}
                for stage in found.course.stages
            ]
            return {
                **chances_json(found.total, map(fate_json, found.total.heroes), left_out, console),
                "scenes": scenes,
            }
        return [
            campaign.evenings[evening].title(evening),
            *chance_lines(found),
            "",
            *found.course.lines(),
            "",
            *map(fate_words, found.total.heroes),
            "",
            basis_words(found),
            result_words.scale_words(),
            result_words.DEATH,
            *self.starting_point(campaign, evening),
            *self.assumed,
            result_words.left_out_words(left_out),
        ]


class EveningCharts(NamedTuple):
    """A game's own. Its charts take the forecast and the size of their text."""

    evenings: Evenings
    totals: Callable[[Surface, Box, Any, float], object]
    course: Callable[[Surface, Box, Any, float], object]
