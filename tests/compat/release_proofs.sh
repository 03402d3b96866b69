#!/usr/bin/env bash
# A script written against the release that added certificates and checkpoints of proofs. It must
# pass, unedited, with every later one. The checkpoints were saved in the middle of their searches.
set -euo pipefail
cp "$(dirname "$0")"/saved-proofs/*.checkpoint .

knightgraph dominate 15 --checkpoint knight-15.checkpoint --json >found.json
grep -q '"size": 36, "lower_bound": 36, "optimal": true' found.json
knightgraph independent 11 --topology torus --checkpoint torus-11-independent.checkpoint --json >found.json
grep -q '"size": 44, "upper_bound": 44, "optimal": true' found.json
knightgraph dominate 15 --checkpoint knight-15-certified.checkpoint -o model.opb --certificate proof.pbp >/dev/null
grep -q '^conclusion BOUNDS 36 ' proof.pbp
grep -qx '+1 x1 +1 x18 +1 x32 >= 1 ;' model.opb
echo compatible
