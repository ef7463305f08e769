"""Pieces of loot, each with the hero who is to take it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from PySide6.QtWidgets import QAbstractButton, QFrame, QWidget

from huun.core.i18n import Words, msg
from huun.core.model import CharacterDocument
from huun.drawing.palette import GROUND, INK, LABEL, PAPER, RULE
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.shared.campaign.fights.loot import Loot, Piece, Share
from huun_desktop.documents.binding import Binder, discard
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.campaign.party.steps import Step, StepDialog
from huun_desktop.widgets.basics import Label, caption, column, frame, grid, heading, icon_button, row, tipped
from huun_desktop.widgets.drawn import DrawnButton
from huun_desktop.widgets.fields import ChoiceField, LineField
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_SPOILS_ACROSS = 5


@dataclass
class Deal:
    """Not yet handed out."""

    shares: list[Share] = field(default_factory=list)


def share_rows(
    loot: Loot, bind: Binder[Any, Any], deal: Deal, takers: Callable[[], Sequence[CharacterDocument]], *, nameable: bool
) -> QWidget:
    def build(own: Binder[Any, Any], index: int) -> QWidget:
        def thing() -> Piece:
            return loot.piece(deal.shares[index].gear, own.data.house_rules)

        def revise(*shares: Share) -> None:
            deal.shares[index : index + 1] = shares
            own.document.changed.emit()

        def show() -> None:
            name.shows(deal.shares[index].gear.name)
            name.setPlaceholderText(say(thing().sort))
            taker.offer([(hero.id, hero.title) for hero in takers()])
            taker.shows(deal.shares[index].taker)

        name, taker = LineField(msg("Name of the piece")), ChoiceField(msg("Who takes it"))
        name.setProperty("role", "named")
        name.setReadOnly(not nameable)
        taker.setFixedWidth(px(170))
        name.textEdited.connect(
            lambda text: revise(Share(deal.shares[index].gear.changed(name=text), deal.shares[index].taker))
        )
        taker.chosen.connect(lambda identity: revise(Share(deal.shares[index].gear, identity)))
        own.watch(show)
        sign = own.picture(lambda: thing().picture, 24)
        return frame(row(sign, (name, 1), Label("→", Face.BOLD), taker, icon_button(msg("Remove"), "close", revise)))

    return bind.derived_rows(lambda: len(deal.shares), build)


def piece_button(picture: str, name: Words, take: Callable[[], object], aside: Callable[[], str] = str) -> DrawnButton:
    def draw(surface: Surface, box: Box) -> None:
        surface.shape(rounded(box.inset(0.5), 6), PAPER if widget.isEnabled() else GROUND, RULE, 1)
        surface.picture(picture, Box.around(17, box.cy, 22))
        used = surface.text(box.w - 6, box.cy, aside(), Style(Face.BOLD, 13, LABEL), "right")
        # A button may lie on the right end.
        used += sum(button.width() for button in widget.findChildren(QAbstractButton)) / widget.scale
        ink = INK if widget.isEnabled() else LABEL
        surface.text(33, box.cy, name, Style(Face.TEXT, 14, ink), room=box.w - 39 - used)

    widget = DrawnButton(name=msg("Add: {item}", item=name), painting=draw)
    widget.setFixedHeight(px(30))
    widget.clicked.connect(lambda: take())
    return widget


class LootDialog(StepDialog):
    def __init__(self, loot: Loot, step: Step, document: AnyDocument, parent: QWidget) -> None:
        super().__init__(step, document, parent)
        self._loot, self._deal = loot, Deal()
        self.bind.watch(self._deal_anew)
        items = loot.catalogue(document.data.house_rules)
        self.lay_out(
            msg("Share out"),
            caption(msg("Click what was found, or its arrow to hand it out at once")),
            grid(map(self._item, items), 3, gap=4),
            share_rows(loot, self.bind, self._deal, lambda: loot.party.among(document.data, self.who), nameable=True),
            spare=150,
        )

    def _item(self, gear: Any) -> QWidget:
        item = self._loot.piece(gear, self.document.data.house_rules)

        def add() -> None:
            self._deal.shares = self._loot.dealt(self.document.data, self.who, [gear], self._deal.shares)
            self.refresh()

        def hand_out() -> None:
            add()
            if self.is_ready():
                self.confirm()

        piece = tipped(piece_button(item.picture, item.sort, add), item.numbers)
        at_once = icon_button(msg("Hand out at once: {item}", item=item.sort), "give", hand_out)
        piece.setLayout(row(None, at_once, margin=(2, 1)))
        return piece

    def _deal_anew(self) -> None:
        """The pieces of one who has been left out go to the others."""
        who, shares = self.who, self._deal.shares
        kept, spare = [s for s in shares if s.taker in who], [s.gear for s in shares if s.taker not in who]
        if spare and who:
            self._deal.shares = self._loot.dealt(self.document.data, who, spare, kept)

    def is_ready(self) -> bool:
        return bool(self.who and self._deal.shares)

    def change(self, campaign: Any) -> Any:
        return self._loot.share(campaign, self._deal.shares)


class Spoils(QFrame):
    """What the fallen had, for the party to take. `bind` is of a scene's fight."""

    def __init__(self, loot: Loot, bind: Binder[Any, Any], campaign: AnyDocument) -> None:
        super().__init__()
        self._loot, self._document, self._campaign = loot, bind.document, campaign
        self.deal, self._grid = bind.document.session.of(Deal), grid((), _SPOILS_ACROSS, gap=4)
        self._takers: Sequence[CharacterDocument] = []
        self._spoils: Counter[Any] = Counter()
        self._pieces: dict[Any, QWidget] = {}
        shares = share_rows(loot, bind, self.deal, lambda: self._takers, nameable=False)
        self.setLayout(column(heading(msg("Loot"), msg("click what the party takes")), self._grid, shares, gap=4))

    @property
    def on_offer(self) -> bool:
        return bool(self._spoils and self._takers)

    def _left(self, gear: Any) -> int:
        return self._spoils[gear] - sum(share.gear == gear for share in self.deal.shares)

    def _take(self, gear: Any) -> None:
        who = [hero.id for hero in self._takers]
        self.deal.shares = self._loot.dealt(self._campaign.data, who, [gear], self.deal.shares)
        self._document.changed.emit()

    def _piece(self, gear: Any) -> QWidget:
        piece = self._loot.piece(gear, self._document.data.house_rules)
        return piece_button(piece.picture, piece.name, partial(self._take, gear), lambda: f"×{self._left(gear)}")

    def shows(self, spoils: Counter[Any], takers: Sequence[CharacterDocument]) -> None:
        """A correction may have put a foe back on their feet, with their gear."""
        self._takers = takers
        if spoils != self._spoils:
            self._spoils = spoils
            for widget in self._pieces.values():
                discard(widget)
            self._pieces = {gear: self._piece(gear) for gear in spoils}
            for index, widget in enumerate(self._pieces.values()):
                self._grid.addWidget(widget, *divmod(index, _SPOILS_ACROSS))
        ids = {hero.id for hero in takers}
        self.deal.shares = [share for share in self.deal.shares if share.taker in ids and self._left(share.gear) >= 0]
        for gear, widget in self._pieces.items():
            widget.setEnabled(self._left(gear) > 0)
            widget.update()
