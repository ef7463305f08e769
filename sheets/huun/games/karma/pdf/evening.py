"""An evening's pack: its cover, each scene with its foes' cards, and the party, which alone goes in a handout."""

from collections.abc import Iterator, Sequence
from functools import partial

from huun.core.i18n import Words, figure, joined, msg, msg_n
from huun.drawing.palette import ACCENT
from huun.games.karma import GAME
from huun.games.karma.campaign.journal_words import gains_words
from huun.games.karma.campaign.party import PARTY, SCENES
from huun.games.karma.campaign.steps.group_check import CHECKED, group_check
from huun.games.karma.campaign.steps.rewards import LOOT
from huun.games.karma.drawing import motifs
from huun.games.karma.encounter import report
from huun.games.karma.encounter.view import EncounterView
from huun.games.karma.forecast.evening import CHARTS
from huun.games.karma.model.campaign import Campaign, Scene
from huun.games.karma.model.character import Character
from huun.games.karma.pdf.character import draw_sheet
from huun.games.karma.pdf.evening_parts import EVENING_PARTS
from huun.games.karma.pdf.pack_cards import Card, cards
from huun.games.karma.pdf.party import summary
from huun.games.karma.rules.view import at_rest
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.pack import scenes as frames
from huun.games.shared.campaign.pack.checks import CheckRow, checks_table, rewards_words
from huun.games.shared.campaign.pack.cover import Planned
from huun.games.shared.campaign.pack.evening import EveningPack
from huun.games.shared.campaign.pack.forecast import forecast
from huun.games.shared.encounter.fighter_rows import tally
from huun.pdf import flow
from huun.pdf.flow import SMALL, Strip
from huun.pdf.pen import Pen

_HERO_COLUMN = 25.0


def _colour(scene: Scene) -> str:
    return motifs.SIDE_TONES["foes"].dark if scene.encounter else ACCENT


def _planned(scene: Scene) -> Planned:
    foes = joined(tally(row) for row in scene.encounter.fighters if row.side == "foes") if scene.encounter else ""
    checks = msg_n("{n} check", "{n} checks", len(scene.checks)) if scene.checks else ""
    return Planned(scene, joined((checks, foes), " · "), _colour(scene))


def _fight(pen: Pen, campaign: Campaign, place: Place) -> Iterator[Strip]:
    if campaign.at(place.path).encounter:
        view, party = EncounterView(SCENES.encounter_of(campaign, place)), {one.id for one in PARTY.members(campaign)}
        yield from flow.prose(pen, joined((report.opening(view.encounter), view.encounter.notes), " "))
        yield from flow.prose(pen, joined((msg("Order of turns"), report.order_words(view)), ": "), SMALL)
        yield Strip(2)
        others = (row for row in view.rows if row.fighter.sheet.id not in party)
        yield from cards(pen, (Card(r.title, r.fighter.side, r.view, r.numbers, report.conduct(r)) for r in others))


def _checks(pen: Pen, campaign: Campaign, scene: Scene) -> Iterator[Strip]:
    heroes = SCENES.present(campaign, scene)
    rated = campaign.changed(party=heroes if pen.options.as_it_stands else list(map(at_rest, heroes)))
    rows = (
        CheckRow(
            joined((CHECKED.get(check.skill, check.skill), figure(check.difficulty)), " "),
            check.note,
            group_check(rated, [hero.id for hero in heroes], check.skill, check.difficulty).attempts,
        )
        for check in scene.checks
    )
    return checks_table(pen, heroes, rows, _HERO_COLUMN if len(heroes) < 5 else 21)


def _scene(pen: Pen, campaign: Campaign, evening: int, index: int) -> list[Strip]:
    place, scene = Place(evening, index), campaign.evenings[evening].scenes[index]
    away = joined(hero.title for hero in PARTY.among(campaign, scene.absent))
    loot = joined(LOOT.piece(gear, campaign.house_rules).name for gear in scene.rewards.loot)
    rewards = rewards_words(gains_words(scene.rewards.karma, scene.rewards.gold), loot)
    return [
        *frames.heading(pen, index + 1, scene, _colour(scene)),
        *flow.prose(pen, msg("Not in this scene: {names}.", names=away) if away else "", SMALL),
        *frames.read_aloud(pen, scene.read_aloud, msg("Read aloud")),
        *frames.gm_notes(pen, scene.notes),
        *flow.section(pen, msg("Checks"), _checks(pen, campaign, scene), msg("what each rolls, and its chance")),
        *flow.section(pen, msg("Fight"), _fight(pen, campaign, place)),
        *flow.section(pen, msg("Rewards"), flow.prose(pen, rewards)),
    ]


def draw_evening(pen: Pen, given: Campaign | None) -> None:
    campaign = given or Campaign()
    pack, party = EveningPack(pen, EVENING_PARTS, campaign, blank=not given), SCENES.living(campaign)
    evening, marked = pack.evening, pack.contents.marked
    scenes = campaign.evenings[evening].scenes if campaign.evenings else ()
    pages = pack.scene_pages(partial(_scene, pen, campaign, evening))
    if "party" in pack.chosen:
        story = frames.story_so_far(pen, campaign, evening) if pen.options.handout else []
        cut: list[tuple[Words, Words]] = [(msg("Name"), hero.name) for hero in party if len(hero.name) > 30]
        strips = marked("party", msg("Party summary"), (*summary(pen, party), *flow.in_full(pen, cut), *story))
        pages += frames.scene_pages(pen, [strips])
    head = GAME, motifs.frieze, (motifs.EMBLEM, motifs.EMBLEM)
    pack.print(head, [_planned(scene) for scene in scenes], partial(forecast, CHARTS, pen, campaign, evening), pages)
    if "sheets" in pack.chosen:
        heroes: Sequence[Character | None] = party or (None,)
        for hero in heroes:
            draw_sheet(pen, hero)
