"""The party page of this game: its cards, its steps, and the ways into a party."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, signed_or_zero
from huun.drawing.palette import DANGER, INK, LABEL, NEUTRAL, RULE, Tones
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.repute.campaign import danger_edits, party
from huun.games.repute.campaign.journal_words import told
from huun.games.repute.campaign.sheet_changes import sheets_of
from huun.games.repute.drawing import motifs
from huun.games.repute.drawing.look import SIGNS, TONES
from huun.games.repute.kinds import CHARACTER, DANGERS
from huun.games.repute.model import Character
from huun.games.repute.rules import harm
from huun.games.repute.rules.view import CharacterView
from huun.games.repute.tables import POINTS, STATS, TRACKS
from huun.games.repute.text.report import standing_words
from huun_desktop.games.repute.campaign.complications import complications_section
from huun_desktop.games.repute.campaign.move_dialog import MoveDialog
from huun_desktop.games.repute.campaign.open_campaign import CampaignBinder
from huun_desktop.games.repute.harm_dialog import HARM, RECOVERY, HarmDialog
from huun_desktop.games.shared.campaign.party.card import CardParts
from huun_desktop.games.shared.campaign.party.lines import Line, lines
from huun_desktop.games.shared.campaign.party.page import PartyParts, party_page
from huun_desktop.games.shared.campaign.party.steps import Step, at_once
from huun_desktop.games.shared.campaign.players import commands
from huun_desktop.games.shared.campaign.players.from_library import LoneScenes
from huun_desktop.games.shared.campaign.players.party_roster import EXPORT_PARTY
from huun_desktop.games.shared.editor import Page
from huun_desktop.widgets.basics import Label, column, frame, picture, row
from huun_desktop.widgets.drawn import Steps
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_Stats = list[tuple[Words, str, bool]]


def _track(bind: CampaignBinder, index: int, track: str) -> QWidget:
    def one() -> Character:
        return bind.view.members[index]

    def lost() -> int:
        return POINTS - harm.points_left(one(), track)

    def ask(wanted: int) -> None:
        healing = wanted < lost()

        def finish(after: Character) -> None:
            bind.edit(joined((RECOVERY if healing else HARM, after.title), ": "), party.with_marks, after)

        if points := abs(wanted - lost()):
            HarmDialog(pips.window(), one(), track, points, finish, healing=healing)

    def draw(surface: Surface, box: Box, step: int) -> None:
        motifs.pip(surface, box, track, step, pips.value())

    def show() -> None:
        pips.shows(lost())
        pips.setAccessibleName(say(joined((one().title, TRACKS[track].name), ": ")))

    pips = Steps(None, TRACKS[track].name, motifs.pip_places, draw, (0, POINTS))
    pips.setFixedHeight(px(32))
    pips.chosen.connect(ask)
    bind.watch(show)
    return frame(row(picture(SIGNS[track], 18, TONES[track].dark), (pips, 1), gap=3))


def _stats(view: CharacterView) -> _Stats:
    return [(stat.title, signed_or_zero(stat.value), len(stat.terms) > 1) for stat in view.stats.values()][: len(STATS)]


def _draw_stats(surface: Surface, box: Box, stats: _Stats) -> None:
    label = Style(Face.TEXT, 12, LABEL)
    widths = [surface.width_of(title, label) + 8 for title, _, _ in stats]
    cell = box._replace(w=0)
    for width, (title, value, lowered) in zip(widths, stats, strict=True):
        cell = cell._replace(x=cell.right, w=box.w * width / sum(widths))
        surface.text(cell.cx, 12, value, Style(Face.DISPLAY, 21, DANGER.dark if lowered else INK), "centre", cell.w)
        surface.text(cell.cx, 29, title, label, "centre", cell.w)
    surface.rule(0, box.w, box.h - 1, RULE, 1)


def _conditions(view: CharacterView) -> Iterator[Line]:
    for track in (track for track, number in view.tracks.items() if not number.value):
        yield Line("actions/warning", msg("Out of the game"), "", DANGER.dark, TRACKS[track].text)
    yield from (Line(SIGNS[c.track], c.name, "", TONES[c.track].dark, c.text) for c in view.conditions)


def _card_body(bind: CampaignBinder, index: int) -> QWidget:
    def view() -> CharacterView:
        return bind.view.sheets[index]

    stats = bind.drawn(lambda: _stats(view()), _draw_stats, spoken=lambda now: joined(joined(s[:2], " ") for s in now))
    parts = (
        stats.sized(None, 41),
        *(_track(bind, index, track) for track in TRACKS),
        bind.label(lambda: standing_words(view().character), Label("", Face.ITALIC, 12, LABEL, wrap=True)),
        lines(bind, lambda: list(_conditions(view())), 9),
    )
    return frame(column(*parts, gap=3))


def _tones(one: Character) -> Tones:
    """Of the track that is lower."""
    left = {track: harm.points_left(one, track) for track in TRACKS}
    return NEUTRAL if len(set(left.values())) == 1 else TONES[min(left, key=left.__getitem__)]


_STEPS = (
    Step(
        title=msg("Make a move"),
        tip=msg("One of the group’s own moves, such as a doctor’s care."),
        picture="actions/die",
        tones=TONES["health"],
        wording=told,
        usual=party.in_the_game,
        begin=MoveDialog,
    ),
    Step(
        title=msg("End the season"),
        tip=msg("After it, doctors can treat a lingering illness."),
        picture="signs/sun",
        tones=TONES["reputation"],
        wording=told,
        usual=lambda campaign: [one.id for one in party.PARTY.members(campaign)],
        begin=at_once(party.end_season),
    ),
)
_SHEETS = sheets_of(CHARACTER)
_LISTS = LoneScenes(
    DANGERS, danger_edits.with_lists, lambda *_: (), command=msg("Characters and dangers from the library…")
)
_WAYS_IN = commands.ways_in(_SHEETS, _LISTS)
_PARTS = PartyParts(
    card=CardParts(
        kind=CHARACTER,
        tones=_tones,
        subtitle=lambda one: one.player.strip() or one.house.strip(),
        body=_card_body,
        commands=commands.for_a_member(_SHEETS),
    ),
    steps=_STEPS,
    adding=_WAYS_IN,
    beneath=lambda bind: complications_section(bind, lambda: bind.view.members),
    emblems=("repute", "repute-dangers"),
    frieze=motifs.frieze,
    promise=msg("Add the characters once. Every danger then meets them as they are now, with all their conditions."),
)
PARTY_PAGE = Page(
    msg("Party"),
    partial(party_page, _PARTS),
    msg("Click a name to open the sheet, or a point of a track to take harm or recover."),
)
PARTY_COMMANDS = (*_WAYS_IN, EXPORT_PARTY, *(step.command for step in _STEPS))
INTAKE = commands.intake(_SHEETS, _LISTS)
