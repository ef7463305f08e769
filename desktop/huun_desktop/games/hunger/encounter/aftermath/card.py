"""One hero after the fight: before and after, and open to correction."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from huun.core.i18n import Words, joined, msg
from huun.core.model import KeyPath
from huun.drawing.palette import DANGER, INK, LABEL, PAPER
from huun.drawing.shapes import Box, stepped
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.combat import clock, first_aid, overrides
from huun.games.hunger.drawing import motifs
from huun.games.hunger.edits.healing import outlasts_scene
from huun.games.hunger.encounter.aftermath import Fate, Review
from huun.games.hunger.encounter.hero_links import HeroLink
from huun.games.hunger.encounter.losses import HERO_LOSSES
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.hero import Dose
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.tables import DEAD, DYING, LIMBS
from huun.games.hunger.text.conditions import dose_name, potion_name
from huun.games.shared.encounter.names import name_of
from huun_desktop.games.hunger.encounter.open_encounter import SIDE_TONES, OpenEncounter
from huun_desktop.widgets.basics import Label, caption, column, frame, picture, row, show_if, tipped
from huun_desktop.widgets.drawn import Board, Drawn, Steps
from huun_desktop.widgets.fields import CheckField, NumberField, Switch
from huun_desktop.widgets.language import say

CORRECTION = msg("Correct the aftermath")


class _Track(Board):
    def __init__(self) -> None:
        super().__init__()
        self.marks = Steps(self, msg("Wounds"), motifs.wound_boxes, self._draw_mark, (0, DEAD))
        self.sized(None, 70)

    def arrange(self) -> None:
        self.place(self.marks, self.box)

    def _draw_mark(self, surface: Surface, box: Box, wound: int) -> None:
        motifs.wound_mark(surface, box, wound, marked=wound <= self.marks.value())

    def draw(self, surface: Surface) -> None:
        motifs.wound_zones(surface, self.box)


class CardFoot(QFrame):
    """Says where the hero's aftermath goes."""

    def shows(self, link: HeroLink) -> None:
        raise NotImplementedError


class AftermathCard(QFrame):
    @staticmethod
    def shape_of(link: HeroLink) -> object:
        return link.review.who, link.review.sheet.name, [fate.thing.item for fate in link.review.gear]

    def __init__(self, document: OpenEncounter, link: HeroLink, foot: CardFoot) -> None:
        super().__init__()
        self.shape, self._link, self._document, self._foot = self.shape_of(link), link, document, foot
        self._watchers: list[Callable[[], object]] = []
        self._doses: list[Dose] = []
        self._listed: set[int] = set()
        self._poisons, self._gear = column(gap=3), column(gap=5)
        self.setObjectName("card")
        self.setAccessibleName(say(name_of(link.review.fight, link.review.who)))
        self._banner, self._track = Drawn(painting=self._draw_banner).sized(None, 34), _Track()
        self._track.marks.chosen.connect(lambda wounds: self._override(overrides.set_wounds, wounds))
        self._stabilised = CheckField(msg("Stabilised"))
        self._stabilised.clicked.connect(lambda checked: self._override(overrides.set_stabilised, checked))
        self._taken = tipped(
            CheckField(HERO_LOSSES["taken"]), msg("Captors want the living, so they stabilise the dying.")
        )
        self._taken.clicked.connect(lambda checked: self._override(overrides.set_taken, checked))
        self._aftercare = Label(size=13, colour=LABEL, wrap=True)
        limbs = row(*map(self._limb, LIMBS), gap=3)
        lost = column(caption(msg("Lost limbs")), limbs, gap=2)
        fate = row(self._stabilised, self._taken, None, gap=16)
        self._body = frame(column(self._track, fate, lost, self._poisons, self._gear, self._aftercare, gap=5))
        self.setLayout(column(self._banner, (column(self._body, None, foot, margin=(10, 8)), 1), gap=0))

    @property
    def _review(self) -> Review:
        return self._link.review

    def _change(self, fight: Fight, run: object = None) -> None:
        self._document.edit(CORRECTION, lambda encounter: encounter.changed(fight=fight), run)

    def _override(self, change: Callable[..., Fight], *values: object, **keys: object) -> None:
        self._change(change(self._review.fight, self._review.who, *values, **keys))

    def _put(self, path: KeyPath, value: object) -> None:
        review = self._review
        fight = overrides.override(review.fight, review.who, lambda state: state.put(("body", *path), value))
        self._change(fight, (review.who, path) if path[-1] == "wear" else None)

    def _draw_banner(self, surface: Surface, box: Box) -> None:
        review = self._review
        before, after = review.sheet.wounds, review.body.wounds
        surface.shape(stepped(box, 3, 2), INK if after == DEAD else SIDE_TONES[review.state.side].dark)
        wounds = joined((f"{before} →" if before != after else "", wounds_words(after)), " ")
        wounds = joined((HERO_LOSSES[review.loss] if review.loss else "", wounds), " · ")
        width = surface.text(box.w - 14, box.cy, wounds, Style(Face.BOLD, 14, PAPER), "right")
        name = name_of(review.fight, review.who)
        surface.text(14, box.cy, name, Style(Face.DISPLAY, 20, PAPER), room=box.w - width - 40)

    def _limb(self, limb: str) -> QWidget:
        switch = Switch(LIMBS[limb].name)
        switch.setProperty("role", "chip")
        switch.clicked.connect(lambda lost: self._override(overrides.set_limb, limb, lost=lost))
        self._watchers.append(lambda: switch.setChecked(limb in self._review.body.lost_limbs))
        return switch

    def _add_piece(self, index: int, first: Fate) -> None:
        self._listed.add(index)
        item, name, was = first.thing.item, Label(face=Face.BOLD, wrap=True), Label(size=13, colour=LABEL)
        wear = NumberField(joined((first.thing.name, msg("Wear")), ": "), 0, max(item.durability, first.after.wear))
        wear.valueChanged.connect(partial(self._put, ("gear", index, "wear")))
        thrown = tipped(CheckField(msg("thrown, not picked up")), msg("It is written as stowed, not struck off."))
        thrown.clicked.connect(lambda checked: self._put(("gear", index, "aside"), checked))
        spent = CheckField(msg("coating spent"))
        spent.clicked.connect(
            lambda gone: self._put(("gear", index, "poison"), "" if gone else self._review.gear[index].before.poison)
        )
        worn = frame(row(was, wear, Label(msg("of {most}", most=item.durability), size=13, colour=LABEL), gap=5))
        self._gear.addLayout(row(picture(first.thing.picture, 22), (name, 1), thrown, spent, worn, gap=6))
        was_thrown = False

        def show() -> None:
            nonlocal was_thrown
            fate = self._review.gear[index]
            before, after = fate.before, fate.after
            broken, was_thrown = 0 < item.durability <= after.wear, was_thrown or after.slot != before.slot
            name.shows(joined((fate.thing.name, msg("broken") if broken else ""), " · "))
            name.tint(DANGER.dark if broken else INK)
            was.shows(joined((msg("Wear"), f"{before.wear} →" if before.wear != after.wear else ""), " "))
            wear.shows(after.wear)
            thrown.setChecked(after.slot != before.slot)
            spent.setChecked(not after.poison)
            tipped(spent, potion_name(before.poison) if before.poison else "")
            show_if(worn, item.durability)
            show_if(thrown, was_thrown)
            show_if(spent, before.poison)

        self._watchers.append(show)

    def _add_dose(self, dose: Dose) -> None:
        """One that lasts stays listed when unticked, so that it can be ticked again."""
        self._doses.append(dose)
        if not outlasts_scene(dose):
            ended = Label(msg("{poison}: ends with the fight", poison=potion_name(dose.potion)), size=13, colour=LABEL)
            self._poisons.addLayout(row(picture("signs/skull", 20, LABEL), (ended, 1)))
            return
        field = CheckField(dose_name(dose))

        def keep(kept: bool) -> None:
            others = [other for other in self._review.body.poisons if other != dose]
            self._put(("poisons",), [*others, dose] if kept else others)

        field.clicked.connect(keep)
        self._watchers.append(lambda: field.setChecked(dose in self._review.body.poisons))
        origin = Label(msg("from before") if dose in self._review.sheet.poisons else msg("from this fight"), size=13)
        origin.tint(LABEL)
        self._poisons.addLayout(row(picture("signs/skull", 20, DANGER.dark), field, None, origin))

    def _care_and_brews(self) -> Words:
        review = self._review
        doses = (
            msg("{potion}, doses: {before} → {after}", potion=potion_name(kind.potion), before=before, after=after)
            for kind in review.doses_used
            for before, after in (review.doses(kind),)
        )
        effects = joined(effect.name.strip() or msg("Effect") for effect in review.body.effects)
        lines = (
            msg("First aid given") if first_aid.is_aided(review.state) else "",
            *doses,
            msg("Over with the fight: {effects}", effects=effects) if review.body.effects else "",
        )
        return joined(lines, "\n")

    def shows(self, link: HeroLink) -> None:
        self._link, review = link, link.review
        done = review.state.written_back
        for dose in (*review.sheet.poisons, *review.body.poisons):
            if dose not in self._doses:
                self._add_dose(dose)
        for index, fate in enumerate(review.gear):
            matters = fate.thing.item.durability or fate.after.slot != fate.before.slot or fate.before.poison
            if matters and index not in self._listed:
                self._add_piece(index, fate)
        for show in self._watchers:
            show()
        self._banner.shows(review.sheet.wounds, review.body.wounds, review.loss)
        self._track.marks.shows(review.body.wounds)
        self._stabilised.setChecked(review.state.stabilised)
        self._stabilised.setEnabled(review.loss != "taken")
        self._taken.setChecked(review.loss == "taken")
        self._aftercare.shows(self._care_and_brews())
        self._body.setEnabled(not done)
        show_if(self._stabilised, review.body.wounds == DYING)
        beaten = clock.winner(review.fight) not in (None, review.state.side) and review.loss not in ("killed", "fled")
        show_if(self._taken, beaten or review.loss == "taken")
        show_if(self._aftercare, self._aftercare.text())
        self._foot.shows(link)
