from pathlib import Path

import pytest

from finspan.batch.jobs import plan_jobs


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def files(*names):
        for path in map(Path, names):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        return list(map(Path, names))

    return files


def test_reports_of_one_name_get_folders_of_their_own(files):
    paths = files("x/a.md", "y/a.md", "y/A.xml", "y/a-md.txt", "y/b.2023.md")
    folders = [job.folder for job in plan_jobs(paths)]
    assert folders == ["x/a", "y/a-md-md", "y/A-xml", "y/a-md", "y/b.2023"]


def test_a_folder_of_one_report_is_laid_out_like_one_of_many(files):
    (report, instance) = files("in/deep/a [1].md", "in/deep/a [1].Xbrl")
    assert [job.folder for job in plan_jobs([report])] == [""]
    (job,) = plan_jobs([Path("in")])
    assert (job.folder, job.name) == ("deep/a [1]", "deep/a [1].md")
    assert job.xbrl.samefile(instance)


def test_work_papers_in_a_folder_are_no_reports(files):
    files("a.md", "out/a/workpaper.html", "out/a/workpaper.xlsx")
    assert [job.source for job in plan_jobs([Path()])] == ["a.md"]
