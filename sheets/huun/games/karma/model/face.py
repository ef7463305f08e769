"""The parts that an emblem can have. They are ours, and change no number."""

from huun.core.features import NONE, Feature
from huun.core.i18n import msg_in

_NOTHING = msg_in("face", "None")
FEATURES = {
    "sign": Feature(
        msg_in("face", "Sign"),
        {
            "wing": msg_in("face", "Wing"),
            "gate": msg_in("face", "Gate"),
            "chip": msg_in("face", "Chip"),
            "moth": msg_in("face", "Moth"),
            "sword": msg_in("face", "Sword"),
            "comet": msg_in("face", "Comet"),
            "flame": msg_in("face", "Flame"),
            "planet": msg_in("face", "Planet"),
            "eagle": msg_in("face", "Eagle"),
            "crystal": msg_in("face", "Crystal"),
            "bolt": msg_in("face", "Lightning"),
            "rocket": msg_in("face", "Rocket"),
            "tree": msg_in("face", "Tree"),
            "serpent": msg_in("face", "Serpent"),
            "bandit": msg_in("face", "Bandit"),
            "crossbow": msg_in("face", "Crossbow"),
            "knight": msg_in("face", "Knight"),
            "wolf": msg_in("face", "Wolf"),
            "spider": msg_in("face", "Spider"),
            "revenant": msg_in("face", "Revenant"),
            "ogre": msg_in("face", "Ogre"),
            "trooper": msg_in("face", "Trooper"),
            "drone": msg_in("face", "Drone"),
            "assassin": msg_in("face", "Assassin"),
            "psion": msg_in("face", "Psion"),
            "walker": msg_in("face", "Walker"),
        },
        rolled=14,
    ),
    "frame": Feature(
        msg_in("face", "Frame"),
        {
            "hexagon": msg_in("face", "Hexagon"),
            "disc": msg_in("face", "Disc"),
            "shield": msg_in("face", "Shield"),
            "plate": msg_in("face", "Plate"),
            "cog": msg_in("face", "Cog"),
        },
    ),
    "field": Feature(
        msg_in("face", "Field"),
        {
            "rays": msg_in("face", "Rays"),
            "halo": msg_in("face", "Halo"),
            "star": msg_in("face", "Star"),
            "lines": msg_in("face", "Sunset"),
            "circuit": msg_in("face", "Circuit"),
            NONE: _NOTHING,
        },
        rolled=5,
    ),
    "colours": Feature(
        msg_in("face", "Colours"),
        {
            "violet": msg_in("face", "Violet"),
            "teal": msg_in("face", "Teal"),
            "magenta": msg_in("face", "Magenta"),
            "green": msg_in("face", "Emerald"),
            "blue": msg_in("face", "Cobalt"),
            "ember": msg_in("face", "Ember"),
            "void": msg_in("face", "Void"),
            "crimson": msg_in("face", "Crimson"),
            "amber": msg_in("face", "Amber"),
            "steel": msg_in("face", "Steel"),
        },
    ),
}
