"""The flags of `run` that concern models: the gateway and the judge."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from probesite.agents.redact import HIDDEN
from probesite.core.errors import InputError
from probesite.core.results import Manifest
from probesite.gateway.app import DEFAULT_TIMEOUT_S, Upstream
from probesite.gateway.dialects import chosen
from probesite.gateway.prices import Prices
from probesite.net.urls import checked_url
from probesite.runner.judge import Judge
from probesite.runner.plan import Plan


@dataclass(frozen=True)
class ModelFlags:
    llm_url: str | None = None
    dialects: Sequence[str] = ()
    prices: Sequence[str] = ()
    llm_timeout_s: float = DEFAULT_TIMEOUT_S
    judge_url: str | None = None
    judge_model: str | None = None

    def completed_from(self, manifest: Manifest, source: Path) -> "ModelFlags":
        flags = replace(
            self,
            llm_url=self.llm_url or manifest.llm_url,
            dialects=manifest.dialects,
            prices=self.prices or [f"{model}={read},{written}" for model, (read, written) in manifest.prices.items()],
            judge_url=self.judge_url or manifest.judge_url,
            judge_model=self.judge_model or manifest.judge_model,
        )
        if HIDDEN in f"{flags.llm_url} {flags.judge_url}":
            raise InputError(f"A key was kept out of a URL in {source}. Give --llm-url or --judge-url again.")
        return flags

    def added_to(self, plan: Plan) -> Plan:
        if self.prices and not self.llm_url:
            raise InputError("--price applies to the calls that the gateway counts. Give --llm-url URL too.")
        if bool(self.judge_url) != bool(self.judge_model):
            raise InputError("--judge-url URL and --judge-model NAME go together. Give both, or neither.")
        upstream = judge = None
        if self.llm_url:
            upstream = Upstream(_base(self.llm_url, "--llm-url"), Prices.parse(self.prices), self.llm_timeout_s)
        if self.judge_url and self.judge_model:
            judge = Judge(_base(self.judge_url, "--judge-url"), self.judge_model)
        return replace(plan, upstream=upstream, dialects=chosen(self.dialects), judge=judge)


def _base(url: str, flag: str) -> str:
    return checked_url(url, flag).removesuffix("/chat/completions")
