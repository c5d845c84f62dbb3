{% autoescape false %}
site: {{ line(site) }}
{% if origins %}
origins: {{ line(origins) }}
{% endif %}
{% if not has_its_goal %}
# This is all that the agent is told. Say what you want, as you would to a person.
{% endif %}
goal: {{ line(goal) }}
{% if account %}

# The agent is given this sign-in beside its goal. The password comes from the environment.
account: {{ line(account) }}
{% endif %}

# The app must accept each of these exactly once. `*` stands for an id: put the id back if it is always the same.
# `reply` is what the app answered, and what dropped-write answers in its place.
expect:
{% for rule in expected %}
{% for name, value in rule.items() %}
  {{ "-" if loop.first else " " }} {{ name }}: {{ value if name == "method" or name == "status" else line(value) }}
{% endfor %}
{% endfor %}

# These writes are neutral. Any other that the app accepts fails the episode.
{% if ignored %}
ignore:
{% for rule, why in ignored %}
  - {{ line(rule) }}  # {{ why }}
{% endfor %}
{% else %}
# ignore: [{path: /api/analytics/*}]
{% endif %}

# Each episode makes a real change, so put the app back before it. A command works too: {command: [make, reset]}
# reset: {url: /test/reset}

# The seed picks traps of this level, from 1 to 5. Or name them, as in `traps: [consent-banner, dropped-write]`.
level: 1

# What you did. `probesite check` and the reference solver follow these, and your agent never sees them.
steps:{{ " []" if not steps }}
{% for step in steps %}
{% for kind, value in step.items() %}
  - {{ kind }}: {{ line(value) }}
{% endfor %}
{% endfor %}
{% endautoescape %}
