"""Which parts of a kind of document were last printed."""

from huun_desktop.shell.settings import Settings


class PartChoices:
    def __init__(self, settings: Settings, kind: str, handout: bool) -> None:
        self._store = settings._store
        self._key = f"print/{'handout' if handout else 'parts'}/{kind}"

    @property
    def parts(self) -> tuple[str, ...]:
        value = self._store.value(self._key, "")
        return tuple(value.split()) if isinstance(value, str) else ()

    @parts.setter
    def parts(self, parts: tuple[str, ...]) -> None:
        self._store.setValue(self._key, " ".join(parts))
