"""A character, for a phone, a booklet, cards and large print."""

from collections.abc import Iterator
from functools import partial

from huun.core.i18n import Words, figure, joined, msg, signed
from huun.drawing.palette import DANGER, GROUND, HIGHLIGHT, NEUTRAL, ORNAMENT, Tones
from huun.drawing.shapes import Box
from huun.games.repute import GAME
from huun.games.repute.drawing import motifs
from huun.games.repute.drawing.look import SIGNS, TONES
from huun.games.repute.model import Character, HouseRules
from huun.games.repute.pdf.parts import UNIT, formula, mark_point
from huun.games.repute.rules import harm, luck
from huun.games.repute.rules.view import derive
from huun.games.repute.tables import CONDITIONS, CONDITIONS_OF, POINTS, STATS, TRACKS, Condition, points_left_at
from huun.games.repute.text.house_rules import differences
from huun.pdf.layouts.description import (
    Block,
    Boxes,
    Card,
    Chapter,
    Description,
    Drawn,
    Figure,
    Lines,
    Row,
    Rows,
    Text,
    Tick,
    card_of,
    house_rules,
    pencil_card,
    story_and_notes,
)
from huun.pdf.options import PrintOptions
from huun.pdf.pen import Pen

_GILT = Tones(ORNAMENT, HIGHLIGHT, GROUND)


def _frame(pen: Pen, box: Box, _: Tones) -> None:
    """A playing card has no room for the scrolls."""
    is_page = box.w > 70
    motifs.card(pen, box, UNIT * min(1.2, box.w / 90), head=is_page, foot=is_page)


def _seal(initials: str, pen: Pen, box: Box) -> None:
    motifs.wax_seal(pen, box.inset(0, box.h * 0.04).fitting(1, 1), initials)


def _falls_to(track: str, tier: int) -> Words:
    return joined((TRACKS[track].name, msg("falls to"), points_left_at(tier)), " ")


class _Describer:
    def __init__(self, document: Character | None) -> None:
        self.blank, self.character = document is None, document or Character()
        self.view = derive(self.character)

    def shown(self, value: Words) -> Words:
        return "" if self.blank else value

    def stats(self) -> list[Figure]:
        stats = (self.view.stats[key] for key in STATS)
        return [Figure(s.title, self.shown(signed(s.value)), DANGER if s.terms[1:] else NEUTRAL) for s in stats]

    def standing(self) -> list[Row]:
        character = self.character
        own = [Row(s.title, signed(s.value)) for key, s in self.view.stats.items() if key not in STATS]
        return [
            *own,
            *[Row("", "")] * (3 if self.blank else 0),
            Row(msg("Story points"), self.shown(figure(character.story_points)), strong=False),
            Row(msg("Season"), self.shown(figure(character.season)), strong=False),
            Row(msg("Clan ace"), tick=Tick("clan_ace", character.clan_ace), strong=False),
        ]

    def points(self, track: str, size: float) -> Boxes:
        lost = POINTS - self.view.tracks[track].value
        return Boxes(track, "", POINTS, lost, size, partial(mark_point, track, lost))

    def condition(self, condition: Condition, *, told: bool = True) -> Row:
        marked = condition.id in harm.marks(self.character, condition.track)
        note, tick = condition.text if told else "", Tick(condition.id, marked)
        return Row(condition.name, note=note, sign=SIGNS[condition.track], tick=tick, strong=told or marked)

    def track(self, track: str) -> Chapter:
        out = Text(joined(("0", harm.out_words(track)), " · "), aside=True, centred=True)
        blocks: list[Block] = [self.points(track, 2.7), out]
        for tier in sorted({each.tier for each in CONDITIONS_OF[track].values()}):
            rows = [self.condition(each) for each in CONDITIONS_OF[track].values() if each.tier == tier]
            blocks.append(Rows(rows, caption=_falls_to(track, tier)))
        return Chapter(TRACKS[track].name, blocks, TONES[track], sign=SIGNS[track])

    def luck(self) -> list[Block]:
        rules = self.character.house_rules
        outcomes = zip(luck.OUTCOMES, luck.ranges(rules), luck.harm_words(rules), strict=True)
        return [
            Text(formula(rules), centred=True),
            Rows([Row(name, totals, note, tones=_GILT) for name, totals, note in outcomes]),
            Text(msg("Each point lost marks one condition, of its tier or a graver one."), aside=True, centred=True),
        ]

    def chapters(self, layout: str) -> Iterator[Chapter]:
        character = self.character
        lowered = (
            joined((stat.title, msg("{n} without conditions", n=signed(stat.terms[0].value))), ": ")
            for stat in self.view.stats.values()
            if stat.terms[1:]
        )
        standing = Chapter(
            msg("Standing"), [Rows(self.standing(), short=True), Text(joined(lowered, "\n"), aside=True)]
        )
        general, tracks = [standing, Chapter(msg("Luck roll"), self.luck())], [self.track(track) for track in TRACKS]
        # In a booklet the two tracks face each other.
        yield from tracks + general if layout == "booklet" else general + tracks
        yield house_rules(differences(HouseRules(), character.house_rules))
        yield from story_and_notes(character.story, character.notes)
        yield Chapter(msg("Debts and affairs of honour"), [Lines(0 if layout == "phone" else 2)])

    def cards(self) -> Iterator[Card]:
        """A blank deck has every condition, for the GM to deal."""
        yield Card(GAME, msg("Standing"), "repute-signs/rapiers", _GILT, [Rows(self.standing())])
        yield Card(GAME, msg("Luck roll"), "", _GILT, self.luck())
        for track, entry in TRACKS.items():
            rows = [self.condition(each, told=False) for each in CONDITIONS_OF[track].values()]
            yield Card(msg("Condition"), entry.name, "", TONES[track], [self.points(track, 2.5), Rows(rows)])
        for each in CONDITIONS.values() if self.blank else self.view.conditions:
            yield card_of(_falls_to(each.track, each.tier), self.condition(each), TONES[each.track])


def describe(options: PrintOptions, document: Character | None) -> Description:
    describer = _Describer(document)
    character = describer.character
    seal = partial(_seal, motifs.monogram(character.name))
    return Description(
        game=GAME,
        name=character.title if document else "",
        emblem=motifs.emblem_of(character) if document else "",
        portrait=character.portrait,
        facts=((msg("Clan"), character.house), (msg("Player"), character.player)),
        figures=describer.stats(),
        chapters=list(describer.chapters(options.layout)),
        cards=list(describer.cards()),
        spare_card=pencil_card(msg("Debts and affairs of honour"), "repute-signs/rapiers", _GILT),
        note=msg("The luck roll’s dice and outcomes are not from the book, which gives neither."),
        frieze=motifs.frieze,
        frame=_frame,
        crest=Drawn(7, seal, Drawn(4.6, seal)),
    )
