"""`python -m tools.fuzz [PARSER ...] [--seconds N]`. Findings go to build/fuzz/findings."""

import argparse
import subprocess
import sys
import traceback
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["cardwidgets"]):
    from tools.fuzz.parsers import PARSERS, try_input

FOLDER = Path("build/fuzz")
FINDINGS = FOLDER / "findings"


def fuzz(name: str, seconds: int) -> None:
    """Fuzz one parser. It goes on past a finding, and keeps the shortest input for each place."""
    parser, corpus = PARSERS[name], FOLDER / name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, sample in enumerate(parser.samples()):
        (corpus / f"sample-{number}").write_bytes(sample.encode())

    def attempt(data: bytes) -> None:
        try:
            try_input(parser, data)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            finding = FINDINGS / f"{name}-{type(error).__name__}-{place.name}"
            if not finding.exists() or len(data) < finding.stat().st_size:
                finding.write_bytes(data)

    options = [f"-max_total_time={seconds}", f"-max_len={parser.longest}", "-timeout=20"]
    options += [f"-artifact_prefix={FINDINGS}/{name}-", "-verbosity=0", "-print_final_stats=1"]
    atheris.Setup([name, *options, str(corpus)], attempt)
    atheris.Fuzz()


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("parsers", nargs="*", help=", ".join(PARSERS))
    options.add_argument("--seconds", type=int, default=600)
    options.add_argument("--alone", choices=PARSERS, help=argparse.SUPPRESS)
    chosen = options.parse_args()
    FINDINGS.mkdir(parents=True, exist_ok=True)
    if chosen.alone:
        fuzz(chosen.alone, chosen.seconds)
    for name in chosen.parsers or PARSERS:
        print(f"Fuzzing {name} for {chosen.seconds} s", flush=True)
        # libFuzzer ends its process, so each parser gets one.
        command = ["-m", "tools.fuzz", "--alone", name, "--seconds", str(chosen.seconds)]
        subprocess.run([sys.executable, *command], check=True)
    if found := sorted(map(str, FINDINGS.iterdir())):
        sys.exit("\n".join(["Findings:", *found]))


main()
