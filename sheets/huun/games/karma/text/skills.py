"""What a skill is for, and what its next tier takes."""

from huun.core.i18n import Words, msg
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.rules.skills import KnownSkill
from huun.games.karma.text.wording import tier_dice


def purpose_words(skill: KnownSkill) -> Words:
    return skill.listed.text or msg("A skill of your own: agree with the GM what it covers.")


def price_words(skill: KnownSkill, rules: HouseRules) -> Words:
    if not skill.needed:
        return msg("This is the highest tier.")
    die = tier_dice(rules)[skill.tier]
    if skill.can_advance:
        return msg("The next tier, {die}, is earned.", die=die)
    return msg("The next tier, {die}, takes {n} more progress.", die=die, n=skill.needed - skill.progress)
