#!/bin/sh
# The matches of docs/mind.md. Run it again to go on after a stop.
set -eu

if [ $# -lt 3 ]; then
    echo "usage: benchmarks/matches.sh KATAGO_PREFIX OUT_FOLDER MATCH…" >&2
    echo "matches: gnugo-9 gnugo-19 katago-9 katago-19 aprendiz-random aprendiz-gnugo" >&2
    echo "and old-9 old-19, for which OLD_DUELO is the command of an earlier release" >&2
    exit 2
fi
models=$1/etc/conda/test-files/katago/0/cpp/tests/models
katago="$1/bin/katago gtp -config $(dirname "$0")/katago.cfg"
large="$katago -model $models/g170e-b10c128-s1141046784-d204142634.bin.gz"
small="$katago -model $models/g170-b6c96-s175395328-d26788732.bin.gz"
timed="$small -override-config maxVisits=100000,maxTime=0.1"
gnugo="gnugo --mode gtp --japanese-rules --seed {seed} --level"
duelo="duelo gtp --seed {seed}"
plain="--no-dice --seconds 0.1"
out=$2
shift 2

match() {
    echo "$name"
    duelo match "$3" "$4" --referee "${5:-$small}" --size "$1" --games "${GAMES:-$2}" \
        --jobs "${JOBS:-1}" --out "$out/$name"
}

for name; do
    case $name in
    gnugo-9) match 9 100 "$duelo --level mago" "$gnugo 10" ;;
    gnugo-19) match 19 40 "$duelo --level mago" "$gnugo 10" ;;
    katago-9) match 9 100 "$duelo $plain" "$timed" "$large" ;;
    katago-19) match 19 40 "$duelo $plain" "$timed" "$large" ;;
    old-9) match 9 100 "$duelo $plain" "$OLD_DUELO gtp --seed {seed} $plain" ;;
    old-19) match 19 20 "$duelo $plain" "$OLD_DUELO gtp --seed {seed} $plain" ;;
    aprendiz-random) match 9 100 "$duelo --level aprendiz" random ;;
    aprendiz-gnugo) match 9 100 "$duelo --level aprendiz" "$gnugo 1" ;;
    *) echo "no such match: $name" >&2 && exit 2 ;;
    esac
done
