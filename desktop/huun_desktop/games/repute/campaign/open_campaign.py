"""An open campaign, as its pages see it."""

from huun.games.repute.campaign.model import Campaign
from huun.games.repute.campaign.view import CampaignView
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.shared.campaign.evening.chosen import SceneBinder

OpenCampaign = OpenDocument[Campaign, CampaignView]
CampaignBinder = Binder[Campaign, CampaignView]
SceneBind = SceneBinder[Campaign, CampaignView]
EVENING_PAGE = 1
# Of the ordinary text in the grid and the forecast.
TEXT = 13
