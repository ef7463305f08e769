"""From a blank card to a character: who they are, stats, and a line of story."""

from huun.core.i18n import Words, joined, msg, percent, signed, signed_or_zero
from huun.core.numbers import explained
from huun.core.rule_tables import Entry
from huun.games.repute.edits import callings
from huun.games.repute.edits.callings import CALLINGS, CLANS, HOOKS, NAMES, Calling
from huun.games.repute.model import Character
from huun.games.repute.rules.luck import MISS, dice_words, odds
from huun.games.repute.rules.unfinished import missing
from huun.games.repute.rules.view import CharacterView
from huun.games.repute.tables import STATS
from huun.games.shared.guide.names import name_choices, rolling
from huun.games.shared.guide.notes import Change, Note
from huun.games.shared.guide.steps import Choice, Guide, Offer, Step, rolled


def about(view: CharacterView, key: str) -> Note | None:
    if stat := view.stats.get(key):
        now, then = (percent(1 - odds(view.character.house_rules, stat.value + n)[MISS], 0) for n in (0, 1))
        terms = msg("At {stat}, {now} of rolls succeed at least in part.", stat=signed(stat.value), now=now)
        gain = Change(msg("With one more"), now, then, True)
        dice = msg("A luck roll is {dice} plus a stat.", dice=dice_words(view.character.house_rules))
        text = joined((STATS[key].text if key in STATS else "", dice), " ")
        return Note(stat.title, text, terms, (gain,) if now != then else ())
    return Note(track.title, explained(track)) if (track := view.tracks.get(key)) else None


def _who(_view: CharacterView) -> list[Offer[Character]]:
    again = msg("Click again for another.")
    clan: Choice[Character] = rolled(msg("A clan"), again, rolling("house", CLANS))
    return [Offer(msg("Names"), [*name_choices(NAMES, again), clan], ours=True)]


def _stats_made(view: CharacterView) -> Words:
    ranked = sorted(view.stats.values(), key=lambda stat: -stat.value)
    return joined(joined((stat.title, signed(stat.value)), "\xa0") for stat in ranked[:3] if stat.value)


def _stats(view: CharacterView) -> list[Offer[Character]]:
    def change(key: str, after: int) -> Change:
        before = view.character.at(("stats", key))
        was = "" if before == after else signed_or_zero(before)
        return Change(STATS[key].name, was, signed_or_zero(after), after > before if was else None)

    def calling(entry: Calling) -> Choice[Character]:
        return Choice(
            name=entry.name,
            take=lambda character, *_: callings.follow(character, entry),
            note=lambda _: Note(entry.name, entry.text, "", tuple(change(*stat) for stat in entry.stats.items())),
            chosen=callings.follows(view.character, entry),
        )

    return [Offer(msg("Callings"), [calling(entry) for entry in CALLINGS.values()], ours=True)]


def _story(view: CharacterView) -> list[Offer[Character]]:
    def hook(entry: Entry) -> Choice[Character]:
        return Choice(
            name=entry.name,
            take=lambda character, _, say: callings.toggle_hook(character, entry, say),
            note=lambda _: Note(entry.name, entry.text),
            chosen=callings.has_hook(view.character, entry),
        )

    return [Offer(msg("First lines"), [hook(entry) for entry in HOOKS.values()], ours=True)]


_STEPS: tuple[Step[Character, CharacterView], ...] = (
    Step(
        id="who",
        title=msg("Who you are"),
        text=msg("Someone with health and a good name to lose. Type a name and a clan, or roll them."),
        made=lambda view: joined((view.character.name, view.character.house), " · "),
        offers=_who,
        pictured=True,
    ),
    Step(
        id="stats",
        title=msg("Stats"),
        text=msg("The book leaves them to your group. We suggest +2, +1 and 0, in any order."),
        made=_stats_made,
        offers=_stats,
        pictured=True,
    ),
    Step(
        id="story",
        title=msg("Something to lose"),
        text=msg("Give the GM a thread to pull. Write your own, or start from one of these."),
        made=lambda view: view.character.story.strip()[:80],
        optional=lambda view: "" if view.character.story.strip() else msg("no story yet"),
        offers=_story,
        pictured=True,
    ),
)
GUIDE = Guide(title=msg("A first character"), steps=_STEPS, missing=missing, fill=callings.roll_character, about=about)
