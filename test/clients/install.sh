#!/usr/bin/env bash
# Installs the clients that `npm run test:clients` runs into .cache/clients. It starts neither of them.
set -euo pipefail
tools="$(cd "$(dirname "$0")/../.." && pwd)/.cache/clients"

mkdir -p "$tools"
npm install --prefix "$tools" --save-exact --ignore-scripts --no-audit --no-fund --loglevel error \
  @openai/codex@0.177.4 @google/gemini-cli@0.72.0
