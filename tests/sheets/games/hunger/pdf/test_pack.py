"""An encounter's pack."""

import re

import pypdfium2
import pytest

from huun.cli.main import run
from huun.games.hunger.combat import clock, overrides
from huun.games.hunger.encounter import start
from huun.games.hunger.encounter_kind import ENCOUNTER
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.model.hero import Foe
from huun.games.hunger.pdf.pack import tracks
from huun.storage import files
from support import EN, MM, RU, SAMPLES, Printout, hero, printed

AMBUSH = SAMPLES / "cenote-ambush.huun"
EVERY_PART = ("overview", "cards", "tokens", "monitor", "party", "sheets")
HEADINGS = {"FOES", "HEROES", "WHO CAN HURT WHOM", "GM NOTES", "FOE CARDS", "NAME TOKENS", "PARTY SUMMARY", "SKILLS"}


@pytest.fixture
def ambush():
    return files.load(AMBUSH)


@pytest.fixture
def drawn_tracks(monkeypatch):
    """The wounds marked on each track, in the order drawn."""
    wounds, draw = [], tracks.draw_track
    monkeypatch.setattr(tracks, "draw_track", lambda pen, box, n: (wounds.append(n), draw(pen, box, n)))
    return wounds


def row(name, count=1, *, side="foes", hidden=False, **keys):
    return Fighter(side=side, count=count, hidden=hidden, sheet=hero("spear", name=name, **keys))


def lowest(page):
    """The last line above the footer."""
    body = [run for run in page.runs if 28 * MM < run.top < page.height - 15 * MM]
    return {run.text for run in body if run.bottom > max(other.top for other in body)}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_sample_overview_is_one_page_with_a_track_for_all_ten(ambush, drawn_tracks, paper, language):
    sheets = printed(ambush.changed(notes="Факел погас."), parts=("overview",), paper=paper, language=language)
    (page,) = sheets.pages
    assert len(drawn_tracks) == 10 and "Факел погас." in page.texts
    assert all(fighter.sheet.name in page.texts for fighter in ambush.fighters)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("say", [EN, RU], ids=["en", "ru"])
def test_a_ready_made_overview_is_one_page_even_with_a_giant(paper, say):
    """Those with a sorcerer's long stat block take two."""
    *_, ambush, giant = ENCOUNTER.examples(say)
    for encounter in (ambush, giant):
        assert len(printed(encounter, parts=("overview",), paper=paper, language=say.language).pages) == 1


def test_the_grid_gives_the_chance_and_marks_what_cannot_wound():
    # A base of 10, rank 2 and the knife's −2 hit on 10 in 20. No knife gets through an armour of 9.
    knife = Fighter(side="heroes", sheet=hero("knife", name="A", skills={"melee": 2}))
    thick = {"armour": 9, "weak_spots": [{"armour": 9}]}
    rows = [knife, Fighter(sheet=hero(name="B")), Fighter(sheet=hero(name="C", creature=thick))]
    (page,) = printed(Encounter(fighters=rows), parts=("overview",)).pages
    line = page.after(next(text for text in page.texts if text.startswith("Knife:")), 6)
    assert line[0] == "50%" and line[4:] == ["×", "×"]


def test_parts_come_as_chosen_and_sheets_only_on_request(ambush):
    usual, chosen = printed(ambush).text, printed(ambush, parts=("monitor", "sheets"))
    assert all(title in usual for title in ("FOE CARDS", "NAME TOKENS", "INITIATIVE MONITOR", "PARTY SUMMARY"))
    assert "GLORY" not in usual and chosen.text.count("GLORY") == 4 and "FOE CARDS" not in chosen.text
    assert {"13+", "−1", "−2", "−3", *map(str, range(13))} <= set(chosen.pages[0].texts)


@pytest.mark.parametrize("as_it_stands", [False, True])
def test_a_handout_is_the_same_file_with_or_without_the_secrets(as_it_stands):
    def encounter(secrets):
        notes = "secret" * secrets
        ally = Fighter(side="heroes", sheet=Foe(name="Guide", notes=notes))
        hidden = [row("Raider", 2, hidden=True), row("Chief", hidden=True), row("Spy", side="heroes", hidden=True)]
        rows = [*hidden * secrets, row("Hero", side="heroes"), ally, row("Raider", 3, notes=notes), row("Chief")]
        plan = Encounter(name="Ford", notes=notes, fighters=rows, ambushed="heroes" if secrets else None)
        return plan.changed(fight=start.reinforce(start.open_fight(plan), row("Raider")))

    full, bare = (printed(encounter(n), handout=True, parts=EVERY_PART, as_it_stands=as_it_stands) for n in (1, 0))
    assert full.data == bare.data and full.pages[0].texts.count("Raider") == 3 + as_it_stands
    assert {"secret", "Spy"} <= set(printed(encounter(1), as_it_stands=as_it_stands).pages[0].texts)


def test_the_gm_is_told_of_a_wave_on_every_part_until_it_has_come():
    late = row("Raider", 2).changed(arrives=3)
    plan = Encounter(fighters=[row("Hero", side="heroes"), late, row("Raider").changed(leader=True, cover="head")])
    overview, cards, monitor = (printed(plan, parts=(part,)) for part in ("overview", "cards", "monitor"))
    assert "Wave in round 3: Raider 2–3." in overview.text and "leader · behind cover" in overview.text
    assert cards.text.count("arrives in round 3") == 1
    assert len(monitor.pages) == 1 and {"Round 3", "Raider 2–3"} <= set(monitor.pages[0].texts)
    fight = clock.next_round(clock.next_round(start.open_fight(plan)))
    assert "in round 3" not in printed(plan.changed(fight=fight), as_it_stands=True).text


def test_as_it_stands_marks_the_wounds_of_the_running_fight(drawn_tracks):
    plan = Encounter(fighters=[row("Hero", side="heroes"), row("Raider", 3)])
    fight = overrides.set_gone(overrides.set_wounds(start.open_fight(plan), 2, 4), 3, "fled")
    printed(plan.changed(fight=fight), parts=("overview",))
    assert drawn_tracks == [0, 0, 0, 0]
    drawn_tracks.clear()
    assert "Round 1" in printed(plan.changed(fight=fight), parts=("overview",), as_it_stands=True).text
    assert drawn_tracks == [0, 4, 0]


@pytest.mark.parametrize(("foes", "sorts", "paper"), [(36, 1, "a4"), (36, 12, "letter"), (196, 4, "letter")])
def test_a_crowd_paginates_cleanly(ambush, drawn_tracks, foes, sorts, paper):
    rows = [row("Raider", foes // sorts, glory=n) for n in range(sorts)]
    crowd = ambush.changed(fighters=[*ambush.fighters[:4], *rows])
    for part, tracked in (("overview", foes + 4), ("cards", foes), ("tokens", 0)):
        drawn_tracks.clear()
        sheets = printed(crowd, parts=(part,), paper=paper)
        # A spare card has two tracks.
        assert len(drawn_tracks) - tracked in ((0, 2) if part == "cards" else (0,))
        assert {str(n + 1) for n in range(foes)} <= {text for page in sheets.pages for text in page.texts}
        for page in sheets.pages:
            assert lowest(page) and not lowest(page) & (HEADINGS - {"GM NOTES"})
            assert (
                min(run.size for run in page.runs) >= 7 and max(run.bottom for run in page.runs) < page.height - 9 * MM
            )
    assert sheets.text.count("Raider") == foes


def test_growing_notes_leave_no_empty_page_or_lone_heading(ambush):
    counts = []
    for lines in range(1, 20, 3):
        pages = printed(ambush.changed(notes="line\n" * lines), parts=("overview",)).pages
        assert sum(page.texts.count("line") for page in pages) == lines
        assert all(lowest(page) == {"line"} for page in pages)
        counts.append(len(pages))
    assert counts == sorted(counts) and (counts[0], counts[-1]) == (1, 2)


def test_a_foes_long_notes_are_given_in_full():
    words = [f"w{n:04}" for n in range(900)]
    for part in ("overview", "cards"):
        sheets = printed(Encounter(fighters=[row("Raider", notes=" ".join(words))]), parts=(part,))
        assert re.findall(r"w\d{4}", sheets.text) == words


def pdf(tmp_path, *arguments):
    return run(["pdf", *map(str, arguments), "--lang", "en", "-o", str(tmp_path / "out.pdf")], None)


def test_the_command_takes_parts_and_handout(tmp_path):
    assert pdf(tmp_path, AMBUSH, "--parts", "Cards, monitor", "--handout") == 0
    (page,) = Printout(tmp_path / "out.pdf").pages
    assert "INITIATIVE MONITOR" in page.texts
    with pypdfium2.PdfDocument(tmp_path / "out.pdf") as document:
        assert document.get_metadata_value("Title") == "For the players"


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        ((AMBUSH, "--parts", "maps"), 2, "there is no part 'maps'"),
        ((AMBUSH, "--parts", ""), 2, "there is no part ''"),
        ((AMBUSH, "--parts", "cards", "--handout"), 1, "nothing to print"),
        ((SAMPLES / "ix-saknit.huun", "--handout"), 0, "all of it is printed"),
    ],
)
def test_the_command_explains_a_choice_it_cannot_follow(tmp_path, capsys, arguments, code, said):
    assert pdf(tmp_path, *arguments) == code
    assert said in capsys.readouterr().err and (tmp_path / "out.pdf").exists() == (code == 0)


def test_as_it_stands_gives_the_distance_that_is_left():
    plan = Encounter(distance=30, fighters=[row("Hero", side="heroes"), row("Raider")])
    fight = start.open_fight(plan).put(("combatants", 0, "advanced"), 12).put(("combatants", 1, "advanced"), 8)
    text = printed(plan.changed(fight=fight), parts=("overview",), as_it_stands=True).text
    assert re.search(r"The sides are 10\sm apart", text)
