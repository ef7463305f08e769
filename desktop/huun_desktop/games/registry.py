"""The editor of each kind of document. Only those that are opened are loaded."""

from typing import Any

from huun_desktop.games.shared.editor import Editor


def editor_of(kind: str) -> Editor[Any, Any]:
    match kind:
        case "hunger":
            from huun_desktop.games.hunger.hero.editor import HERO_EDITOR as HUNGER

            return HUNGER
        case "hunger-foe":
            from huun_desktop.games.hunger.foe.editor import FOE_EDITOR as HUNGER_FOE

            return HUNGER_FOE
        case "hunger-encounter":
            from huun_desktop.games.hunger.encounter.editor import ENCOUNTER_EDITOR as HUNGER_ENCOUNTER

            return HUNGER_ENCOUNTER
        case "hunger-campaign":
            from huun_desktop.games.hunger.campaign.editor import CAMPAIGN_EDITOR as HUNGER_CAMPAIGN

            return HUNGER_CAMPAIGN
        case "hunger-rules":
            from huun_desktop.games.hunger.house_rules import RULES_EDITOR as HUNGER_RULES

            return HUNGER_RULES
        case "karma":
            from huun_desktop.games.karma.editor import CHARACTER_EDITOR as KARMA

            return KARMA
        case "karma-foe":
            from huun_desktop.games.karma.foe_editor import FOE_EDITOR as KARMA_FOE

            return KARMA_FOE
        case "karma-encounter":
            from huun_desktop.games.karma.encounter.editor import ENCOUNTER_EDITOR as KARMA_ENCOUNTER

            return KARMA_ENCOUNTER
        case "karma-campaign":
            from huun_desktop.games.karma.campaign.editor import CAMPAIGN_EDITOR as KARMA_CAMPAIGN

            return KARMA_CAMPAIGN
        case "karma-rules":
            from huun_desktop.games.karma.house_rules import RULES_EDITOR as KARMA_RULES

            return KARMA_RULES
        case "repute":
            from huun_desktop.games.repute.editor import CHARACTER_EDITOR as REPUTE

            return REPUTE
        case "repute-dangers":
            from huun_desktop.games.repute.dangers_page import DANGERS_EDITOR as REPUTE_DANGERS

            return REPUTE_DANGERS
        case "repute-campaign":
            from huun_desktop.games.repute.campaign.editor import CAMPAIGN_EDITOR as REPUTE_CAMPAIGN

            return REPUTE_CAMPAIGN
        case "repute-rules":
            from huun_desktop.games.repute.house_rules import RULES_EDITOR as REPUTE_RULES

            return REPUTE_RULES
    raise KeyError(kind)
