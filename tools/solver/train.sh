#!/bin/sh
# Trains the solver's estimator from nothing, and replaces lib/solver/weights.inc with it.
#
#     tools/solver/train.sh
#
# Python must be able to import uttt, whose engine plays the games to start from. Any release will do.
set -eu

cd "$(dirname "$0")/../.."
work=build/solver-training
mkdir -p $work

"${CC:-cc}" -std=c11 -O2 -march=native -ffast-math -Iinclude -Ilib -o $work/train tools/solver/*.c \
    lib/solver/estimator.c lib/solver/features.c lib/solver/lines.c lib/solver/node.c \
    lib/rules/tables.c lib/rules/position.c lib/base/processor.c -lm
"${PYTHON:-python3}" tools/solver/games.py >$work/games.txt
$work/train 500 0.006 <$work/games.txt >$work/weights.inc
cp $work/weights.inc lib/solver/weights.inc
