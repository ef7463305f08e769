"""Writing in a campaign's journal."""

from datetime import date

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.shared.campaign.model import MAX_JOURNAL, Entry, K


def recorded(campaign: K, entry: Entry) -> K:
    """An entry with no date is today's."""
    if len(campaign.journal) >= MAX_JOURNAL:
        raise HuunError(msg("The journal is full, at {n} entries. Remove some old ones first.", n=MAX_JOURNAL))
    return campaign.append(("journal",), entry if entry.date else entry.changed(date=date.today().isoformat()))
