"""The gods' favour: bloodletting and the ledger of sacrifices."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import DANGER, LABEL, PAPER
from huun.drawing.shapes import Box, rounded
from huun.drawing.surface import Face, Surface
from huun.games.hunger.drawing import motifs
from huun.games.hunger.rules.patronage import best_patron, lives_words, worth
from huun.games.hunger.tables import GODS, PATRONS
from huun.games.hunger.text.wording import QUALITIES
from huun_desktop.games.hunger.hero.powers import PATRON_CHOICES
from huun_desktop.games.hunger.hero.sheet.temple import PatronageBoxes
from huun_desktop.games.hunger.open_hero import HeroBinder
from huun_desktop.games.shared.numbers import NumberButton
from huun_desktop.widgets.basics import Label, card, column, heading, page, picture, row
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import CheckField
from huun_desktop.widgets.theme import px


def _patron(bind: HeroBinder, god: str) -> QWidget:
    tones = motifs.TONES[god]

    def way() -> Words:
        patron = bind.view.patrons[god]
        if patron.next_threshold is None:
            return msg("Offered: {lives}. There is no higher level.", lives=lives_words(patron.lives))
        return msg(
            "Offered: {lives}. Level {level} needs {more} more.",
            lives=lives_words(patron.lives),
            level=patron.permanent + 1,
            more=patron.next_threshold - patron.lives,
        )

    def draw_way(surface: Surface, box: Box) -> None:
        patron = bind.view.patrons[god]
        share = patron.lives / patron.next_threshold if patron.next_threshold else 1
        surface.shape(rounded(box.inset(1), 4), PAPER, tones.mid, 1)
        if share:
            surface.shape(rounded(box.inset(1)._replace(w=max(8, (box.w - 2) * share)), 4), DANGER.dark)

    bar, level = Drawn(painting=draw_way).sized(None, 10), NumberButton(bind.document, width=44)
    bloodletting = CheckField(msg("Bloodletting: +1 level for this scene, up to 3"))
    bloodletting.clicked.connect(lambda on: bind.put("bloodletting", msg("Bloodletting"), god if on else None))

    def show() -> None:
        patron = bind.view.patrons[god]
        bar.shows(patron.lives, patron.next_threshold)
        level.shows(patron.level, border=tones.dark)
        bloodletting.setChecked(bind.data.bloodletting == god)

    bind.watch(show)
    title = row(
        Label(GODS[god].name, Face.DISPLAY, 21, tones.dark), None, Label(msg("level"), size=12, colour=LABEL), level
    )
    head = row(picture(god, 76), (column(title, PatronageBoxes(None, bind, god).sized(200, 47), gap=2), 1), gap=12)
    return card(column(head, bar, bind.label(way, Label(size=13, wrap=True)), bloodletting, gap=6))


def _sacrifice(bind: HeroBinder) -> QWidget:
    def counts_as() -> Words:
        return joined((lives_words(worth(bind.get())), msg("for a ritual") if bind.get("ritual") else ""), "\n")

    value = Label("", Face.BOLD, 13, DANGER.dark)
    value.setMinimumWidth(px(84))
    return card(
        row(
            bind.choice("god", msg("God"), PATRON_CHOICES),
            bind.number("count", msg("Victims"), 0, 1_000_000),
            *(bind.check(quality, words) for quality, words in QUALITIES.items()),
            (bind.line("note", msg("Note"), msg("Who, and why")), 1),
            bind.label(counts_as, value),
            bind.remover(lambda: msg("Sacrifice")),
        )
    )


def blood_page(bind: HeroBinder) -> QWidget:
    record = bind.adder("sacrifices", msg("Record a sacrifice"), lambda: {"god": best_patron(bind.view.patrons)})
    return page(
        row(*((_patron(bind, god), 1) for god in PATRONS), gap=12),
        heading(msg("Sacrifices"), msg("noble, kin and willing each count as 20 lives")),
        bind.rows("sacrifices", _sacrifice),
        row(record, None),
    )
