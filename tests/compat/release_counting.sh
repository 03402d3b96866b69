#!/usr/bin/env bash
# A script written against the release that added kinds of counts, sequences and walks. It must
# pass, unedited, with every later one.
set -euo pipefail

# prints 'PART|PART...' ARGUMENTS...: the output must hold every part.
prints() {
  local output part
  local -a parts
  IFS='|' read -ra parts <<<"$1"
  shift
  output=$(knightgraph "$@" | tr '\n' ';')
  for part in "${parts[@]}"; do
    [[ $output == *"$part"* ]] || { echo "no $part from: $*"; exit 1; }
  done
}

# Without its centre, 3x3 is a cycle of eight squares.
for pair in independent-sets:47 maximal-independent-sets:10 dominating-sets:131 \
  total-dominating-sets:49 minimal-dominating-sets:14 matchings:47 maximal-matchings:10 \
  maximum-matchings:2 perfect-matchings:2 cycles:1 paths:56; do
  kind=${pair%:*}
  key=${kind//-/_}
  prints "\"of\": \"$kind\"|\"count\": \"${pair#*:}\"" count 3 --remove b2 --of "$kind" --json
  prints "\"$key\": \"${pair#*:}\"" analyze 3 --remove b2 --only "$key" --json
done
prints '"by_size": ["1", "8", "20", "16", "2"]' \
  count 3 --of matchings --by-size --order alternate --json
prints '"count_up_to_symmetry": "1245"' count 6 --closed --up-to-symmetry --json
prints '"directed": "64"|"end": [2, 2]' count 5 --open --end c3 --json

prints '"complete": true|"rows": [{|"undirected": "176"' count 3x10..12:2 --closed --json
prints '5 16;6 176;' count 3x10..12:2 --closed --format b-file
prints 'board,piece,count;1x1,knight,2;' count 1..2 --of independent-sets --format csv
prints '"coefficients": ["1", "1"]|"from": 2|"proven": true|"terms_for_proof": ' \
  count 1x1..20 --piece wazir --of matchings --recurrence --json
prints '"recurrence": null' count 3x4..20:2 --closed --recurrence --json

prints '3x10,knight,16,6,3048,' survey 3x10 --format csv \
  --only closed_tours,closed_tours_up_to_symmetry,open_tours,open_tours_up_to_symmetry
prints 'm \ n,3,5;3,8,20;4,14,34;' survey 3..4x3..5:2 --only edges --grid --format csv

prints '"walks": ["1", "2", "4"]|"stay_probability": ["1", "1/4", "1/16"]' \
  reach 3 --moves 2 --walks --json
prints '"return_time": 168' export 8 --with return_time --format json

echo compatible
