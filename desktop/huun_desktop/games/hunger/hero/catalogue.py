"""The catalogue that gear is picked from."""

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, matches, msg, msg_in
from huun.core.numbers import SOURCES
from huun.drawing.palette import GROUND, LABEL, ORNAMENT
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.edits import hero as edits
from huun.games.hunger.rules.rulebook import rulebook
from huun.games.hunger.tables import SLOTS, Item
from huun.games.hunger.text.wording import item_numbers
from huun_desktop.documents.binding import discard
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.games.shared.numbers import concerning
from huun_desktop.widgets.basics import as_tip, column, frame, heading, hint, scrolled, show_if
from huun_desktop.widgets.drawn import DrawnButton
from huun_desktop.widgets.fields import LineField
from huun_desktop.widgets.language import say
from huun_desktop.widgets.overflow import reveal
from huun_desktop.widgets.surface import measuring
from huun_desktop.widgets.theme import px

_WIDTH = 336
_NUMBERS = Style(Face.TEXT, 12, LABEL)
# Never shown: what people call each group when they look for it.
_GROUP_WORDS: dict[str, Words] = {
    "weapon": msg_in("search words", "weapons"),
    "shield": msg_in("search words", "shields"),
    "armour": msg_in("search words", "armour armor"),
}


class ItemCard(DrawnButton):
    def __init__(self, item: Item) -> None:
        super().__init__(name=msg("Add: {item}", item=item.short))
        self.item = item
        concerning(self, item.id)
        with measuring() as surface:
            self._lines = surface.wrap(item_numbers(item), _NUMBERS, _WIDTH - 76)
        self.setFixedHeight(px(max(48, 44 + 15 * len(self._lines))))
        self.setAccessibleDescription(say(self.words))
        places = joined(SLOTS[slot].name for slot in item.slots)
        sources = dict.fromkeys((item.source, *(use.source for use in (*item.attacks, *item.defences))))
        tip = msg("Place: {places}. Source: {source}.", places=places, source=joined(SOURCES[key] for key in sources))
        self.setToolTip(as_tip(tip))

    @property
    def words(self) -> Words:
        return joined((self.item.name, self.item.gloss, self.item.short, item_numbers(self.item)), ". ")

    @property
    def names(self) -> Words:
        return joined((self.item.name, self.item.gloss, self.item.short, _GROUP_WORDS.get(self.item.group, "")), " ")

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.ringed:
            reveal(self)

    def draw(self, surface: Surface) -> None:
        box, item = self.box, self.item
        surface.shape(rounded(box, 8), GROUND)
        surface.picture(f"gear/{item.icon}", Box.around(26, 25, 34))
        surface.picture("actions/add", Box.around(box.w - 16, 16, 16), ORNAMENT)
        surface.text(52, 14, item.name, Style(Face.DISPLAY, 17), room=box.w - 82)
        surface.text(52, 31, item.gloss, Style(Face.ITALIC, 13, ORNAMENT), room=box.w - 60)
        for index, text in enumerate(self._lines):
            surface.text(52, 47 + 15 * index, text, _NUMBERS)


def catalogue(bind: HeroBinder) -> QWidget:
    search = LineField(msg("Search the catalogue"), msg("Search the catalogue"))
    nothing = hint(msg("Nothing like that. “Something else” takes any name."))
    cards: list[ItemCard] = []
    listed = column(gap=5)

    def add(item: Item) -> None:
        bind.document.edit(msg("Add: {item}", item=item.short), lambda hero: edits.add_gear(hero, item.id))

    def filter_cards() -> None:
        # The numbers count only if no name fits, or "armour" would find the axe that ignores it.
        query = search.text()
        found = [card for card in cards if matches(query, say(card.names))]
        found = found or [card for card in cards if matches(query, say(joined((card.names, card.words))))]
        for card in cards:
            show_if(card, card in found)
        show_if(nothing, not found)

    def take_first() -> None:
        if search.text().strip() and (found := [card for card in cards if not card.isHidden()]):
            add(found[0].item)
            search.selectAll()

    def refresh() -> None:
        items = list(rulebook(bind.data.house_rules).items.values())
        if items == [card.item for card in cards]:
            return
        while cards:
            discard(cards.pop())
        for item in items:
            cards.append(ItemCard(item))
            cards[-1].clicked.connect(lambda _checked=False, item=item: add(item))
            listed.addWidget(cards[-1])
        filter_cards()

    search.textChanged.connect(filter_cards)
    search.returnPressed.connect(take_first)
    bind.watch(refresh)
    cards_area = scrolled(frame(column(listed, nothing, None), "paper"))
    widget = frame(column(heading(msg("Catalogue"), msg("click to take")), search, (cards_area, 1)))
    widget.setFixedWidth(px(_WIDTH))
    return widget
