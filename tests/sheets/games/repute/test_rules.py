"""Health and Reputation against its book, and against brute force."""

import json
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from huun.core.errors import HuunError
from huun.core.reference import search
from huun.exchange.pdf_export import make_gm_screen
from huun.games.registry import GAMES, KINDS
from huun.games.repute.model import Character
from huun.games.repute.rules import harm
from huun.games.repute.rules.luck import Move, luck
from huun.games.repute.rules.view import derive
from huun.games.repute.tables import CONDITIONS
from huun.pdf.options import PrintOptions
from huun.pdf.pen import Pen
from huun.storage import files
from support import EN, RU, SAMPLES, Printout, printed

# The book's lists, from the lightest to the gravest.
BOOK = {
    "health": (
        ("Явно ранен", "Болезненный вид", "Отстраненность"),
        ("Беспокоящая рана", "Утраченная хватка", "В помутнении сознания", "Затяжная болезнь"),
        ("Страдает от ран", "Покалечен", "Обездвижен"),
    ),
    "reputation": (
        ("Скандальный флер", "Ненадежный партнер", "Неприятный собеседник"),
        ("Ходячий скандал", "Проходимец", "Мерзкий тип", "Фраер"),
        ("Остракизм", "Исчерпанный кредит доверия", "Пария"),
    ),
}
ID = {RU(condition.name).replace("ё", "е"): key for key, condition in CONDITIONS.items()}
LOWERED = {"Страдает от ран": "daring", "Покалечен": "mastery", "Пария": "persuasiveness"}
HAMPERED = {
    "Беспокоящая рана": "daring",
    "Утраченная хватка": "mastery",
    "Ходячий скандал": "society",
    "Проходимец": "trust",
    "Мерзкий тип": "kindness",
}
STATS = ("daring", "mastery", "persuasiveness")


def codes(**keys):
    return [notice.code for notice in derive(Character(**keys)).notices]


@pytest.mark.parametrize(
    ("track", "tier", "name"), [(t, n, name) for t in BOOK for n, names in enumerate(BOOK[t], 1) for name in names]
)
def test_each_condition_is_the_books_and_does_only_what_it_says(track, tier, name):
    assert len(CONDITIONS) == 20 and (CONDITIONS[ID[name]].track, CONDITIONS[ID[name]].tier) == (track, tier)
    view = derive(Character(**{track: [ID[name]]}))
    assert {key: view.stats[key].value for key in STATS} == {key: -(LOWERED.get(name) == key) for key in STATS}
    rolls = {stat: luck(view, stat, Move()) for stat in STATS}
    rolls |= {appeal: luck(view, "", Move(**{appeal: True})) for appeal in ("society", "trust", "kindness")}
    for kind, roll in rolls.items():
        assert bool(roll.forced_by) == (HAMPERED.get(name) == kind)
        assert roll.bonus.value == -(kind in (HAMPERED.get(name), LOWERED.get(name)))


@pytest.mark.parametrize("track", BOOK)
def test_picks_and_lifts_are_exactly_those_within_a_whole_legal_fall(track):
    light, serious, grave = ([ID[name] for name in names] for names in BOOK[track])
    falls = product(light + serious + grave, serious + grave, serious + grave, grave)
    legal = {fall[:n] for fall in falls if len(set(fall)) == 4 for n in range(5)}
    every = light + serious + grave
    for marked in (marked for n in range(5) for marked in permutations(every, n)):
        character = Character(**{track: marked})
        assert (derive(character).notices == ()) == (marked in legal)
        if marked in legal:
            expected = {key for key in every if (*marked, key) in legal} if len(marked) < 4 else {"out"}
            assert set(harm.picks(character, track)) == expected
            lifted = {key for key in marked if tuple(each for each in marked if each != key) in legal}
            assert set(harm.lifts(character, track)) == lifted


def test_the_fifth_point_takes_the_character_out_and_is_lifted_first():
    out = harm.suffer(Character(health=["sickly", "lost_grip", "maimed", "suffering"]), "health", "out")
    assert derive(out).tracks["health"].value == 0 and codes(health=out.health) == ["out_of_game"]
    assert (harm.picks(out, "health"), harm.lifts(out, "health")) == ([], ["out"])
    with pytest.raises(HuunError):
        harm.suffer(Character(health=["sickly"]), "health", "withdrawn")


def test_a_lingering_illness_bars_doctors_for_one_season_unless_there_is_an_ace():
    ill = Character(health=["sickly", "lingering_illness"])
    with pytest.raises(HuunError, match="season"):
        harm.recover(ill, "health", "sickly", by_doctor=True)
    for character, doctor in ((ill, False), (ill.changed(clan_ace=True), True), (harm.end_season(ill), True)):
        assert harm.recover(character, "health", "sickly", by_doctor=doctor).health == ("lingering_illness",)
    cured = harm.recover(harm.end_season(ill), "health", "lingering_illness")
    assert cured.season == 2 and harm.doctor_barred(harm.suffer(cured, "health", "lingering_illness"))


@pytest.mark.parametrize(("dice", "sides", "partial", "full"), [(2, 6, 7, 10), (3, 6, 10, 15), (1, 20, 9, 17)])
def test_odds_and_throws_agree_with_every_fall_of_the_dice(dice, sides, partial, full):
    rules = {"dice": dice, "sides": sides, "partial": partial, "full": full}
    for stat, difficulty, clouded, points, offered in product((-2, 0, 3), (0, 2), (0, 1), (0, 1), (False, True)):
        keys = {"stats": {"daring": stat}, "health": ["clouded_mind"] * clouded, "story_points": points}
        move = Move(difficulty, "health", 3, story_point=offered)
        roll, harms = luck(derive(Character(**keys, house_rules=rules)), "daring", move), Counter()
        for faces in product(range(1, sides + 1), repeat=dice):
            total, throw = sum(faces) + stat - difficulty, roll.throw(sum(faces))
            expected = 0 if total >= full and (not clouded or (points and offered)) else 2 if total >= partial else 3
            assert (throw.harm, throw.spends_point) == (expected, bool(clouded) and expected == 0)
            harms[expected] += 1
        assert roll.odds == tuple(Fraction(harms[n], sides**dice) for n in (0, 2, 3))


@pytest.mark.parametrize(("penalties", "bonus"), [("add", -3), ("once", -1)])
def test_penalties_add_unless_the_house_says_otherwise(penalties, bonus):
    character = Character(
        health=["troubling_wound"], reputation=["rogue", "vile"], house_rules={"penalties": penalties}
    )
    assert luck(derive(character), "daring", Move(trust=True, kindness=True)).bonus.value == bonus


def test_a_track_against_the_rules_only_warns():
    assert codes(health=["sickly", "withdrawn"]) == ["condition_too_light"]
    assert codes(health=["maimed", "maimed"]) == ["condition_repeated"]
    assert codes(health=["maimed", "suffering", "immobilised"]) == ["no_condition_left"]
    assert codes(health=["rogue"], wit=1) == ["unknown_id", "unknown_key"]


def test_the_sample_opens_shows_and_saves_as_it_is():
    path, kind = SAMPLES / "duellist.huun", KINDS["repute"]
    duellist = files.load(path)
    shown = kind.as_json(view := kind.derive(duellist))
    assert (shown["health"], shown["reputation"], view.notices) == (3, 4, ())
    assert shown["stats"] == {"daring": 1, "mastery": 1, "persuasiveness": 0}
    assert "Лихость +1 (Лихость 2, Страдает от ран −1)" in map(RU, kind.as_lines(view))
    assert files.parse(files.serialise(duellist)) == duellist
    assert json.loads(files.serialise(duellist))["health"] == ["visibly_wounded", "suffering"]
    assert printed(duellist).pages[0].after("Mastery")[0] == "+1"


def test_the_examples_are_legal_and_cover_every_rating():
    assert [derive(each).notices for each in KINDS["repute"].examples(RU)] == [()] * 3
    (listed,) = KINDS["repute-dangers"].examples(EN)
    assert sorted({(each.track, each.rating) for each in listed.dangers}) == list(product(BOOK, range(1, 6)))


def test_the_party_summary_keeps_each_character_whole():
    kind, pen = KINDS["repute"], Pen(PrintOptions(), "")
    kind.draw_party(pen, [Character(name=f"Rake {n}", health=["maimed"]) for n in range(12)])
    pages = Printout(pen.finish()).pages
    assert len(pages) > 1 and sum(page.text.count("Rake") for page in pages) == 12
    assert all(
        page.text.count("Rake") == page.text.count("Maimed") == page.text.count("Mastery −1") / 2 for page in pages
    )


def test_the_reference_is_searched_and_printed():
    (chapter,) = search(GAMES["repute"].reference().chapters, "фраер", RU)
    assert [topic.id for topic in chapter.topics] == ["reputation"]
    text = Printout(make_gm_screen("repute", PrintOptions(language="ru")).data).text
    assert "Пария" in text and "Драка в трактире" in text and "2d6" in text and "{" not in text
    (chapter,) = search(GAMES["repute"].reference().chapters, "41,7%", RU)
    assert [topic.id for topic in chapter.topics] == ["odds"]
