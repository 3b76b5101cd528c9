#!/bin/sh
# Trains the engine's network from nothing, and replaces lib/engine/weights.inc with it.
#
#     tools/train/train.sh WORK-DIRECTORY [SCALE]
#
# SCALE is the percentage of the full recipe to run; a small one tries the tools out, and leaves the
# library's weights alone. Finished rounds are kept, so an interrupted run can be started again.
set -eu

work=${1:?usage: train.sh WORK-DIRECTORY [SCALE]}
scale=${2:-100}
top=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "$work"
cd "$work"

compile() {
    "${CC:-cc}" -std=c11 -O3 -march=native -I"$top/include" -I"$top/lib" "$top/tools/train/data.c" \
        "$top"/lib/rules/*.c "$top/lib/engine/inputs.c" "$top/lib/solver/lines.c" "$@" -lm
}
engine=$top/lib/engine
compile -o generate "$top/tools/train/generate.c" "$engine/expand.c" "$engine"/net*.c \
    "$engine/ring.c" "$engine/tree.c" "$engine/walk.c" "$top/lib/base/processor.c" \
    "$top/lib/base/posix.c" -pthread
compile -o fit -ffast-math "$top/tools/train/fit.c"

./fit weights-0
round=0

# Each round plays with the last network, and goes on training it on the newest few sets of games.
# A line of the recipe has: thousands of positions, nodes for each, the percentage of a label that is
# hindsight, thousands of samples shown to the network, the learning rate, and the number of sets.
while read -r positions nodes hindsight showings rate sets; do
    last=$round
    round=$((round + 1))
    [ -f "weights-$round" ] && continue
    echo "round $round"
    ./generate "weights-$last" "samples-$round" $((positions * 10 * scale)) "$nodes" "$hindsight" $round
    set --
    while [ $# -lt "$sets" ]; do
        set -- "samples-$((round - $#))" "$@"
    done
    ./fit weights-new "weights-$last" $((showings * 10 * scale)) "$rate" $round "$@"
    mv weights-new "weights-$round"
done <<'RECIPE'
200   16  100  1500    0.004  1
300   24  100  2500    0.004  1
400   32  95   4000    0.004  1
600   32  95   6000    0.003  1
1000  48  90   10000   0.003  1
1500  64  85   16000   0.003  2
2500  64  85   30000   0.003  2
3000  96  85   40000   0.002  2
3500  128 80   140000  0.002  3
10700 128 80   100000  0.002  1
RECIPE

if [ "$scale" -eq 100 ]; then
    cp "weights-$round" "$top/lib/engine/weights.inc"
fi
