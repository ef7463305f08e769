"""A lone encounter's aftermath goes into the heroes' own files."""

from collections.abc import Callable, Sequence
from functools import partial

from huun.core.i18n import Words, joined, msg, msg_n
from huun.drawing.palette import DANGER, GOOD, LABEL
from huun.games.hunger.encounter.aftermath import Review, as_hero
from huun.games.hunger.encounter.hero_links import HeroLink, link_heroes, write_heroes
from huun_desktop.games.hunger.encounter.aftermath.card import CORRECTION, CardFoot
from huun_desktop.games.hunger.encounter.aftermath.destination import Destination
from huun_desktop.games.hunger.encounter.kit import KIT
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder, OpenEncounter
from huun_desktop.games.shared.encounter.hero_files import HeroFiles
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, column, frame, row, show_if, tipped
from huun_desktop.widgets.grand_button import GrandButton


class _FileFoot(CardFoot):
    _link: HeroLink

    def __init__(self, document: OpenEncounter, write: Callable[[Sequence[HeroLink]], None]) -> None:
        super().__init__()
        self._document = document
        self._note = Label(size=13, colour=DANGER.dark, wrap=True)
        self._recount = button(msg("Add only this fight’s harm to the file’s"), self._count_anew)
        self._notice = frame(column(self._note, row(self._recount, None), gap=4, margin=(8, 5)), "notice")
        self._status = Label(size=13, colour=LABEL, wrap=True)
        self._choose = button(msg("Choose the file…"), self._offer_files)
        self._write = button(msg("Write back"), lambda: write([self._link]), "save", main=True)
        self._keep = button(msg("Save as a new hero…"), self._save_as_new, "save", main=True)
        foot = row((self._status, 1), self._choose, self._keep, self._write, gap=6)
        self.setLayout(column(self._notice, foot))

    @property
    def _review(self) -> Review:
        return self._link.review

    def _count_anew(self) -> None:
        if self._link.hero:
            fight = self._review.counted_from(self._link.hero)
            self._document.edit(CORRECTION, lambda encounter: encounter.changed(fight=fight))

    def _offer_files(self) -> None:
        if not self._link.namesakes:
            self._pick_file()
            return
        choose = partial(HeroFiles(KIT, self._document).choose, self._review.who)
        namesakes = [(f"{path.parent.name}/{path.name}", partial(choose, path)) for path in self._link.namesakes[:20]]
        others = (msg("Another file…"), self._pick_file), (msg("Save as a new hero…"), self._save_as_new)
        dialogs.menu_under(self._choose, [*namesakes, *others])

    def _pick_file(self) -> None:
        HeroFiles(KIT, self._document).pick(self, self._review.who, self._link.path)

    def _save_as_new(self) -> None:
        HeroFiles(KIT, self._document).save_as_new(self, self._review.who, as_hero(self._document.data, self._review))

    def _doubts(self) -> Words:
        link, review = self._link, self._review
        if review.state.written_back or review.unchanged:
            return ""
        if link.hero is None:
            return link.trouble
        drift = msg(
            "The file has changed meanwhile ({changes}). Writing back replaces that with the numbers above.",
            changes=link.drift,
        )
        missing, other = review.missing(link.hero), link.hero.name.strip()
        lines = (
            msg("This file holds {name}.", name=other) if other and other != review.sheet.name.strip() else "",
            drift if link.drift else "",
            msg("No longer in the file, and skipped: {gear}.", gear=missing) if missing else "",
        )
        return joined(lines, "\n")

    def _state(self) -> Words:
        link = self._link
        if self._review.state.written_back:
            return msg("Written back. Make any further change on the hero’s own sheet.")
        if self._review.unchanged:
            return msg("No new harm: nothing to write.")
        if link.path is None or link.hero is None:
            return ""
        file = link.path.name
        return msg("Goes to {file}", file=file) if link.pending else msg("{file} has all this already.", file=file)

    def shows(self, link: HeroLink) -> None:
        self._link, review, done = link, link.review, link.review.state.written_back
        self._note.shows(self._doubts())
        self._status.shows(self._state())
        self._status.tint(GOOD.dark if done else LABEL)
        tipped(self._status, str(link.path or ""))
        show_if(self._notice, self._note.text())
        show_if(self._recount, link.drift)
        show_if(self._choose, not done and not review.unchanged)
        show_if(self._keep, not done and not review.unchanged and link.unfiled)
        show_if(self._write, link.pending)


class ToFiles(Destination):
    note = msg("correct anything, then write it into the heroes’ own files")
    promise = msg(
        "After the fight, come here to review wounds, poison and gear, and write them into the heroes’ files."
    )

    def __init__(self, bind: EncounterBinder) -> None:
        self._document = bind.document
        self.button = GrandButton(
            msg("Write back to all"), lambda: self._write(self._ready(self.links())), "actions/save"
        )

    def links(self) -> list[HeroLink]:
        if (fight := self._document.data.fight) is None:
            return []
        files, plan = HeroFiles(KIT, self._document), self._document.data.forecast
        return link_heroes(fight, files.known, lambda review: files.chosen(review.who), files.load, plan)

    def foot(self) -> CardFoot:
        return _FileFoot(self._document, self._write)

    def _ready(self, links: Sequence[HeroLink]) -> list[HeroLink]:
        """A file that has changed meanwhile waits for the GM's word on its own card."""
        return [link for link in links if link.pending and not link.drift]

    def _write(self, chosen: Sequence[HeroLink]) -> None:
        files = HeroFiles(KIT, self._document)
        written, failures = write_heroes(chosen, files.revise)
        files.mark_written(written)
        if failures:
            dialogs.tell(self.button, joined(failures, "\n\n"))
        self._document.changed.emit()

    def shows(self, links: Sequence[HeroLink]) -> Words:
        self.button.setEnabled(bool(self._ready(links)))
        if not links:
            return msg("No hero took part in this fight.")
        owed = [h for h in links if not (h.review.state.written_back or h.review.unchanged)]
        if left := sum(link.pending or link.hero is None for link in owed):
            return msg_n("{n} hero is still to be written back.", "{n} heroes are still to be written back.", left)
        return msg("Nothing is left to write.")
