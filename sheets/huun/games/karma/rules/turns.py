"""What a player says of a roll's circumstances, and what that makes of the turn and the round."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from huun.core.i18n import Words, msg, msg_in
from huun.core.numbers import Term
from huun.games.karma.model.character import Character
from huun.games.karma.rules.ratings import Attack, Rated
from huun.games.karma.rules.view import CharacterView
from huun.games.karma.tables import ACTION_PENALTY, FLANKING, RANGE_PENALTY, SEASONED, TRAITS

DRAWING, AIMING, KNIVES = msg("Drawing the weapon"), msg_in("karma", "Aiming"), msg("Knives at once")
DISTANCE, HASTE, ATTACKERS = msg("Distance, ft"), msg("Penalty for haste"), msg("Attackers in melee")
FLANKED, RANGE, ACTIONS = msg("Flanking"), msg_in("karma", "Range"), msg("Actions this turn")
# The fields of a situation that only some rolls have.
CIRCUMSTANCES = ("drawing", "aiming", "distance", "knives", "haste", "attackers")


class Situation(Struct, frozen=True):
    difficulty: int = 5
    # Besides drawing, aiming and further knives.
    actions: int = 1
    drawing: bool = False
    aiming: bool = False
    knives: int = 1
    # In feet.
    distance: int = 0
    # The book names this penalty without a size, so the GM gives it.
    haste: int = 0
    # On the target of an attack, or on the one who defends.
    attackers: int = 1
    modifier: int = 0
    # Another attribute that the GM finds fitting.
    attribute: str = ""
    adrenaline: bool = False
    intuition: bool = False
    total_defence: bool = False
    power: int = 0
    # The skill that the target of an attack answers with, if any.
    defence: str = ""
    # Empty, plain or skilled.
    backstab: str = ""
    their_die: int = 6
    their_bonus: int = 0
    perception: int = 0
    alert: bool = False
    absorption: int = 0


def circumstances(rated: Rated, attack: Attack | None) -> set[str]:
    """Those that this roll has."""
    mode = attack.mode if attack else ""
    fitting = {
        "drawing": attack and attack.thing.index >= 0,
        "aiming": mode in ("throw", "shoot"),
        "distance": mode in ("throw", "shoot", "power"),
        "knives": attack and mode == "throw" and attack.thing.item.family == "blades",
        "haste": rated.use in ("attack", "defence"),
        "attackers": mode == "melee" or rated.use == "defence",
    }
    return {key for key, fits in fitting.items() if fits}


def flanking(attackers: int) -> int:
    return max((bonus for least, bonus in FLANKING.items() if attackers >= least), default=0)


def increments(distance: int, reach: int) -> int:
    """How many times a missile flies its range again."""
    return max(0, -(-distance // reach) - 1) if reach else 0


def is_seasoned(character: Character) -> bool:
    """Whether a second action in a turn costs less."""
    return character.has("combat_experience") and character.house_rules.experience == "first_action"


def action_terms(character: Character, actions: int) -> tuple[Term, Term]:
    """On every roll of a turn with so many."""
    lifted = SEASONED * (actions > 1 and is_seasoned(character))
    return Term(ACTIONS, ACTION_PENALTY * max(0, actions - 1)), Term(TRAITS["combat_experience"].name, lifted, "ours")


def flanked_by(view: CharacterView, situation: Situation) -> int:
    """What the attackers of this character gain from their number."""
    has = view.character.has
    safe = has("combat_experience") or (situation.total_defence and has("total_defence"))
    return 0 if safe else flanking(situation.attackers)


def turn_terms(view: CharacterView, situation: Situation, attack: Attack | None) -> Iterator[Term]:
    """Each penalty, then the trait that lifts it."""
    has, aim = view.character.has, view.ratings.rules.aiming

    def lifted(trait: str, penalty: int) -> Term:
        return Term(TRAITS[trait].name, -penalty * has(trait), TRAITS[trait].source)

    throws = -(-situation.knives // max(1, view.ratings.levels["agility"]))
    actions = (
        Term(ACTIONS, ACTION_PENALTY * (situation.actions - 1)),
        Term(DRAWING, ACTION_PENALTY * situation.drawing),
        lifted("quick_draw", ACTION_PENALTY * situation.drawing),
        # Where aiming gives no set bonus, it is an action for a Marksman. Anyone else spent the turn before on it.
        Term(AIMING, ACTION_PENALTY * (situation.aiming and has("marksman") and not aim), "reading"),
        Term(KNIVES, ACTION_PENALTY * (situation.knives - 1), "reading"),
        lifted("thrower", ACTION_PENALTY * (situation.knives - throws)),
    )
    yield from actions
    yield Term(HASTE, -situation.haste)
    first = max(-SEASONED, sum(term.value for term in actions)) * is_seasoned(view.character)
    yield lifted("combat_experience", first - situation.haste)
    if attack and attack.mode in ("throw", "shoot"):
        yield aim_term(view.character, aimed=situation.aiming)
    if attack:
        yield Term(RANGE, RANGE_PENALTY * increments(situation.distance, attack.thing.item.range), "ours")
    yield Term(FLANKED, flanking(situation.attackers) if attack else -flanked_by(view, situation), "ours")


def aim_term(character: Character, *, aimed: bool) -> Term:
    """After a whole turn of aiming, or without one."""
    bonus = character.house_rules.aiming
    if aimed:
        return Term(AIMING, bonus, "ours")
    return Term(TRAITS["marksman"].name, bonus // 2 * character.has("marksman"), "ours")


def strength_lost(view: CharacterView, attack: Attack, distance: int) -> int:
    """A throw beyond the weapon's range loses a bonus, never a penalty."""
    far = attack.mode == "throw" and increments(distance, attack.thing.item.range)
    return max(0, view.ratings.levels["strength"]) if far and not view.character.has("thrower") else 0


def turn_remarks(view: CharacterView, situation: Situation) -> Iterator[Words]:
    if situation.aiming and (view.ratings.rules.aiming or not view.character.has("marksman")):
        yield msg("Aiming takes a whole turn: this attack comes on the next.")
    if situation.total_defence and situation.actions > 1:
        yield msg("Total defence leaves no time for other actions.")


def defences_left(rated: Rated, used: Sequence[str]) -> int:
    """`used` has the listed skill of each defence of this round: two styles of parrying are still one parry."""
    return max(0, rated.per_round - used.count(rated.skill.listed.id)) if rated.skill else 0
