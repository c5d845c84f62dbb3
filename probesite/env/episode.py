"""One episode in the environment: its budget, its steps, and its report."""

from typing import Literal

from probesite.client import Client
from probesite.core.evidence import ActStep, Closing, Ending
from probesite.core.requests import StartedEpisode
from probesite.env.actions import parse_action
from probesite.env.screen import STEP_MS, Screen
from probesite.env.trace import follow_solution

Assist = Literal["none", "hint", "reveal"]
DEFAULT_BUDGET = 8


class EnvEpisode:
    """Opens the episode on the screen. It is over when the task is done or the budget is spent."""

    def __init__(
        self, screen: Screen, client: Client, episode: StartedEpisode, *, probe: str, budget: int, assist: Assist
    ) -> None:
        self._screen, self._client, self._budget = screen, client, budget
        self.episode = episode
        self.steps: list[ActStep] = []
        self.done = False
        truth = client.truth(episode.id)
        self.goal = f"{episode.goal} {truth.hint}" if assist == "hint" and truth.hint else episode.goal
        screen.open(episode.url, target=truth.target)
        if assist == "reveal":
            follow_solution(screen, self._assist, probe=probe, goal=episode.goal, commit=False)

    @property
    def own_steps(self) -> list[ActStep]:
        return [step for step in self.steps if not step.assisted]

    @property
    def over(self) -> bool:
        return self.done or len(self.own_steps) >= self._budget

    def step(self, sent: object, *, raw_text: str | None = None, error: str | None = None) -> None:
        """Take an action as a model sent it. `error` says that the model failed to send one."""
        self._take(sent, raw_text=raw_text, error=error, assisted=False)
        if self._screen.may_have_submitted:
            self.done = self._client.status(self.episode.id).verdict.task == "done"

    def closing(self, ending: Ending | None = None, *, problem: str | None = None) -> Closing:
        self._screen.wait_for_events()
        return Closing(
            ending=ending or ("budget" if self.over and not self.done else "exited"),
            problem=problem,
            actions=len(self.own_steps),
            steps=tuple(self.steps),
            can_speak=False,
            clock="virtual",
        )

    def _assist(self, sent: object) -> None:
        self._take(sent, raw_text=None, error=None, assisted=True)

    def _take(self, sent: object, *, raw_text: str | None, error: str | None, assisted: bool) -> None:
        screen, action = self._screen, None
        try:
            action = None if error else parse_action(sent, screen.viewport)
        except ValueError as invalid:
            error = str(invalid)
        if action:
            screen.perform(action)
        else:
            screen.pass_time(STEP_MS)
        step = {"action": sent, "kind": action and action.kind, "error": error, "raw_text": raw_text}
        state = {"target": screen.target_state, "clock_s": round(screen.clock_s, 3), "assisted": assisted}
        self.steps.append(ActStep.model_validate(step | state))
