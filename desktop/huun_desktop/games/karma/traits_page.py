"""The book's advantages, and the player's own advantages and flaws."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg, msg_in
from huun.drawing.palette import ACCENT, DANGER, GOOD, INK, LABEL
from huun.drawing.surface import Face
from huun.games.karma.edits import character as edits
from huun.games.karma.model.character import Modifier, OwnTrait
from huun.games.karma.rules.prices import trait_price
from huun.games.karma.rules.requirements import lacking, trait_needs
from huun.games.karma.tables import CLASSES, MUTATIONS, TRAIT_IDS, TRAITS, Trait, trait_name
from huun_desktop.games.karma.controls import Bind, PriceButton
from huun_desktop.games.shared.numbers import concerning
from huun_desktop.widgets.basics import Label, button, card, column, frame, grid, heading, hint, labelled, page, row
from huun_desktop.widgets.fields import ChoiceField, Options


def _rank_row(bind: Bind, key: str) -> QWidget:
    trait, group = TRAIT_IDS[key]
    name = Label(CLASSES[group].name if group else trait.name, Face.BOLD, wrap=True)
    needs, pips = Label(size=12, wrap=True), Label("", Face.DISPLAY, 16, ACCENT)

    def move(step: int) -> None:
        bind.document.edit(trait_name(key), lambda d: edits.set_rank(d, "traits", key, d.traits.get(key, 0) + step))

    buttons = {step: PriceButton(None, trait_name(key), step, partial(move, step)) for step in (-1, 1)}

    def show() -> Words:
        rank, most = bind.data.traits.get(key, 0), len(trait.prices)
        for step, widget in buttons.items():
            price = trait_price(trait, rank + step) - trait_price(trait, rank)
            widget.shows(price if (rank > 0 if step < 0 else rank < most) else None, bind.view.ledger.left.value)
        pips.shows(f"{rank}/{most}" if rank else "")
        name.tint(ACCENT if rank else INK)
        broken = rank and lacking(trait_needs(bind.view.ratings, key, rank))
        wanted = trait_needs(bind.view.ratings, key, rank if broken else rank + 1)
        missing = lacking(wanted)
        needs.tint(DANGER.dark if broken else LABEL if missing else GOOD.dark)
        if missing:
            return msg("Missing: {what}", what=missing)
        return msg("Met: {what}", what=joined(need.words for need in wanted)) if wanted else ""

    whole = frame(column(row((name, 1), pips, *buttons.values(), gap=2), bind.label(show, needs), gap=0))
    return concerning(whole, f"trait.{key}")


def _mutation(bind: Bind, rank: int) -> QWidget:
    name = msg("Mutation {n}", n=rank + 1)
    ours = ((key, joined((each.name, each.text), ". ")) for key, each in MUTATIONS.items())
    field = ChoiceField(name, [("", msg("Agreed with the GM")), *ours]).narrow()
    bind.tie(
        field,
        lambda: "".join(bind.data.mutations[rank : rank + 1]),
        lambda key: bind.edit(name, edits.set_mutation, rank, key),
    )
    return bind.when(lambda: bind.data.traits.get("mutation", 0) > rank, field)


def _trait_card(bind: Bind, trait: Trait) -> QWidget:
    rows = [_rank_row(bind, key) for key, (each, _) in TRAIT_IDS.items() if each is trait]
    text = hint(joined((trait.text, "" if trait.source == "book" else msg("(Our reading.)")), " "))
    parts = (Label(trait.name, Face.BOLD), text, *rows) if trait.per_class else (*rows, text)
    choices = [_mutation(bind, rank) for rank in range(len(trait.prices))] if trait.id == "mutation" else []
    return concerning(card(column(*parts, *choices, None, gap=2)), f"trait.{trait.id}")


def _modifier(bind: Bind) -> QWidget:
    def targets() -> Options:
        numbers = ((key, n.title) for key, n in bind.view.numbers.items() if not key.startswith("karma."))
        return [("rolls", msg("Every roll")), ("hit", msg("Every attack")), ("damage", msg("All damage")), *numbers]

    target = bind.choice("target", msg("What it changes"), targets).narrow()
    amount = bind.number("amount", msg("By how much"), -99, 99, sign=True)
    return frame(row((target, 1), amount, bind.remover(lambda: msg("Adjustment")), None))


def _own(bind: Bind) -> QWidget:
    sort = bind.segments("flaw", msg_in("karma", "Trait"), [(False, msg_in("karma", "Advantage")), (True, msg("Flaw"))])
    title = row(
        (bind.line("name", msg("Name of the trait"), msg("Name of the trait")), 1),
        sort,
        labelled(msg_in("game", "Karma"), bind.number("karma", msg("Price in karma"), 0, 999)),
        bind.remover(lambda: bind.get("name") or msg_in("karma", "Trait")),
    )
    add = button(msg("Change a number"), lambda: bind.append("modifiers", msg("Adjustment"), Modifier()), "add")
    text = bind.line("text", msg("What it does"), msg("What it does"))
    return card(column(title, row((text, 1), add), bind.rows("modifiers", _modifier), gap=4))


def traits_page(bind: Bind) -> QWidget:
    advantage = bind.adder("own_traits", msg("Add an advantage"), OwnTrait)
    flaw = bind.adder("own_traits", msg("Add a flaw"), lambda: OwnTrait(flaw=True))
    return page(
        row((heading(msg("Your own traits")), 1), advantage, flaw),
        bind.rows("own_traits", _own),
        heading(msg("The book’s advantages"), msg("price per step")),
        grid((_trait_card(bind, trait) for trait in TRAITS.values()), 3),
    )
