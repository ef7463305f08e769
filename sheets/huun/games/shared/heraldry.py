"""The parts that a coat of arms can have. They are ours, and change no number."""

from huun.core.features import NONE, Feature
from huun.core.i18n import msg_in

_NOTHING = msg_in("face", "None")
_TINCTURE_NAMES = {
    "red": msg_in("face", "Red"),
    "blue": msg_in("face", "Blue"),
    "green": msg_in("face", "Green"),
    "purple": msg_in("face", "Purple"),
    "black": msg_in("face", "Black"),
    "orange": msg_in("face", "Tawny"),
    "sky": msg_in("face", "Sky"),
}
FEATURES = {
    "charge": Feature(
        msg_in("face", "Charge"),
        {
            "lily": msg_in("face", "Lily"),
            "rose": msg_in("face", "Rose"),
            "tower": msg_in("face", "Tower"),
            "anchor": msg_in("face", "Anchor"),
            "rapiers": msg_in("face", "Rapiers"),
            "mask": msg_in("face", "Mask"),
            "key": msg_in("face", "Key"),
            "moon": msg_in("face", "Crescent"),
            "sun": msg_in("face", "Sun"),
            "heart": msg_in("face", "Heart"),
            "quill": msg_in("face", "Quill"),
            "ship": msg_in("face", "Ship"),
            "swan": msg_in("face", "Swan"),
            "cup": msg_in("face", "Cup"),
            "bee": msg_in("face", "Bee"),
            "stars": msg_in("face", "Stars"),
        },
    ),
    "field": Feature(
        msg_in("face", "Field"),
        {
            NONE: _NOTHING,
            "pale": msg_in("face", "Halved"),
            "fess": msg_in("face", "Halved across"),
            "bend": msg_in("face", "Slanted"),
            "quarters": msg_in("face", "Quartered"),
            "chevron": msg_in("face", "Chevron"),
            "saltire": msg_in("face", "Crossed"),
            "stripes": msg_in("face", "Stripes"),
            "waves": msg_in("face", "Waves"),
            "lozenges": msg_in("face", "Lozenges"),
        },
    ),
    "colour": Feature(msg_in("face", "Colour"), _TINCTURE_NAMES),
    "second": Feature(msg_in("face", "Second colour"), _TINCTURE_NAMES),
    "metal": Feature(msg_in("face", "Metal"), {"gold": msg_in("face", "Gold"), "silver": msg_in("face", "Silver")}),
    "crest": Feature(
        msg_in("face", "Crest"),
        {
            "coronet": msg_in("face", "Coronet"),
            "plumes": msg_in("face", "Plumes"),
            "hat": msg_in("face", "Hat"),
            "ribbon": msg_in("face", "Ribbon"),
            NONE: _NOTHING,
        },
        rolled=4,
    ),
    "wreath": Feature(
        msg_in("face", "Surround"),
        {
            "laurel": msg_in("face", "Laurel"),
            "scrolls": msg_in("face", "Scrolls"),
            "banners": msg_in("face", "Banners"),
            NONE: _NOTHING,
        },
        rolled=3,
    ),
}
