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

    from duelo import DueloError
    from duelo._formats.link.envelope import seal, unseal

HERE = Path(__file__).resolve().parent
SAMPLES = HERE.parent / "tests" / "formats"
FUZZERS = {
    "sgf": (targets.record, sorted(SAMPLES.glob("*/*.sgf"))),
    "json": (targets.record, sorted(SAMPLES.glob("data/*.json"))),
    "rules": (targets.rules, sorted(SAMPLES.glob("data/*.toml"))),
    "link": (targets.link, sorted(SAMPLES.glob("data/link-*.txt"))),
    "gtp": (targets.gtp, sorted(HERE.glob("*.gtp"))),
}


def mutate_json(data, max_size, seed):
    def mutate_bytes(some):
        return atheris.Mutate(some, max_size)

    if seed % 4 == 0:
        return mutate_bytes(data)
    return targets.mutated_json(data, random.Random(seed), mutate_bytes)[:max_size]


def mutate_link(data, max_size, seed):
    """Mostly changes what a link holds, and seals it again, since few changes pass its checksum."""
    if seed % 8 == 0:
        return atheris.Mutate(data, max_size)
    try:
        content = unseal(data.decode(errors="replace"))
        return seal([mutate_json(content, max_size, seed // 8)]).encode()[:max_size]
    except DueloError:
        return atheris.Mutate(data, max_size)


MUTATORS = {"json": mutate_json, "link": mutate_link}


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
    mutator = {"custom_mutator": MUTATORS[name]} if name in MUTATORS else {}
    atheris.Setup([sys.argv[0], "corpus", *defaults, *options], target, **mutator)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
