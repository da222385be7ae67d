PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test

run: .venv/.installed
	$(BIN)/python -m spacy project run all
	$(BIN)/python scripts/write_sample.py workpaper/input --flawed
	@# Exit status 1 means that something differs, as it should in this report.
	$(BIN)/finspan check workpaper/input/synthetic-flawed.xml -o workpaper || test $$? -eq 1

test: .venv/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -q

# PyTorch first, in the release that finspan is tested with.
.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q torch==2.13.0
	$(BIN)/pip install -q -e '.[dask,llm,notebook,roles,dev]'
	$(BIN)/python scripts/fetch_base_model.py de_core_news_sm
	touch $@
