"""A scene's aftermath goes to the campaign's party and journal, with the loot, in one step."""

from collections.abc import Sequence
from typing import cast

from msgspec import Struct

from huun.core.i18n import Words, msg
from huun.drawing.palette import DANGER
from huun.games.hunger.campaign.steps import aftermath, loot
from huun.games.hunger.combat import clock
from huun.games.hunger.encounter.hero_links import HeroLink
from huun.games.shared.campaign.evenings import Place
from huun_desktop.documents.binding import Binder, DraftBinder
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.hunger.encounter.aftermath.card import CardFoot
from huun_desktop.games.hunger.encounter.aftermath.destination import Destination
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder
from huun_desktop.games.shared.fight_campaign.loot import Spoils
from huun_desktop.widgets.basics import Label, column, frame, row, show_if
from huun_desktop.widgets.grand_button import GrandButton


class _Care(Struct, frozen=True):
    tended: bool = True


class _PartyFoot(CardFoot):
    def __init__(self) -> None:
        super().__init__()
        self._note = Label(size=13, colour=DANGER.dark, wrap=True)
        self._notice = frame(column(self._note, margin=(8, 5)), "notice")
        self.setLayout(column(self._notice))

    def shows(self, link: HeroLink) -> None:
        words = msg("Changed since the fight began ({changes}). The fight’s harm is added to that.", changes=link.drift)
        self._note.shows(words)
        show_if(self._notice, link.drift)


class ToParty(Destination):
    note = msg("correct anything, then pass it on to the party")
    promise = msg("After the fight, come here to review wounds, gear and loot, and pass them on to the party.")

    def __init__(self, bind: EncounterBinder, campaign: AnyDocument) -> None:
        self._document, self._campaign, self._place = bind.document, campaign, cast("Place", bind.document.key)
        self._bind, self._care = Binder(bind.document), DraftBinder(bind.document, _Care)
        self._spoils = Spoils(loot.LOOT, self._bind, campaign)
        write = GrandButton(msg("Write to the party"), self._write, "actions/save")
        back = GrandButton(msg("Back to the campaign"), lambda: campaign.enter(None), "actions/back")
        self.button = frame(row(self._bind.when(self._is_open, write), self._bind.when(self._is_written, back)))
        tended = self._care.check("tended", msg("The winners bind their wounds and pick up what they threw (our rule)"))
        self.choices = (
            self._bind.when(lambda: self._is_open() and self._is_won(), tended),
            self._bind.when(lambda: self._is_open() and self._spoils.on_offer, self._spoils),
        )

    def _is_written(self) -> bool:
        return bool(self._campaign.data.at(self._place.path).is_written)

    def _is_open(self) -> bool:
        return not self._is_written()

    def _is_won(self) -> bool:
        fight = self._document.data.fight
        return fight is not None and clock.winner(fight) == "heroes"

    def links(self) -> list[HeroLink]:
        return aftermath.party_links(self._campaign.data, self._place)

    def foot(self) -> CardFoot:
        return _PartyFoot()

    def _write(self) -> None:
        shares, tended = tuple(self._spoils.deal.shares), self._care.draft.tended
        step = msg("After the fight: {encounter}", encounter=self._document.title)
        self._campaign.edit(step, lambda data: aftermath.write_aftermath(data, self._place, shares, tended=tended))

    def shows(self, links: Sequence[HeroLink]) -> Words:
        takers = [link.hero for link in links if link.hero and link.review.loss in (None, "dying")]
        self._spoils.shows(aftermath.spoils(self._campaign.data, self._place), takers)
        self._bind.refresh()
        self._care.refresh()
        if self._is_written():
            return msg("It has reached the party and the journal. One Undo takes it all back.")
        return msg("Wounds, wear, doses, limbs, captives and loot go to the party and the journal in one step.")
