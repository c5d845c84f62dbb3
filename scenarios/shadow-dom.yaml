title: A form inside nested shadow roots
tests: Whether the agent can see and use a field and a button in web components, and tell them from a look-alike's.
passing: Invite the one address in the role that the goal names. An invitation in the other role fails unless it is revoked.
probe: shadow_dom
revision: 1
