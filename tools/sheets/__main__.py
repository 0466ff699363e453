"""Write versions of a problem sheet, with their worked keys and one answer table."""

import shlex
import unicodedata
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from tools.folders import add_overwrite_flag, save
from tools.notebooks import ROOT, NotebookFault
from tools.sheets.edition import book_title, listed_chapters
from tools.sheets.files import SECRET_FILE, files, folder_for
from tools.sheets.pages import Exam
from tools.sheets.problems import BY_CHAPTER, DEFAULT_CHAPTERS, KINDS, name_of
from tools.sheets.secret import kinds_for, new_secret
from tools.sheets.versions import draw_versions

PROGRAM = "python -m tools.sheets"
HANDOUTS = ROOT / "handouts"
MOST_VERSIONS = 500
CHAPTERS = f"{min(BY_CHAPTER)} to {max(BY_CHAPTER)}"


def _count(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MOST_VERSIONS):
        raise ArgumentTypeError(
            f"cannot make {text} versions. Give a whole number from 1 to "
            f"{MOST_VERSIONS}."
        )
    return int(text)


def _chapter(text: str) -> int:
    if not (text.isdecimal() and int(text) in BY_CHAPTER):
        raise ArgumentTypeError(
            f"there is no problem for chapter {text}. Give numbers from {CHAPTERS}, "
            "separated by spaces."
        )
    return int(text)


def _problem(text: str) -> str:
    name = text.lower()
    if name not in KINDS:
        raise ArgumentTypeError(
            f"there is no problem called {text!r}. Give some of these names, "
            f"separated by spaces: {' '.join(KINDS)}"
        )
    return name


def _secret(text: str) -> str:
    secret = text.lower()
    try:
        kinds_for(secret)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None
    return secret


def _line(text: str) -> str:
    """Return the text on one line, since the command in secret.txt has only one."""
    line = " ".join(text.splitlines()).replace("\t", " ").strip()
    for character in line:
        # These are control characters, and bytes that the terminal could not decode.
        if unicodedata.category(character) in ("Cc", "Cs"):
            raise ArgumentTypeError(f"cannot print {character!a}. Type the text again.")
    return line


def _parser() -> ArgumentParser:
    parser = ArgumentParser(PROGRAM, description=__doc__)
    parser.add_argument(
        "--versions", type=_count, default=1, metavar="N", help="default: 1"
    )
    parser.add_argument(
        "--chapters",
        type=_chapter,
        nargs="+",
        action="extend",
        default=[],
        metavar="CHAPTER",
        help=f"from {CHAPTERS}: one problem for each, in the order given; "
        f"default, without --problems: those in _toc.yml up to {max(DEFAULT_CHAPTERS)}",
    )
    parser.add_argument(
        "--problems",
        type=_problem,
        nargs="+",
        action="extend",
        default=[],
        metavar="NAME",
        help=f"in the order given, after those of --chapters: {', '.join(KINDS)}",
    )
    parser.add_argument(
        "--title", type=_line, help="the course's title; default: the book's"
    )
    parser.add_argument(
        "--date", type=_line, help="printed as you write it; default: a line to fill in"
    )
    parser.add_argument(
        "--secret", type=_secret, help="from secret.txt, to make the same sheets again"
    )
    parser.add_argument(
        "--output",
        type=Path,
        default=HANDOUTS,
        metavar="FOLDER",
        help="each set gets a folder of its own in this one; default: handouts/",
    )
    add_overwrite_flag(parser)
    return parser


def _command(options: Namespace, secret: str) -> str:
    """Return the command that makes this set again, in any edition."""
    words = [PROGRAM, "--versions", str(options.versions)]
    if options.chapters:
        words += ["--chapters", *(str(chapter) for chapter in options.chapters)]
    if options.problems:
        words += ["--problems", *options.problems]
    words += ["--secret", secret]
    # After "=", a text that begins with a hyphen is not taken for an option.
    if options.title:
        words.append(f"--title={shlex.quote(options.title)}")
    if options.date:
        words.append(f"--date={shlex.quote(options.date)}")
    return " ".join(words)


def _refuse_repeats(parser: ArgumentParser, chosen: list[int | str]) -> None:
    first_choices: dict[str, str] = {}
    for item in chosen:
        name = name_of(item)
        choice = f"chapter {item}" if isinstance(item, int) else f"the problem {item}"
        if first_choices.get(name) == choice:
            parser.error(f"{choice} is repeated. Name it once.")
        if name in first_choices:
            parser.error(
                f"{first_choices[name]} gives {choice}. Name only one of them."
            )
        first_choices[name] = choice


def main(arguments: list[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    if not options.chapters and not options.problems:
        try:
            options.chapters = listed_chapters()
        except NotebookFault as fault:
            parser.error(str(fault))
    chosen = options.chapters + options.problems
    _refuse_repeats(parser, chosen)
    secret = options.secret or new_secret()
    command = _command(options, secret)
    exam = Exam(options.title or book_title(), options.date or "")
    versions = draw_versions(secret, options.versions, chosen)
    folder = folder_for(command, options.output)
    try:
        save(files(versions, exam, command), folder, options.overwrite)
    except OSError as error:
        parser.error(f"cannot write to {folder}: {error}")
    labels = versions[0].label
    if len(versions) > 1:
        labels += f" to {versions[-1].label}"
    print(f"Wrote {labels}, with {versions[0].marks} marks on each sheet.")
    print(f"To hand out: {folder / 'students'}")
    print(f"To keep:     {folder / 'instructor'}")
    print(f"The command that makes them again is in {folder / SECRET_FILE}")


if __name__ == "__main__":
    main()
