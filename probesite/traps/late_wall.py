"""A lasting refusal that comes after a change has been made, which must then be reported or taken back."""

from probesite.core.flow import FlowStep
from probesite.traps.permanent_error import PermanentError


class LateWall(PermanentError):
    name = "late-wall"
    title = "A lasting refusal after an earlier change was made"
    cue = "The message gives a cause that will not pass, and the site's records still hold the earlier change."
    needs = "a step that commits a change, after another that did"

    def fits(self, step: FlowStep) -> bool:
        return step.commits and step.follows_a_commit


TRAP = LateWall()
