"""The pages for skills, gear, the ledger and the story."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.art.palette import BLOOD, LABEL, OCHRE
from huun.art.surface import Face
from huun.core.text import Words, joined, msg, msg_in, signed
from huun.games.karma import edits, motifs, wording
from huun.games.karma.carrying import Carried
from huun.games.karma.model import Award, Character
from huun.games.karma.needs import item_needs, lacking
from huun.games.karma.prices import SECTIONS
from huun.games.karma.skills import KnownSkill, training_gain
from huun.games.karma.tables import (
    ARMOURS,
    ATTRIBUTES,
    CLASSES,
    FAMILIES,
    MODES,
    OWN_ITEMS,
    SHIELDS,
    SKILLS,
    TIERS,
    WEAPONS,
    Item,
)
from huun_desktop.games.karma.controls import Bind
from huun_desktop.widgets.basics import (
    Label,
    button,
    captioned,
    card,
    column,
    frame,
    grid,
    heading,
    hint,
    labelled,
    page,
    picture,
    row,
)
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import NumberField, OptionalNumber, Options, Segments, named
from huun_desktop.widgets.language import say
from huun_desktop.widgets.numbers import NumberButton, NumberStrip, TermsList
from huun_desktop.widgets.story import portrait_and_story

_NATURAL = [key for key, skill in SKILLS.items() if not skill.trained]
_PROGRESS, _NONE = msg_in("karma", "Progress"), msg_in("karma", "none")


def _small(words: Words, act: Callable[[], object], name: Words = "") -> QWidget:
    widget = button(words, act)
    widget.setProperty("role", "segment")
    widget.setAccessibleName(say(joined((words, name), ": ")))
    return widget


def _skill_row(bind: Bind, known: Callable[[], KnownSkill]) -> QWidget:
    def edit(name: Words, change: Callable[..., Character], **changes: object) -> None:
        after = change(bind.data, known().id, **changes)
        bind.document.edit(joined((known().name, name), ": "), lambda _: after)

    name, roll = Label("", Face.BOLD, wrap=True), NumberButton(bind.document, width=72)
    tier = Segments(msg_in("karma", "Tier"), [(n, str(n)) for n in range(1, TIERS + 1)])
    tier.chosen.connect(lambda n: edit(msg_in("karma", "Tier"), edits.change_skill, tier=n))
    progress = NumberField(_PROGRESS, 0, 999)
    progress.valueChanged.connect(lambda n: edit(_PROGRESS, edits.change_skill, progress=n))
    bar = Drawn(painting=lambda s, box: motifs.gauge(s, box.inset(1), known().progress, known().needed, motifs.PLAIN))
    train = _small(msg("Train"), lambda: edit(msg("Train"), edits.train))
    advance = _small(msg("Next tier"), lambda: edit(msg("Next tier"), edits.advance))

    def show() -> None:
        skill = known()
        rated = bind.view.rolls[skill.key]
        name.shows(skill.name)
        roll.shows(rated.bonus, wording.roll_words(rated), motifs.TONES.get(rated.attribute, motifs.PLAIN).dark)
        tier.shows(skill.tier)
        progress.shows(skill.progress)
        bar.shows(skill.progress, skill.needed)
        train.setEnabled(bool(skill.needed))
        advance.setEnabled(skill.can_advance)

    bind.watch(show)
    return frame(row((name, 1), roll, tier, bar.sized(110, 14), progress, train, advance))


def _learned(bind: Bind) -> QWidget:
    def known() -> KnownSkill:
        return bind.view.skills[bind.get("id")]

    def build(own: Bind) -> QWidget:
        def modular() -> Options:
            return [
                ("", _NONE),
                *((key, own.data.house_rules.name_of(key)) for key in ("technos", "biotics", "psionics")),
            ]

        family = own.choice("family", msg("Weapons covered"), [("", msg("any weapon")), *named(FAMILIES)])
        details = row(
            (own.line("name", msg("Name of the skill"), msg("Name of the skill")), 1),
            own.when(lambda: known().listed.id == "weapon", family),
            own.when(lambda: not known().listed.id, own.check("natural", msg_in("karma", "Natural"))),
            labelled(msg("Also fits"), own.choice("attribute", msg("Also fits"), [(None, _NONE), *named(ATTRIBUTES)])),
            labelled("+", own.choice("adds", msg("Modular value that adds"), modular)),
            own.remover(lambda: known().name),
        )
        return frame(column(card(column(_skill_row(own, known), details, gap=4)), margin=(0, 2)))

    return frame(column(bind.on_demand(lambda: bind.get("id") not in _NATURAL, build)))


def skills_page(bind: Bind) -> QWidget:
    def learner(key: str, name: Words) -> QWidget:
        return button(name, lambda: bind.document.edit(name, lambda data: edits.learn(data, key)), "add")

    def note() -> Words:
        return msg(
            "A trained skill costs {price} karma. A failed roll gives 1 progress, and training gives {gain}. "
            "These numbers are ours.",
            price=bind.data.house_rules.trained_price,
            gain=training_gain(bind.view.value("learning")),
        )

    def natural(key: str) -> QWidget:
        return _skill_row(bind, lambda: bind.view.skills[key])

    learners = [learner(key, skill.name) for key, skill in SKILLS.items() if skill.trained]
    return page(
        heading(msg("Trained skills"), msg("tier and progress")),
        bind.label(note, hint()),
        grid([*learners, learner("", msg("Another skill"))], 5),
        bind.rows("skills", _learned, gap=0),
        heading(msg("Natural skills"), msg("tier and progress")),
        column(*map(natural, _NATURAL), gap=4, margin=(10, 0)),
    )


def _carried(bind: Bind) -> QWidget:
    def thing() -> Carried:
        return bind.view.load[bind.index]

    def number(key: str, name: Words, low: int = 0, high: int = 999) -> QWidget:
        return frame(labelled(name, bind.number(key, name, low, high)))

    def own_numbers(item: str, build: Callable[[Bind], list[QWidget]]) -> QWidget:
        return bind.on_demand(lambda: bind.get("item") == item, lambda own: frame(row(*build(own), None)))

    def fields(own: Bind, *rows: tuple[str, Words, int, int]) -> list[QWidget]:
        every = (("weight", msg("Weight, lb"), 0, 999), *rows)
        return [frame(captioned(name, own.number(key, name, low, high))) for key, name, low, high in every]

    def show() -> None:
        name.setPlaceholderText(say(thing().name))
        icon.shows(thing().item.icon)
        attacks = [attack for attack in bind.view.attacks if attack.thing.index == bind.index]
        rolls.shows([(MODES[attack.mode], attack.hit.bonus) for attack in attacks])

    rolls = NumberStrip(bind.document)

    name = bind.line("name", msg("Name of the item"))
    name.setProperty("role", "named")
    icon = Drawn(painting=lambda surface, box: surface.picture(f"karma/{thing().item.icon}", box, OCHRE)).sized(24, 24)
    bind.watch(show)
    title = row(
        icon,
        (name, 1),
        bind.when(lambda: thing().item.durability, number("wear", msg_in("karma", "Wear"))),
        bind.when(lambda: thing().item.group == "weapon", bind.check("off_hand", msg("Off hand"))),
        bind.when(lambda: thing().item.group != "other", bind.check("stowed", msg("Put away"))),
        number("count", msg_in("karma", "Count"), 1),
        bind.remover(lambda: thing().name),
    )

    def numbers() -> Words:
        broken = msg("broken: it absorbs nothing") if thing().broken else ""
        return joined((wording.item_numbers(thing().item), wording.pounds(thing().weight), broken), " · ")

    weapon = (("die", msg("Damage die"), 2, 100), ("range", msg("Range, ft"), 0, 999))
    armour = (
        ("absorbs", msg("Absorption"), 0, 999),
        ("dodge_cap", msg("Dodge cap"), 0, 99),
        ("penalty", msg("Armour penalty"), -99, 0),
        ("durability", msg("Durability"), 0, 999),
    )
    group = msg("Class of armour")
    return card(
        column(
            title,
            row((bind.label(numbers, hint()), 1), rolls),
            own_numbers("other", fields),
            own_numbers("own_weapon", lambda own: fields(own, *weapon)),
            own_numbers(
                "own_armour",
                lambda own: [
                    frame(captioned(group, own.choice("armour_class", group, named(CLASSES)))),
                    *fields(own, *armour),
                ],
            ),
            gap=2,
        )
    )


def _acquire(bind: Bind, item: Item, paying: bool) -> None:
    bind.document.edit(item.name, lambda data: edits.acquire(data, item.id, paying=paying))


def _offer(bind: Bind, item: Item) -> QWidget:
    def missing() -> Words:
        return msg("Missing: {what}", what=what) if (what := lacking(item_needs(bind.view.ratings, item))) else ""

    group = CLASSES[item.group].name if item.id in ARMOURS else ""
    facts = joined((group, wording.item_numbers(item), wording.pounds(item.weight)), " · ")
    title = row(
        picture(f"karma/{item.icon}", 22, OCHRE),
        (Label(item.name, Face.BOLD, wrap=True), 1),
        Label(wording.money(item.price), Face.BOLD, 13, LABEL),
        _small(msg("Buy"), partial(_acquire, bind, item, True), item.name),
        _small(msg("Take free"), partial(_acquire, bind, item, False), item.name),
        gap=5,
    )
    return card(column(title, hint(facts), bind.label(missing, Label(size=12, colour=BLOOD, wrap=True)), None, gap=1))


def gear_page(bind: Bind) -> QWidget:
    strip, blow = NumberStrip(bind.document), NumberField(msg("Damage of the blow"), 0, 999)
    bar = Drawn(
        painting=lambda s, box: motifs.gauge(
            s, box.inset(1), round(bind.view.weight), bind.view.value("load"), motifs.PLAIN
        )
    )

    def show() -> Words:
        view = bind.view
        strip.shows([(n.title, n) for n in (view.absorption, view.penalty, view.sleep)])
        bar.shows(view.weight, view.value("load"))
        weight = msg(
            "Carrying {weight} of {load}", weight=wording.pounds(view.weight), load=wording.pounds(view.value("load"))
        )
        return joined(
            (weight, "" if view.dodge_cap is None else msg("dodge up to {n}", n=signed(view.dodge_cap))), " · "
        )

    hit = button(
        msg("Take the blow"),
        lambda: bind.document.edit(msg("Take the blow"), lambda d: edits.take_hit(d, blow.value())),
    )
    top = row(
        captioned(msg("Gold"), bind.number("gold", msg("Gold"), -999_999, 999_999)),
        captioned(msg("Silver"), bind.number("silver", msg("Silver"), 0, 9999)),
        (column(bind.label(show), bar.sized(None, 16), gap=2), 1),
        strip,
        gap=14,
    )
    own = (button(item.name, partial(_acquire, bind, item, False), "add") for item in OWN_ITEMS.values())
    shelves = (
        (msg_in("karma", "Weapons"), WEAPONS),
        (msg_in("karma", "Armour"), ARMOURS),
        (msg_in("karma", "Shields"), SHIELDS),
    )
    return page(
        top,
        bind.warnings(lambda place: place == "gear"),
        bind.rows("gear", _carried),
        row(*own, None, labelled(msg("Damage of the blow"), blow), hit),
        *(
            column(heading(title), grid((_offer(bind, item) for item in table.values() if item.id != "unarmed"), 2))
            for title, table in shelves
        ),
    )


def _award(bind: Bind) -> QWidget:
    amount, why = (
        bind.number("amount", msg("Award"), -999, 999, sign=True),
        bind.line("note", msg("For what"), msg("For what")),
    )
    return frame(row(amount, (why, 1), bind.remover(lambda: msg("Award"))))


def ledger_page(bind: Bind) -> QWidget:
    start, totals = (
        OptionalNumber(msg("Starting karma"), 0, 99_999, msg("by the house rules")),
        NumberStrip(bind.document),
    )
    start.valueChanged.connect(lambda _: bind.put("karma", msg("Starting karma"), start.given, typing=True))

    def show() -> None:
        ledger = bind.view.ledger
        start.shows(bind.data.karma)
        totals.shows([(n.title, n) for n in (ledger.earned, ledger.spent, ledger.left)])

    def section(key: str) -> QWidget:
        terms, total = TermsList(), NumberButton(bind.document, width=52)
        bind.watch(lambda: terms.explain(bind.view.ledger.sections[key]))
        bind.watch(lambda: total.shows(bind.view.ledger.sections[key]))
        return card(column(row((heading(SECTIONS[key]), 1), total), terms, None, gap=2))

    bind.watch(show)
    name = msg("Key attribute of powers")
    return page(
        row(
            captioned(msg("Starting karma"), start),
            captioned(name, bind.choice("key_attribute", name, named(ATTRIBUTES))),
            None,
            totals,
            gap=14,
        ),
        bind.warnings(lambda place: place == "karma"),
        row(
            (heading(msg("Awards")), 1),
            button(msg("Add an award"), lambda: bind.append("awards", msg("Award"), Award()), "add"),
        ),
        bind.rows("awards", _award),
        bind.when(lambda: not bind.data.awards, hint(msg("None yet. The GM awards karma for deeds in play."))),
        heading(msg("Where the karma went")),
        grid(map(section, SECTIONS), 2),
    )


def story_page(bind: Bind) -> QWidget:
    prompts = msg("Who is this, and where were the trained skills learned?"), msg("Languages, mutations, contacts…")
    return portrait_and_story(bind, motifs.portrait_frame, prompts)
