#!/bin/sh
# Rebuilds the mind's weights from nothing. Run it again to go on after a stop.
# With SHRINK=N, every step is about N times smaller.
set -eu

if [ $# -lt 2 ]; then
    echo "usage: training/rebuild.sh KATAGO_PREFIX WORK_FOLDER [OUT_FOLDER]" >&2
    exit 2
fi
models=$1/etc/conda/test-files/katago/0/cpp/tests/models
small=$models/g170-b6c96-s175395328-d26788732.bin.gz
large=$models/g170e-b10c128-s1141046784-d204142634.bin.gz
games=$2/games
problems=$2/problems
checkpoint=$2/network.pt
out=${3:-src/duelo/_mind}

# PyTorch frees and claims large arrays all the time. With these, glibc keeps them.
export MALLOC_MMAP_THRESHOLD_=1000000000 MALLOC_TRIM_THRESHOLD_=2000000000

shrunk() {
    echo $((($1 - 1) / ${SHRINK:-1} + 1))
}

label() {
    python -m training.generate --out "$games" "$@"
}

label --model "$small" --shards "$(shrunk 140)"
label --model "$large" --shards "$(shrunk 80)" --first 10000
label --model "$large" --shards "$(shrunk 40)" --first 20000 --puzzles 10000
python -m training.problems --out "$problems" --shards "$(shrunk 32)"
python -m training.train --games "$games" --problems "$problems" --checkpoint "$checkpoint" \
    --steps "$(shrunk 45000)"
python -m training.export --games "$games" --checkpoint "$checkpoint" --out "$out"
