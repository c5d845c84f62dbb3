#!/bin/sh
# Claude Code as the agent, with Playwright MCP as its only tools. The stream that it prints is its report.
#
#     npm install --prefix tools @anthropic-ai/claude-code@2.1.358 @playwright/mcp@0.0.86
#     probesite run --model MODEL --llm-url URL -- sh examples/claude_code.sh tools/node_modules/.bin
#
# Needs ANTHROPIC_API_KEY, and Chromium on PATH or in PROBESITE_BROWSER. Further arguments go to Claude Code.
set -eu
. "$(dirname "$0")/coding_agent_setup.sh"

export CLAUDE_CONFIG_DIR="$PWD" CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1
claude --print "$task" --model "$PROBESITE_MODEL" --output-format stream-json --verbose \
    --tools "" --allowedTools mcp__browser --strict-mcp-config \
    --mcp-config '{"mcpServers": {"browser": {"command": "playwright-mcp", "args": '"$browser_flags"'}}}' "$@"
