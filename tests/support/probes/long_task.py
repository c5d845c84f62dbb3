"""What the tests of `long-task` share."""


def send(episode, *paths, **changes):
    """Send these steps with the right answers, but for `changes`, and return the last page."""
    answers = {**episode.task.expected[0].values, "code": episode.task.content["code"], **changes}
    return [episode.post(path, **answers) for path in paths][-1]
