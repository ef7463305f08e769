"""The dialogs in which the party gains something: an award, a sacrifice, loot."""

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, signed
from huun.games.hunger.campaign.steps import rewards
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.hero import Sacrifice
from huun.games.hunger.tables import GODS, PATRONS
from huun.games.hunger.text.wording import QUALITIES
from huun_desktop.documents.binding import DraftBinder
from huun_desktop.games.hunger.campaign.open_campaign import OpenCampaign
from huun_desktop.games.shared.campaign.party.steps import Step, StepDialog
from huun_desktop.widgets.basics import (
    captioned,
    frame,
    heading,
    hint,
    labelled,
    row,
    tipped,
)


class _Award(Struct, frozen=True):
    points: int = 0
    glory: int = 0


class _Offering(Struct, frozen=True):
    count: int = 1
    # Empty for each hero's own patron.
    god: str = ""
    noble: bool = False
    kin: bool = False
    willing: bool = False
    note: str = ""


class AwardDialog(StepDialog):
    def __init__(self, step: Step, document: OpenCampaign, parent: QWidget) -> None:
        super().__init__(step, document, parent)
        self._award = award = DraftBinder(document, _Award)
        award.draft = _Award()
        self.bind.watch(award.refresh)
        points, glory = msg("Skill points"), msg("Glory")
        self.lay_out(
            msg("Give the award"),
            heading(msg("In one click")),
            labelled(points, frame(row(*(self._usual(points, n, _Award(points=n)) for n in range(1, 7)), gap=4)), 100),
            labelled(
                glory, frame(row(*(self._usual(glory, n, _Award(glory=n)) for n in (1, 2, 3, -1, -2, -3)), gap=4)), 100
            ),
            heading(msg("Or any amount")),
            row(
                labelled(points, award.number("points", points, -99, 99, sign=True)),
                labelled(glory, award.number("glory", glory, -99, 99, sign=True)),
                None,
                gap=18,
            ),
        )

    def _usual(self, title: Words, amount: int, award: _Award) -> QWidget:
        def prepare() -> None:
            self._award.draft = award

        return self.one_click(signed(amount), joined((title, signed(amount)), " "), prepare)

    def is_ready(self) -> bool:
        return bool(self.who and (self._award.draft.points or self._award.draft.glory))

    def change(self, campaign: Campaign) -> Campaign:
        return rewards.award(campaign, self.who, self._award.draft.points, self._award.draft.glory)


class SacrificeDialog(StepDialog):
    def __init__(self, step: Step, document: OpenCampaign, parent: QWidget) -> None:
        super().__init__(step, document, parent)
        self._offering = offering = DraftBinder(document, _Offering)
        offering.draft = _Offering(count=max(1, len(self.who)))
        self.bind.watch(offering.refresh)
        gods = [("", msg("Each their own patron")), *((god, GODS[god].name) for god in PATRONS)]
        count = offering.number("count", msg("Victims"), 1, 1_000_000)
        self.lay_out(
            msg("Share out"),
            row(
                captioned(msg("Victims"), count),
                (captioned(msg("God"), offering.segments("god", msg("God"), gods)), 1),
                gap=14,
            ),
            row(
                *(offering.check(quality, words) for quality, words in QUALITIES.items()),
                (offering.line("note", msg("Note"), msg("Who, and why")), 1),
                gap=12,
            ),
            hint(msg("Sharing is our rule. Victims left over go to whoever has offered least.")),
            self.outcome(),
            labelled(msg("Victims, in one click"), frame(row(*map(self._usual, (1, 2, 3, 4, 5, 6, 8, 10)), gap=4))),
        )
        count.setFocus()
        count.selectAll()

    def _usual(self, count: int) -> QWidget:
        name = joined((msg("Victims"), str(count)), ": ")
        return tipped(self.one_click(str(count), name, lambda: self._offering.put("count", "", count)), name)

    def change(self, campaign: Campaign) -> Campaign:
        asked = self._offering.draft
        whole = Sacrifice(count=asked.count, noble=asked.noble, kin=asked.kin, willing=asked.willing, note=asked.note)
        return rewards.share_sacrifice(campaign, self.who, whole, asked.god)
