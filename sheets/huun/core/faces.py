"""Which parts a character's face or emblem is made of. Each game has its own parts, and draws them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2b
from typing import TypeVar

from huun.core.errors import Notice
from huun.core.i18n import folded
from huun.core.identity import new_id
from huun.core.model import CharacterDocument, Document
from huun.core.unknown import unknown_id

D = TypeVar("D", bound=Document)
C = TypeVar("C", bound=CharacterDocument)
# The key of `face` that is not a part. It decides every part that was not picked.
SEED = "seed"
_DIGITS = 8
_OWN_ID = re.compile("[0-9a-f]{32}")


@lru_cache(maxsize=512)
def _seed(identity: str, name: str) -> str:
    if _OWN_ID.fullmatch(identity):
        return identity[:_DIGITS]
    # `hash` differs from one process to the next.
    return blake2b((identity or folded(name)).encode(errors="replace")).hexdigest()[:_DIGITS]


def seed_of(character: CharacterDocument) -> str:
    return character.face.get(SEED) or _seed(character.id, character.name)


def parts_of(character: CharacterDocument) -> dict[str, str]:
    """For each feature: what was picked, or else what is usual for such a one, or else what the seed gives."""
    dice, usual, parts = blake2b(seed_of(character).encode(errors="replace")).digest(), character.usual_face, {}
    for index, (key, feature) in enumerate(character.features.items()):
        picked = character.face.get(key, "")
        if picked not in feature.choices:
            roll = int.from_bytes(dice[index * 4 : index * 4 + 4])
            picked = usual.get(key) or list(feature.choices)[roll % (feature.rolled or len(feature.choices))]
        parts[key] = picked
    return parts


def rolled_again(character: C) -> C:
    return character.changed(face={SEED: new_id()[:_DIGITS]})


def with_own_face(document: D) -> D:
    """For a new foe, who has neither an id nor a name to take a face from."""
    if isinstance(document, CharacterDocument) and not (document.face or document.id or document.name):
        return rolled_again(document)
    return document


def first_id(character: CharacterDocument, fresh: str) -> str:
    """A `fresh` id, made to give the face that their name has given so far."""
    if character.id or not _OWN_ID.fullmatch(fresh):
        return fresh
    return _seed("", character.name) + fresh[_DIGITS:]


def keeping_face(before: D, after: D) -> D:
    """A character with no id goes on looking as they did when they are renamed."""
    if not (isinstance(before, CharacterDocument) and isinstance(after, CharacterDocument)):
        return after
    if before.id or seed_of(before) == seed_of(after):
        return after
    if after.changed(name=before.name) != before:
        return after
    return after.changed(face={**after.face, SEED: seed_of(before)})


def face_notices(character: CharacterDocument) -> Iterator[Notice]:
    features = character.features
    for key, picked in character.face.items():
        if key != SEED and key not in features:
            yield unknown_id(("face",), key, features, "portrait")
        elif key != SEED and picked not in features[key].choices:
            yield unknown_id(("face", key), picked, features[key].choices, "portrait")
