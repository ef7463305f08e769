"""What the keys of a character's file are called."""

from huun.core.i18n import Words, msg, msg_in
from huun.games.karma import GAME
from huun.games.karma.rules.prices import SECTIONS

LABELS: dict[str, Words] = {
    "name": msg("Name"),
    "gloss": msg_in("karma", "Who they are"),
    "player": msg("Player"),
    "karma": GAME,
    "awards": msg_in("karma", "Awards"),
    "key_attribute": msg("Key attribute"),
    "own_traits": SECTIONS["traits"],
    "skills": msg("Skills"),
    "gear": msg("Gear"),
    "powers": msg_in("karma", "Powers"),
    "gold": msg_in("karma", "Gold"),
    "silver": msg_in("karma", "Silver"),
    "damage": msg("Health lost"),
    "energy_spent": msg("Energy spent"),
    "adjustments": msg("Adjustments"),
    "story": msg("Story"),
    "notes": msg("Notes"),
    "portrait": msg("Portrait"),
    "amount": msg("By how much"),
    "note": msg("Note"),
    "label": msg("Why"),
    "text": msg("What it does"),
    "target": msg("What it changes"),
    "modifiers": msg("What it changes"),
    "flaw": msg("Flaw"),
    "tier": msg_in("karma", "Tier"),
    "progress": msg_in("karma", "Progress"),
    "attribute": msg_in("karma", "Attribute"),
    "adds": msg_in("karma", "Value that adds"),
    "family": msg_in("karma", "Family of weapons"),
    "natural": msg_in("karma", "natural"),
    "count": msg_in("karma", "How many"),
    "stowed": msg_in("karma", "stowed"),
    "off_hand": msg_in("karma", "in the off hand"),
    "wear": msg("Wear"),
    "poison": msg("Poison"),
    "weight": msg_in("karma", "Weight"),
    "die": msg_in("karma", "Die"),
    "range": msg_in("karma", "Range"),
    "reload": msg_in("karma", "Reloading"),
    "armour_class": msg_in("karma", "Class"),
    "absorbs": msg_in("karma", "Absorbs"),
    "penalty": msg_in("karma", "Penalty"),
    "dodge_cap": msg("Dodge cap"),
    "durability": msg_in("karma", "Durability"),
    "resisted": msg_in("karma", "Resisted by"),
}


def bought_title(name: Words) -> Words:
    """Steps that were bought, and not the value that they add up to."""
    return msg("{value}, bought", value=name)
