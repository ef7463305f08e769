"""The forecast's tables, for the window and for paper. `size` is that of their ordinary text."""

from huun.core.i18n import Words, msg
from huun.drawing.palette import DANGER, ENTRY, GROUND, HIGHLIGHT, INK, LABEL, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Face, Style, Surface
from huun.games.repute.drawing import motifs
from huun.games.repute.drawing.look import SIGNS, TONES, notched
from huun.games.repute.forecast.evening import EveningForecast, Stage
from huun.games.repute.forecast.exact import Fate
from huun.games.repute.forecast.wording import ANYONE_OUT, GOES_OUT
from huun.games.repute.tables import POINTS, TRACKS
from huun.games.shared.charts import share_words

# Heights, in sizes.
VERDICT, LOSSES_HEAD, LOSSES_ROW, STAGE_ROW = 4.6, 3.7, 2.7, 2.0
# A larger party has only its sum in the table of scenes.
_MOST_NAMED = 8


def verdict(surface: Surface, box: Box, share: float, size: float) -> None:
    box = box.inset(size / 10)
    surface.shape(notched(box, size * 0.7), surface.wash(GROUND), INK, size / 12)
    surface.shape(notched(box.inset(size * 0.28), size * 0.6), None, ORNAMENT, size / 20)
    figure = Style(Face.DISPLAY, size * 2.9, DANGER.dark if share else INK)
    left = box.x + size * 2.6 + surface.text(box.x + size * 1.4, box.cy, share_words(share, 1), figure)
    room = box.right - left - size * 1.4
    surface.text(left, box.cy - size * 0.65, ANYONE_OUT, Style(Face.DISPLAY, size * 1.45), room=room)
    gauge = Box(left, box.cy + size * 0.55, room, size * 0.55)
    surface.shape(rectangle(gauge), PAPER, RULE, size / 14)
    if share:
        surface.shape(rectangle(gauge._replace(w=gauge.w * share)), DANGER.dark)


def _places(box: Box, size: float) -> tuple[Box, list[Box], Box]:
    """Of a name, the two tracks and the chance of going out."""
    name, out = box._replace(w=box.w * 0.2), box._replace(x=box.right - size * 4.8, w=size * 4.8)
    return name, box._replace(x=name.right, w=out.x - name.right - size * 0.4).columns(2, size * 0.8), out


def losses_head(surface: Surface, box: Box, size: float) -> None:
    name, tracks, out = _places(box, size)
    y = box.bottom - size * 1.05
    for (key, track), place in zip(TRACKS.items(), tracks, strict=True):
        dark, banner = TONES[key].dark, place._replace(h=size * 1.6).inset(size / 14)
        surface.shape(notched(banner, size * 0.35), surface.wash(dark), dark, size / 14)
        sign = Box.around(banner.x + size * 1.1, banner.cy, size)
        surface.picture(SIGNS[key], sign, dark if surface.ink_saver else HIGHLIGHT)
        title = Style(Face.DISPLAY, size * 1.05, surface.on_banner(dark), 0.08)
        surface.text(banner.x + size * 2, banner.cy, surface.say(track.name).upper(), title)
        for lost, cell in enumerate(place.columns(POINTS + 1)):
            motifs.pip(surface, Box.around(cell.cx, y, size * 1.85), key, lost, -1)
    surface.text(name.x, y, msg("Points left"), Style(Face.ITALIC, size * 0.92, LABEL), room=name.w - size * 0.4)
    surface.text(out.cx, y, GOES_OUT, Style(Face.BOLD, size * 0.92, DANGER.dark), "centre", out.w)


def _out(surface: Surface, box: Box, share: float, size: float) -> None:
    style = Style(Face.BOLD, size * 1.1, DANGER.dark if share else LABEL)
    surface.text(box.cx, box.cy, share_words(share, 1), style, "centre", box.w)


def losses_row(surface: Surface, box: Box, name: Words, fate: Fate, size: float) -> None:
    title, tracks, out = _places(box, size)
    surface.text(title.x, box.cy, name, Style(Face.DISPLAY, size * 1.15, ENTRY), room=title.w - size * 0.4)
    for key, place in zip(TRACKS, tracks, strict=True):
        cells = place.inset(0, size * 0.2).columns(POINTS + 1, size * 0.12)
        for share, cell in zip(reversed(getattr(fate, key)), cells, strict=True):
            if share:
                surface.shape(rectangle(cell), surface.wash(TONES[key].tint))
                bar = cell._replace(y=cell.bottom - cell.h * share, h=cell.h * share)
                surface.shape(rectangle(bar), surface.wash(TONES[key].mid))
                surface.text(cell.cx, cell.cy, share_words(share), Style(Face.TEXT, size * 0.92), "centre")
    _out(surface, out, fate.out, size)
    surface.rule(box.x, box.right, box.bottom - size / 20, RULE, size / 24)


def stage_row(surface: Surface, box: Box, found: EveningForecast, stage: Stage | None, size: float) -> None:
    """Who is out by a scene's end. Without a `stage`, the table's head."""
    title, _, out = _places(box, size)
    title = title._replace(w=box.w * 0.28)
    names = found.names if len(found.names) <= _MOST_NAMED else ()
    cells = box._replace(x=title.right, w=out.x - title.right).columns(len(names) or 1, size * 0.3)
    if stage is None:
        for name, cell in zip(names, cells, strict=False):
            surface.text(cell.cx, box.cy, name, Style(Face.BOLD, size * 0.92, ENTRY), "centre", cell.w)
        surface.text(out.cx, box.cy, msg("Anyone"), Style(Face.BOLD, size * 0.92, DANGER.dark), "centre", out.w)
    else:
        surface.text(title.x, box.cy, stage.title, Style(Face.DISPLAY, size * 1.1), room=title.w - size * 0.4)
        for fate, cell in zip(stage.fates if names else (), cells, strict=False):
            words = share_words(fate.out, 1) if fate.out else "–"
            surface.text(cell.cx, box.cy, words, Style(Face.TEXT, size, INK if fate.out else LABEL), "centre")
        _out(surface, out, stage.hero_out, size)
    surface.rule(box.x, box.right, box.bottom - size / 20, RULE, size / 24)
