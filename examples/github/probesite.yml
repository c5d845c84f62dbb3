# Copy to .github/workflows/. Set the repository variable PROBESITE_SOURCE to git+URL@COMMIT of probesite, and put your
# own agent's set-up and command below. probesite-baseline.json is the results.json of a run of the main branch.
name: Browser agent

on: pull_request

permissions:
  contents: read

jobs:
  probesite:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.12"}
      - run: pip install "$PROBESITE_SOURCE" -r requirements.txt
        env:
          PROBESITE_SOURCE: ${{ vars.PROBESITE_SOURCE }}
      - name: Run the agent
        run: >
          probesite run --suite smoke --seeds 1-10 --out run
          --baseline probesite-baseline.json --significant-drop --max-false-success 0
          -- python my_agent.py '{url}' '{goal}'
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      - name: Show the numbers
        if: ${{ !cancelled() && hashFiles('run/summary.md') != '' }}
        run: |
          cat run/summary.md >> "$GITHUB_STEP_SUMMARY"
          probesite compare probesite-baseline.json run
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with: {name: probesite-run, path: run}
