"""The parts that a face can have. They are ours, and change no number."""

from typing import NamedTuple

from huun.core.features import NONE, Feature
from huun.core.i18n import msg, msg_in


class Colours(NamedTuple):
    ground: str
    rim: str
    cloth: str
    plume: str


# No ground is near a skin's colour, or the profile would be lost on a token.
COLOURS = {
    "jade": Colours("#0B6156", "#BFE5D9", "#D9482F", "#F2B544"),
    "lake": Colours("#1B6394", "#CFE8F7", "#E9922E", "#4CC29A"),
    "cinnabar": Colours("#8E1420", "#F6CFC8", "#3FA7D6", "#3DB88F"),
    "maize": Colours("#F6CF6E", "#FFF3D1", "#1F7FB5", "#1E9270"),
    "dusk": Colours("#523468", "#DCCBE8", "#E9A23B", "#55C7B0"),
    "forest": Colours("#4A7428", "#E3EDC4", "#C8372D", "#F0E3C2"),
    "sky": Colours("#8CCBEE", "#EAF5FC", "#C8372D", "#1E9270"),
    "night": Colours("#27385A", "#C9D3E6", "#2FA58B", "#E5533D"),
    "stucco": Colours("#F3E6C8", "#C8372D", "#7A4A9E", "#2B7FC0"),
    "lagoon": Colours("#7ACBB8", "#E6F5F1", "#B02E5C", "#E9772E"),
}
# The skin, and a scar on it.
SKINS = {
    "honey": ("#E6B07A", "#CE9259"),
    "copper": ("#D6935A", "#BB7540"),
    "clay": ("#C47C48", "#A66032"),
    "cacao": ("#A8683E", "#8A4F2B"),
}
_NOTHING = msg_in("face", "None")
FEATURES = {
    "profile": Feature(
        msg_in("face", "Profile"),
        {
            "noble": msg_in("face", "Noble"),
            "gentle": msg_in("face", "Gentle"),
            "hawk": msg_in("face", "Hawk-nosed"),
            "proud": msg_in("face", "Proud"),
            "fierce": msg_in("face", "Fierce"),
            "bearded": msg_in("face", "Bearded"),
            "elder": msg_in("face", "Old"),
        },
        rolled=5,
    ),
    "headdress": Feature(
        msg_in("face", "Headdress"),
        {
            "topknot": msg_in("face", "Topknot"),
            "band": msg_in("face", "Royal band"),
            "turban": msg_in("face", "Turban"),
            "jaguar": msg_in("face", "Jaguar"),
            "eagle": msg_in("face", "Eagle"),
            "macaw": msg_in("face", "Macaw"),
            "deer": msg_in("face", "Deer"),
            "serpent": msg_in("face", "Serpent"),
            "crown": msg_in("face", "Jade crown"),
            "hat": msg_in("face", "Hunter’s hat"),
            "skull": msg_in("face", "Skull"),
            "braids": msg_in("face", "Braids"),
            "mitre": msg_in("face", "Priest’s cap"),
            "helmet": msg_in("face", "Quilted helmet"),
            "cloth": msg_in("face", "Headband"),
            "mask": msg_in("face", "Mask"),
        },
        rolled=14,
    ),
    "plume": Feature(
        msg_in("face", "Plume"),
        {
            "quetzal": msg_in("face", "Quetzal"),
            "fan": msg_in("face", "Fan"),
            "eagle": msg_in("face", "Eagle feathers"),
            "lily": msg_in("face", "Water lily"),
            "maize": msg_in("face", "Maize"),
            NONE: _NOTHING,
        },
        rolled=5,
    ),
    "ear": Feature(
        msg_in("face", "Ear flare"),
        {
            "jade": msg_in("face", "Jade"),
            "square": msg_in("face", "Carved jade"),
            "flower": msg_in("face", "Flower"),
            "gold": msg_in("face", "Gold"),
            "obsidian": msg_in("face", "Obsidian"),
            "fang": msg_in("face", "Fang"),
        },
    ),
    "paint": Feature(
        msg_in("face", "Paint"),
        {
            "mask": msg_in("face", "Across the eyes"),
            "jaw": msg_in("face", "Jaw"),
            "brow": msg_in("face", "Brow"),
            "whole": msg_in("face", "Cheek"),
            "stripes": msg_in("face", "Stripes"),
            "tears": msg_in("face", "Tears"),
            "ring": msg_in("face", "Ring"),
            "fret": msg_in("face", "Fret"),
            NONE: _NOTHING,
        },
        rolled=8,
        note=msg("Paint takes the colour of the bacab in the tattoo: red, white, black or yellow."),
    ),
    "collar": Feature(
        msg_in("face", "Collar"),
        {
            "beads": msg_in("face", "Beads"),
            "pectoral": msg_in("face", "Pendant"),
            "fangs": msg_in("face", "Fangs"),
            "mosaic": msg_in("face", "Broad collar"),
            "cape": msg_in("face", "Cape"),
            NONE: _NOTHING,
        },
        rolled=4,
    ),
    "held": Feature(
        msg_in("face", "In hand"),
        {
            NONE: _NOTHING,
            "spear": msg_in("face", "Spear"),
            "club": msg_in("face", "Macuahuitl"),
            "axe": msg_in("face", "Axe"),
            "knife": msg_in("face", "Knife"),
            "bow": msg_in("face", "Bow"),
            "sling": msg_in("face", "Sling"),
            "blowgun": msg_in("face", "Blowgun"),
            "censer": msg_in("face", "Censer"),
            "staff": msg_in("face", "Serpent staff"),
        },
        rolled=1,
    ),
    "skin": Feature(
        msg_in("face", "Skin"),
        {
            "honey": msg_in("face", "Honey"),
            "copper": msg_in("face", "Copper"),
            "clay": msg_in("face", "Clay"),
            "cacao": msg_in("face", "Cacao"),
        },
    ),
    "colours": Feature(
        msg_in("face", "Colours"),
        {
            "jade": msg_in("face", "Jade"),
            "lake": msg_in("face", "Lake"),
            "cinnabar": msg_in("face", "Cinnabar"),
            "maize": msg_in("face", "Maize"),
            "dusk": msg_in("face", "Dusk"),
            "forest": msg_in("face", "Forest"),
            "sky": msg_in("face", "Sky"),
            "night": msg_in("face", "Night"),
            "stucco": msg_in("face", "Stucco"),
            "lagoon": msg_in("face", "Lagoon"),
        },
    ),
    "beast": Feature(
        msg_in("face", "Beast"),
        {
            NONE: _NOTHING,
            "jaguar": msg_in("face", "Jaguar"),
            "crocodile": msg_in("face", "Crocodile"),
            "snake": msg_in("face", "Snake"),
            "peccary": msg_in("face", "Peccary"),
            "bat": msg_in("face", "Bat"),
            "skull": msg_in("face", "Skeleton"),
            "owl": msg_in("face", "Owl"),
            "scorpion": msg_in("face", "Scorpion"),
            "giant": msg_in("face", "Giant"),
            "macaw": msg_in("face", "Macaw"),
        },
        rolled=1,
    ),
}
# What a foe's emblem decides. The rest of the face is the foe's own.
BY_EMBLEM = {
    **{beast: {"beast": beast} for beast in FEATURES["beast"].choices if beast != NONE},
    "warrior": {"headdress": "cloth", "held": "spear"},
    "guard": {"headdress": "helmet", "held": "spear"},
    "jaguar_warrior": {"headdress": "jaguar", "held": "club"},
    "eagle_warrior": {"headdress": "eagle", "held": "club"},
    "archer": {"headdress": "deer", "held": "bow"},
    "assassin": {"headdress": "mask", "plume": NONE, "held": "knife"},
    "priest": {"headdress": "mitre", "held": "censer"},
    "sorcerer": {"headdress": "skull", "held": "staff"},
    "raider": {"headdress": "topknot", "plume": "eagle", "held": "axe"},
    "noble": {"headdress": "crown", "plume": "quetzal"},
}
