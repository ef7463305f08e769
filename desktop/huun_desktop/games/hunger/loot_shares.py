"""Pieces of loot, each with the hero who is to take it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun.drawing.palette import GROUND, INK, LABEL, PAPER, RULE
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.campaign.steps.loot import Share
from huun.games.hunger.model.hero import Gear, Hero
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules.carrying import Carried, carried
from huun_desktop.documents.binding import Binder
from huun_desktop.widgets.basics import Label, frame, icon_button, row
from huun_desktop.widgets.drawn import DrawnButton
from huun_desktop.widgets.fields import ChoiceField, LineField
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px


@dataclass
class Deal:
    """Not yet handed out."""

    shares: list[Share] = field(default_factory=list)


def as_carried(gear: Gear, rules: HouseRules) -> Carried:
    return carried(Hero(gear=(gear,), house_rules=rules))[0]


def share_rows(bind: Binder[Any, Any], deal: Deal, takers: Callable[[], Sequence[Hero]], *, nameable: bool) -> QWidget:
    def build(own: Binder[Any, Any], index: int) -> QWidget:
        def thing() -> Carried:
            return as_carried(deal.shares[index].gear, own.data.house_rules)

        def revise(*shares: Share) -> None:
            deal.shares[index : index + 1] = shares
            own.document.changed.emit()

        def show() -> None:
            name.shows(thing().gear.name)
            name.setPlaceholderText(say(thing().item.short))
            taker.offer([(hero.id, hero.title) for hero in takers()])
            taker.shows(deal.shares[index].taker)

        name, taker = LineField(msg("Name of the piece")), ChoiceField(msg("Who takes it"))
        name.setProperty("role", "named")
        name.setReadOnly(not nameable)
        taker.setFixedWidth(px(170))
        name.textEdited.connect(lambda text: revise(Share(thing().gear.changed(name=text), deal.shares[index].taker)))
        taker.chosen.connect(lambda identity: revise(Share(thing().gear, identity)))
        own.watch(show)
        sign = own.picture(lambda: thing().picture, 24)
        return frame(row(sign, (name, 1), Label("→", Face.BOLD), taker, icon_button(msg("Remove"), "close", revise)))

    return bind.derived_rows(lambda: len(deal.shares), build)


def piece_button(picture: str, name: Words, take: Callable[[], object], aside: Callable[[], str] = str) -> DrawnButton:
    def draw(surface: Surface, box: Box) -> None:
        surface.shape(rounded(box.inset(0.5), 6), PAPER if widget.isEnabled() else GROUND, RULE, 1)
        surface.picture(picture, Box.around(17, box.cy, 22))
        used = surface.text(box.w - 6, box.cy, aside(), Style(Face.BOLD, 13, LABEL), "right")
        surface.text(
            33, box.cy, name, Style(Face.TEXT, 14, INK if widget.isEnabled() else LABEL), room=box.w - 39 - used
        )

    widget = DrawnButton(name=msg("Add: {item}", item=name), painting=draw)
    widget.setFixedHeight(px(30))
    widget.clicked.connect(lambda: take())
    return widget
