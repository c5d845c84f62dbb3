"""What the tests of `model-swap` share."""


def values_of(task):
    return task.expected[0].values
