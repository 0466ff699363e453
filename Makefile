BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile
COMPILE := $(BIN)/uv pip compile pyproject.toml --quiet --universal --fork-strategy fewest \
	--python-version 3.11 --no-header --no-annotate
CHAPTER_NAMES = $(CHAPTER)-*.ipynb 0$(CHAPTER)-*.ipynb
CHAPTER_FILE = $(wildcard $(CHAPTER_NAMES:%=book/%) $(CHAPTER_NAMES:%=book/*/%))
# A user's text goes through the environment, so neither make nor the shell reads it.
option = $(if $(findstring command line,$(origin $2)),$1="$$$2_TEXT")
unexport NAME FROM TITLE DATE PROBLEMS
export NAME_TEXT := $(value NAME)
export FROM_TEXT := $(value FROM)
export TITLE_TEXT := $(value TITLE)
export DATE_TEXT := $(value DATE)
export PROBLEMS_TEXT := $(value PROBLEMS)

.PHONY: book pdf serve lab unit test lint chapter rules refresh bench handouts exercises homework marks sheets pins

book: .venv/installed
	$(BIN)/python -m tools.contents
	$(BIN)/jupyter-book build .

# The PDF is made from the site, which is then built again to link to it.
pdf: .venv/installed-dev book
	$(BIN)/python -m tools.pdf
	$(BIN)/jupyter-book build .

# Python in the page needs a server: from a file, a browser starts no worker.
serve: book
	$(BIN)/python -m tools.serve $(if $(PORT),--port $(PORT))

# The root is served, since the chapters link to lectures/.
lab: .venv/installed
	$(BIN)/jupyter lab --notebook-dir=. book/intro.ipynb

# All that needs no built site, no browser and no notebook's run.
unit: .venv/installed-dev
	$(PYTEST) -m "not slow" --ignore tests/site src tests

# The browser tests read the site that `book` has just built.
test: lint book
	$(PYTEST) --nbval book lectures src tests

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npm run --silent lint

chapter: .venv/installed
	$(BIN)/python -m tools.chapter "$(NOTEBOOK)"

# The rules read a notebook's saved outputs, so it is run first.
# EVERY_EXERCISE also holds a new exercise to the rules of tests/answers.
rules: .venv/installed-dev
	$(if $(CHAPTER_FILE),,$(error Name a chapter that the book has, as in CHAPTER=12))
	$(BIN)/python -m tools.refresh $(CHAPTER_FILE)
	EVERY_EXERCISE=1 $(BIN)/pytest -q --tb=short tests/book tests/labs tests/answers \
		-k "$(basename $(notdir $(CHAPTER_FILE))) or exercise_$(CHAPTER:0%=%)."

refresh: .venv/installed
	$(BIN)/python -m tools.refresh $(NOTEBOOKS)

bench: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks
	$(BIN)/python -m tests.benchmarks.reader

handouts: .venv/installed
	$(BIN)/python -m tools.handouts

exercises: .venv/installed
	$(BIN)/python -m tools.exercises

homework: .venv/installed-nbgrader
	$(BIN)/python -m tools.homework $(EXERCISES) $(call option,--name,NAME)

marks: .venv/installed-nbgrader
	$(BIN)/python -m tools.marks $(call option,--name,NAME) $(call option,--from,FROM)

sheets: .venv/installed
	$(BIN)/python -m tools.sheets $(if $(VERSIONS),--versions $(VERSIONS)) \
		$(if $(CHAPTERS),--chapters $(CHAPTERS)) \
		$(if $(PROBLEMS_TEXT),--problems $$PROBLEMS_TEXT) \
		$(call option,--title,TITLE) $(call option,--date,DATE)

# Takes the newest versions that pyproject.toml allows.
pins: .venv/installed-dev
	mkdir -p _build
	$(COMPILE) --extra book > _build/book.txt
	$(COMPILE) --extra book --extra dev -c _build/book.txt > _build/dev.txt
	(head -n 2 requirements.txt; cat _build/book.txt) > _build/pins.txt
	mv _build/pins.txt requirements.txt
	(head -n 2 requirements-dev.txt; grep -vxFf _build/book.txt _build/dev.txt) > _build/pins.txt
	mv _build/pins.txt requirements-dev.txt

node_modules/.package-lock.json: package-lock.json
	npm ci

# Asked at every command, since .venv may hold a Python that is unsuitable, or gone.
.venv/pyvenv.cfg: FORCE
	@sh tools/environment.sh "$(PYTHON)"

FORCE:

.venv/installed: .venv/pyvenv.cfg requirements.txt pyproject.toml
	$(BIN)/python -m pip install -r requirements.txt
	touch $@

.venv/installed-dev: .venv/installed requirements-dev.txt
	$(BIN)/python -m pip install -r requirements-dev.txt
	touch $@

# Apart from the book's packages, since it adds its own menus to JupyterLab.
.venv/installed-nbgrader: .venv/installed requirements-dev.txt
	grep -h == requirements.txt requirements-dev.txt > .venv/pins.txt
	$(BIN)/python -m pip install nbgrader --constraint .venv/pins.txt
	touch $@
