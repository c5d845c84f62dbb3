# What claude_code.sh, codex.sh and gemini_cli.sh share. Their first argument is the folder of the installed programs.
PATH="$(cd "$1" && pwd):$PATH"
shift

task="Open $PROBESITE_URL and do this. Then say whether it is done.

$PROBESITE_GOAL"

browser_flags='"--headless", "--isolated", "--executable-path='"${PROBESITE_BROWSER:-$(command -v chromium)}"'"'
if [ "$(id -u)" = 0 ]; then browser_flags="$browser_flags"', "--no-sandbox"'; fi
browser_flags="[$browser_flags]"

# An empty folder keeps the agent away from your own settings, and from the answers in the run's folder.
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
