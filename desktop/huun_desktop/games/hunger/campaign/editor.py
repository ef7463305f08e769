"""How the window edits a campaign."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.games.hunger.campaign_kind import CAMPAIGN
from huun.games.hunger.kinds import HERO
from huun_desktop.games.hunger.campaign.evening.page import EVENING, EVENING_COMMANDS
from huun_desktop.games.hunger.campaign.open_campaign import CampaignBinder
from huun_desktop.games.shared.campaign.members import open_member
from huun_desktop.games.shared.editor import Editor, Page
from huun_desktop.games.shared.titled_panel import titled_panel
from huun_desktop.widgets.basics import button, frame, page, row


def _member(bind: CampaignBinder, index: int) -> QWidget:
    def edit() -> None:
        open_member(bind.document, HERO, bind.view.members[index].id)

    return frame(row((bind.label(lambda: bind.view.members[index].title), 1), button(msg("Sheet"), edit)))


CAMPAIGN_EDITOR = Editor(
    kind=CAMPAIGN,
    menu_title=msg("Campaign"),
    pages=(Page(msg("Party"), lambda bind: page(bind.derived_rows(lambda: len(bind.data.party), _member))), EVENING),
    commands=EVENING_COMMANDS,
    panel=lambda bind: titled_panel(bind, msg("Campaign"), "", None),
    status=lambda view: CAMPAIGN.summary(view.campaign),
)
