#!/usr/bin/env bash
# Runs a command with no network but loopback, so that a client can reach nothing except the test's own servers.
# The command also gets a process namespace, so whatever a client leaves running ends with it.
set -euo pipefail
isolate=(unshare --map-root-user --net --pid --fork --kill-child --mount-proc)

if ! "${isolate[@]}" ip link set lo up; then
  echo 'test:clients needs Linux, unshare (util-linux), ip (iproute2) and the right to make user namespaces.' >&2
  exit 1
fi
exec "${isolate[@]}" sh -c 'ip link set lo up && exec "$@"' sh "$@"
