#!/usr/bin/env bash
# A script written against the release that added the explorer's server. It must pass, unedited,
# with every later one.
set -euo pipefail

output=$(knightgraph explore 3 --serve --port 0 --time-limit 1 --json)
[[ $output == *'"address": "http://127.0.0.1:'* && $output == *'"port": '* ]]
echo compatible
