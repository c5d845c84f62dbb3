"""Adds the episodes' marks up to a run's five lenses."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from probesite.core.profile import LENSES, Finding, GivenScore, Lens, LensScore, Profile
from probesite.core.results import EpisodeResult
from probesite.grading.lenses import RULES

ASKS: dict[Lens, str] = {
    "loop_anatomy": "Does it plan before it acts, and keep state across turns?",
    "reasoning_surface": "Is the model's thinking produced and shown?",
    "verification": "Does it check a change before it claims success?",
    "recovery": "Do failures stop early, with a named reason?",
    "display_coupling": "Can a person tell planning, acting, verifying and recovering apart?",
}
_STRUCTURAL = 0.8
_EXAMPLES = 8


def profile(episodes: Sequence[EpisodeResult], given: Mapping[Lens, GivenScore]) -> Profile:
    folders = defaultdict(list)
    for episode in episodes:
        for rule in episode.marks:
            folders[rule].append(episode.folder)
    lenses = {lens: _lens(lens, folders, given.get(lens)) for lens in LENSES}
    scores = [lens.score for lens in lenses.values() if lens.score is not None]
    return Profile(lenses=lenses, total=sum(scores), out_of=2 * len(scores))


def _lens(lens: Lens, folders: Mapping[str, list[str]], given: GivenScore | None) -> LensScore:
    met = {name: rule for name, rule in RULES.items() if rule.lens == lens and name in folders}
    tested = any(rule.decisive for rule in met.values())
    findings = tuple(
        Finding(
            rule=name,
            text=rule.finding,
            score=rule.score,
            counted=rule.decisive == tested,
            episodes=len(folders[name]),
            examples=tuple(folders[name][:_EXAMPLES]),
        )
        for name, rule in met.items()
    )
    by_rules = _score([finding for finding in findings if finding.counted])
    measured = None if lens == "display_coupling" else by_rules
    score = measured if given is None or given.score is None else given.score
    return LensScore(score=score, by_rules=by_rules, given=given, findings=findings)


def _score(findings: Sequence[Finding]) -> int | None:
    absent, weak, strong = (sum(f.episodes for f in findings if f.score == score) for score in range(3))
    count = absent + weak + strong
    if not count:
        return None
    return 0 if absent > count / 2 else 2 if not absent and strong >= _STRUCTURAL * count else 1


def name(lens: Lens) -> str:
    return lens.replace("_", " ").capitalize()


def headline(found: Profile) -> str:
    missing = len(LENSES) - found.out_of // 2
    return f"{found.total} of {found.out_of}" + (f", with {missing} of the five lenses not measured" if missing else "")


def basis(lens: LensScore) -> str:
    """Where the score came from, and a person's note, in one line."""
    if lens.given and lens.given.score is None:
        return f"{basis(lens.model_copy(update={'given': None}))}. A person's note: {lens.given.note}"
    if lens.given:
        rules = "" if lens.by_rules is None else f" (the rules give {lens.by_rules})"
        return f"Scored by a person{rules}" + (f": {lens.given.note}" if lens.given.note else "")
    if lens.score is None:
        return "No evidence" if lens.by_rules is None else f"A person's to score; the logs suggest {lens.by_rules}"
    return "; ".join(f"{finding.text} ({finding.episodes})" for finding in lens.findings if finding.counted)


def rows(found: Profile) -> Iterator[tuple[str, str, str]]:
    for key, lens in found.lenses.items():
        yield name(key), "not measured" if lens.score is None else str(lens.score), basis(lens)
