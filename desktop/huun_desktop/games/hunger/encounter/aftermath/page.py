"""After the fight: what it did to each hero, and the way back into the heroes' files."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from huun.core.i18n import Words, joined, msg, msg_n
from huun.drawing.palette import DANGER, INK
from huun.drawing.surface import Face
from huun.games.hunger.combat import clock
from huun.games.hunger.encounter.hero_links import HeroLink
from huun.games.hunger.encounter.losses import tally
from huun_desktop.documents.binding import discard
from huun_desktop.games.hunger.encounter.aftermath.card import AftermathCard
from huun_desktop.games.hunger.encounter.aftermath.hero_links import links_of, write_back
from huun_desktop.games.hunger.encounter.aftermath.losses import Losses
from huun_desktop.games.hunger.encounter.empty_state import empty_state
from huun_desktop.games.hunger.encounter.open_encounter import AFTERMATH_PAGE, EncounterBinder
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, column, grid, heading, hint, page, row, show_if
from huun_desktop.widgets.grand_button import GrandButton

_ENDINGS: dict[str | None, Words] = {
    None: msg("The fight is not over. Each hero is written back only once, so finish it first."),
    "heroes": msg("The heroes hold the field."),
    "foes": msg("The foes hold the field."),
    "neither": msg("Nobody is left standing."),
}


class AftermathPage(QFrame):
    def __init__(self, bind: EncounterBinder) -> None:
        super().__init__()
        self._bind = bind
        self._links: list[HeroLink] = []
        self._cards: list[AftermathCard] = []
        self._grid = grid((), 2, gap=10)
        self._ending, self._left = Label(size=17, face=Face.DISPLAY, wrap=True), hint()
        self._all = GrandButton(msg("Write back to all"), lambda: self._write(self._ready()), "actions/save")
        self._losses = {side: Losses(side) for side in ("heroes", "foes")}
        self._review = page(
            heading(msg("After the fight"), msg("correct anything, then write it into the heroes’ own files")),
            row((column(self._ending, self._left, gap=0), 1), self._all),
            grid(self._losses.values(), 2, gap=10),
            self._grid,
        )
        self._no_fight = empty_state(
            bind,
            msg("No fight yet"),
            msg("After the fight, come here to review wounds, poison and gear, and write them into the heroes’ files."),
        )
        self.setLayout(column(self._review, self._no_fight, gap=0))
        bind.watch(self._refresh)
        bind.document.library.changed.connect(self._follow_files)

    def _follow_files(self) -> None:
        if self._bind.document.page == AFTERMATH_PAGE:
            self._refresh()

    def _ready(self) -> list[HeroLink]:
        """A file that has changed meanwhile waits for the GM's word on its own card."""
        return [link for link in links_of(self._bind.document) if link.pending and not link.drift]

    def _write(self, chosen: Sequence[HeroLink]) -> None:
        if failures := write_back(self._bind.document, chosen):
            dialogs.tell(self, joined(failures, "\n\n"))
        self._refresh()

    def _refresh(self) -> None:
        fight, self._links = self._bind.data.fight, links_of(self._bind.document)
        show_if(self._review, fight)
        show_if(self._no_fight, not fight)
        # A card's rows are those of its hero's gear, so it stays, with the cursor in it, only while they do.
        if [card.shape for card in self._cards] != [AftermathCard.shape_of(link) for link in self._links]:
            while self._cards:
                discard(self._cards.pop())
            for index, link in enumerate(self._links):
                self._cards.append(AftermathCard(self._bind.document, link, self._write))
                self._grid.addWidget(self._cards[-1], *divmod(index, 2))
        for card, link in zip(self._cards, self._links, strict=True):
            card.shows(link)
        if fight:
            winner = clock.winner(fight)
            self._ending.tint(INK if winner else DANGER.dark)
            self._ending.shows(_ENDINGS[winner])
            for side, losses in self._losses.items():
                losses.shows(tally(fight, self._bind.data.forecast, side))
            self._left.shows(self._progress())
            self._all.setEnabled(any(link.pending and not link.drift for link in self._links))

    def _progress(self) -> Words:
        if not self._links:
            return msg("No hero took part in this fight.")
        owed = [h for h in self._links if not (h.review.state.written_back or h.review.unchanged)]
        if left := sum(link.pending or link.hero is None for link in owed):
            return msg_n("{n} hero is still to be written back.", "{n} heroes are still to be written back.", left)
        return msg("Nothing is left to write.")
