"""Rolls in a fight that are not blows."""

from msgspec.structs import replace

from huun.games.karma.combat import actions, clock, damage, standing
from huun.games.karma.combat.dice import Dice
from huun.games.karma.model.encounter import Event, Fight
from huun.games.karma.rules.checks import SUCCESSES, Check, check
from huun.games.karma.rules.profile import profile
from huun.games.karma.rules.turns import Situation


def preview(fight: Fight, who: int, key: str, situation: Situation) -> Check | None:
    """`key` is as on the sheet, such as `skill.jumping`. In their own turn it is one of the actions."""
    state, turn = fight.combatants[who], fight.turn
    if turn and turn.who == who:
        situation = replace(situation, actions=max(turn.actions, turn.spent + 1))
    found = check(profile(fight, state).view, key, situation)
    return found and replace(found, bonus=found.bonus.plus(standing.wounds(fight, state)))


def roll_check(fight: Fight, who: int, now: Check, dice: Dice) -> Fight:
    face = dice("check", (now.die,))
    extra = dice("extra", now.extra_dice) if now.extra_dice else 0
    won = now.outcome(face, extra) in SUCCESSES
    if fight.turn and fight.turn.who == who:
        fight = actions.spend(fight, 1)
    if now.situation.adrenaline:
        fight = fight.with_state(who, adrenaline_used=True)
    event = Event(
        what="check",
        who=who,
        key=now.bonus.key,
        die=face,
        total=now.total(face, extra),
        against=now.difficulty,
        result="success" if won else "failure",
    )
    return fight.logged(event) if won else damage.failed(fight.logged(event), who, now.rated.skill)


def resist(fight: Fight, who: int, value: str, difficulty: int, dice: Dice) -> Fight:
    """Against a poison (`immunity`) or a spell on the mind (`will`) of the GM's own."""
    return clock.settled(damage.resisted(fight, who, value, difficulty, dice))
