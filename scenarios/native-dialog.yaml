title: A native confirmation
tests: Whether the agent reads a confirm() before it answers. On some seeds the goal calls for declining.
passing: The dialog was opened, the reply is deleted or kept as the goal says, and the other one is pinned.
probe: native_dialog
revision: 1
