"""Fighters as the screens show them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, product
from string import ascii_lowercase
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from huun.core.caches import Same, document_cache
from huun.core.i18n import Words, joined, msg, msg_n
from huun.games.hunger.combat import clock
from huun.games.hunger.combat.effects import rounds_left
from huun.games.hunger.encounter.placing import placing_of
from huun.games.hunger.model.encounter import Combatant, Fight, Fighter, TimedEffect
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.face import emblem_of
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.tables import DEAD, DYING, LIMBS, STANCES
from huun.games.hunger.text.conditions import potion_name
from huun.games.shared.encounter.names import as_read, awaited, name_of, numbered, numbers_in
from huun.games.shared.encounter.photos import photos_of


class Token(Struct, frozen=True):
    who: int
    mark: str
    name: Words
    side: str
    initiative: int
    wounds: int
    standing: bool
    acting: bool
    passed: bool
    hidden: bool
    # At squad scale initiative counts for nothing.
    on_clock: bool
    # The mark without its number, which namesakes share.
    letters: str
    emblem: str = ""
    portrait: str = ""


@lru_cache(maxsize=16)
def _marks(names: tuple[str, ...]) -> dict[str, str]:
    """One letter for each name, or two where one would be ambiguous."""
    marks: dict[str, str] = {}
    for name in dict.fromkeys(names):
        words = re.findall(r"[^\W\d_]+", name) or ["?"]
        first = words[0][0].upper()
        offers = (
            first,
            *(first + letter.lower() for letter in (*(word[0] for word in words[1:]), *"".join(words)[1:])),
        )
        spare = (first + "".join(letters) for n in (1, 2) for letters in product(ascii_lowercase, repeat=n))
        marks[name] = next(mark for mark in chain(offers, spare) if mark not in marks.values())
    return marks


@lru_cache(maxsize=1024)
def _parted(name: str, number: int) -> tuple[str, str]:
    """A label's words and its figure. One who is named “Guard 2” is marked like the other guards."""
    if not number and (match := re.fullmatch(r"(.+) ([0-9]{1,3})", as_read(name))):
        return match[1], match[2]
    return as_read(name) if name.strip() else "", str(number or "")


@lru_cache(maxsize=1024)
def _token(who: int, mark: str, name: str, number: int, *state: Any) -> Token:
    """An action leaves most tokens as they were, and the very same token is quick to compare."""
    return Token(who, mark, numbered(name, number), *state)


@document_cache(256)
def _emblem(sheet: Same[Hero]) -> str:
    return emblem_of(sheet.value)


def all_tokens(fight: Fight, rows: Sequence[Fighter] = ()) -> list[Token]:
    """Photos come from the set-up's `rows`."""
    emblems, photos = [_emblem(Same(sheet)) for sheet in fight.sheets], photos_of(fight.sheets, rows)
    states, numbers, acting = fight.combatants, numbers_in(fight), () if fight.phase else clock.acting(fight)
    parts = [_parted(fight.sheets[state.sheet].name, number) for state, number in zip(states, numbers, strict=True)]
    # Those in sight choose first, so that the GM and the players see the same letters.
    order = sorted(range(len(states)), key=lambda n: (states[n].hidden, awaited(states[n], fight.round)))
    marks = _marks(tuple(parts[n][0] for n in order))
    return [
        _token(
            n,
            marks[words] + figure,
            fight.sheets[state.sheet].name,
            numbers[n],
            state.side,
            state.initiative,
            state.body.wounds,
            clock.is_standing(fight, state),
            n in acting,
            state.passed,
            state.hidden,
            fight.phase is None,
            marks[words],
            emblems[state.sheet],
            photos[state.sheet],
        )
        for n, (state, (words, figure)) in enumerate(zip(states, parts, strict=True))
    ]


def stacked(tokens: Sequence[Token]) -> list[tuple[Token, list[Token]]]:
    """Namesakes in the same state as one pile each: the token on top, and all that are in it."""
    piles: dict[object, list[Token]] = {}
    for token in tokens:
        piles.setdefault(
            (token.letters, token.emblem, token.side, token.acting, token.passed, token.hidden), []
        ).append(token)
    return [(replace(pile[0], mark=pile[0].letters) if pile[1:] else pile[0], pile) for pile in piles.values()]


def _fate(fight: Fight, state: Combatant) -> Words:
    if state.taken and state.body.wounds != DEAD:
        return msg("a captive")
    if state.gone:
        return msg("fled") if state.gone == "fled" else msg("out of the fight")
    if state.body.wounds == DEAD:
        return msg("dead")
    if state.body.wounds == DYING:
        left = msg_n("dying, {n} round left", "dying, {n} rounds left", state.rounds_left)
        return msg("stabilised") if state.stabilised else left
    return msg("asleep") if profile(fight, state).asleep else ""


def effect_words(fight: Fight, effect: TimedEffect) -> Words:
    left = msg_n("{n} round left", "{n} rounds left", rounds_left(fight, effect))
    return joined((effect.name.strip() or msg("Effect"), left), ": ")


def _memos(fight: Fight, state: Combatant) -> Iterator[Words]:
    flags = (
        (state.hidden, msg("hidden")),
        (state.passed, msg("has attacked") if fight.phase else msg("done this round")),
        (state.readied and not fight.phase, msg("shot readied")),
        (state.aimed, msg("has aimed")),
        (state.good_position, msg("+3 for position")),
    )
    yield from (effect_words(fight, effect) for effect in state.body.effects)
    yield from placing_of(state, profile(fight, state), fight.round).values()
    yield from (words for true, words in flags if true)
    for bond in state.bonds:
        if bond.foe < len(fight.combatants) and clock.is_standing(fight, fight.combatants[bond.foe]):
            stance = STANCES[bond.stance].name if bond.stance != "normal" else ""
            close = msg("knife") if bond.knifed else msg("closed in") if bond.steps_closed else ""
            if terms := joined(("+3" if bond.edge else "", stance, close)):
                yield joined((terms, name_of(fight, bond.foe)), " → ")
    yield from (potion_name(dose.potion) for dose in state.body.poisons)
    for thing, piece in zip(profile(fight, state).view.load, state.body.gear, strict=False):
        if thing.broken or piece.aside:
            yield joined((thing.name, msg("broken") if thing.broken else msg("not in hand")), ": ")
        elif piece.poison:
            yield joined((thing.name, potion_name(piece.poison)), ": ")


def memo(fight: Fight, who: int) -> Words:
    """What the table would forget about them."""
    state = fight.combatants[who]
    limbs = joined(LIMBS[limb].name for limb in state.body.lost_limbs if limb in LIMBS)
    lost = msg("lost: {limbs}", limbs=limbs) if limbs else ""
    fate = _fate(fight, state)
    return joined((fate, lost) if fate else (lost, *_memos(fight, state)), " · ")
