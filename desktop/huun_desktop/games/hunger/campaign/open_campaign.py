"""An open campaign, as its pages see it."""

from huun.games.hunger.campaign.scene_encounter import encounter_of, with_encounter
from huun.games.hunger.campaign.view import CampaignView
from huun.games.hunger.encounter_kind import ENCOUNTER
from huun.games.hunger.model.campaign import Campaign
from huun.games.shared.campaign.evenings import Place
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.inner_document import InnerDocument
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.hunger.encounter.open_encounter import SET_UP_PAGE, OpenEncounter

OpenCampaign = OpenDocument[Campaign, CampaignView]
CampaignBinder = Binder[Campaign, CampaignView]


def open_fight(document: OpenCampaign, place: Place, page: int = SET_UP_PAGE) -> OpenEncounter:
    """A scene's fight in the encounter's own editor. Its `key` is its place."""
    inner = InnerDocument(
        document,
        place,
        ENCOUNTER,
        lambda data: encounter_of(data, place) if place.is_in(data) else None,
        lambda data, encounter: with_encounter(data, place, encounter),
    )
    inner.page = page
    document.enter(inner)
    return inner
