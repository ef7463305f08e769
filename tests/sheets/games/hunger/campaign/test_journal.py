"""The journal's recap and search."""

from huun.core.i18n import Translator
from huun.games.hunger.campaign.journal_words import told
from huun.games.hunger.campaign.steps import aftermath, rewards
from huun.games.shared.campaign.journal import recorded
from huun.games.shared.campaign.journal_index import JournalIndex
from huun.games.shared.campaign.journal_words import recap
from huun.games.shared.campaign.model import Entry
from huun.storage.files import parse, serialise
from support.parties import ALL, FORD, fought, small_campaign


def played():
    campaign = recorded(small_campaign().changed(notes="The priest did it"), Entry(text="Long ago", date="2001-01-01"))
    campaign = aftermath.write_aftermath(fought(campaign, [2, 0, 0, 7, 7, 7]), FORD)
    return rewards.award(recorded(campaign, Entry(text="A trap", secret=True)), ALL, 1)


def test_a_recap_has_no_hidden_foe_secret_entry_or_gm_note():
    campaign = parse(serialise(played()))
    assert "Lurker" in [fact.who for fact in campaign.journal[1].details]
    assert recap(campaign, told, Translator("en"), "2002-01-01").splitlines() == [
        "Rains",
        "",
        campaign.journal[1].date,
        "- Fight “Ford”: the heroes won, 1 round",
        "  - Ana: 0 → 2 wounds",
        "  - Killed: Raider ×2",
        "- Everyone: skill points +1",
    ]


def test_the_same_journal_reads_in_russian():
    text = recap(played(), told, Translator("ru"))
    assert "2001-01-01\n- Long ago" in text
    assert "- Бой «Ford»: герои победили, 1 раунд\n  - Ana: 0 → 2 раны" in text


def test_a_search_goes_on_where_it_stopped():
    campaign, index = played(), JournalIndex(told, Translator("en"))
    assert [index.find(campaign, "RAIDER ford", 2) for _ in range(2)] == [([], False), ([1], True)]
