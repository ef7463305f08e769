"""Making one of the group's own moves."""

from huun.games.repute.campaign.model import RESULTS, Campaign
from huun.games.repute.campaign.party import PARTY, member, track_facts
from huun.games.repute.model import Character, OwnMove
from huun.games.repute.rules import harm, luck
from huun.games.repute.rules.luck import Luck, Throw
from huun.games.repute.rules.view import derive
from huun.games.repute.tables import POINTS
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Entry


def luck_of(maker: Character, move: OwnMove, *, story_point: bool = False) -> Luck:
    relied = luck.relying(move.relies_on, move.difficulty, story_point=story_point)
    return luck.luck(derive(maker), luck.stat_key(maker, move.stat), relied)


def is_barred(subject: Character, move: OwnMove) -> bool:
    return move.by_doctor and move.track == "health" and harm.doctor_barred(subject)


def shift(subject: Character, move: OwnMove, outcome: int) -> int:
    """The points that the move's track gains or loses, as far as it can."""
    points, left = (move.full, move.partial, move.miss)[outcome], harm.points_left(subject, move.track)
    return max(-left, min(points, 0 if is_barred(subject, move) else POINTS - left))


def made(campaign: Campaign, move: OwnMove, maker: str, throw: Throw, after: Character) -> Campaign:
    """`after` is the one for whom it was made, with their picks."""
    entry = Entry(
        what="move",
        who=member(campaign, maker).name,
        text=move.name,
        n=throw.total,
        result=RESULTS[throw.outcome],
        details=tuple(track_facts(member(campaign, after.id), after)),
    )
    campaign = PARTY.changed(campaign, [after.id], lambda _: after)
    return recorded(PARTY.changed(campaign, [maker], throw.paid), entry)
