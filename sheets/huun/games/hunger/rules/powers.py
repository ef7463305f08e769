"""The check that a gift or a ritual takes in a fight. The rule is ours."""

from huun.core.i18n import msg
from huun.core.numbers import Number, Term
from huun.games.hunger.model.hero import Power
from huun.games.hunger.rules.ratings import RatedSkill
from huun.games.hunger.rules.view import HeroView


def skill_for(view: HeroView, power: Power) -> RatedSkill:
    return view.all_skills.get(power.skill, view.all_skills["sorcery"])


def power_rating(view: HeroView, power: Power) -> Number:
    return skill_for(view, power).rating.plus(Term(msg("Difficulty"), power.difficulty, "ours"))
