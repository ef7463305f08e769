"""The steps of every game. Prices and modifiers are the books'."""

from random import Random

import pytest

from huun.games.hunger.edits import callings as hunger_callings
from huun.games.hunger.edits import first_patron
from huun.games.hunger.guide import notes as hunger_notes
from huun.games.hunger.guide.steps import GUIDE as HUNGER
from huun.games.karma.edits import callings as karma_callings
from huun.games.karma.guide import notes as karma_notes
from huun.games.karma.guide.steps import GUIDE as KARMA
from huun.games.karma.tables import SKILLS as KARMA_SKILLS
from huun.games.registry import KINDS
from huun.games.repute.guide.steps import GUIDE as REPUTE
from support import EN, RU, hero

GUIDES = {"hunger": HUNGER, "karma": KARMA, "repute": REPUTE}
every_game = pytest.mark.parametrize("kind", GUIDES)


def made(kind, **keys):
    return KINDS[kind].model.model_validate(keys)


def view_of(data):
    return KINDS[data.kind].derive(data)


def choices(data, step):
    offers = next(each for each in GUIDES[data.kind].steps if each.id == step).offers(view_of(data))
    return {EN(choice.name): choice for offer in offers for choice in offer.choices}


def take(data, step, *names, say=EN):
    for name in names:
        data = choices(data, step)[name].take(data, Random(1), say)
    return data


def lacks(data):
    return [EN(words) for words in GUIDES[data.kind].missing(view_of(data)).values()]


def changes(note):
    return {EN(change.title): (EN(change.before), EN(change.after), change.better) for change in note.changes}


def test_a_blank_sheet_is_unfinished_but_breaks_no_rule():
    assert {kind: lacks(made(kind)) for kind in GUIDES} == {
        "hunger": ["no name", "18 points to spend", "no gear"],
        "karma": ["no name", "100 karma to spend", "no gear"],
        "repute": ["no name", "no stats"],
    }
    assert not any(view_of(made(kind)).notices for kind in GUIDES)


@every_game
def test_the_ready_made_characters_are_finished(kind):
    assert not any(lacks(example) for example in KINDS[kind].examples(EN))


def test_awards_may_be_saved_up():
    finished = HUNGER.fill(hero(), Random(0), EN), KARMA.fill(made("karma"), Random(0), EN)
    assert lacks(finished[0].changed(awarded_points=5)) == lacks(finished[1].changed(awards=[{"amount": 50}])) == []


@every_game
@pytest.mark.parametrize("say", [EN, RU], ids=["en", "ru"])
def test_a_random_character_is_legal_and_has_every_step_done(kind, say):
    guide = GUIDES[kind]
    rolled = [guide.fill(made(kind), Random(seed), say) for seed in range(20)]
    for one in rolled:
        view = view_of(one)
        assert (view.notices, lacks(one), one.name.isascii() or "’" in one.name) == ((), [], say is EN)
        # A warrior in a helmet has no pamitli for a spirit.
        assert {s.id for s, p in zip(guide.steps, guide.progress(view), strict=False) if not p.done} <= {"marks"}
    assert len({one.name for one in rolled}) > 8


@pytest.mark.parametrize(
    ("kind", "work"),
    [
        ("hunger", {"name": "Mine", "city": "Uxmal", "skills": {"lore": 2, "melee": 1}, "gear": [{"item": "bow"}]}),
        ("hunger", {"tattoos": [{"bacab": "chimi"}], "gifts": [{"name": "Own", "god": "kukumatz"}], "wounds": 2}),
        ("karma", {"name": "Mine", "gloss": "Cook", "attributes": {"strength": -1, "mind": 1}, "bought": {"will": 1}}),
        ("karma", {"skills": [{"id": "weapon", "tier": 3}], "gear": [{"item": "dagger"}], "notes": "kept"}),
        ("repute", {"name": "Mine", "stats": {"daring": -1}, "story": "Born at sea."}),
    ],
)
def test_filling_at_random_replaces_nothing(kind, work):
    def holds(whole, part):
        if isinstance(part, dict):
            return all(holds(whole[key], value) for key, value in part.items())
        return whole[: len(part)] == part if isinstance(part, list | tuple) else whole == part

    before = made(kind, **work)
    for seed in range(10):
        after = GUIDES[kind].fill(before, Random(seed), EN)
        assert holds(after.model_dump(exclude_defaults=True), before.model_dump(exclude_defaults=True))
        assert (lacks(after), view_of(after).notices) == ([], ())


def test_random_ranks_spend_exactly_what_is_left():
    dice = Random(3)
    for _ in range(40):
        ranks = {skill: dice.randint(1, 3) for skill in dice.sample(["melee", "lore", "craft", "rites"], 3)}
        after = HUNGER.fill(hero(skills=ranks), dice, EN)
        assert sum(rank * (rank + 1) // 2 for rank in after.skills.values()) == 18


@every_game
def test_every_choice_has_a_note_in_both_languages(kind):
    for data in (made(kind), KINDS[kind].examples(EN)[0]):
        for step in GUIDES[kind].steps:
            for choice in choices(data, step.id).values():
                note = choice.note(choice.take(data, Random(0), EN))
                words = note.text or note.terms
                assert EN(words) and RU(words) != EN(words)


@pytest.mark.parametrize(("kind", "step"), [("hunger", "skills"), ("karma", "attributes"), ("repute", "stats")])
def test_a_calling_is_a_legal_start_and_gives_way_to_another(kind, step):
    blank = made(kind, name="Ana")
    names = [name for name, choice in choices(blank, step).items() if choice.chosen is not None]
    assert len(names) >= 5
    for before, name in zip([*names[1:], names[0]], names, strict=True):
        one = take(blank, step, name, say=RU)
        assert (lacks(one), view_of(one).notices) == ([], ())
        assert [key for key, choice in choices(one, step).items() if choice.chosen] == [name]
        assert take(take(blank, step, before), step, name, say=RU) == one


def test_a_calling_adds_to_the_players_own_choices():
    own = hero("sling", skills={"languages": 3, "melee": 1})
    after = hunger_callings.follow(own, hunger_callings.CALLINGS["warrior"])
    assert (after.skills["languages"], after.skills["melee"], after.gear) == (3, 1, own.gear)
    assert sorted(after.skills.values()) == [1, 1, 1, 2, 2, 2, 3]
    named = take(hero(), "gear", "Hunter").put(("gear", 0, "name"), "Grandfather’s bow")
    assert take(named, "gear", "Warrior").gear[:5] == named.gear


@pytest.mark.parametrize(
    ("kind", "step", "first", "second", "tweak", "played"),
    [
        ("hunger", "skills", "Hunter", "Priest", (("skills", "craft"), 1), {"awarded_points": 1}),
        ("karma", "attributes", "Mystic", "Scout", (("bought", "load"), 1), {"awards": [{"amount": 0}]}),
    ],
)
def test_with_nothing_left_a_calling_warns_and_starts_over_but_not_once_played(
    kind, step, first, second, tweak, played
):
    own = take(made(kind), step, first).put(*tweak)
    after = take(own, step, second)
    assert after == take(made(kind), step, second)
    assert [EN(words) for words in choices(own, step)[second].note(after).warnings] == ["Replaces your own choices."]
    assert take(own.changed(**played), step, second).skills == own.skills


def test_a_spirit_keeps_a_pamitli_through_any_change_of_kit():
    one = take(take(hero(), "gear", "Warrior"), "marks", "Eagle")
    for name in ("Hunter", "Warrior", "Priest"):
        one = take(one, "gear", name)
        assert view_of(one).notices == () and view_of(one).has_pamitli and choices(one, "gear")[name].chosen


@pytest.mark.parametrize("keys", [{"karma": 0}, {"karma": 30}, {"karma": 400}, {"house_rules": {"combat": "off"}}])
def test_karma_callings_keep_to_any_budget_and_setting(keys):
    for calling in karma_callings.CALLINGS.values():
        view = view_of(karma_callings.follow(made("karma", **keys), calling, EN))
        assert view.notices == () and 0 <= view.ledger.left.value < 10


def test_another_god_takes_back_our_gift_but_not_what_was_earned_or_written():
    first = take(hero(), "god", "Tepeu", "Eyes of the night", "Heart of flint", say=RU)
    assert (first.patronage.tepeu, len(first.gifts)) == (1, 1)
    second = first_patron.choose_patron(first, "kukumatz")
    assert (second.patronage.tepeu, second.patronage.kukumatz, second.gifts) == (0, 1, ())
    written = first.put(("gifts", 0, "text"), "From my mother")
    assert first_patron.choose_patron(written, "kukumatz").gifts == written.gifts
    earned = first.changed(sacrifices=[{"god": "tepeu", "count": 1}])
    assert first_patron.choose_patron(earned, "kukumatz").gifts == first.gifts


def test_a_first_line_is_added_to_a_story_and_taken_out_again():
    own = made("repute", story="Born at sea.")
    with_debt = take(own, "story", "A debt", say=RU)
    assert with_debt.story.startswith("Born at sea.\nДолг")
    assert take(with_debt, "story", "A debt") == own


def test_every_skill_has_a_purpose_and_a_price():
    view = view_of(hero(skills={"melee": 1, "lore": 2, "craft": 3}))
    notes = {key: HUNGER.about(view, f"skill.{key}") for key in view.skills}
    assert len({EN(rated.skill.text) for rated in view.skills.values()} - {""}) == 21
    assert [EN(notes[key].terms) for key in ("rites", "melee", "lore", "craft")] == [
        "Rank +1 costs 1 point.",
        "Rank +2 costs 2 points.",
        "Rank +3 costs 3 points.",
        "+3 is the highest rank.",
    ]
    assert EN(notes["lore"].text).endswith("Succeeds 60% of the time.")
    blank = view_of(made("karma"))
    assert all(KARMA.about(blank, f"skill.{key}").text == skill.text != "" for key, skill in KARMA_SKILLS.items())
    assert EN(KARMA.about(blank, "skill.magic").terms) == "Learning it costs 5 karma."


def test_a_karma_attribute_and_a_stat_say_what_one_more_would_do():
    note = KARMA.about(view_of(made("karma", attributes={"strength": 1})), "attribute.strength")
    assert (EN(note.terms), changes(note)["Load, lb"]) == ("The next step costs 20 karma.", ("55", "60", True))
    # 7 or more on 2d6+1 is 26 throws of 36, and on 2d6+2 it is 30.
    note = REPUTE.about(view_of(made("repute", stats={"daring": 1})), "daring")
    assert changes(note) == {"With one more": ("72%", "83%", True)}


def test_gear_says_what_it_would_change():
    view = view_of(hero("knife", skills={"melee": 2}))
    assert changes(hunger_notes.gear_note(view, "euatl")) == {
        "Armour: Body": ("0", "1", True),
        "Every skill": ("", "−1", False),
        "Initiative": ("9", "8", False),
        "Dash, in metres": ("12", "11", False),
    }
    sword = changes(hunger_notes.gear_note(view, "macuahuitl"))
    assert (sword["strike"], sword["damage"]) == (("10", "11", True), ("1", "2", True))
    (crowded,) = hunger_notes.gear_note(view_of(hero("euatl")), "ichcahuipilli").warnings
    assert "room for only one" in EN(crowded)
    leather = karma_notes.gear_note(view_of(made("karma", gold=25)), "leather")
    assert changes(leather)["Absorption"] == ("0", "2", True) and "leaves 15" in EN(leather.text)
    assert "needs" in EN(karma_notes.gear_note(view_of(made("karma")), "heavy_mace").warnings[0])
