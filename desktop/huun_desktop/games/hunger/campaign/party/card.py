"""A hero's card on the party page: wounds, standing, gear and effects."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.caches import Same, document_cache
from huun.core.i18n import Words, figure, joined, msg, msg_in
from huun.drawing.palette import DANGER, GOOD, INK, LABEL, NEUTRAL, ORNAMENT, Tones
from huun.drawing.shapes import Box, stepped
from huun.drawing.surface import Face, Surface
from huun.games.hunger.campaign.scene_encounter import SCENES
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.drawing import motifs
from huun.games.hunger.edits import healing
from huun.games.hunger.encounter.losses import HERO_LOSSES
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.patronage import best_god
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.rules.view import HeroView
from huun.games.hunger.tables import DEAD, GODS, WOUND_ZONES
from huun.games.hunger.text import conditions
from huun.games.hunger.text.wording import coating_words
from huun.games.shared.campaign.model import MAX_PARTY
from huun_desktop.games.hunger.campaign.open_campaign import CampaignBinder
from huun_desktop.games.shared.campaign.party.lines import Line, lines
from huun_desktop.games.shared.fight_campaign.card import captivity, figures
from huun_desktop.widgets.basics import Label, column, frame
from huun_desktop.widgets.drawn import Board, Steps
from huun_desktop.widgets.language import say


def _cells(box: Box) -> dict[int, Box]:
    return dict(enumerate(box.columns(DEAD), 1))


def _marks(box: Box) -> dict[int, Box]:
    return {wound: Box.around(cell.cx, cell.cy, min(19, cell.w - 7)) for wound, cell in _cells(box).items()}


class _Track(Board):
    """The sheet's wound track, without its words."""

    def __init__(self) -> None:
        super().__init__()
        self.marks = Steps(self, msg("Wounds"), _marks, self._draw_mark, (0, DEAD))
        self.sized(None, 30)

    def arrange(self) -> None:
        self.place(self.marks, self.box)

    def _draw_mark(self, surface: Surface, box: Box, wound: int) -> None:
        motifs.wound_mark(surface, box, wound, marked=wound <= self.marks.value())

    def draw(self, surface: Surface) -> None:
        cells = _cells(self.box)
        for zone in WOUND_ZONES.values():
            first = cells[zone.first]
            line, fill = motifs.ZONE_COLOURS[zone.id]
            surface.shape(stepped(first._replace(w=first.w * len(zone.wounds)).inset(1), 2), fill, line, 1)


def _gear(view: HeroView) -> Iterator[Line]:
    for thing in sorted(view.load, key=lambda thing: thing.slot == "stowed"):
        left = f"{thing.durability_left}/{thing.item.durability}" if thing.item.durability and thing.gear.wear else ""
        aside = msg("broken") if thing.broken else left or (msg("poisoned") if thing.gear.poison else "")
        colour = DANGER.dark if thing.broken else LABEL if thing.slot == "stowed" else INK
        yield Line(thing.picture, thing.name, aside, colour, coating_words(thing.gear))
    for brew in view.hero.brews:
        name, keeps = conditions.potion_name(brew.potion), conditions.freshness(view.hero, brew)
        yield Line("signs/drop", name, f"×{brew.doses}", GOOD.dark, keeps)


def _effects(view: HeroView) -> Iterator[Line]:
    hero = view.hero
    if hero.lost_limbs:
        yield Line("actions/warning", conditions.limbs_words(hero), msg_in("limbs", "lost"), DANGER.dark)
    for dose in hero.poisons:
        yield Line("signs/skull", conditions.potion_name(dose.potion), "", DANGER.dark, conditions.dose_text(dose))
    if hero.bloodletting:
        yield Line("signs/drop", msg("Bloodletting"), GODS[hero.bloodletting].name, DANGER.dark)
    for effect in hero.effects:
        lasts = conditions.days_words(effect.days) if effect.lasts == "days" else ""
        does = joined(
            (conditions.modifiers_words(view, effect.modifiers), "" if lasts else conditions.duration_words(effect)),
            " · ",
        )
        yield Line("signs/sun", effect.name or msg("Effect"), lasts, DANGER.dark if effect.disease else ORNAMENT, does)


def _figures(view: HeroView) -> list[tuple[Words, str]]:
    return [
        (msg("Initiative"), figure(view.initiative.value)),
        (msg("Glory"), figure(view.hero.glory)),
        (msg("Points"), f"{view.points_spent.value}/{view.points_allowed}"),
    ]


@document_cache(MAX_PARTY)
def _health(hero: Same[Hero]) -> Words:
    """It takes playing the days out."""
    return conditions.outlook(hero.value) if hero.value.wounds else msg("Unhurt")


def card_tones(hero: Hero) -> Tones:
    return NEUTRAL if hero.wounds == DEAD else motifs.TONES[best_god(hero)]


def card_body(bind: CampaignBinder, index: int) -> QWidget:
    def view() -> HeroView:
        return bind.view.sheets[index]

    def in_danger() -> bool:
        return healing.tend_if_needed(view().hero) is not view().hero

    def wound(wounds: int) -> None:
        name = joined((view().hero.title, wounds_words(wounds)), ": ")
        bind.edit(name, PARTY.changed, [view().hero.id], partial(healing.set_wounds, wounds=wounds))

    def show() -> None:
        track.marks.shows(view().hero.wounds)
        track.marks.setAccessibleName(say(joined((view().hero.title, msg("Wounds")), ": ")))
        health.tint(DANGER.dark if in_danger() else LABEL)

    track, health = _Track(), Label(face=Face.ITALIC, size=13, wrap=True)
    track.marks.chosen.connect(wound)
    bind.watch(show)
    parts = (
        captivity(SCENES, bind, index, HERO_LOSSES["taken"]),
        track,
        bind.label(lambda: _health(Same(view().hero)), health),
        figures(bind, lambda: _figures(view())),
        lines(bind, lambda: list(_effects(view())), 4),
        lines(bind, lambda: list(_gear(view())), 6),
    )
    return frame(column(*parts, gap=3))
