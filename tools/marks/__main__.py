"""Mark a class's hand-ins, and write the marks, the feedback and a summary."""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

from tools.folders import add_overwrite_flag, save
from tools.homework.course import Failure, add_course_option
from tools.marks import pages
from tools.marks.collection import collect, identifier
from tools.marks.finding import files_of, students
from tools.marks.grading import Assignment, Row
from tools.marks.handins import HandIn, handin_from
from tools.marks.reading import read_file
from tools.marks.table import as_csv, as_workbook, remarks, table
from tools.notebooks import WORKERS


def _handins(assignment: Assignment, folder: Path) -> list[HandIn]:
    if not folder.is_dir():
        advice = "Unpack it first." if folder.is_file() else "Check its path."
        raise Failure(f"{folder} is not a folder. {advice}")
    if assignment.course.is_relative_to(folder.resolve()):
        raise Failure(f"{folder} holds the course itself. Name the hand-ins' folder.")
    found = students(folder)
    if not found:
        raise Failure(f"{folder} is empty. Give each student a file or a folder in it.")
    name, tasks = assignment.name, assignment.tasks
    readings = {}
    for student, entries in found.items():
        readings[student] = [read_file(file, name, tasks) for file in files_of(entries)]
    everyone = collect(assignment.course, name, folder, readings)
    return [handin_from(student, files, tasks) for student, files in everyone.items()]


def _shield() -> None:
    """Keep Ctrl-C from a worker, in which Jupyter would answer with tracebacks."""
    if sys.platform != "win32":
        os.setpgrp()


def _mark_all(assignment: Assignment, handins: list[HandIn]) -> list[Row]:
    most = sum(assignment.points.values())
    pool = ProcessPoolExecutor(WORKERS, initializer=_shield)
    try:
        jobs = [pool.submit(assignment.mark, handin) for handin in handins]
        for count, job in enumerate(as_completed(jobs), 1):
            row = job.result()
            mark = "not marked" if row.total is None else f"{row.total:g} of {most:g}"
            print(f"[{count}/{len(jobs)}] {row.handin.student}: {mark}", flush=True)
    except KeyboardInterrupt:
        print("\nFinishing the hand-ins that have begun.", flush=True)
        raise
    finally:
        pool.shutdown(cancel_futures=True)
    return [job.result() for job in jobs]


def _report(assignment: Assignment, rows: list[Row], overwrite: bool) -> None:
    lines = table(rows, assignment.points)
    files = {
        "marks.csv": as_csv(lines),
        "marks.xlsx": as_workbook(lines),
        "summary.html": pages.summary(assignment, rows).encode(),
    }
    for row in rows:
        page = pages.feedback(assignment, row)
        files[f"feedback/{identifier(row.handin.student)}.html"] = page.encode()
    marked = [row for row in rows if row.total is not None]
    print(f"\nMarked {len(marked)} of {len(rows)}.")
    for row in rows:
        if said := remarks(row, rows):
            print(f"  {row.handin.student}: {said}")
    folder = assignment.course / "marks" / assignment.name
    kept = save(files, folder, overwrite)
    workbook = "marks.xlsx"
    if workbook in kept:
        save({"marks-new.xlsx": files[workbook]}, folder, overwrite, within=())
        workbook = "marks-new.xlsx"
    print(f"The marks:            {folder / workbook}")
    print(f"A page for each:      {folder / 'feedback'}")
    print(f"For the next lecture: {folder / 'summary.html'}")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m tools.marks", description=__doc__)
    parser.add_argument("--name", required=True, help="such as week1")
    parser.add_argument(
        "--from",
        dest="folder",
        type=Path,
        required=True,
        help="it has a file or a folder for each student",
    )
    add_course_option(parser, "--course")
    add_overwrite_flag(parser)
    options = parser.parse_args(arguments)
    try:
        assignment = Assignment(options.course, options.name)
        handins = _handins(assignment, options.folder.expanduser())
        print(f"Marking {assignment.name}. Students: {len(handins)}.", flush=True)
        _report(assignment, _mark_all(assignment, handins), options.overwrite)
    except (Failure, OSError) as failure:
        sys.exit(str(failure))
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from here.")


if __name__ == "__main__":
    main()
