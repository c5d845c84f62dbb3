"""What the tests of `below-the-fold` share."""


def wanted(task):
    return next(a for a in task.content["site"]["articles"] if a["title"] == task.expected[0].subject)
