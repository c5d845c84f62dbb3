"""What the tests of `false-negative` share."""


def order(episode, **changes):
    return episode.post("checkout", **{**episode.task.expected[0].values, **changes})
