"""A character's card: one page to play from, and more only when there is more to say."""

from huun.core.i18n import Words, figure, joined, msg, signed
from huun.core.portrait import portrait_jpeg
from huun.drawing import ornament
from huun.drawing.palette import DANGER, ENTRY, INK, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box
from huun.drawing.surface import Align, Face, Style
from huun.games.repute import GAME
from huun.games.repute.drawing import motifs
from huun.games.repute.drawing.look import TONES, notched
from huun.games.repute.model import Character, HouseRules
from huun.games.repute.pdf.parts import UNIT, formula, mark_point, outcomes, ruled
from huun.games.repute.rules import harm
from huun.games.repute.rules.view import derive
from huun.games.repute.tables import CONDITIONS, POINTS, STATS, TRACKS
from huun.games.repute.text.house_rules import differences
from huun.pdf import flow
from huun.pdf.flow import FIELD_LABEL, HEADING, HINT, NAMED, WRITTEN, Column
from huun.pdf.pen import PT, Pen

_OWN_STATS = 3


class _Front:
    def __init__(self, pen: Pen, character: Character | None) -> None:
        self.pen, self.blank, self.character = pen, character is None, character or Character()
        self.view = derive(self.character)
        # What had to be shortened, for the next page to give in full.
        self.cut: list[tuple[Words, Words]] = []

    def entry(self, label: Words, text: Words, place: Box, style: Style, align: Align = "centre") -> None:
        self.pen.text(place.cx if align == "centre" else place.x, place.cy, text, style, align, place.w)
        if not self.pen.fitted(text, style, place.w)[2]:
            self.cut.append((label, text))

    def masthead(self, box: Box) -> None:
        pen, character = self.pen, self.character
        if (jpeg := portrait_jpeg(character.portrait)) or self.blank:
            motifs.medallion(pen, Box(box.x + 2, box.y + 2, 29, 36), jpeg)
        else:
            pen.picture(motifs.emblem_of(character), Box(box.x, box.y + 3, 34, 34))
        motifs.wax_seal(pen, Box.around(box.right - 16.5, box.y + 20, 28), motifs.monogram(character.name))
        middle = box.inset(36, 0)
        pen.text(middle.cx, box.y + 3, pen.say(GAME).upper(), Style(Face.DISPLAY, 10.5 * PT, ORNAMENT, 0.22), "centre")
        self.entry(msg("Name"), character.name, middle._replace(y=box.y + 8, h=12), Style(Face.DISPLAY, 34 * PT, ENTRY))
        if self.blank:
            pen.rule(middle.x + 8, middle.right - 8, box.y + 19, RULE, 0.2)
        motifs.frieze(pen, Box(middle.x, box.y + 21.5, middle.w, 4.4))
        fields = ((msg("Clan"), character.house), (msg("Player"), character.player))
        for (label, text), place in zip(fields, middle._replace(y=box.y + 29, h=6).columns(2, 6), strict=True):
            self.entry(label, text, place, WRITTEN)
            pen.rule(place.x, place.right, place.bottom, RULE, 0.2)
            pen.text(place.cx, place.bottom + 2.4, label, FIELD_LABEL, "centre")

    def stats(self, box: Box) -> None:
        pen, character = self.pen, self.character
        for key, place in zip(STATS, box._replace(h=14).columns(3, 2.5), strict=True):
            stat = self.view.stats[key]
            lowered = len(stat.terms) > 1
            pen.shape(notched(place, 1.8), PAPER, INK, 0.25)
            pen.shape(notched(place.inset(0.8), 1.5), None, ORNAMENT, 0.13)
            pen.text(place.x + 4, place.cy - 1.8 * lowered, stat.title, Style(Face.DISPLAY, 15 * PT), room=place.w - 21)
            if lowered:
                pen.text(
                    place.x + 4, place.cy + 2.8, msg("{n} without conditions", n=signed(stat.terms[0].value)), HINT
                )
            value, cell = "" if self.blank else signed(stat.value), Box(place.right - 16.5, place.y + 3, 14, 8)
            ornament.value_box(pen, cell, value, ORNAMENT, PAPER, DANGER.dark if lowered else ENTRY)
        for n, place in enumerate(box._replace(y=box.y + 16, h=6.5).columns(3, 2.5)):
            own, name = self.view.stats.get(f"own.{n}"), Box(place.x + 4, place.y, place.w - 21, place.h)
            pen.rule(name.x, name.right, name.bottom - 0.5, RULE, 0.2)
            self.entry(msg("Own stat"), own.title if own else msg("Own stat"), name, WRITTEN if own else HINT, "left")
            cell = Box(place.right - 15.5, place.y, 12, place.h)
            ornament.value_box(pen, cell, signed(own.value) if own else "", RULE, PAPER, ENTRY)
        counts = ((msg("Story points"), character.story_points), (msg("Season"), character.season))
        *places, ace = box._replace(y=box.y + 24, h=6.5).columns(3, 2.5)
        for (label, count), place in zip(counts, places, strict=True):
            pen.text(place.x + 4, place.cy, label, Style(Face.DISPLAY, 12 * PT), room=place.w - 21)
            cell = Box(place.right - 15.5, place.y, 12, place.h)
            ornament.value_box(pen, cell, "" if self.blank else figure(count), RULE, PAPER, ENTRY)
        pen.text(ace.x + 4, ace.cy, msg("Clan ace"), Style(Face.DISPLAY, 12 * PT))
        pen.shape(notched(square := Box.around(ace.right - 9.5, ace.cy, 5.4), 0.9), PAPER, RULE, 0.35)
        if pen.tick_box("clan_ace", 1, square, marked=character.clan_ace, tip=msg("Clan ace")):
            ornament.tick(pen, square)

    def track(self, box: Box, track: str) -> None:
        pen, lost = self.pen, POINTS - self.view.tracks[track].value
        motifs.track_banner(pen, box._replace(h=9), track, UNIT)
        for step, place in motifs.pip_places(Box(box.x + 8, box.y + 10.5, box.w - 16, 10.5)).items():
            mark_point(track, lost, pen, place, step)
        pen.text(box.cx, box.y + 23.4, joined(("0", harm.out_words(track)), " · "), HINT, "centre", box.w)
        rows = Box(box.x, box.y + 26, box.w, box.h - 26)
        motifs.tiers(pen, rows, track, UNIT)
        for key, place in motifs.condition_places(rows, track, UNIT).items():
            square, marked = (
                Box.around(place.x + UNIT * 18, place.cy, UNIT * 19),
                key in harm.marks(self.character, track),
            )
            marked = pen.tick_box(key, 1, square, marked=marked, colour=TONES[track].dark, tip=CONDITIONS[key].name)
            motifs.condition_row(pen, place, CONDITIONS[key], UNIT, marked=marked)

    def draw(self) -> None:
        pen, area, rules = self.pen, self.pen.area, self.character.house_rules
        pen.new_page(self.character.name)
        card = area._replace(h=area.h - 4.5)
        motifs.card(pen, card, UNIT * 1.2)
        inner = card.inset(7, 6)
        self.masthead(inner._replace(h=41))
        self.stats(inner._replace(y=inner.y + 43, h=31))
        tracks = inner._replace(y=inner.y + 77, h=120 + (inner.h - 242) * 0.4)
        for track, place in zip(TRACKS, tracks.columns(2, 4), strict=True):
            self.track(place, track)
        y, rule = tracks.bottom, msg("Each point lost marks one condition, of its tier or a graver one.")
        pen.text(inner.cx, y + 3, rule, HINT._replace(size=8 * PT), "centre", inner.w)
        ornament.heading(pen, inner._replace(y=y + 6, h=6), msg("Luck roll"), HEADING, formula(rules), 9 * PT)
        outcomes(pen, rules, inner._replace(y=y + 13, h=11))
        ornament.heading(pen, inner._replace(y=y + 26, h=6), msg("Debts and affairs of honour"), HEADING)
        ruled(pen, Box(inner.x + 3, y + 31, inner.w - 6, inner.bottom - y - 31), 6.3)


def draw_character(pen: Pen, document: Character | None) -> None:
    front = _Front(pen, document)
    front.draw()
    character = front.character
    more = [(stat.title, signed(stat.value)) for stat in front.view.stats.values()][len(STATS) + _OWN_STATS :]
    strips = (
        *flow.in_full(pen, front.cut),
        *flow.tabled(pen, msg("Own stats"), more, Column("", 5, NAMED), Column("", 1)),
        *flow.listed(pen, msg("House rules"), differences(HouseRules(), character.house_rules)),
        *flow.story_and_notes(pen, character.story, character.notes),
    )
    pages = flow.paged(pen, strips)
    if pages:
        pages[-1].append(flow.Strip(flow.room_under(pen, pages[-1]), lambda box: ruled(pen, box)))
    note = msg("The luck roll’s dice and outcomes are not from the book, which gives neither.")
    flow.Letterhead(character.title, GAME, motifs.frieze).print(pen, pages, front_note=note)
