() => window[Symbol.for("page")]?.text() ?? "";
