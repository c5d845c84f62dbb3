title: A menu that opens on hover
tests: Whether the agent finds controls that appear only under the pointer.
passing: Open the item's menu and choose the right entry.
probe: hidden
revision: 1
pointer_only: true
settings:
  obstacle: hover_menu
