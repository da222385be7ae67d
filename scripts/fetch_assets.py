from pathlib import Path

from weasel.util import load_project_config

from finspan.training.assets import fetch_assets
from finspan.training.script import run_script


def main(group: str, local: str = "") -> None:
    """Download a group of project.yml's assets, or copy it from a local folder."""
    assets = load_project_config(Path.cwd())["assets"]
    for line in fetch_assets(assets, group, Path(local) if local else None):
        print(line)


if __name__ == "__main__":
    run_script(main)
