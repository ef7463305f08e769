"""A second window to turn toward the players. It is drawn from the players' view and nothing else."""

from math import ceil

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from huun.core.i18n import joined, msg
from huun.drawing import ornament
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import ACCENT, HIGHLIGHT, INK, LABEL, PAPER, RULE
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Face, Style, Surface
from huun.games.karma import GAME
from huun.games.karma.drawing import motifs
from huun.games.karma.drawing.field import distances, health_tones
from huun.games.karma.drawing.motifs import SIDE_TONES
from huun.games.karma.encounter import report
from huun.games.karma.encounter.players_view import PlayersView, Scene
from huun.games.karma.encounter.tokens import Token
from huun.games.karma.model.campaign import Campaign
from huun.games.karma.rules.health import ZONES
from huun.games.shared.campaign.fights.play import fight_in_sight
from huun.games.shared.campaign.scene_edits import read_aloud
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.campaign.evening.read_aloud import ReadAloud
from huun_desktop.games.shared.encounter.players_screen import PlayersScreen
from huun_desktop.widgets.language import say, translator

_MOST_LINES = 48


def _draw_token(surface: Surface, box: Box, token: Token) -> None:
    """A hero's health is shown in full, and a foe's only as a word."""
    tones, h = SIDE_TONES[token.side], box.h
    fill = HIGHLIGHT if token.acting else tones.tint if token.standing else PAPER
    surface.shape(motifs.chamfered(box, h * 0.22), fill, INK if token.acting else None if token.standing else RULE, 1.5)
    draw_likeness(surface, Box.around(box.x + h * 0.6, box.cy, h * 0.74), token.emblem, token.portrait)
    state = Box(box.right - box.w * 0.34, box.y + h * 0.3, box.w * 0.34 - h * 0.3, h * 0.4)
    name = Style(Face.BOLD, h * 0.44, tones.dark if token.standing else LABEL)
    surface.text(box.x + h * 1.15, box.cy, token.name, name, room=state.x - box.x - h * 1.3)
    if token.health and token.standing:
        motifs.gauge(surface, state, *token.health, health_tones(token.zone))
    elif token.zone != "unhurt":
        style = Style(Face.ITALIC, h * 0.38, health_tones(token.zone).dark)
        surface.text(state.right, box.cy, ZONES[token.zone], style, "right", state.w)


class PlayersWindow(PlayersScreen):
    def __init__(self, parent: QWidget, document: AnyDocument) -> None:
        """Of an encounter, or of a campaign, where it shows what is read aloud whenever no fight runs."""
        super().__init__(parent, document)
        self._aloud = ReadAloud(self, GAME, motifs.frieze)
        self._aloud.look = self.look
        self._scene = Scene()
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        data = self.document.data
        encounter = fight_in_sight(data) if isinstance(data, Campaign) else data
        self._scene = scene = PlayersView(encounter).scene() if encounter else Scene()
        self._aloud.follow("" if encounter else read_aloud(data))
        self._aloud.setVisible(encounter is None)
        self.arrange()
        if self.shows(scene, translator()):
            told = (joined((token.name, report.health_words(token)), ": ") for token in scene.tokens)
            self.setAccessibleDescription(say(joined(told, "\n")))

    def arrange(self) -> None:
        if not self._aloud.isHidden():
            self.place(self._aloud, self.box)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        self._aloud.turn_for(event.key())

    def draw(self, surface: Surface) -> None:
        box, tokens = self.box, self._scene.tokens
        surface.shape(rectangle(box.inset(-2)), PAPER)
        title = msg("Round {n}", n=self._scene.round) if self._scene.round else GAME
        used = surface.text(16, 26, say(title).upper(), ornament.heading_style(30))
        acting = joined(token.name for token in tokens if token.acting)
        surface.text(box.w - 16, 26, acting, Style(Face.DISPLAY, 24, ACCENT), "right", box.w - used - 60)
        motifs.frieze(surface, Box(14, 48, box.w - 28, 14))
        distances(surface, Box(14, 74, box.w - 28, 56), ((t.position, t.side, t.acting) for t in tokens if t.standing))
        # Of a horde, the heroes and those who still stand.
        kept = sorted(tokens, key=lambda token: (token.side != "heroes", not token.acting, not token.standing))
        listed, area = [token for token in tokens if token in kept[:_MOST_LINES]], Box(14, 142, box.w - 28, box.h - 166)
        across = 2 if len(listed) <= 20 else 4
        down = max(1, ceil(len(listed) / across))
        lanes, height = area.columns(across, 10), min(58, area.h / down)
        for n, token in enumerate(listed):
            _draw_token(surface, lanes[n // down]._replace(y=area.y + n % down * height, h=height * 0.88), token)
        if rest := len(tokens) - len(listed):
            surface.text(box.w - 16, box.h - 13, msg("and {n} more", n=rest), Style(Face.ITALIC, 15, LABEL), "right")
