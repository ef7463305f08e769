"""Tactics in plain words, for a sheet and for a side alike."""

from huun.core.i18n import Words, joined, msg, msg_in
from huun.games.karma.rules.tactics import InForce

# For each key: its title, and its choices. A choice can be read without the title.
TACTICS: dict[str, tuple[Words, dict[object, Words]]] = {
    "targets": (msg("Targets"), {"spread": msg("takes any opponent"), "focus": msg("goes for the weakest")}),
    "react": (
        msg("Defences"),
        {"wisely": msg("defends when it pays"), "always": msg("always defends"), "never": msg("never defends")},
    ),
    "stance": (
        msg("Blows"),
        {
            "normal": msg("strikes as often as pays"),
            "aggressive": msg("strikes at least twice"),
            "cautious": msg("strikes once, or goes on total defence"),
        },
    ),
    "morale": (
        msg("Morale"),
        {
            "stand": msg("stands to the end"),
            "flee": msg("flees at a quarter of health"),
            "break": msg_in("karma", "flees when hurt, or with the side"),
        },
    ),
    "captives": (msg("Captives"), {False: msg("takes no captives"), True: msg("takes captives")}),
}


def choice_words(tactics: InForce, key: str) -> Words:
    return TACTICS[key][1][getattr(tactics, key)]


def tactics_words(tactics: InForce) -> Words:
    """When they run, and whatever else is not the usual."""
    told = (key for key in TACTICS if key == "morale" or getattr(tactics, key) != getattr(InForce(), key))
    return joined((choice_words(tactics, key) for key in told), "; ")
