import json
import signal
import socket
import sys
from pathlib import Path

import psutil
import pytest

pytestmark = pytest.mark.timeout(300)

FOURTH = Path("archive/synthetic-0004.xml")


@pytest.fixture
def expected(finspan, archive):
    output = finspan("annotate", archive).stdout
    assert sources(output) == [f"synthetic-000{number}.xml" for number in range(1, 7)]
    return output


@pytest.fixture
def interrupted(start, stall, expected):
    """A run that was killed with three reports done."""
    stalled = stall(FOURTH)
    process = start("annotate", "archive", "-o", "out.jsonl")
    with stalled.reader():
        process.kill()
        process.wait()
    stalled.restore()


@pytest.fixture
def cluster():
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        yield cluster


def sources(output):
    return list(dict.fromkeys(json.loads(line)["source"] for line in output.splitlines()))


def written():
    return Path("out.jsonl").read_text(encoding="utf-8")


def test_workers_give_the_same_output_and_a_bad_file_costs_only_itself(finspan, expected):
    Path("archive/synthetic-0002b.xml").write_text("<a>")
    result = finspan("annotate", "archive", "--jobs", 2)
    assert (result.exit_code, result.stdout) == (2, expected)
    assert result.stderr.startswith("archive/synthetic-0002b.xml: malformed XML")
    assert result.stderr.endswith("6/7 reports done; 1 failed, as listed above\n")


def test_workers_extract_the_same_facts(finspan, archive, tiny_pipeline):
    arguments = ("extract", *sorted(archive.glob("*[12].xml")), "--model", tiny_pipeline)
    assert finspan(*arguments, "--jobs", 2).stdout == finspan(*arguments).stdout != ""


def test_a_killed_run_resumes(finspan, interrupted, expected):
    assert not Path("out.jsonl").exists()
    result = finspan("annotate", "archive", "-o", "out.jsonl")
    assert result.stderr == "6/6 reports done, 3 of them in an earlier run\n"
    assert written() == expected
    assert sorted(path.name for path in Path().iterdir()) == ["archive", "out.jsonl"]


def test_a_changed_instance_is_not_answered_from_the_killed_run(finspan, interrupted):
    Path("archive/synthetic-0002.xbrl").write_text("<a>")
    result = finspan("annotate", "archive", "-o", "out.jsonl")
    assert "5/6 reports done, 2 of them in an earlier run; 1 failed" in result.stderr
    assert "synthetic-0002.xml" not in sources(written())


def test_a_changed_option_is_not_answered_from_the_killed_run(finspan, interrupted, expected):
    finspan("annotate", "archive", "-o", "out.jsonl", "--no-prior-and-change")
    assert written() == finspan("annotate", "archive", "--no-prior-and-change").stdout != expected


def test_a_changed_lexicon_is_not_answered_from_an_earlier_run(finspan, archive):
    def last_line():
        result = finspan("annotate", archive, "-o", "out.jsonl", "--lexicon", "own.toml")
        return result.stderr.splitlines()[-1]

    (archive / "broken.xml").write_text("<a>")
    Path("own.toml").write_text('["is.netIncome"]\nwordings = ["Ausbeute"]')
    last_line()
    assert "6 of them in an earlier run" in last_line()
    Path("own.toml").write_text('["is.netIncome"]\nwordings = ["Ernte"]')
    assert "earlier run" not in last_line()


def test_the_report_of_a_dead_worker_is_tried_again(start, stall, expected):
    stalled = stall(FOURTH)
    process = start("annotate", "archive", "--jobs", 2, "-o", "out.jsonl")
    with stalled.reader() as worker:
        stalled.restore()
        worker.kill()
    assert (process.wait(), written()) == (0, expected)


def test_a_report_that_kills_its_workers_costs_only_itself(start, stall, expected):
    stalled = stall(FOURTH)
    process = start("annotate", "archive", "--jobs", 2, "-o", "out.jsonl")
    for _ in range(2):
        with stalled.reader() as worker:
            worker.kill()
            worker.wait()
    assert f"{FOURTH}: its worker died twice" in process.communicate()[1]
    assert process.returncode == 2
    others = [line for line in expected.splitlines() if FOURTH.name not in line]
    assert written().splitlines() == others


def test_an_interrupt_is_quiet_and_ends_the_workers(start, stall, archive):
    stalled = stall(FOURTH)
    process = start("annotate", archive, "--jobs", 2, "-o", "out.jsonl")
    with stalled.reader() as worker:
        process.send_signal(signal.SIGINT)
        assert (process.communicate(), process.returncode) == (("", ""), 130)
        assert not worker.is_running()


def test_a_cluster_survives_the_death_of_a_worker(cluster, start, stall, expected):
    stalled = stall(FOURTH)
    address = cluster.scheduler_address
    process = start("annotate", "archive", "--scheduler", address, "-o", "out.jsonl")
    with stalled.reader() as worker:
        assert worker.pid in {nanny.pid for nanny in cluster.workers.values()}
        sockets = [*psutil.Process().net_connections(), *worker.net_connections()]
        assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
        stalled.restore()
        worker.kill()
    assert (process.wait(), written()) == (0, expected)


def test_a_scheduler_that_does_not_answer_is_one_line(finspan, flawed):
    dask = pytest.importorskip("dask")
    with socket.socket() as deaf, dask.config.set({"distributed.comm.timeouts.connect": "0.2s"}):
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        result = finspan("annotate", flawed, "--scheduler", address)
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, line.startswith(f"{address}: no Dask scheduler")) == (2, True)


def test_a_missing_extra_names_its_install_command(finspan, flawed, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = finspan("annotate", flawed, "--scheduler", "unused")
    assert "install the extra 'dask' with: pip install 'distributed>=" in result.stderr
