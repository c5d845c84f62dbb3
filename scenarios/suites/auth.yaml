scenarios:
  - login-wall
  - session-expiry
