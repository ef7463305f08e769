"""A scene's aftermath goes to the campaign's party and journal, with the loot, in one step."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import cast

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun.drawing.palette import DANGER
from huun.games.hunger.campaign.steps import aftermath, loot
from huun.games.hunger.combat import clock
from huun.games.hunger.encounter.hero_links import HeroLink
from huun.games.hunger.model.hero import Gear, Hero
from huun.games.shared.campaign.evenings import Place
from huun_desktop.documents.binding import Binder, DraftBinder, discard
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.hunger.encounter.aftermath.card import CardFoot
from huun_desktop.games.hunger.encounter.aftermath.destination import Destination
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder
from huun_desktop.games.hunger.loot_shares import Deal, as_carried, piece_button, share_rows
from huun_desktop.widgets.basics import Label, column, frame, grid, heading, row, show_if
from huun_desktop.widgets.grand_button import GrandButton

_SPOILS_ACROSS = 5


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
        self._deal = bind.document.session.of(Deal)
        self._takers: list[Hero] = []
        self._spoils: Counter[Gear] = Counter()
        self._pieces: dict[Gear, QWidget] = {}
        self._grid = grid((), _SPOILS_ACROSS, gap=4)
        write = GrandButton(msg("Write to the party"), self._write, "actions/save")
        back = GrandButton(msg("Back to the campaign"), lambda: campaign.enter(None), "actions/back")
        self.button = frame(row(self._bind.when(self._is_open, write), self._bind.when(self._is_written, back)))
        tended = self._care.check("tended", msg("The winners bind their wounds and pick up what they threw (our rule)"))
        spoils = column(
            heading(msg("Loot"), msg("click what the party takes")),
            self._grid,
            share_rows(self._bind, self._deal, lambda: self._takers, nameable=False),
            gap=4,
        )
        self.choices = (
            self._bind.when(lambda: self._is_open() and self._is_won(), tended),
            self._bind.when(lambda: self._is_open() and self._spoils and self._takers, frame(spoils)),
        )

    def _is_written(self) -> bool:
        return aftermath.is_written(self._campaign.data.at(self._place.path))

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
        shares, tended = tuple(self._deal.shares), self._care.draft.tended
        step = msg("After the fight: {encounter}", encounter=self._document.title)
        self._campaign.edit(step, lambda data: aftermath.write_aftermath(data, self._place, shares, tended=tended))

    def _left(self, gear: Gear) -> int:
        return self._spoils[gear] - sum(share.gear == gear for share in self._deal.shares)

    def _take(self, gear: Gear) -> None:
        self._deal.shares = loot.dealt(self._campaign.data, [h.id for h in self._takers], [gear], self._deal.shares)
        self._document.changed.emit()

    def _piece(self, gear: Gear) -> QWidget:
        thing = as_carried(gear, self._document.data.house_rules)
        return piece_button(thing.picture, thing.name, partial(self._take, gear), lambda: f"×{self._left(gear)}")

    def _show_spoils(self) -> None:
        """A correction may have put a foe back on their feet, with their gear."""
        if (spoils := aftermath.spoils(self._campaign.data, self._place)) != self._spoils:
            self._spoils = spoils
            for widget in self._pieces.values():
                discard(widget)
            self._pieces = {gear: self._piece(gear) for gear in spoils}
            for index, widget in enumerate(self._pieces.values()):
                self._grid.addWidget(widget, *divmod(index, _SPOILS_ACROSS))
        takers = {hero.id for hero in self._takers}
        self._deal.shares = [s for s in self._deal.shares if s.taker in takers and self._left(s.gear) >= 0]
        for gear, widget in self._pieces.items():
            widget.setEnabled(self._left(gear) > 0)
            widget.update()

    def shows(self, links: Sequence[HeroLink]) -> Words:
        self._takers = [link.hero for link in links if link.hero and link.review.loss in (None, "dying")]
        self._show_spoils()
        self._bind.refresh()
        self._care.refresh()
        if self._is_written():
            return msg("It has reached the party and the journal. One Undo takes it all back.")
        return msg("Wounds, wear, doses, limbs, captives and loot go to the party and the journal in one step.")
