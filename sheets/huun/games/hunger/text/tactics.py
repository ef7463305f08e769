"""Tactics in plain words, for a sheet and for a side alike."""

from huun.core.i18n import Words, joined, msg, msg_in, msg_n
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.model.tactics import Tactics
from huun.games.hunger.rules.tactics import BY_SKILL, InForce, in_force
from huun.games.hunger.tables import DYING

# For each key: its title, and its choices. A choice can be read without the title.
TACTICS: dict[str, tuple[Words, dict[object, Words]]] = {
    "aim": (
        msg_in("tactics", "Aim"),
        {
            "best": msg("looks for gaps"),
            "torso": msg("torso only"),
            "limbs": msg("goes for limbs"),
            "neck": msg("goes for the neck"),
        },
    ),
    "targets": (msg("Targets"), {"spread": msg("takes any opponent"), "focus": msg("picks on the wounded")}),
    "react": (
        msg("Reactions"),
        {"wisely": msg("reacts when it pays"), "always": msg("always reacts"), "never": msg("never reacts")},
    ),
    "morale": (
        msg("Morale"),
        {"stand": msg("stands to the end"), "flee": msg("flees when hurt"), "break": msg("breaks with the side")},
    ),
    "flees_at": (
        msg("Flight"),
        {n: msg_n("runs at {n} wound", "runs at {n} wounds", n) for n in range(1, DYING)},
    ),
    "stance": (
        msg_in("tactics", "Stance"),
        {"normal": msg("keeps a normal stance"), "aggressive": msg("presses in"), "cautious": msg("holds back")},
    ),
    "captives": (msg("Captives"), {False: msg("takes no captives"), True: msg("takes captives")}),
}


def choice_words(key: str, value: object) -> Words:
    return msg("aims as well as the skill allows") if value == BY_SKILL else TACTICS[key][1][value]


def default_words(sheet: Hero, key: str) -> Words:
    """What the sheet does while this key is not chosen."""
    usual = getattr(in_force(sheet.changed(tactics=Tactics())), key)
    return msg("default: {choice}", choice=choice_words(key, usual))


def chosen_words(tactics: Tactics) -> Words:
    """Empty if nothing is chosen."""
    return joined(choice_words(key, value) for key in TACTICS if (value := getattr(tactics, key)) is not None)


def in_brief(tactics: InForce) -> Words:
    """How they aim and when they run, and whatever else is not the usual."""
    usual, left_out = InForce(), "flees_at" if tactics.morale == "stand" else "morale" * (tactics.morale == "flee")
    told = (
        key for key in TACTICS if key in ("aim", "morale", "flees_at") or getattr(tactics, key) != getattr(usual, key)
    )
    return joined(choice_words(key, getattr(tactics, key)) for key in told if key != left_out)


def sheet_words(sheet: Hero) -> Words:
    """A foe's tactics, or as much of a hero's as the player has chosen."""
    return in_brief(in_force(sheet)) if sheet.is_foe else chosen_words(sheet.tactics)
