"""What a player says of a roll's circumstances, and what that makes of the turn and the round."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from huun.core.i18n import Words, msg, msg_in
from huun.core.numbers import Term
from huun.games.karma.rules.ratings import Attack, Rated
from huun.games.karma.rules.view import CharacterView
from huun.games.karma.tables import ACTION_PENALTY, TRAITS

DRAWING, AIMING, KNIVES = msg("Drawing the weapon"), msg_in("karma", "Aiming"), msg("Knives at once")
FAR, HASTE, SURROUNDED = msg("A long throw"), msg("Penalty for haste"), msg("Penalty if surrounded")
# The fields of a situation that only some rolls have.
CIRCUMSTANCES = ("drawing", "aiming", "far", "knives", "haste", "surrounded")


class Situation(Struct, frozen=True):
    difficulty: int = 5
    # Besides drawing, aiming and further knives.
    actions: int = 1
    drawing: bool = False
    aiming: bool = False
    knives: int = 1
    far: bool = False
    # The book names these two penalties without sizes, so the GM gives them.
    haste: int = 0
    surrounded: int = 0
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
        "far": mode == "throw",
        "knives": attack and mode == "throw" and attack.thing.item.family == "blades",
        "haste": rated.use in ("attack", "defence"),
        "surrounded": rated.use == "defence",
    }
    return {key for key, fits in fitting.items() if fits}


def turn_terms(view: CharacterView, situation: Situation) -> Iterator[Term]:
    """Each penalty, then the trait that lifts it."""
    has = view.character.has

    def lifted(trait: str, penalty: int) -> Term:
        return Term(TRAITS[trait].name, -penalty * has(trait), TRAITS[trait].source)

    yield Term(msg("Actions this turn"), ACTION_PENALTY * (situation.actions - 1))
    yield Term(DRAWING, ACTION_PENALTY * situation.drawing)
    yield lifted("quick_draw", ACTION_PENALTY * situation.drawing)
    # Anyone else spent the turn before on it.
    yield Term(AIMING, ACTION_PENALTY * (situation.aiming and has("marksman")), "reading")
    throws = -(-situation.knives // max(1, view.ratings.levels["agility"]))
    yield Term(KNIVES, ACTION_PENALTY * (situation.knives - 1), "reading")
    yield lifted("thrower", ACTION_PENALTY * (situation.knives - throws))
    yield Term(HASTE, -situation.haste)
    yield Term(SURROUNDED, -situation.surrounded)
    yield lifted("combat_experience", -situation.haste - situation.surrounded)
    if situation.total_defence and not has("combat_experience"):
        yield lifted("total_defence", -situation.surrounded)


def strength_lost(view: CharacterView, situation: Situation) -> int:
    """Distance takes a bonus away, never a penalty."""
    return max(0, view.ratings.levels["strength"]) if situation.far and not view.character.has("thrower") else 0


def turn_remarks(view: CharacterView, situation: Situation) -> Iterator[Words]:
    if situation.aiming and not view.character.has("marksman"):
        yield msg("Aiming takes a whole turn: this attack comes on the next.")
    if situation.total_defence and situation.actions > 1:
        yield msg("Total defence leaves no time for other actions.")


def defences_left(rated: Rated, used: Sequence[str]) -> int:
    """`used` has the listed skill of each defence of this round: two styles of parrying are still one parry."""
    return max(0, rated.per_round - used.count(rated.skill.listed.id)) if rated.skill else 0
