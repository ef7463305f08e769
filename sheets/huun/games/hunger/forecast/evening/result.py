"""What an evening's forecast is asked, in the form that the engine plays, and what it found."""

from msgspec import Struct

from huun.games.hunger.forecast.result import Forecast
from huun.games.hunger.model.encounter import Encounter
from huun.games.shared.campaign.course import Course


class Leg(Struct, frozen=True):
    """All that matters of a scene."""

    days: int
    # With the party's rows, known by their ids. With a fight if the forecast starts from that.
    encounter: Encounter | None


class EveningForecast(Struct, frozen=True):
    # Of the party alone. `heroes_win` is winning every fight, and `rounds` are those of all the fights together.
    total: Forecast
    course: Course
