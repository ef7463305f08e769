"""After the fight: what it did to each hero, and the way into their own files."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import GOOD, LABEL
from huun.drawing.surface import Face
from huun.games.karma.combat import clock
from huun.games.karma.drawing import motifs
from huun.games.karma.drawing.field import health_tones
from huun.games.karma.encounter import hero_links
from huun.games.karma.encounter.aftermath import FATES, mending
from huun.games.karma.encounter.hero_links import HeroLink
from huun.games.karma.encounter.setup import as_document
from huun_desktop.games.karma.encounter.fight.page import ending
from huun_desktop.games.karma.encounter.kit import KIT, EncounterBinder, OpenEncounter
from huun_desktop.games.shared.encounter.batches import Batches
from huun_desktop.games.shared.encounter.empty_state import empty_state
from huun_desktop.games.shared.encounter.hero_files import HeroFiles
from huun_desktop.games.shared.portrait_picker import likeness
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, card, column, frame, heading, hint, page, row
from huun_desktop.widgets.grand_button import GrandButton


class _Aftermath:
    def __init__(self, document: OpenEncounter) -> None:
        self._document = document
        self.links: list[HeroLink] = []

    @property
    def files(self) -> HeroFiles:
        return HeroFiles(KIT, self._document)

    def follow(self) -> None:
        data, files = self._document.data, self.files
        self.links = (
            hero_links.link_heroes(data.fight, data.forecast, files.known, files.chosen, files.load)
            if data.fight
            else []
        )

    def write(self, parent: QWidget, links: Sequence[HeroLink]) -> None:
        files = self.files
        written, failures = hero_links.write_heroes((link for link in links if link.pending), files.revise)
        files.mark_written(written)
        if failures:
            dialogs.tell(parent, joined(failures, "\n\n"))

    def save_as_new(self, parent: QWidget, link: HeroLink) -> None:
        hero = hero_links.as_new_hero(link, (fighter.sheet for fighter in self._document.data.fighters))
        self.files.save_as_new(parent, link.outcome.who, as_document(hero))


def _state(link: HeroLink) -> Words:
    if link.written:
        return msg("Written back. Make any further change on the hero’s own sheet.")
    if not link.owed:
        return msg("No new harm: nothing to write.")
    return link.file.trouble or (msg("Goes to {file}", file=link.file.path.name) if link.file.path else "")


def _card(state: _Aftermath, bind: EncounterBinder, index: int) -> QWidget:
    def link() -> HeroLink:
        return state.links[index]

    def resting() -> Words:
        fight, found = bind.data.fight, link().outcome
        return mending(fight, found.who) if fight and found.fate != "left" else ""

    fate = bind.label(lambda: FATES[link().outcome.fate], Label("", Face.BOLD, 14))
    bind.watch(lambda: fate.tint(health_tones(link().outcome.fate).dark))
    rest = bind.label(resting, Label("", Face.ITALIC, 13, LABEL))
    told = bind.label(lambda: _state(link()), hint())
    bind.watch(lambda: told.tint(GOOD.dark if link().written else LABEL))
    choose = button(msg("Choose the file…"), lambda: state.files.pick(told, link().outcome.who, link().file.path))
    keep = button(msg("Save as a new hero…"), lambda: state.save_as_new(told, link()), "save")
    write = button(msg("Write back"), lambda: state.write(told, [link()]), "save", main=True)
    about = column(
        row((bind.label(lambda: link().name, Label("", Face.DISPLAY, 19, wrap=True)), 1), rest, fate),
        bind.label(lambda: joined(link().outcome.lines(), " · "), Label(wrap=True)),
        row(
            (told, 1),
            bind.when(lambda: link().owed, choose),
            bind.when(lambda: link().owed and link().file.unfiled, keep),
            bind.when(lambda: link().pending, write),
        ),
        gap=2,
    )
    widget = card(row(likeness(bind, motifs.emblem_of, lambda: link().sheet, 52), (about, 1), gap=12))
    # Shown at once, as a batch needs.
    return bind.when(lambda: True, widget)


def aftermath_page(bind: EncounterBinder) -> QWidget:
    def upshot() -> Words:
        if (fight := bind.data.fight) and clock.is_over(fight):
            return ending(fight)
        return msg("The fight is not over. Each hero is written back only once, so finish it first.")

    state = _Aftermath(bind.document)
    bind.watch(state.follow)
    everyone: GrandButton = GrandButton(
        msg("Write back to all"), lambda: state.write(everyone, state.links), "actions/save"
    )
    bind.watch(lambda: everyone.setEnabled(any(link.pending for link in state.links)))
    review = page(
        heading(msg("After the fight"), msg("the changes are added to what each sheet has now")),
        row((bind.label(upshot, Label(size=17, face=Face.DISPLAY, wrap=True)), 1), everyone),
        bind.derived_rows(lambda: batches.count(len(state.links)), partial(_card, state)),
    )
    batches: Batches = Batches(review, 4, bind.refresh)
    # A hero's file may come or go while the page is in view.
    files_changed = QTimer(review, singleShot=True)
    files_changed.timeout.connect(lambda: bind.refresh() if review.isVisible() else None)
    bind.document.library.changed.connect(files_changed.start)
    promise = msg("After the fight, come here to write wounds, wear and progress into the heroes’ files.")
    no_fight = empty_state(KIT, bind, msg("No fight yet"), promise)
    return frame(
        column(bind.when(lambda: bind.data.fight, review), bind.when(lambda: not bind.data.fight, no_fight), gap=0)
    )
