"""The default rulings that changed with format 2: keeping the earlier ones in a document, and leaving them."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, get_args

from huun.core.house_settings import Rules
from huun.core.model import Model

M = TypeVar("M", bound=Model)


def _holds_rules(annotation: Any) -> bool:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return issubclass(annotation, Rules) or bool(_keys_with_rules(annotation))
    return any(map(_holds_rules, get_args(annotation)))


@cache
def _keys_with_rules(model: type[Model]) -> tuple[str, ...]:
    return tuple(key for key, field in model.model_fields.items() if _holds_rules(field.annotation))


def _everywhere(node: Any, change: Callable[[Rules], Rules]) -> Any:
    """The document's own house rules, and those of every sheet, encounter and fight inside it."""
    if isinstance(node, Rules):
        return change(node)
    if isinstance(node, tuple):
        return tuple(_everywhere(row, change) for row in node)
    if isinstance(node, Model) and (keys := _keys_with_rules(type(node))):
        return node.changed(**{key: _everywhere(getattr(node, key), change) for key in keys})
    return node


def rules_of(document: Model) -> Rules | None:
    rules = getattr(document, "house_rules", None)
    return rules if isinstance(rules, Rules) else None


def with_earlier_rulings(document: M) -> M:
    """For a document just read, which still knows what its file left unsaid."""

    def filled(rules: Rules) -> Rules:
        return rules.changed(**{k: value for k, value in rules.earlier().items() if k not in rules.model_fields_set})

    changed: M = _everywhere(document, filled)
    return changed


def with_new_rulings(document: M) -> M:
    changed: M = _everywhere(document, Rules.renewed)
    return changed
