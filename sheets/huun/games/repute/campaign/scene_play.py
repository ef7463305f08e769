"""Playing a scene: for each danger in turn, everybody's roll and then everybody's picks."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.repute.campaign.facing import Cell, cells
from huun.games.repute.campaign.model import RESULTS, Campaign, Faced, Scene
from huun.games.repute.campaign.party import PARTY, member, track_facts
from huun.games.repute.rules import harm, luck
from huun.games.shared.campaign import scene_edits
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.model import Entry, Fact

Step = Literal["begin", "return", "roll", "pick", "finish"]
# Chooses a condition for one of the party, given by id, on a track.
Picker = Callable[[Campaign, Place, str, str], str]


def cells_at(campaign: Campaign, place: Place, index: int, paying: Sequence[str] = ()) -> list[Cell]:
    scene: Scene = campaign.at(place.path)
    return cells(campaign, scene, scene.dangers[index], paying)


def current(campaign: Campaign, place: Place) -> int | None:
    """The first danger for which somebody has still to roll or pick."""
    indices = range(len(campaign.at(place.path).dangers))
    return next((n for n in indices if any(cell.waits or cell.owed for cell in cells_at(campaign, place, n))), None)


def next_step(campaign: Campaign, place: Place) -> Step:
    scene: Scene = campaign.at(place.path)
    if not scene.running:
        return "return" if scene.begun else "begin"
    if (index := current(campaign, place)) is None:
        return "finish"
    return "roll" if any(cell.waits for cell in cells_at(campaign, place, index)) else "pick"


def begin(campaign: Campaign, place: Place) -> Campaign:
    if days := campaign.at(place.path).days_to_pass:
        campaign = recorded(campaign, Entry(what="days", n=days))
    return scene_edits.set_running(campaign, place)


def _journalled(campaign: Campaign, place: Place, index: int, facts: Sequence[Fact]) -> Campaign:
    """A danger is one entry, so long as nothing else comes between its rolls and picks."""
    entry = Entry(
        what="danger", text=campaign.at(place.path).dangers[index].name, key=f"{place.evening}.{place.scene}.{index}"
    )
    last = campaign.journal[-1] if campaign.journal else None
    if last and (last.what, last.key, last.text) == (entry.what, entry.key, entry.text):
        return campaign.put(("journal", len(campaign.journal) - 1, "details"), (*last.details, *facts))
    return recorded(campaign, entry.changed(details=facts))


def roll(campaign: Campaign, place: Place, index: int, dice: Mapping[str, int], paying: Sequence[str] = ()) -> Campaign:
    """`dice` has the sum for each, by id, who rolls now."""
    facts = []
    for cell in cells_at(campaign, place, index, paying):
        one = cell.character
        if cell.roll is None or not cell.waits or one.id not in dice:
            continue
        faced, spends = Faced(who=one.id), False
        if cell.roll.needed:
            luck.check_dice(campaign.house_rules, dice[one.id])
            throw = cell.roll.luck.throw(dice[one.id])
            faced = faced.changed(total=throw.total, result=RESULTS[throw.outcome], **cell.roll.harm(throw.outcome))
            campaign, spends = PARTY.changed(campaign, [one.id], throw.paid), throw.spends_point
        facts.append(Fact(what="luck", who=one.name, n=faced.total, result=faced.result))
        if spends:
            facts.append(Fact(what="story_point", who=one.name))
        campaign = campaign.append((*place.path, "dangers", index, "faced"), faced)
    # An id that was only worked out is now referred to, so it is stored.
    return _journalled(campaign.changed(party=PARTY.members(campaign)), place, index, facts) if facts else campaign


def pick(campaign: Campaign, place: Place, index: int, identity: str, key: str) -> Campaign:
    cell = next(cell for cell in cells_at(campaign, place, index) if cell.character.id == identity)
    if cell.faced is None or not (track := cell.owed):
        raise HuunError(msg("The rules do not allow this choice now."))
    before = member(campaign, identity)
    after = harm.suffer(before, track, key)
    path = (*place.path, "dangers", index, "faced")
    left = 0 if key == harm.OUT else getattr(cell.faced, track) - 1
    campaign = campaign.put((*path, campaign.at(path).index(cell.faced), track), left)
    return _journalled(PARTY.changed(campaign, [identity], lambda _: after), place, index, track_facts(before, after))


def pick_for_all(campaign: Campaign, place: Place, index: int, picker: Picker) -> Campaign:
    while cell := next((cell for cell in cells_at(campaign, place, index) if cell.owed), None):
        identity = cell.character.id
        campaign = pick(campaign, place, index, identity, picker(campaign, place, identity, cell.owed))
    return campaign


def finish(campaign: Campaign, place: Place, picker: Picker) -> Campaign:
    """Harm that was rolled is not lost with the scene. Dangers that nobody rolled for are passed over."""
    for index, danger in enumerate(campaign.at(place.path).dangers):
        if danger.faced:
            campaign = pick_for_all(campaign, place, index, picker)
    return scene_edits.set_done(campaign, place, done=True)
