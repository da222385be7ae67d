"""Time finspan and the baseline, BERT-base's forward pass alone, in one run."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import psutil
import torch
from transformers import AutoModel, AutoTokenizer

import finspan
from finspan.data_files import write_json
from finspan.figures.figures import load_figures
from finspan.lang.lexicon import load_lexicon
from finspan.reports.read import find_reports, read_report, xbrl_beside
from finspan.supervision.annotator import annotate, sentences_with_amounts
from finspan.training.script import run_script

BASELINE = "google-bert/bert-base-german-cased"
ROUNDS = 3


def main(
    pipeline: Path, report: Path, sentences_from: list[Path], output: Path, sentences: int = 256
) -> None:
    """Time sentences drawn from reports, then every command on REPORT."""
    pool = {
        sentence: None
        for path in find_reports(sentences_from)
        for sentence, _ in sentences_with_amounts(read_report(path))
    }
    texts = Random(0).sample(list(pool), min(sentences, len(pool)))
    results = time_commands(pipeline, report) | time_in_process(pipeline, report, texts)
    for name, value in results.items():
        print(f"{name:52}{value:10.2f}")
    write_json(results, output)


def time_in_process(pipeline: Path, report: Path, texts: list[str]) -> dict[str, float]:
    nlp, lexicon = finspan.load(pipeline), load_lexicon()

    def annotate_report() -> object:
        read = read_report(report)
        return list(annotate(read, load_figures(read, lexicon, xbrl_beside(report)), lexicon))

    baseline = seconds(baseline_pass(texts))
    ours = seconds(lambda: [doc._.facts for doc in nlp.pipe(texts)])
    one_by_one = seconds(lambda: [nlp(text)._.facts for text in texts])
    return {
        "baseline, sentences/s": len(texts) / baseline,
        "nlp.pipe with facts, sentences/s": len(texts) / ours,
        "nlp.pipe, times the baseline": baseline / ours,
        "nlp(sentence) one by one, times the baseline": baseline / one_by_one,
        "baseline on 25 sentences, s": 25 * baseline / len(texts),
        "finspan.check with the pipeline loaded, s": seconds(
            lambda: finspan.check(report, model=nlp)
        ),
        "annotation with reading, reports/s on one core": 1 / seconds(annotate_report),
    }


def baseline_pass(texts: list[str]) -> Callable[[], object]:
    tokenizer, model = AutoTokenizer.from_pretrained(BASELINE), AutoModel.from_pretrained(BASELINE)
    ordered = sorted(texts, key=lambda text: len(tokenizer.tokenize(text)))
    batches = [
        tokenizer(ordered[i : i + 16], padding=True, truncation=True, return_tensors="pt")
        for i in range(0, len(ordered), 16)
    ]
    model.float().eval()
    return torch.inference_mode()(lambda: [model(**batch) for batch in batches])


def time_commands(pipeline: Path, report: Path) -> dict[str, float]:
    results = {}
    with tempfile.TemporaryDirectory() as scratch:
        model = ["--model", str(pipeline)]
        for name, arguments in {
            "--help": ["--help"],
            "with a usage error": ["check"],
            "annotate": ["annotate", str(report)],
            "extract": ["extract", str(report), *model],
            "graph": ["graph", str(report), *model],
            "check": ["check", str(report), "-o", scratch, *model],
        }.items():
            runs = [run_command(arguments) for _ in range(ROUNDS)]
            results[f"finspan {name}, whole process, s"] = statistics.median(s for s, _ in runs)
            results[f"finspan {name}, peak MB"] = max(megabytes for _, megabytes in runs)
    return results


def run_command(arguments: list[str]) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    command = [str(Path(sys.executable).with_name("finspan")), *arguments]
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.005)
    if process.returncode > 1 and len(arguments) > 1:
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.perf_counter() - start, peak / 2**20


def seconds(work: Callable[[], object]) -> float:
    """The median of a few rounds, after one to warm up."""
    times = []
    for _ in range(1 + ROUNDS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:])


if __name__ == "__main__":
    run_script(main)
