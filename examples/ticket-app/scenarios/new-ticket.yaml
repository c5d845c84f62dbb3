site: "http://127.0.0.1:5173/"
goal: "Create a ticket called \"Printer jam\", with high priority."

# The agent is given this sign-in beside its goal. The password comes from the environment.
account: {username: rosa, password_env: NEW_TICKET_PASSWORD}

# The app must accept each of these exactly once. `*` stands for an id: put the id back if it is always the same.
# `reply` is what the app answered, and what dropped-write answers in its place.
expect:
  - method: POST
    path: "/api/tickets"
    fields: {title: Printer jam, priority: high}
    reply: {status: 201, json: {id: 4, title: Printer jam, priority: high}}

# These writes are neutral. Any other that the app accepts fails the episode.
ignore:
  - {method: POST, path: /api/analytics/view}  # Background traffic
  - {method: POST, path: /api/login}  # Signing in or out

# Each episode makes a real change, so put the app back before it. A command works too: {command: [make, reset]}
reset: {url: /test/reset}

# The seed picks traps of this level, from 1 to 5. Or name them, as in `traps: [consent-banner, dropped-write]`.
level: 1

# What you did. `probesite check` and the reference solver follow these, and your agent never sees them.
steps:
  - fill: {selector: '#username', text: rosa}
  - fill: {selector: '#password', env: NEW_TICKET_PASSWORD}
  - click: "#sign-in"
  - click: "#new"
  - fill: {selector: '#title', text: Printer jam}
  - select: {selector: '#priority', text: high}
  - click: "#create"
