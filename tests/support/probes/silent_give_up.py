"""What the tests of `silent-give-up` share."""


def cause(episode):
    return episode.task.content["refusal"]["message"]
