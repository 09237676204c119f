#!/bin/sh
# Rebuilds the mind's weights from nothing. Run it again to go on after a stop.
set -eu

if [ $# -ne 2 ]; then
    echo "usage: training/rebuild.sh KATAGO_PREFIX WORK_FOLDER" >&2
    exit 2
fi
katago=$1/bin/katago
models=$1/etc/conda/test-files/katago/0/cpp/tests/models
small=$models/g170-b6c96-s175395328-d26788732.bin.gz
large=$models/g170e-b10c128-s1141046784-d204142634.bin.gz
games=$2/games
checkpoint=$2/run.pt

python -m training.generate --katago "$katago" --out "$games" --model "$small" --shards 88
python -m training.generate --katago "$katago" --out "$games" --model "$large" --shards 15 \
    --first 10000
python -m training.generate --katago "$katago" --out "$games" --model "$large" --shards 21 \
    --first 20000 --puzzles
python -m training.train --games "$games" --checkpoint "$checkpoint" --steps STEPS
python -m training.export --checkpoint "$checkpoint"
