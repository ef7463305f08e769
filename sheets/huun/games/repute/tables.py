"""The rule tables in assets/rules/repute."""

from huun.core.house_settings import settings
from huun.core.i18n import Words
from huun.core.rule_tables import Entry, entries, read_rules


class Track(Entry, frozen=True, kw_only=True):
    """`short` is what its dangers' rating is called, and `text` what the last point means."""

    short: Words


class Condition(Entry, frozen=True, kw_only=True):
    track: str
    tier: int
    lowers: str = ""
    hampers: str = ""


_character = read_rules("repute", "character")
POINTS: int = _character["track"]["points"]
LEAST_TIERS: tuple[int, ...] = _character["track"]["tiers"]
TRACKS = entries(Track, _character["tracks"])
STATS = entries(Entry, _character["stats"])
APPEALS = entries(Entry, _character["appeals"])
CONDITIONS = entries(Condition, _character["conditions"])
CONDITIONS_OF = {track: {key: c for key, c in CONDITIONS.items() if c.track == track} for track in TRACKS}
SETTINGS = settings(read_rules("repute", "house")["settings"])


def points_left_at(tier: int) -> str:
    """The values of a track that call for this tier, such as `3–2`."""
    return "–".join(str(POINTS - lost) for lost, least in enumerate(LEAST_TIERS, 1) if least == tier)
