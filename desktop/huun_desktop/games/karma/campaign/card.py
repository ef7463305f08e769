"""A hero's card on the party page: health, energy, what is ready to advance, and gear."""

from collections.abc import Callable, Iterator
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg, msg_in, signed_or_zero
from huun.drawing.palette import DANGER, GOOD, INK, LABEL, NEUTRAL, Tones
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.karma import GAME
from huun.games.karma.campaign.party import SCENES, zone
from huun.games.karma.drawing import motifs
from huun.games.karma.drawing.field import health_tones
from huun.games.karma.model.character import Character
from huun.games.karma.rules.health import ZONES
from huun.games.karma.rules.view import CharacterView
from huun.games.karma.tables import ATTRIBUTES, VALUES
from huun.games.karma.text.labels import LABELS
from huun_desktop.documents.binding import Binder
from huun_desktop.games.shared.campaign.party.lines import Line, lines
from huun_desktop.games.shared.fight_campaign.card import captivity, figures
from huun_desktop.widgets.basics import column, frame

# Its title, what is left, the whole, and its tones.
_Pool = tuple[Words, int, int, Tones]


def _draw_pool(surface: Surface, box: Box, pool: _Pool) -> None:
    title, now, most, tones = pool
    used = surface.text(box.w, 9, f"{figure(now)} / {figure(most)}", Style(Face.DISPLAY, 16, tones.dark), "right")
    surface.text(0, 9, title, Style(Face.TEXT, 13, LABEL), room=box.w - used - 6)
    motifs.gauge(surface, Box(0, 19, box.w, 11), now, most, tones)


def _pool(bind: Binder[Any, Any], pool: Callable[[], _Pool]) -> QWidget:
    drawn = bind.drawn(pool, _draw_pool, spoken=lambda now: joined((now[0], f"{figure(now[1])} / {now[2]}"), " "))
    return drawn.sized(None, 33)


def _figures(view: CharacterView) -> list[tuple[Words, str]]:
    return [
        (VALUES["initiative"].name, signed_or_zero(view.value("initiative"))),
        (GAME, figure(view.ledger.left.value)),
        (LABELS["gold"], figure(view.character.gold)),
    ]


def _ready(view: CharacterView) -> list[Line]:
    ready = (skill for skill in view.skills.values() if skill.can_advance)
    return [Line("karma/spark", skill.name, msg("next tier"), GOOD.dark) for skill in ready]


def _gear(view: CharacterView) -> Iterator[Line]:
    for thing in sorted(view.load, key=lambda thing: thing.gear.stowed):
        count = f"×{thing.gear.count}" if thing.gear.count > 1 else ""
        aside = msg("broken") if thing.broken else thing.wear_figure or count
        colour = DANGER.dark if thing.broken else LABEL if thing.gear.stowed else INK
        yield Line(f"karma/{thing.item.icon}", thing.name, aside, colour, LABELS["stowed"] if thing.gear.stowed else "")


def card_tones(hero: Character) -> Tones:
    return motifs.TONES[max(ATTRIBUTES, key=hero.level)] if SCENES.is_alive(hero) else NEUTRAL


def card_body(bind: Binder[Any, Any], index: int) -> QWidget:
    def view() -> CharacterView:
        found: CharacterView = bind.view.sheets[index]
        return found

    def health() -> _Pool:
        state = zone(view().character)
        title = VALUES["health"].name if state == "unhurt" else ZONES[state]
        return title, view().health_now, view().value("health"), health_tones(state)

    def energy() -> _Pool:
        return msg_in("karma", "Energy"), view().energy_now, view().value("energy"), motifs.ENERGY

    parts = (
        captivity(SCENES, bind, index, msg_in("loss", "Taken captive")),
        figures(bind, lambda: _figures(view())),
        _pool(bind, health),
        bind.when(lambda: view().character.powers or view().character.energy_spent, _pool(bind, energy)),
        lines(bind, lambda: _ready(view()), 3),
        lines(bind, lambda: list(_gear(view())), 6),
    )
    return frame(column(*parts, gap=3))
