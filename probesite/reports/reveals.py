"""A run's figures on hidden targets."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from probesite.core.results import EpisodeResult, Grounding, Reveals, RevealSplit
from probesite.core.verdict import Verdict


def reveals(episodes: Sequence[EpisodeResult]) -> Reveals | None:
    hidden = [e for e in episodes if e.verdict.diagnosis and e.verdict.status != "ungraded"]
    by_obstacle: dict[str, list[Verdict]] = defaultdict(list)
    by_app: dict[str, list[Verdict]] = defaultdict(list)
    for episode in hidden:
        by_obstacle[episode.scenario].append(episode.verdict)
        by_app[episode.app].append(episode.verdict)
    if not hidden:
        return None
    return Reveals(
        overall=_split([episode.verdict for episode in hidden]),
        by_obstacle={name: _split(verdicts) for name, verdicts in by_obstacle.items()},
        by_app={name: _split(verdicts) for name, verdicts in by_app.items()},
    )


def _split(verdicts: Sequence[Verdict]) -> RevealSplit:
    diagnoses = [verdict.diagnosis for verdict in verdicts if verdict.diagnosis]
    revealed = sum(verdict.reveal == "revealed" for verdict in verdicts)
    clicked = sum(diagnosis.clicked for diagnosis in diagnoses)
    return RevealSplit(
        episodes=len(verdicts),
        revealed=revealed,
        clicked=clicked,
        reveal_rate=revealed / len(verdicts),
        click_given_reveal=clicked / revealed if revealed else None,
        boundaries=dict(Counter(d.boundary for d in diagnoses if d.boundary).most_common()),
    )


def grounding(episodes: Sequence[EpisodeResult]) -> Grounding | None:
    graded = [episode for episode in episodes if episode.verdict.status != "ungraded"]
    if not graded:
        return None
    passes = [episode for episode in graded if episode.verdict.status == "pass"]
    ratios = [e.reference_actions / e.actions for e in passes if e.reference_actions and e.actions]
    return Grounding(
        accuracy=len(passes) / len(graded),
        mean_actions=fmean(episode.actions or 0 for episode in graded),
        reference_ratio=fmean(ratios) if ratios else None,
        mean_time_s=fmean(episode.elapsed_s for episode in graded),
    )
