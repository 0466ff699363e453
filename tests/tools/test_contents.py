"""Which pages a table of contents lists."""

import pytest

from tools.contents import left_out_pages, listed_pages, page_name
from tools.notebooks import NotebookFault

FILES = [
    "book/intro.md",
    "book/a/1.ipynb",
    "book/a/1-more.md",
    "book/a/deep/2.ipynb",
    "book/a/.ipynb_checkpoints/1-checkpoint.ipynb",
    "book/a/1.ipynb.bak",
    "lectures/guide.ipynb",
]
ALL = {"book/a/1", "book/a/1-more", "book/a/deep/2", "lectures/guide"}


def book_with(root, chapters):
    for name in FILES:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    contents = f"format: jb-book\nroot: book/intro\nchapters: {chapters}\n"
    (root / "_toc.yml").write_text(contents, "utf-8")
    return root


@pytest.mark.parametrize(
    "chapters, wanted",
    [
        ("[file: lectures/guide, file: book/a/1.ipynb]", "lectures/guide book/a/1"),
        ("[glob: book/a/*]", "book/a/1 book/a/1-more"),
        ("[glob: book/**]", "book/a/1 book/a/1-more book/a/deep/2"),
        ("[glob: 'book/*/?']", "book/a/1"),
        ("[url: 'https://example.org', file: book/a/1]", "book/a/1"),
        (
            "[{file: book/a/1, sections: [file: book/a/deep/2]}, file: book/a/1-more]",
            "book/a/1 book/a/deep/2 book/a/1-more",
        ),
    ],
)
def test_pages_come_in_order_and_the_rest_is_left_out(tmp_path, chapters, wanted):
    root = book_with(tmp_path, chapters)
    listed = [page_name(page, root) for page in listed_pages(root)]
    left_out = {page_name(page, root) for page in left_out_pages(root)}
    assert listed == ["book/intro", *wanted.split()]
    assert left_out == ALL - set(listed)


@pytest.mark.parametrize(
    "chapters, words",
    [
        ("[file: book/a/9]", "lists book/a/9, but there is no such page"),
        ("", "If a part has no page left"),
        ("[file: book/a/1", "Mend _toc.yml"),
        ("[file: book/a/1, file: book/a/1]", "multiple times"),
    ],
)
def test_a_faulty_table_is_refused(tmp_path, chapters, words):
    with pytest.raises(NotebookFault, match=words):
        listed_pages(book_with(tmp_path, chapters))
