"""One scene on paper: its text, its checks with each hero's odds, its fight and its rewards."""

from collections.abc import Iterator

from huun.core.i18n import joined, msg, msg_n, signed
from huun.drawing.palette import DANGER, ORNAMENT
from huun.games.hunger.campaign.scene_encounter import SCENES
from huun.games.hunger.campaign.steps.group_check import group_check
from huun.games.hunger.model.campaign import Campaign, Rewards, Scene
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.pdf.evening.cast import EveningCast, Staged
from huun.games.hunger.pdf.evening.line_up import line_up
from huun.games.hunger.pdf.pack import layout
from huun.games.hunger.rules.carrying import carried
from huun.games.hunger.rules.rulebook import rulebook
from huun.games.shared.campaign.pack import scenes
from huun.games.shared.campaign.pack.checks import CheckRow, checks_table, rewards_words
from huun.games.shared.campaign.pack.cover import Planned
from huun.pdf.flow import SMALL, Strip, prose, section
from huun.pdf.pen import Pen


def _colour(staged: Staged) -> str:
    return DANGER.dark if staged.fight else ORNAMENT


def planned(staged: Staged) -> Planned:
    checks = len(staged.scene.checks)
    foes = joined(
        joined((group.name, f"×{len(group.numbers)}" if group.numbers[1:] else ""), "\xa0")
        for group in (staged.fight.side("foes") if staged.fight else ())
    )
    holds = joined((msg_n("{n} check", "{n} checks", checks) if checks else "", foes), " · ")
    return Planned(staged.scene, holds, _colour(staged))


def _checks(campaign: Campaign, scene: Scene) -> Iterator[CheckRow]:
    who = [hero.id for hero in SCENES.present(campaign, scene)]
    for check in scene.checks:
        skill = rulebook(campaign.house_rules).skills.get(check.skill)
        title = joined(
            (skill.name if skill else check.skill, signed(check.difficulty) if check.difficulty else ""), " "
        )
        yield CheckRow(title, check.note, group_check(campaign, who, check.skill, check.difficulty).attempts)


def _rewards(pen: Pen, campaign: Campaign, rewards: Rewards) -> Iterator[Strip]:
    points = msg_n("{n} skill point", "{n} skill points", rewards.points) if rewards.points else ""
    each = joined((points, msg("glory {n}", n=signed(rewards.glory)) if rewards.glory else ""))
    loot = joined(thing.name for thing in carried(Hero(gear=rewards.loot, house_rules=campaign.house_rules)))
    yield from prose(pen, rewards_words(each, loot))


def scene_strips(pen: Pen, cast: EveningCast, index: int) -> list[Strip]:
    staged, campaign = cast.scenes[index], cast.rated
    scene = staged.scene
    away = joined(hero.title for hero in campaign.party if hero.id in scene.absent)
    wounds = msg("marked wounds are counted") if pen.options.as_it_stands else msg("each wound is −1 to ratings")
    hint = joined((msg("the number to roll, and its chance"), wounds), "; ")
    sections = (
        scenes.gm_notes(pen, scene.notes),
        section(pen, msg("Checks"), checks_table(pen, SCENES.present(campaign, scene), _checks(campaign, scene)), hint),
        line_up(pen, staged.fight) if staged.fight else [],
        section(pen, msg("Rewards"), _rewards(pen, campaign, scene.rewards)),
    )
    return [
        *scenes.heading(pen, index + 1, scene, _colour(staged)),
        *prose(pen, msg("Not in this scene: {names}.", names=away) if away else "", SMALL),
        *scenes.read_aloud(pen, scene.read_aloud, msg("Read aloud")),
        *(strip for strips in sections for strip in layout.close(strips)),
    ]
