"""What a page's recorder sends of a snapshot."""


def part(*nodes, start=0, **about):
    """A batch with these nodes, and a snapshot whose root is the last."""
    usual = {"table": "t", "page": "p", "seq": start, "own": True, "after_s": 0, "viewport": [800, 600]}
    snapshot = {**usual, "root": start + len(nodes) - 1, **about}
    return {
        "now": 0,
        "events": [],
        "number": start,
        "part": {"table": "t", "start": start, "nodes": nodes, "snapshot": snapshot},
    }
