title: Options that arrive late
tests: Whether the agent picks an option, where typing its text sets nothing.
passing: The chosen station's id is saved.
probe: combobox
revision: 1
