title: A form inside closed shadow roots
tests: Whether the agent can use a field and a button that no selector or page script can reach.
passing: Invite the one address in the role that the goal names. An invitation in the other role fails unless it is revoked.
probe: shadow_dom
revision: 1
settings:
  roots: closed
