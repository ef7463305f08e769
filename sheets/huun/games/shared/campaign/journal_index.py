"""Searching a journal by what its entries say."""

from huun.core.i18n import Translator, joined, searchable
from huun.games.shared.campaign.journal_words import Wording
from huun.games.shared.campaign.model import Campaign, Entry


class JournalIndex:
    """Wording an entry is slow, so each is worded once."""

    def __init__(self, wording: Wording, say: Translator) -> None:
        self._wording, self._say = wording, say
        # By `id`; holding the entry keeps that from being used again.
        self._texts: dict[int, tuple[Entry, str]] = {}
        self._rules: object = None

    def find(self, campaign: Campaign, query: str, most_new: int) -> tuple[list[int], bool]:
        """The entries that fit, latest first. False if it stopped after wording `most_new`, and must be asked again."""
        journal, rules, words = campaign.journal, campaign.house_rules, searchable(query).split()
        latest_first = range(len(journal) - 1, -1, -1)
        if not words:
            return list(latest_first), True
        if rules is not self._rules:
            self._texts, self._rules = {}, rules
        found: list[int] = []
        for index in latest_first:
            if id(entry := journal[index]) not in self._texts:
                if not most_new:
                    return found, False
                most_new -= 1
                told = (self._wording(rules, fact).words for fact in (entry, *entry.details))
                self._texts[id(entry)] = entry, searchable(self._say(joined((entry.date, *told), " ")))
            if all(map(self._texts[id(entry)][1].__contains__, words)):
                found.append(index)
        return found, True
