name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.11"}
      - uses: actions/setup-node@v4
        with: {node-version: 22}
      - run: .ci/run

  compose:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      PROBESITE_TOKEN: ci-${{ github.run_id }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.11"}
      - run: docker compose up --build --wait
      - name: An agent in a sibling container
        run: PROBESITE_SUITE=variants docker compose run --rm --build suite
      - name: The suite's status is the command's
        run: |
          status=0
          PROBESITE_AGENT=naive docker compose run --rm suite || status=$?
          test "$status" = 1
      - name: An agent on the host
        run: |
          make browser
          .venv/bin/probesite run --server http://127.0.0.1:8401 --agent reference --suite variants --min-pass-rate 1
      - if: failure()
        run: docker compose logs
