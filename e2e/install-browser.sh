#!/bin/sh
# The browser tests use a chromium on PATH. Failing that: Debian's if we may install it, or Playwright's own.
set -e
if command -v chromium >/dev/null; then
  exit 0
fi
if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
else
  .venv/bin/playwright install chromium
fi
