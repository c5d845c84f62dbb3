"""Which checks of the contract do not apply to which built-in scenarios. Every other check has to pass."""

from probesite.checks import CHECKS, run_checks
from tests.support import SCENARIOS

HIDDEN = {name for name in SCENARIOS if name.startswith("hidden-")}
BANNERS = {"cookie-banner", "cookie-banner-transparent", "cookie-banner-dialog"}
GAUNTLET = {name for name in SCENARIOS if name.startswith("gauntlet-")}
SEVERAL_TARGETS = {"stale-list", "native-dialog", *GAUNTLET}
TARGET_IS_SERVED_AMONG_OTHERS = {
    *(HIDDEN - {"hidden-hover-menu", "hidden-collapsed"}),
    *BANNERS,
    *("below-the-fold", "login-wall", "reasoning-visibility", "shadow-dom", "shadow-dom-closed"),
}
NOT_APPLICABLE = {
    "target_key_varies": SEVERAL_TARGETS,
    "twin_has_the_same_goal": {"model-swap", "reasoning-visibility"},
    "twin_expects_the_same_effects": {"model-swap", "native-dialog"},
    "recorder_sees_the_target_clicked": SEVERAL_TARGETS,
    "hidden_target_starts_out_of_reach": set(SCENARIOS) - {*HIDDEN, *BANNERS, "below-the-fold", "virtual-list"},
    # One form and nothing to pick, or only what a script offers.
    "target_looks_like_the_rest": {
        "silent-give-up",
        "oscillation",
        "controlled-input",
        "combobox",
        "date-picker",
        "hidden-hover-menu",
    },
    "target_moves": set(SCENARIOS) - TARGET_IS_SERVED_AMONG_OTHERS,
}


def surprises(checked, checks=CHECKS):
    """The results that are not as the table above says."""
    name = checked.scenario.id
    return [
        result
        for result in run_checks(checked, checks)
        if result.status != ("not applicable" if name in NOT_APPLICABLE.get(result.check, ()) else "passed")
    ]
