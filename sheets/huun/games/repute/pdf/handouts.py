"""The GM's list of dangers, and the group's house rules."""

from collections.abc import Iterable, Iterator
from functools import partial

from huun.core.i18n import Words, figure, joined, msg
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.games.repute import GAME
from huun.games.repute.drawing import motifs
from huun.games.repute.drawing.look import TONES
from huun.games.repute.model import Danger, Dangers, GroupRules
from huun.games.repute.pdf.parts import UNIT, formula, inner_width, outcomes, print_on_cards
from huun.games.repute.rules import dangers, luck
from huun.games.repute.tables import TRACKS
from huun.games.shared.house_rules import RulesView
from huun.games.shared.house_rules_pdf import settings_section
from huun.pdf.flow import NAMED, SMALL, Column, Letterhead, Strip, listed, prose, section, table
from huun.pdf.pen import PT, Pen

_PENCIL_ROWS = 12


def _note(danger: Danger) -> Words:
    both = dangers.ratings_words(danger) if danger.also else ""
    return joined((joined((both, dangers.roll_words(danger)), " · "), danger.note), "\n")


def _track(pen: Pen, view: dangers.DangersView, track: str) -> Iterator[Strip]:
    def banner(box: Box) -> None:
        motifs.track_banner(pen, box._replace(h=9), track, UNIT)

    figures = Style(Face.DISPLAY, 15 * PT, TONES[track].dark)
    columns = (
        Column(TRACKS[track].short, 1.5, figures),
        Column(msg("Danger"), 5, NAMED),
        Column(msg("Difficulty"), 1.3, figures),
        Column(msg("Note"), 3.6, SMALL),
    )
    rows: list[tuple[Words, ...]] = [
        (figure(each.rating), dangers.title_of(each), figure(each.difficulty), _note(each))
        for each in view.threatening(track)
    ]
    yield Strip(10.5, banner, True)
    yield from table(pen, columns, rows + [("",) * len(columns)] * (2 if rows else _PENCIL_ROWS), inner_width(pen))
    yield Strip(4)


def _print(pen: Pen, name: Words, strips: Iterable[Strip]) -> None:
    title = Letterhead(name, GAME, motifs.frieze).name_in_full(pen, inner_width(pen))
    print_on_cards(pen, name, (*title, *strips))


def draw_dangers(pen: Pen, document: Dangers | None) -> None:
    view = dangers.derive(document or Dangers())
    strips = (
        *(strip for track in TRACKS for strip in _track(pen, view, track)),
        *section(pen, msg("Notes"), prose(pen, view.document.notes, width=inner_width(pen))),
    )
    _print(pen, view.document.title, strips)


def draw_rules(pen: Pen, view: RulesView[GroupRules]) -> None:
    rules, width = view.document.house_rules, inner_width(pen)
    chances = [Column(title, 1) for title in (msg("Modifier"), *luck.OUTCOMES)]
    odds = luck.odds_rows(rules)
    strips = (
        *section(pen, msg("Luck roll"), [Strip(11, partial(outcomes, pen, rules))], formula(rules)),
        *settings_section(pen, view.settings, width),
        *section(pen, msg("Chances"), table(pen, chances, odds, width)),
        *listed(pen, msg("Agreements and moves"), view.additions, NAMED, width),
    )
    _print(pen, view.document.title, strips)
