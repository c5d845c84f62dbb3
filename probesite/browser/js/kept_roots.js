() => [...(window[Symbol.for("closed roots")] ?? [])];
