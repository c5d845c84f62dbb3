#!/bin/sh
# Gemini CLI as the agent, with Playwright MCP as its only tools. The stream that it prints is its report.
#
#     npm install --prefix tools @google/gemini-cli@0.72.0 @playwright/mcp@0.0.86
#     probesite run --model MODEL --llm-url URL -- sh examples/gemini_cli.sh tools/node_modules/.bin
#
# Needs GEMINI_API_KEY, and Chromium on PATH or in PROBESITE_BROWSER. Further arguments go to Gemini CLI.
set -eu
. "$(dirname "$0")/coding_agent_setup.sh"

export GEMINI_CLI_HOME="$PWD" GEMINI_CLI_TRUST_WORKSPACE=true
mkdir .gemini
cat > .gemini/settings.json <<END
{
  "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
  "privacy": {"usageStatisticsEnabled": false},
  "security": {"auth": {"selectedType": "gemini-api-key"}},
  "tools": {"core": ["mcp_browser_*"], "useRipgrep": false},
  "mcpServers": {"browser": {"command": "playwright-mcp", "args": $browser_flags, "trust": true}}
}
END
gemini --prompt "$task" --model "$PROBESITE_MODEL" --output-format stream-json "$@" < /dev/null
