"""A hero, for a phone, a booklet, cards and large print."""

from collections.abc import Iterable, Iterator
from functools import partial

from huun.core.i18n import Words, figure, joined, msg, signed, signed_or_zero
from huun.core.numbers import Number
from huun.drawing.palette import DANGER, NEUTRAL
from huun.drawing.shapes import circle
from huun.games.hunger import GAME
from huun.games.hunger.drawing.motifs import TONES, frieze
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.pdf import belongings, layout_motifs
from huun.games.hunger.pdf.hero.marks import mark_patronage
from huun.games.hunger.rules.face import emblem_of
from huun.games.hunger.rules.ratings import RatedSkill
from huun.games.hunger.rules.units import metres
from huun.games.hunger.rules.view import at_rest, derive
from huun.games.hunger.tables import (
    ACTIONS,
    BACABS,
    CARRYING_SLOTS,
    DIFFICULTIES,
    GODS,
    LEVELS,
    RANK_COSTS,
    SLOTS,
    SPIRITS,
    WORN_SLOTS,
)
from huun.games.hunger.text import moves
from huun.games.hunger.text.house_rules import differences
from huun.games.hunger.text.stat_block import tactics_lines
from huun.pdf.layouts.description import (
    Block,
    Boxes,
    Card,
    Chapter,
    Description,
    Figure,
    Figures,
    Lines,
    Pips,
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

_WEAPON, _ARMOUR, _CONDITION = msg("Weapon"), msg("Armour"), msg("Condition")
_PENCIL_WEAR = 6


class _Describer:
    def __init__(self, options: PrintOptions, hero: Hero | None) -> None:
        self.options, self.blank, self.hero = options, hero is None, hero or Hero()
        # The marks come from the hero as they stand; the numbers may be of the hero at rest.
        self.view = view = derive(self.hero if options.as_it_stands else at_rest(self.hero))
        self.arms = [belongings.arm_row(arm) for arm in view.arms]
        self.armour = [belongings.armour_row(thing) for thing in view.load if thing.worn]
        self.baggage = [thing for thing in view.load if not thing.worn and not view.arm_of(thing)]
        self.gifts = [belongings.power_row(view, gift) for gift in self.hero.gifts]
        self.rituals = [belongings.power_row(view, ritual) for ritual in self.hero.rituals]

    def shown(self, number: Number) -> str:
        return "" if self.blank else figure(number.value)

    def worth_showing(self, rows: Iterable[Row]) -> list[Row]:
        return [row for row in rows if self.options.can_be_ticked or not row.tick or row.tick.marked]

    def figures(self) -> list[Figure]:
        view = self.view
        points = "/".join((self.shown(view.points_spent) or "\xa0" * 6, str(view.points_allowed)))
        return [
            Figure(msg("Initiative"), self.shown(view.initiative), TONES["tepeu"]),
            Figure(msg("Dash"), "" if self.blank else metres(view.dash.value), TONES["hurakan"]),
            Figure(msg("Glory"), "" if self.blank else figure(self.hero.glory), TONES["kukumatz"]),
            *([Figure(msg("Skill points"), points)] if self.options.layout in ("booklet", "large") else []),
        ]

    def skill(self, rated: RatedSkill) -> Row:
        pips = Pips(rated.rank, len(RANK_COSTS) - 1, circle)
        return Row(rated.skill.name, self.shown(rated.rating), pips=pips, strong=rated.rank > 0)

    def god(self, god: str) -> Chapter:
        rows = [self.skill(rated) for rated in self.view.column(god)]
        blocks: list[Block] = []
        if patron := self.view.patrons.get(god):
            lives, mark = [str(n) for n in patron.thresholds], partial(mark_patronage, patron)
            blocks.append(
                Boxes(f"patronage-{god}", msg("Patronage"), len(LEVELS), 0, 1.6, mark, lives, msg("lives offered"))
            )
            tick = Tick(f"bloodletting-{god}", self.hero.bloodletting == god)
            rows += self.worth_showing([Row(msg("Bloodletting"), tick=tick, strong=False)])
        else:
            shared = self.view.shared_patronage
            rows.append(Row(shared.title, "" if self.blank else signed(shared.value), strong=False))
        blocks.append(Rows(rows, short=True))
        return Chapter(GODS[god].name, blocks, TONES[god], GODS[god].text, crest=layout_motifs.temple(god))

    def wounds(self) -> Chapter:
        hero, counted = self.hero, self.options.as_it_stands and not self.blank
        hint = msg("counted in the ratings") if counted else msg("a penalty to every action and to initiative")
        ailments = self.worth_showing(belongings.ailment_rows(hero))
        limbs = [row for row in belongings.limb_rows(hero) if self.options.fillable or row.strong]
        rows = (Rows([*ailments, *limbs], short=True), Rows(list(belongings.effect_rows(self.view, hero))))
        return Chapter(msg("Wounds"), [layout_motifs.wound_track(hero.wounds), *rows], hint=hint)

    def initiative(self) -> Chapter:
        costs = joined((joined((each.name, str(each.value)), "\xa0") for each in ACTIONS.values()), " · ")
        monitor = layout_motifs.monitor(None if self.blank else self.view)
        return Chapter(msg("Initiative"), [monitor, Text(joined((msg("Action"), costs), ": "), aside=True)])

    def gear(self) -> Iterator[Chapter]:
        if not self.blank:
            yield Chapter(msg("Weapons"), [Rows(self.arms or [belongings.arm_row(self.view.unarmed)])])
            yield Chapter(_ARMOUR, [Rows(self.armour, short=True)])
            yield Chapter(msg("Gear"), [Rows([belongings.baggage_row(thing) for thing in self.baggage], short=True)])
            return

        def pencil(slot: str, *labels: Words) -> Row:
            boxes = Boxes(f"pencil-{slot}", msg("Wear"), _PENCIL_WEAR, 0, 1.1)
            figures = [Figure(each, "") for each in labels]
            return Row("", note=SLOTS[slot].name, sign=f"gear/{SLOTS[slot].icon}", figures=figures, boxes=boxes)

        arms = [pencil(slot, msg("rating"), msg("damage")) for slot in CARRYING_SLOTS]
        yield Chapter(msg("Weapons"), [Rows(arms, short=True)])
        yield Chapter(_ARMOUR, [Rows([pencil(slot, msg("armour"), msg("burden")) for slot in WORN_SLOTS], short=True)])

    def sorcery(self) -> Iterator[Chapter]:
        hero = self.hero
        if self.blank:
            for title, options in ((msg("Tattoo"), BACABS), (msg("Pamitli spirit"), SPIRITS)):
                rows = [
                    Row(each.name, tick=Tick(f"pencil-{key}", False), strong=False) for key, each in options.items()
                ]
                yield Chapter(title, [Rows(rows, short=True)])
            yield Chapter(msg("Divine gift"), [Lines(2)])
            return
        charms = [*belongings.tattoo_rows(hero), *belongings.pamitli_rows(self.view)]
        yield Chapter(msg("Sorcery"), [Rows([*self.gifts, *self.rituals]), Rows(charms, short=True)])
        yield Chapter(msg("Brews"), [Rows(list(belongings.brew_rows(hero)), short=True)])
        yield Chapter(msg("Sacrifices"), [Rows(list(belongings.sacrifice_rows(hero)), short=True)])

    def moves(self) -> Chapter:
        rows = [
            Row(
                move.name,
                figure(move.rating) if move.rating is not None else "" if move.to_fill_in else None,
                joined((move.cost_words, move.text), " · "),
                move.sign,
            )
            for move in (moves.anyones_moves() if self.blank else moves.moves(self.view))
        ]
        return Chapter(moves.TITLE, [Rows(rows, short=True)])

    def checks(self) -> Chapter:
        steps = [
            Figure(each.name, signed_or_zero(each.value), DANGER if each.value < 0 else NEUTRAL)
            for each in DIFFICULTIES.values()
        ]
        left_out = "" if self.options.as_it_stands else msg("Wounds and scene effects are not in the ratings.")
        rule = joined((msg("Roll a d20: the rating or less succeeds."), left_out), " ")
        return Chapter(msg("Difficulty"), [Figures(steps), Text(rule, aside=True)])

    def chapters(self) -> Iterator[Chapter]:
        hero = self.hero
        yield from map(self.god, GODS)
        yield from (self.wounds(), self.initiative(), *self.gear(), *self.sorcery(), self.moves(), self.checks())
        yield from (Chapter(line.title, [Text(line.words)]) for line in tactics_lines(hero))
        yield house_rules(differences(hero.house_rules.defaults, hero.house_rules))
        yield from story_and_notes(hero.story, hero.notes)

    def cards(self) -> Iterator[Card]:
        hero, view = self.hero, self.view
        penalty = Text(msg("a penalty to every action and to initiative"), aside=True, centred=True)
        yield Card(_CONDITION, msg("Wounds"), "", DANGER, [layout_motifs.wound_track(hero.wounds, 16.3), penalty])
        if self.blank:
            yield from [pencil_card(_WEAPON, "gear/macuahuitl", TONES["tepeu"], msg("rating"), msg("damage"))] * 3
            yield pencil_card(_ARMOUR, "gear/ichcahuipilli", TONES["hurakan"], msg("armour"), msg("burden"))
            yield pencil_card(msg("Gift"), "tepeu", TONES["tepeu"])
            yield pencil_card(msg("Ritual"), "kukumatz", TONES["kukumatz"])
            return
        spare = [belongings.baggage_row(t) for t in self.baggage if t.item.attacks or t.item.durability]
        marked = (row for row in (*belongings.ailment_rows(hero), *belongings.limb_rows(hero)) if row.strong)
        for label, rows, tones in (
            (_WEAPON, self.arms, TONES["tepeu"]),
            (_ARMOUR, self.armour, TONES["hurakan"]),
            (msg("Gear"), spare, TONES["tepeu"]),
            (msg("Gift"), self.gifts, NEUTRAL),
            (msg("Ritual"), self.rituals, NEUTRAL),
            (msg("Tattoo"), belongings.tattoo_rows(hero), TONES["kukumatz"]),
            (msg("Pamitli spirit"), belongings.pamitli_rows(view), TONES["kukumatz"]),
            (msg("Brew"), belongings.brew_rows(hero), NEUTRAL),
            (_CONDITION, (*marked, *belongings.effect_rows(view, hero)), DANGER),
        ):
            yield from (card_of(label, row, tones) for row in rows)


def describe(options: PrintOptions, document: Hero | None) -> Description:
    describer = _Describer(options, document)
    hero = describer.hero
    return Description(
        game=GAME,
        name=hero.title if document else "",
        emblem=emblem_of(hero) if document else "",
        portrait=hero.portrait,
        facts=((msg("City"), hero.city), (msg("House or temple"), hero.house), (msg("Player"), hero.player)),
        figures=describer.figures(),
        chapters=list(describer.chapters()),
        cards=list(describer.cards()),
        spare_card=pencil_card("", "signs/temple", NEUTRAL),
        note=msg("The base rating and the skill list are not from the book, which gives neither."),
        frieze=frieze,
        frame=layout_motifs.frame,
        crest=layout_motifs.THREE_TEMPLES,
    )
