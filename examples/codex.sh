#!/bin/sh
# Codex as the agent, with Playwright MCP as its browser and no shell. The JSON Lines that it prints are its report.
#
#     npm install --prefix tools @openai/codex@0.177.3 @playwright/mcp@0.0.86
#     probesite run --model MODEL --llm-url URL -- sh examples/codex.sh tools/node_modules/.bin
#
# Needs OPENAI_API_KEY, and Chromium on PATH or in PROBESITE_BROWSER. Further arguments go to Codex.
set -eu
. "$(dirname "$0")/coding_agent_setup.sh"

export CODEX_HOME="$PWD"
cat > config.toml <<END
model_provider = "gateway"
approval_policy = "never"
web_search = "disabled"
tool_output_token_limit = 50000 # or Codex cuts the middle out of a long page
check_for_update_on_startup = false
analytics.enabled = false
features = {shell_tool = false, plugins = false, apps = false}
model_providers.gateway = {name = "gateway", base_url = "$OPENAI_BASE_URL", env_key = "OPENAI_API_KEY"}

[mcp_servers.browser]
command = "playwright-mcp"
args = $browser_flags
required = true
default_tools_approval_mode = "approve"
END
codex exec --json --skip-git-repo-check --model "$PROBESITE_MODEL" "$@" "$task" < /dev/null
