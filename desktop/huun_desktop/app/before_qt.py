"""PySide reads the source of every module imported after it, so libraries that the window needs anyway go first."""


def import_libraries() -> None:
    import importlib.metadata  # noqa: F401  Pydantic imports it for its first validator.
    import xml.etree.ElementTree  # noqa: F401

    import huun.games.kind
    import huun.storage.files  # noqa: F401
