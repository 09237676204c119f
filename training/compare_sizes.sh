#!/bin/sh
# Trains three sizes of network briefly, on the same positions, and matches them at equal time a move.
# Run it again to go on after a stop.
set -eu

if [ $# -ne 2 ]; then
    echo "usage: training/compare_sizes.sh KATAGO_PREFIX WORK_FOLDER" >&2
    exit 2
fi
katago=$1/bin/katago
teacher=$1/etc/conda/test-files/katago/0/cpp/tests/models/g170-b6c96-s175395328-d26788732.bin.gz
work=$2
package=$(python -c 'import duelo; print(duelo.__path__[0])')

python -m training.generate --model "$teacher" --out "$work/games" --shards 24

for shape in 4x32 8x48 10x64; do
    mkdir -p "$work/$shape"
    cp -R "$package" "$work/$shape"
    python -m training.train --games "$work/games" --checkpoint "$work/$shape.pt" --steps 1500 \
        --blocks "${shape%x*}" --channels "${shape#*x}"
    python -m training.export --games "$work/games" --checkpoint "$work/$shape.pt" \
        --out "$work/$shape/duelo/_mind"
done

engine() {
    echo "env PYTHONPATH=$work/$1 duelo gtp --no-dice --seconds 0.1 --seed {seed}"
}

for shape in 4x32 10x64; do
    echo "$shape against 8x48"
    duelo match "$(engine $shape)" "$(engine 8x48)" --size 9 --games 40 --out "$work/$shape-match" \
        --referee "$katago gtp -config benchmarks/katago.cfg -model $teacher"
done
