"""An evening's pack as one run of numbered pages behind its cover."""

from collections.abc import Callable, Iterable, Sequence

from huun.core.i18n import Words, joined, msg
from huun.drawing.shapes import Box
from huun.games.shared.campaign.evenings import evening_to_print, numbered_titles
from huun.games.shared.campaign.model import Campaign
from huun.games.shared.campaign.pack.contents import Contents
from huun.games.shared.campaign.pack.cover import Cover, Planned, plan
from huun.games.shared.campaign.pack.scenes import gm_notes, scene_pages
from huun.pdf.flow import Letterhead, Strip, paged, room_under, ruled_rest
from huun.pdf.options import HANDOUT, Part
from huun.pdf.pen import Pen


class EveningPack:
    """Its parts include `overview`, `scenes` and `sheets`. The last are the game's to draw, after `print`."""

    def __init__(self, pen: Pen, parts: tuple[Part, ...], campaign: Campaign, *, blank: bool) -> None:
        self._pen, self._campaign, self.contents, self.chosen = pen, campaign, Contents(pen), pen.options.chosen(parts)
        self.evening = evening_to_print(campaign, None if blank else pen.options.evening)
        self._name = HANDOUT if pen.options.handout else msg("Campaign") if blank else campaign.title

    def scene_pages(self, strips: Callable[[int], Iterable[Strip]]) -> list[list[Strip]]:
        evenings = self._campaign.evenings
        each = (
            self.contents.marked(n, joined((f"{n + 1}.", scene.title), " "), strips(n))
            for n, scene in enumerate(evenings[self.evening].scenes if evenings and "scenes" in self.chosen else ())
        )
        return scene_pages(self._pen, each)

    def print(
        self,
        head: tuple[Words, Callable[[Pen, Box], None], tuple[str, str]],
        planned: Sequence[Planned],
        forecast: Callable[[float], Iterable[Strip]],
        pages: list[list[Strip]],
    ) -> None:
        """`head` is the game, its frieze and the cover's pictures. `forecast` is told the room left for it."""
        (game, frieze, pictures), pen, campaign = head, self._pen, self._campaign
        letterhead = Letterhead(self._name, game, frieze)
        if "overview" not in self.chosen:
            letterhead.print(pen, pages or ([] if "sheets" in self.chosen else [ruled_rest(pen, [], headed=True)]))
            return
        cover = Cover(letterhead, numbered_titles(campaign)[self.evening] if campaign.evenings else "", pictures)
        top = (*cover.opening(pen), *gm_notes(pen, campaign.notes), *plan(pen, self.contents, planned))
        front = paged(pen, (*top, *(forecast(room_under(pen, top)) if planned else ())))
        front[-1] += ruled_rest(pen, front[-1], headed=True)
        self.contents.number([*front, *pages])
        cover.print(pen, [*front, *pages])
