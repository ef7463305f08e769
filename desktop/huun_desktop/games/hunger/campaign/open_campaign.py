"""An open campaign, as its pages see it."""

from huun.games.hunger.campaign.scene_play import as_edited, with_edited
from huun.games.hunger.campaign.view import CampaignView
from huun.games.hunger.encounter_kind import ENCOUNTER
from huun.games.hunger.model.campaign import Campaign
from huun.games.shared.campaign.evenings import Place
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.inner_document import InnerDocument
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.hunger.encounter.open_encounter import SET_UP_PAGE, OpenEncounter
from huun_desktop.games.shared.rolling import DICE

OpenCampaign = OpenDocument[Campaign, CampaignView]
CampaignBinder = Binder[Campaign, CampaignView]


def open_fight(document: OpenCampaign, place: Place, page: int = SET_UP_PAGE) -> OpenEncounter:
    """A scene's fight in the encounter's own editor. Its `key` is its place."""
    inner = InnerDocument(
        document,
        place,
        ENCOUNTER,
        lambda data: as_edited(data, place) if place.is_in(data) else None,
        lambda data, encounter: with_edited(data, place, encounter, DICE.randint(1, 20)),
    )
    inner.page = page
    document.enter(inner)
    return inner
