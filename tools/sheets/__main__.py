"""Write versions of a problem sheet, with their worked keys and one answer table."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from string import hexdigits

from tools.folders import add_overwrite_flag, save
from tools.sheets.files import SECRET_FILE, files, folder_for
from tools.sheets.problems import BY_CHAPTER
from tools.sheets.versions import SECRET_LENGTH, draw_versions, new_secret

HANDOUTS = Path(__file__).resolve().parents[2] / "handouts"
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


def _secret(text: str) -> str:
    strange = "".join(sorted(set(text) - set(hexdigits)))
    if strange:
        fault = f"contains {strange!r}"
    elif len(text) != SECRET_LENGTH:
        fault = f"has {len(text)}"
    else:
        return text.lower()
    raise ArgumentTypeError(
        f"a secret has {SECRET_LENGTH} characters from 0-9 and a-f, but this one "
        f"{fault}. Copy it from a key, or leave out --secret to get a new one."
    )


def _parser() -> ArgumentParser:
    parser = ArgumentParser("python -m tools.sheets", description=__doc__)
    parser.add_argument(
        "--versions", type=_count, default=1, metavar="N", help="default: 1"
    )
    parser.add_argument(
        "--chapters",
        type=_chapter,
        nargs="+",
        action="extend",
        metavar="CHAPTER",
        help=f"one problem for each, in the order given; default: {CHAPTERS}",
    )
    parser.add_argument(
        "--secret", type=_secret, help="from a key, to make the same sheets again"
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


def main(arguments: list[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    chapters = options.chapters or list(BY_CHAPTER)
    for chapter in chapters:
        if chapters.count(chapter) > 1:
            parser.error(f"chapter {chapter} is repeated. Name each chapter once.")
    secret = options.secret or new_secret()
    chapter_list = " ".join(str(chapter) for chapter in chapters)
    command = (
        f"{parser.prog} --versions {options.versions} "
        f"--chapters {chapter_list} --secret {secret}"
    )
    versions = draw_versions(secret, options.versions, chapters)
    folder = folder_for(command, options.output)
    try:
        save(files(versions, command), folder, options.overwrite)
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
