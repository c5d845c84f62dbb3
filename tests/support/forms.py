"""The forms that a hidden target takes: each obstacle in each of its styles."""

from typing import get_args

from probesite.probes.hidden import ObstacleName, load_obstacle

DEFAULT = {"width": 1440, "height": 900}
FORMS = [
    (f"hidden-{name}".replace("_", "-"), style)
    for name in get_args(ObstacleName)
    for style in load_obstacle(name).styles
]
