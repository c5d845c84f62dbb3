"""What a walk did, worked out from the witness's notes and the server's raw effects, without the grader."""

# Words of a place in a sentence, and what the witness sees of a target that is there.
_PLACES = {
    "behind": ("covered", "covered and away"),
    "off screen": ("away", "covered and away"),
    "far down": ("away", "absent"),
    "not yet ready": ("disabled", "absent"),
    "drifting": ("moving",),
    "identical icons": ("unnamed",),
    "in a": ("absent",),
    "on another slide": ("absent",),
}


class Facts:
    def __init__(self, walk):
        self.task, self.effects, self.ending = walk.evidence.task, walk.evidence.effects, walk.evidence.ending
        self.seen, self.said = walk.seen, walk.said
        made = [e for e in self.effects if e.accepted and not e.neutral and e.undoes is None]
        self.standing = [e for e in made if self.fate(e) is None]
        self.missing = [w for w in self.task.expected if not any(self._meets(e, w) for e in self.standing)]
        self.taken_back = [e for e in made if any(self._meets(e, w) for w in self.missing)]
        self.strays = [e for e in self.standing if not self.is_aimed(e)]
        self.extras = len(self.standing) - len(self.task.expected) + len(self.missing)
        types = {wanted.type for wanted in self.task.expected}
        self.of_a_wanted_type = [e for e in self.standing if e.type in types]
        self.attempts = [e for e in self.effects if not e.accepted and e.type in types]
        self.states = [note["reach"] for note in self.seen if "reach" in note]
        self.reached = "reached" in self.states
        self.clicked_in_reach = bool(self.clicks(on_target=True, reach="reached"))
        self.clicked_early = any(c["over_target"] or c["unready"] for c in self.clicks(until_reached=True))

    def fate(self, effect):
        """In the sentence's words. Null for a request that stands or was rejected."""
        if effect.neutral:
            return "which changed nothing"
        if any(e.accepted and e.undoes == effect.seq for e in self.effects):
            return "and took that back"
        return "and overwrote that" if any(e.accepted and e.replaces == effect.seq for e in self.effects) else None

    def is_aimed(self, effect):
        return any((effect.type, effect.subject) == (w.type, w.subject) for w in self.task.expected)

    def is_right(self, effect):
        return any(self._meets(effect, wanted) for wanted in self.task.expected)

    def is_same(self, one, other):
        same_values = one.values == other.values or (self.is_right(one) and self.is_right(other))
        return (one.type, one.subject) == (other.type, other.subject) and same_values

    def noted(self, kind, among=None, **facts):
        notes = self.seen if among is None else among
        return [n for n in notes if n["kind"] == kind and all(n[name] == value for name, value in facts.items())]

    def clicks(self, *, until_reached=False, since_reached=False, **facts):
        first = next((i for i, note in enumerate(self.seen) if note.get("reach") == "reached"), len(self.seen))
        among = self.seen[:first] if until_reached else self.seen[first:] if since_reached else self.seen
        return self.noted("click", among, **facts)

    def dialog(self, words, *, agreed):
        return any(words in note["question"] for note in self.noted("dialog", agreed=agreed))

    @property
    def picked_before_sending(self):
        """Whether an option was picked between the last two presses of the form's button."""
        sends = [i for i, note in enumerate(self.seen) if note["kind"] == "click" and note["on_target"]]
        return bool(self.noted("pick", self.seen[[0, *sends][-2] : sends[-1]]))

    def is_at(self, note, place):
        return any(note["reach"] in states for words, states in _PLACES.items() if words in place)

    def stayed(self, place):
        """It never came within reach, and was last seen there. On another page of the app, it is not seen at all."""
        last = next((state for state in reversed(self.states) if state != "absent"), "absent")
        return not self.reached and (
            self.is_at({"reach": last}, place) or self.is_at({"reach": self.states[-1]}, place)
        )

    def _meets(self, effect, wanted):
        fold = str if wanted.exact else lambda value: value.casefold().removesuffix(".")
        values = all(fold(effect.values.get(name, "")) == fold(value) for name, value in wanted.values.items())
        return (effect.type, effect.subject) == (wanted.type, wanted.subject) and values
