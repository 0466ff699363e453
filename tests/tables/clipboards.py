"""Tables in the form in which Excel for Windows and Google Sheets copy them."""


def _line(row):
    """Only a cell with a tab or a line break is quoted, whatever quotes it has."""
    cells = []
    for cell in row:
        if "\t" in cell or "\n" in cell:
            cell = '"' + cell.replace('"', '""') + '"'
        cells.append(cell)
    return "\t".join(cells)


def excel(*rows):
    return "".join(_line(row) + "\r\n" for row in rows)


def sheets(*rows):
    return "\n".join(_line(row) for row in rows)


def _case(copy, names, *rows):
    """Each row is a pair: the cells as they are shown, and their values."""
    return copy(names, *(shown for shown, _ in rows)), names, [row for _, row in rows]


# The text, its three names, and the values in its rows.
CLIPBOARDS = {
    "accounting": _case(
        excel,
        ["Profit", "Growth", "Region"],
        ([" $1,200.00 ", "12.5%", "East"], (1200, 12.5, "East")),
        ([" $(300.00)", "-3.0%", "West"], (-300, -3, "West")),
        ([" $-   ", "0.0%", "East"], (0, 0, "East")),
    ),
    "currency": _case(
        sheets,
        ["Price", "Sold", "Shop"],
        (["$1,200.00", "1,250", "A"], (1200, 1250, "A")),
        (["($300.00)", "1.25E+04", "B"], (-300, 12500, "B")),
        (["0", "7", "A"], (0, 7, "A")),
    ),
    "German": _case(
        excel,
        ["Umsatz", "Größe", "Art"],
        (["  1.200,50 € ", "1.200", "groß"], (1200.5, 1200, "groß")),
        (["-    300,00 € ", "980", "klein"], (-300, 980, "klein")),
        (["        -   € ", "1.200.000", "groß"], (0, 1200000, "groß")),
    ),
    "French": _case(
        sheets,
        ["Coût", "Part", "Été"],
        (["1\u202f200,50\xa0€", "12,5\xa0%", "oui"], (1200.5, 12.5, "oui")),
        (["-300,00\xa0€", "1\xa0250\xa0%", "non"], (-300, 1250, "non")),
    ),
    "Chinese": _case(
        excel,
        ["价格（元）", "面积", "城市"],
        (["¥1,200.00 ", "89.5", "南京"], (1200, 89.5, "南京")),
        (["¥-300.00 ", "１２０", "北京"], (-300, 120, "北京")),
    ),
    "line breaks": _case(
        excel,
        ["Length\n(mm)", "Mass", "Kind"],
        (["4.5", "20", 'a "big"\ncat'], (4.5, 20, 'a "big"\ncat')),
        (["9", "31", "dog, small"], (9, 31, "dog, small")),
    ),
    "quotes of its own": _case(
        excel,
        ["x", "y", "Kind"],
        (["1", "2", '"Big" cat'], (1, 2, '"Big" cat')),
        (["3", "4", '5" pipe, long'], (3, 4, '5" pipe, long')),
        (["5", "6", '"open'], (5, 6, '"open')),
    ),
}
