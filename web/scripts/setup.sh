# Sourced by the commands in web/: checks for Node, enters web/ and installs the locked packages.
set -eu

if ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null ||
  ! command -v npm >/dev/null; then
  echo "error: the browser app needs Node.js 20 or later, with npm, on PATH" >&2
  exit 2
fi

cd "$(dirname "$0")"
if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
  npm ci --no-audit --no-fund >&2
  cp package-lock.json node_modules/.installed-lock.json
fi
