"""What the tests of `oscillation` share."""


def wanted(episode):
    return episode.task.expected[0].values["reading"]
