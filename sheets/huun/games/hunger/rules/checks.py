"""A check: one of a hero's ratings in a situation, with its target and its exact odds."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from huun.core.i18n import Words, msg
from huun.core.numbers import Number, Term
from huun.games.hunger.rules import circumstances
from huun.games.hunger.rules.circumstances import chosen, single
from huun.games.hunger.rules.odds import Odds, odds
from huun.games.hunger.rules.rulebook import rulebook
from huun.games.hunger.rules.view import HeroView
from huun.games.hunger.tables import (
    COMPLEMENTS,
    CONDITIONS,
    DIFFICULTIES,
    DISPOSITIONS,
    ITEMS,
    MODES,
    MOVEMENTS,
    PROSPECTS,
    TOPICS,
    Item,
    Use,
)


class Situation(Struct, frozen=True, kw_only=True):
    """All that a player may say about a roll. A check heeds only what its sort calls for."""

    difficulty: str = "standard"
    tattoo: bool = False
    pamitli: bool = False
    superiority: bool = False
    complement: str = "none"
    actions: int = 1
    opposing: int | None = None
    zone: str = "torso"
    shield: str = ""
    dodging: bool = False
    # In metres; 0 stands for the weapon's effective range.
    distance: int = 0
    aiming: bool = False
    movement: str = "still"
    crossing: bool = False
    conditions: str = "clear"
    stance: str = "normal"
    foe_stance: str = "normal"
    foe_length: int = 0
    steps_closed: int = 0
    # Whose knife has struck home: "", "own" or "foe".
    knife: str = ""
    prospect: str = "neutral"
    disposition: str = "neutral"
    esteem: bool = False
    topic: str = "business"
    contrast: str = "plain"
    unwatched: bool = False
    hiding: str = "none"
    passive: bool = False
    clues: int = 0

    def after_roll(self) -> "Situation":
        """Without what helps only the next action."""
        return replace(self, superiority=False, complement="none", aiming=False)


# For each sort of check, the fields of a situation that it heeds besides those that every check does.
SORTS: dict[str, tuple[str, ...]] = {
    "plain": (),
    "knowledge": (),
    "melee": ("zone", "stance", "foe_stance", "foe_length", "steps_closed", "knife", "shield", "dodging"),
    "shot": ("distance", "zone", "movement", "conditions", "aiming", "crossing", "shield", "dodging"),
    "parry": ("foe_length", "steps_closed"),
    "missile_block": (),
    "social": ("prospect", "disposition", "esteem"),
    "language": ("topic",),
    "hiding": ("contrast", "unwatched"),
    "search": ("contrast", "hiding", "clues", "passive"),
}
_SORT_OF_SKILL = {
    "melee": "melee",
    "stealth": "hiding",
    "languages": "language",
    **dict.fromkeys(("shooting", "throwing"), "shot"),
    **dict.fromkeys(("persuasion", "manipulation", "command"), "social"),
    **dict.fromkeys(("awareness", "tracking"), "search"),
    **dict.fromkeys(("lore", "rites", "nature"), "knowledge"),
}


class Check(Struct, frozen=True):
    sort: str
    situation: Situation
    target: Number
    # The weapon's, if it has one; otherwise distance makes no difference.
    effective_range: int
    # What the situation claims and the sheet does not bear out.
    doubts: tuple[Words, ...]

    @property
    def reacting(self) -> bool:
        """In a parry or a block it is the opponent who acts."""
        return self.sort in ("parry", "missile_block")

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(field for field in SORTS[self.sort] if field != "distance" or self.effective_range)

    @property
    def odds(self) -> Odds:
        return odds(self.target.value, None if self.reacting else self.situation.opposing, self.situation.tattoo)

    @property
    def attacker_odds(self) -> Odds | None:
        """Of the attack that this parry or block meets."""
        attack = self.situation.opposing
        if not self.reacting or attack is None:
            return None
        return odds(attack, self.target.value, reactor_tattoo=self.situation.tattoo)


def _subject(view: HeroView, number: Number) -> tuple[str, Item | None, Use | None] | None:
    group, _, rest = number.key.partition(".")
    if group == "skill":
        return _SORT_OF_SKILL.get(rest, "plain"), None, None
    for arm in (*view.arms, view.unarmed):
        for attack in arm.attacks:
            if attack.rating == number:
                return "shot" if MODES[attack.use.mode].ranged else "melee", arm.thing.item, attack.use
        for defence in arm.defences:
            if defence.rating == number:
                return "missile_block" if MODES[defence.use.mode].ranged else "parry", arm.thing.item, defence.use
    return None


def shields(view: HeroView) -> dict[str, Item]:
    """That a foe may carry: the book's and the house's."""
    return {key: item for key, item in rulebook(view.hero.house_rules).items.items() if item.group == "shield"}


def _guard_terms(view: HeroView, at: Situation, *, ranged: bool) -> Iterator[Term]:
    yield circumstances.zone_term(at.zone, ranged=ranged)
    if shield := shields(view).get(at.shield):
        block = next(use for use in shield.defences if MODES[use.mode].ranged == ranged)
        yield Term(shield.short, block.cover, block.source)
    yield single("dodge", at.dodging)


def _special_terms(view: HeroView, sort: str, at: Situation, item: Item | None, use: Use | None) -> Iterator[Term]:
    length = item.reach if item else 0
    match sort:
        case "melee":
            yield from circumstances.stance_terms(at.stance, at.foe_stance)
            yield circumstances.reach_term(length, at.foe_length, at.steps_closed)
            yield Term(msg("Knife at close quarters"), {"own": 1, "foe": -1}.get(at.knife, 0) * ITEMS["knife"].close_in)
            yield from _guard_terms(view, at, ranged=False)
        case "shot":
            if use and at.distance:
                yield circumstances.range_term(at.distance, use.range)
            yield from (single("aiming", at.aiming), single("crossing", at.crossing))
            yield chosen(msg("Shooter"), MOVEMENTS[at.movement])
            yield chosen(msg("Conditions"), CONDITIONS[at.conditions])
            yield from _guard_terms(view, at, ranged=True)
        case "parry":
            yield circumstances.reach_term(length, at.foe_length, at.steps_closed, defending=True)
        case "social":
            yield chosen(msg("They expect"), PROSPECTS[at.prospect])
            yield chosen(msg("Disposition"), DISPOSITIONS[at.disposition])
            yield single("esteem", at.esteem)
        case "language":
            yield chosen(msg("Topic"), TOPICS[at.topic])
        case "hiding":
            yield circumstances.hiding_term(at.contrast)
        case "search":
            yield from circumstances.search_terms(at.contrast, at.hiding)
            yield from (single("clue", at.clues), single("passive", at.passive))


def check(view: HeroView, number: Number, situation: Situation) -> Check | None:
    """None for a number that nobody rolls against, such as damage."""
    if (subject := _subject(view, number)) is None:
        return None
    sort, item, use = subject
    target = number.plus(
        chosen(msg("Difficulty"), DIFFICULTIES[situation.difficulty]),
        single("pamitli", situation.pamitli),
        single("superiority", situation.superiority),
        Term(msg("Complementary action"), COMPLEMENTS[situation.complement].value),
        circumstances.combined_term(situation.actions),
        *_special_terms(view, sort, situation, item, use),
    )
    doubts = (
        (situation.tattoo and not view.hero.tattoos, msg("The hero has no tattoo.")),
        (situation.pamitli and not view.has_pamitli, msg("The hero has no pamitli with a spirit in it.")),
    )
    return Check(sort, situation, target, use.range if use else 0, tuple(words for true, words in doubts if true))
