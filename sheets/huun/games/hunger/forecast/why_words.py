"""What drives the risk, in words."""

from huun.core.i18n import msg
from huun.games.shared.forecast.why_words import WhyWords

WHY = WhyWords(
    {
        "sorcery": msg("without the foes’ sorcery"),
        "helmets": msg("with helmets"),
        "armour": msg("with every hero in armour"),
    },
    msg("The careless strike anyone’s torso. The cunning pick on the wounded, go for gaps or necks, and react well."),
)
