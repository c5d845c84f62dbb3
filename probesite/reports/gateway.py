"""What a report says of the run's model calls."""

from collections.abc import Iterator

from probesite.core.results import Results
from probesite.grading.traffic_notes import HOW_TO_USE_THE_GATEWAY


def gateway_caveats(results: Results) -> Iterator[str]:
    episodes = results.episodes
    if source := results.manifest.replay:
        yield f"This is a replay of {source}: its recorded replies answered the calls, so they cost nothing."
    if differing := [(each, each.replay) for each in episodes if each.replay and each.replay.difference]:
        first, replay = differing[0]
        yield (
            f"A request differed from the recorded one in {len(differing)} of {len(episodes)} episodes."
            f" In {first.scenario}:{first.seed}, first at call {replay.first_different_call}: {replay.difference}."
        )
    if without := sum(episode.model_calls == 0 for episode in episodes):
        where = "" if without == len(episodes) else f" in {without} of {len(episodes)} episodes"
        yield f"No model call came through the gateway{where}. {HOW_TO_USE_THE_GATEWAY}"
