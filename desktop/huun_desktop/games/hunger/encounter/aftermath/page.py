"""After the fight: what it did to each hero, and the way into their files or their party."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from huun.core.i18n import Words, msg
from huun.drawing.palette import DANGER, INK
from huun.drawing.surface import Face
from huun.games.hunger.combat import clock
from huun.games.hunger.encounter.hero_links import HeroLink
from huun.games.hunger.encounter.losses import tally
from huun_desktop.documents.binding import discard
from huun_desktop.games.hunger.encounter.aftermath.card import AftermathCard
from huun_desktop.games.hunger.encounter.aftermath.losses import Losses
from huun_desktop.games.hunger.encounter.aftermath.to_files import ToFiles
from huun_desktop.games.hunger.encounter.aftermath.to_party import ToParty
from huun_desktop.games.hunger.encounter.kit import KIT
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder
from huun_desktop.games.shared.encounter.batches import Batches
from huun_desktop.games.shared.encounter.empty_state import empty_state
from huun_desktop.games.shared.encounter.kit import AFTERMATH_PAGE
from huun_desktop.widgets.basics import Label, column, grid, heading, hint, page, row, show_if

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
        self._to = to = ToParty(bind, bind.document.whole) if bind.document.whole else ToFiles(bind)
        self._cards: list[AftermathCard] = []
        self._links: Sequence[HeroLink] = ()
        self._grid = grid((), 2, gap=10)
        self._ending, self._left = Label(size=17, face=Face.DISPLAY, wrap=True), hint()
        self._losses = {side: Losses(side) for side in ("heroes", "foes")}
        self._review = page(
            heading(msg("After the fight"), to.note),
            row((column(self._ending, self._left, gap=0), 1), to.button),
            grid(self._losses.values(), 2, gap=10),
            *to.choices,
            self._grid,
        )
        self._batches = Batches(self._review, 1, self._add_cards)
        self._no_fight = empty_state(KIT, bind, msg("No fight yet"), to.promise)
        self.setLayout(column(self._review, self._no_fight, gap=0))
        bind.watch(self._refresh)
        bind.document.library.changed.connect(self._follow_files)

    def _follow_files(self) -> None:
        if self._bind.document.page == AFTERMATH_PAGE:
            self._refresh()

    def _add_cards(self) -> None:
        for index in range(len(self._cards), self._batches.count(len(self._links))):
            card = AftermathCard(self._bind.document, self._links[index], self._to.foot())
            self._cards.append(card)
            self._grid.addWidget(card, *divmod(index, 2))
            card.shows(self._links[index])
            card.show()

    def _refresh(self) -> None:
        fight, links = self._bind.data.fight, self._to.links()
        show_if(self._review, fight)
        show_if(self._no_fight, not fight)
        # A card's rows are those of its hero's gear, so it stays, with the cursor in it, only while they do.
        if [card.shape for card in self._cards] != [AftermathCard.shape_of(link) for link in links[: len(self._cards)]]:
            while self._cards:
                discard(self._cards.pop())
            self._batches.start_over()
        for card, link in zip(self._cards, links, strict=False):
            card.shows(link)
        self._links = links
        self._add_cards()
        if fight:
            winner = clock.winner(fight)
            self._ending.tint(INK if winner else DANGER.dark)
            self._ending.shows(_ENDINGS[winner])
            for side, losses in self._losses.items():
                losses.shows(tally(fight, self._bind.data.forecast, side))
            self._left.shows(self._to.shows(links))
