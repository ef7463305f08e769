"""Who faces a scene's danger, and with what roll."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from huun.core.i18n import Words, folded, joined, msg
from huun.core.numbers import Term
from huun.games.repute.campaign.model import Campaign, Faced, Scene, SceneDanger
from huun.games.repute.campaign.party import PARTY
from huun.games.repute.model import Character, Danger
from huun.games.repute.rules import harm, luck
from huun.games.repute.rules.dangers import numbers_of
from huun.games.repute.rules.luck import Luck
from huun.games.repute.rules.view import CharacterView


def is_named(character: Character, word: str) -> bool:
    return word == character.id or folded(word) == folded(character.name) != ""


def named_in(danger: SceneDanger, party: Sequence[Character]) -> list[Character]:
    return [one for one in party if not danger.against or any(is_named(one, word) for word in danger.against)]


def targets(scene: Scene, danger: SceneDanger, party: Sequence[Character]) -> list[Character]:
    """Also those who are out of the game."""
    return [one for one in named_in(danger, party) if one.id not in scene.absent]


def pair_of(danger: SceneDanger, party: Sequence[Character]) -> list[Character]:
    """The two who face each other, or nobody."""
    return pair if danger.opposed and len(pair := named_in(danger, party)) == 2 else []


def opposition(danger: SceneDanger, party: Sequence[Character], identity: str) -> int:
    """What the other of a pair adds to the difficulty: their stat before conditions. Ours.

    For one who is absent or out a second stands in, so no character's roll depends on another's luck.
    """
    for other in (one for one in pair_of(danger, party) if one.id != identity):
        key = luck.stat_key(other, danger.stat)
        if key.startswith("own."):
            return other.own_stats[int(key.removeprefix("own."))].value
        return int(other.at(("stats", key))) if key else 0
    return 0


class Roll(Struct, frozen=True):
    """One character's against one danger."""

    danger: Danger
    luck: Luck

    @property
    def needed(self) -> bool:
        return not self.danger.routine or bool(self.luck.forced_by)

    @property
    def odds(self) -> tuple[Fraction, ...]:
        return self.luck.odds if self.needed else (Fraction(1), Fraction(), Fraction())

    def harm(self, outcome: int) -> dict[str, int]:
        return {track: luck.harm_of(self.luck.rules, rating, outcome) for track, rating in self.danger.ratings.items()}

    @property
    def risk(self) -> Fraction:
        """Of losing anything."""
        return sum((share for n, share in enumerate(self.odds) if any(self.harm(n).values())), Fraction())


def roll_of(view: CharacterView, danger: Danger, opposing: int = 0, *, story_point: bool = False) -> Roll:
    move = luck.relying(danger.relies_on, danger.difficulty, story_point=story_point)
    found = luck.luck(view, luck.stat_key(view.character, danger.stat), move)
    return Roll(danger, replace(found, bonus=found.bonus.plus(Term(msg("Opponent"), -opposing, "ours"))))


class Cell(Struct, frozen=True):
    """Of the grid. It has no roll for one whom the danger passes by, or who is out of the game."""

    character: Character
    roll: Roll | None = None
    faced: Faced | None = None

    @property
    def waits(self) -> bool:
        return self.roll is not None and self.faced is None

    @property
    def owed(self) -> str:
        """The track for which a condition is to be picked next, if any."""
        if self.faced is None:
            return ""
        tracks = ("health", "reputation")
        return next((t for t in tracks if getattr(self.faced, t) and harm.points_left(self.character, t)), "")


def cells(campaign: Campaign, scene: Scene, danger: SceneDanger, paying: Sequence[str] = ()) -> list[Cell]:
    """For each of the party as they are now. Those in `paying` offer a story point."""
    party = PARTY.members(campaign)
    facing = {one.id for one in targets(scene, danger, party) if not harm.is_out(one)}
    return [
        Cell(
            one,
            roll_of(view, danger, opposition(danger, party, one.id), story_point=one.id in paying)
            if one.id in facing
            else None,
            danger.faced_by(one.id),
        )
        for one, view in zip(party, PARTY.views(campaign), strict=True)
    ]


def danger_words(danger: SceneDanger) -> Words:
    return joined((numbers_of(danger), msg("face to face") if danger.opposed else ""), " · ")
