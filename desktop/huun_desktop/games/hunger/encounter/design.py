"""Design to a risk, with this game's foes."""

from functools import partial

from huun.games.hunger.forecast.design import DESIGNS
from huun.games.hunger.kinds import FOE
from huun_desktop.games.shared.encounter import designer

design_foes = partial(designer.design_foes, DESIGNS, FOE)
