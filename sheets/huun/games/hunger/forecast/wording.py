"""A forecast in words: its tactics, its figures, and what it assumes and leaves out."""

from collections.abc import Iterator

from huun.core.i18n import Words, joined, msg, msg_in
from huun.games.hunger.combat import clock, powers
from huun.games.hunger.forecast.result import HeroFate
from huun.games.hunger.forecast.tactics import MOST_ROUNDS, MOST_SUPPLIES, supplies_of
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.model.tactics import Plan, Tactics
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.tables import DEAD, DYING
from huun.games.hunger.text.tactics import chosen_words
from huun.games.shared.charts import share_words
from huun.games.shared.encounter.model import SIDES
from huun.games.shared.forecast.result_words import DEATH, HEADLINES, OURS, left_out_words

FATE_NAMES: dict[str, Words] = {
    "unhurt": msg("unhurt"),
    "light": msg("light wounds"),
    "heavy": msg("heavy wounds"),
    "dying": msg("dying"),
    "taken": msg_in("fate", "taken"),
    "left": msg_in("fate", "left dying"),
    "dead": msg_in("fate", "killed"),
}
# Few encounters have these, so they are named only where they happen.
RARE_FATES = ("taken", "left")
MAIMED = msg("maimed")
UNDECIDED = msg(
    "A fight is undecided if nobody can wound anybody, it outlasts {n} rounds, or both sides fall together.",
    n=MOST_ROUNDS,
)


def tactics_words(tactics: Tactics) -> Words:
    return chosen_words(tactics) or msg("each follows their own sheet")


def fate_words(hero: HeroFate) -> Words:
    told = ((FATE_NAMES[fate], share) for fate, share in hero.endings.items() if share or fate not in RARE_FATES)
    shares = (*told, (MAIMED, hero.maimed))
    return joined((hero.name, joined(joined((title, share_words(share, 1)), " ") for title, share in shares)), ": ")


def ending_words(fight: Fight) -> Words:
    wounds = [state.body.wounds for state in fight.combatants if state.side == "heroes"]
    title = {"heroes": HEADLINES[0], "foes": HEADLINES[1]}.get(clock.winner(fight) or "", HEADLINES[2])
    toll = msg("heroes dead: {dead}, dying: {dying}", dead=sum(n >= DEAD for n in wounds), dying=wounds.count(DYING))
    return joined((title, msg("Round {n}", n=fight.round), toll), " · ")


def picked_words(among: int) -> Words:
    return msg(
        "Picked from fights played blow by blow, {n} in all: a middling one of the commonest ending, and the worst.",
        n=among,
    )


def assumptions(fight: Fight, plan: Plan) -> list[Words]:
    """Sentences."""
    sides = {"heroes": msg("Both sides")} if plan.heroes == plan.foes else SIDES
    tactics = (joined((title, ": ", tactics_words(plan.of(side)), "."), "") for side, title in sides.items())
    return [DEATH, UNDECIDED, OURS, *tactics, left_out_words(omissions(fight))]


def _only_told(sheet: Hero) -> bool:
    return bool(sheet.relics) or any(gift.power is None for gift in sheet.gifts)


def _unplayed_rituals(sheet: Hero) -> bool:
    return len(sheet.rituals) > sum(each.key.startswith("ritual") for each in powers.played(sheet))


def omissions(*fights: Fight) -> Iterator[Words]:
    """What these very fights have that the forecast makes no use of."""
    present = [(state, profile(fight, state)) for fight in fights for state in fight.combatants if not state.gone]

    def whose(what: Words, names: Iterator[str]) -> Words:
        listed = [name.strip() or msg("Unnamed fighter") for name in dict.fromkeys(names)]
        return joined((what, joined((*listed[:6], "…" if listed[6:] else ""))), ": ") if listed else ""

    sheets = [own.sheet for _, own in present]
    found = (
        msg("Squad scale: everyone is played on the initiative clock") if any(f.phase for f in fights) else "",
        whose(msg("Tattoos and pamitli spirits"), (s.name for s in sheets if s.tattoos or s.spirit)),
        whose(msg("What gifts and relics do besides their modifiers"), (s.name for s in sheets if _only_told(s))),
        whose(msg("Rituals and brews"), (s.name for s in sheets if _unplayed_rituals(s) or s.brews)),
        whose(
            msg("Throwing away a melee weapon"),
            (own.sheet.name for _, own in present if any(move.leaves_the_hand for move in own.moves.values())),
        ),
        whose(
            msg("Stowed gear"), (own.sheet.name for _, own in present if any(t.slot == "stowed" for t in own.view.load))
        ),
        whose(msg("Being hidden"), (own.sheet.name for state, own in present if state.hidden)),
        whose(
            msg("Wear past the first {n} things", n=MOST_SUPPLIES),
            (own.sheet.name for _, own in present if len(supplies_of(own)) > MOST_SUPPLIES),
        ),
        whose(
            msg("Obedience under bone dust"),
            (s.name for s in sheets if any(d.drunk and d.potion == "bone_dust" for d in s.poisons)),
        ),
    )
    yield from filter(None, found)
    yield msg("Nobody combines actions, gives first aid or does anything that only notes describe")
