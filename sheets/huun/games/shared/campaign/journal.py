"""Writing in a campaign's journal."""

from datetime import date

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.shared.campaign.model import MAX_JOURNAL, Entry, K


def _today() -> str:
    return date.today().isoformat()


def recorded(campaign: K, entry: Entry) -> K:
    """An entry with no date is today's."""
    if len(campaign.journal) >= MAX_JOURNAL:
        raise HuunError(msg("The journal is full, at {n} entries. Remove some old ones first.", n=MAX_JOURNAL))
    return campaign.append(("journal",), entry if entry.date else entry.changed(date=_today()))


def with_house_rule(campaign: K, key: str, value: int | str) -> K:
    """Trying one value after another leaves one entry."""
    if campaign.at(("house_rules", key)) == value:
        return campaign
    earlier = campaign.journal
    if earlier and (earlier[-1].what, earlier[-1].key, earlier[-1].date) == ("house_rule", key, _today()):
        earlier = earlier[:-1]
    entry = Entry(what="house_rule", key=key).changed(**{"n" if isinstance(value, int) else "result": value})
    return recorded(campaign.put(("house_rules", key), value).changed(journal=earlier), entry)
