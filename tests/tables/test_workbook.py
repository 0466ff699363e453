"""Workbooks, written by another library than the one that reads them."""

import datetime
import io
import zipfile

import openpyxl
import pytest
import xlsxwriter

from tests.tables.files import HEADER, advice, assert_same, by_pandas

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

PENGUINS = [HEADER.split(","), *by_pandas().astype(object).fillna("").values.tolist()]


def workbook(formats=(), **sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for column, form in enumerate(formats):
                style = book.add_format({"num_format": form})
                sheet.set_column(column, column, None, style)
            for line, row in enumerate(rows):
                sheet.write_row(line, 0, row)
    return data.getvalue()


def test_a_workbook_gives_the_table_of_its_csv(read):
    data = workbook(
        Sheet1=[], Notes=[["By Gorman"]], Data=[["Penguins"], [], *PENGUINS]
    )
    assert_same(read(data), by_pandas())


def test_cells_are_read_as_they_are_shown(read):
    row = [0.131, datetime.date(2024, 3, 31), 1.169, True, 7, "007"]
    data = workbook(["0.0%", "yyyy-mm-dd"], Data=[list("abcdef"), row])
    for decimal in None, ",":
        table = read(data, ["a", "c"], ["b", "d", "e", "f"], decimal=decimal)
        assert table.values.tolist() == [
            [13.1, 1.169, "2024-03-31", "TRUE", "7", "007"]
        ]


def test_one_of_several_sheets_must_be_chosen(read):
    data = workbook(Data=PENGUINS, Old=PENGUINS[:9], Notes=[["By Gorman"]])
    with pytest.raises(ValueError, match="sheet='Data' or sheet='Old'\\.") as error:
        read(data)
    assert_same(read(data, **advice(error.value, "sheet")), by_pandas())


def test_a_line_is_a_row_of_the_sheet(read):
    data = workbook(Data=[[], *PENGUINS, [], ["Source: Gorman"]])
    with pytest.raises(ValueError, match="From line 47") as error:
        read(data)
    assert_same(read(data, **advice(error.value, "skip_lines")), by_pandas())


def test_a_formula_gives_its_result(read):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["x", 2])
        sheet.write_formula("A3", "=2*A2", value=4)
    assert list(read(data.getvalue(), "x", ()).x) == [2, 4]


def test_a_formula_with_no_result_is_not_a_gap(read):
    book = openpyxl.Workbook()
    book.active.append(["x", "y"])
    book.active.append([2, "=2*A2"])
    data = io.BytesIO()
    book.save(data)
    with pytest.raises(ValueError, match="Cell B2 has a formula with no result"):
        read(data.getvalue(), ["x", "y"], ())


def test_a_damaged_workbook_is_refused(read):
    data = workbook(Data=PENGUINS)
    start = data.index(b"xl/worksheets/sheet1.xml") + 24  # where its packed rows begin
    with pytest.raises(ValueError, match="not a whole .xlsx"):
        read(data[:start] + b"\xff" * 20 + data[start + 20 :])


def archive(name, content):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "options", "words"),
    [
        (workbook(Data=PENGUINS)[:3000], {}, "not a whole .xlsx"),
        (archive("penguins.csv", HEADER), {}, "Unpack it"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), {}, "as .xlsx"),
        (workbook(Data=[]), {}, "is empty"),
        (workbook(Data=PENGUINS), {"sep": ";"}, "needs no encoding, sep"),
    ],
    ids=["cut off", "a zipped CSV", "an .xls file", "empty", "a separator"],
)
def test_is_refused(read, data, options, words):
    with pytest.raises(ValueError, match=words):
        read(data, **options)
