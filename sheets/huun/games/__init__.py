"""The registry of document kinds. A new game is one package and one line here."""

from typing import Any

from huun.games.hunger.kinds import ENCOUNTER, FOE, HERO, RULES
from huun.games.karma import kinds as karma
from huun.games.kind import Kind
from huun.games.repute.kinds import REPUTE_KINDS

KINDS: dict[str, Kind[Any, Any]] = {
    kind.id: kind for kind in (HERO, FOE, ENCOUNTER, RULES, karma.CHARACTER, karma.RULES, *REPUTE_KINDS)
}
