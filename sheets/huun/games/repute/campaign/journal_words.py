"""How the journal tells what only this game has."""

from huun.core.i18n import Words, figure, joined, msg, msg_n
from huun.games.repute.campaign.model import RESULTS
from huun.games.repute.drawing.look import SIGNS
from huun.games.repute.model import HouseRules
from huun.games.repute.rules import harm, luck
from huun.games.repute.tables import CONDITIONS, TRACKS
from huun.games.shared.campaign.journal_words import Mood, Told, about, told_in_any_game
from huun.games.shared.campaign.model import Fact

NO_ROLL = msg("no roll")
OUTCOMES: dict[str, Words] = dict(zip(RESULTS, luck.OUTCOMES, strict=True))
_MOODS: dict[str, Mood] = {"full": "good", "miss": "bad"}


def _rolled(fact: Fact, title: Words = "") -> Told:
    words = joined((title, figure(fact.n), OUTCOMES[fact.result]), " · ") if fact.result in OUTCOMES else NO_ROLL
    return Told(about(fact, words), "actions/die", _MOODS.get(fact.result, "plain"))


def _condition(fact: Fact) -> Told:
    name = CONDITIONS[fact.key].name if fact.key in CONDITIONS else fact.key
    if fact.key == harm.OUT:
        words = harm.out_words(fact.result) if fact.what == "marked" else msg("back in the game")
    else:
        words = name if fact.what == "marked" else msg("“{name}” is lifted", name=name)
    points = joined((TRACKS[fact.result].name, figure(fact.n)), "\xa0")
    mood: Mood = "bad" if fact.what == "marked" else "good"
    return Told(about(fact, joined((points, words), " · ")), SIGNS[fact.result], mood)


def told(rules: HouseRules, fact: Fact) -> Told:
    match fact.what:
        case "danger":
            return Told(fact.text.strip() or msg("Unnamed danger"), "repute-signs/rapiers")
        case "luck":
            return _rolled(fact)
        case "move":
            return _rolled(fact, fact.text.strip() or msg("Unnamed move"))
        case "marked" | "lifted" if fact.result in TRACKS:
            return _condition(fact)
        case "story_point":
            return Told(about(fact, msg("A story point is spent.")))
        case "days":
            return Told(msg_n("{n} day’s rest", "{n} days’ rest", fact.n), "signs/sun")
        case "season":
            return Told(about(fact, msg("The season is over")), "signs/sun")
        case "treatable":
            return Told(about(fact, msg("doctors can help again")), mood="good")
    return told_in_any_game(rules, fact)
