"""Fuzzes one reader with atheris: `python fuzz/run.py sgf -max_total_time=600`."""

import os
import random
import shutil
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["duelo", "sgfmill", "tomllib"]):
    import targets

HERE = Path(__file__).resolve().parent
SAMPLES = HERE.parent / "tests" / "formats"
FUZZERS = {
    "sgf": (targets.record, sorted(SAMPLES.glob("*/*.sgf"))),
    "json": (targets.record, sorted(SAMPLES.glob("data/*.json"))),
    "rules": (targets.rules, sorted(SAMPLES.glob("data/*.toml"))),
    "gtp": (targets.gtp, sorted(HERE.glob("*.gtp"))),
}


def mutate_json(data, max_size, seed):
    def mutate_bytes(some):
        return atheris.Mutate(some, max_size)

    if seed % 4 == 0:
        return mutate_bytes(data)
    return targets.mutated_json(data, random.Random(seed), mutate_bytes)[:max_size]


def main():
    if len(sys.argv) < 2 or sys.argv[1] not in FUZZERS:
        sys.exit(f"usage: python fuzz/run.py {'|'.join(FUZZERS)} [libFuzzer's options]")
    name, *options = sys.argv[1:]
    target, seeds = FUZZERS[name]
    folder = Path(tempfile.mkdtemp(prefix=f"duelo-fuzz-{name}-"))
    (folder / "corpus").mkdir()
    for seed in seeds:
        shutil.copy(seed, folder / "corpus")
    shutil.copy(SAMPLES / "data" / "format-1.sgf", folder / "game.sgf")
    os.chdir(folder)
    print(f"The corpus and any finding are in {folder}", file=sys.stderr)
    defaults = ["-timeout=20", "-print_final_stats=1", f"-dict={HERE / 'words.dict'}"]
    mutator = {"custom_mutator": mutate_json} if name == "json" else {}
    atheris.Setup([sys.argv[0], "corpus", *defaults, *options], target, **mutator)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
