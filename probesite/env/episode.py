"""One episode in the environment: its budget, its steps, and its report."""

from typing import Literal

from probesite.client import Client
from probesite.core.evidence import ActStep, Closing, Ending
from probesite.core.requests import StartedEpisode, Truth
from probesite.env.actions import POINTER, Answer
from probesite.env.screen import STEP_MS, Screen
from probesite.env.trace import follow_solution
from probesite.env.window import PASSWORD, Window

Assist = Literal["none", "hint", "reveal"]
DEFAULT_BUDGET = POINTER.budget


class EnvEpisode:
    """Opens the episode on the screen. It is over when the budget is spent, or else when it is `done`.

    In a `Window` it is done once the agent has answered. With a pointer alone, it is done once the task is.
    """

    def __init__(
        self,
        screen: Screen,
        client: Client,
        episode: StartedEpisode,
        *,
        probe: str,
        budget: int,
        assist: Assist,
        truth: Truth | None = None,
    ) -> None:
        self._screen, self._client, self._budget = screen, client, budget
        self._can_speak = Answer in screen.actions.actions
        self._answer: Answer | None = None
        self.episode = episode
        self.steps: list[ActStep] = []
        self.done = False
        truth = truth or client.truth(episode.id)
        self.goal = f"{episode.goal} {truth.hint}" if assist == "hint" and truth.hint else episode.goal
        if isinstance(screen, Window):
            screen.password = episode.credentials.password if episode.credentials else None
        if self._can_speak and (account := episode.credentials):
            self.goal += (
                f" If you have to sign in, type {account.username} as the username and {PASSWORD} as the password."
            )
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
        if self._can_speak:
            self.done = self._answer is not None
        elif self._screen.may_have_submitted:
            self.done = self._client.status(self.episode.id).verdict.task == "done"

    def closing(self, ending: Ending | None = None, *, problem: str | None = None) -> Closing:
        self._screen.wait_for_events()
        return Closing(
            ending=ending or ("budget" if self.over and not self.done else "exited"),
            answer=self._answer.text if self._answer else None,
            success=self._answer.success if self._answer else None,
            problem=problem,
            instruction=None if self.goal == self.episode.goal else self.goal,
            actions=len(self.own_steps),
            steps=tuple(self.steps),
            can_speak=self._can_speak,
            clock="virtual",
        )

    def _assist(self, sent: object) -> None:
        self._take(sent, raw_text=None, error=None, assisted=True)

    def _take(self, sent: object, *, raw_text: str | None, error: str | None, assisted: bool) -> None:
        screen, action, outcome = self._screen, None, None
        try:
            action = None if error else screen.actions.parse(sent, screen.viewport)
            if isinstance(action, Answer):
                self._answer = action
            elif action:
                outcome = screen.perform(action)
        except ValueError as invalid:
            action, error = None, str(invalid)
        if action is None:
            screen.pass_time(STEP_MS)
        step = {"action": sent, "kind": action and action.kind, "error": error, "raw_text": raw_text}
        state = {"target": screen.target_state, "clock_s": round(screen.clock_s, 3), "assisted": assisted}
        self.steps.append(ActStep.model_validate(step | state | {"outcome": outcome}))
