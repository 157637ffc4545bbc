import io
import json
import zipfile

import pytest
import xlsxwriter

from vector_app.formation.catalogs.reading import read_catalog
from vector_app.formation.catalogs.table import BadCatalog, Limits, Options

LIMITS = Limits()
TWO = [("Hub", 1299.5), ("Кабель", None)]


def read(content, name="file", limits=LIMITS, **options):
    if not isinstance(content, bytes):
        content = (content if isinstance(content, str) else json.dumps(content)).encode()
    return read_catalog(content, name, Options(**options), limits)


def values(reading, *fields):
    return [tuple(product.get(field) for field in fields) for product in reading.products()]


def priced(*prices, header="price"):
    return "\n".join([f"name;{header}", *(f"Hub;{price}" for price in prices)])


def workbook(fill):
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        fill(book)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        'name,price\nHub,"1,299.50"\nКабель,',
        "\ufeffНАИМЕНОВАНИЕ;Цена\r\nHub;1\u00a0299,50\r\n;\r\n\r\nКабель;n/a\r\n",
        "Price list, autumn\n\nProduct Name;Unit price\nHub;1.299,50\nКабель;on request\nTotal;1.299,50\n\nNo VAT",
        "sep=|\nname|price\nHub|1299.5\nname|price\nКабель|#DIV/0!",
        "name\tprice\nHub\t1299,5\nКабель\t".encode("utf-16"),
        [{"name": "Hub", "price": 1299.5}, None, {"name": "Кабель", "price": None}],
        {
            "meta": {"page": 1},
            "data": {"items": [{"title": "Hub", "price": {"amount": "1299.50"}}, {"title": "Кабель"}]},
        },
        {"a1": {"name": "Hub", "price": 1299.5}, "a2": {"name": "Кабель"}},
        [["name", "price"], ["Hub", 1299.5], ["Кабель", None]],
        '{"name": "Hub", "price": 1299.5}\n{"name": "Каб\\u0000ель", "price": NaN}\n',
    ],
)
def test_untidy_files_give_the_same_products(content):
    assert values(read(content), "name", "price") == TWO


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (priced("95.990.000 đ", "990.000 đ", "$1,299.00"), [(95990000, "VND"), (990000, "VND"), (1299, "USD")]),
        (priced("1,299", "12.50"), [(1299, None), (12.5, None)]),
        (priced("1,299", "12,50"), [(1.299, None), (12.5, None)]),
        (priced("1.299", "free", "12,50 €"), [(1299, "EUR"), (0, "EUR"), (12.5, "EUR")]),
        (priced("1 500", header="Цена, руб."), [(1500, "RUB")]),
        (priced("5", header="Top price"), [(5, None)]),
        ("name,price,currency\nHub,$5,CAD", [(5, "CAD")]),
        ([{"name": "Hub", "price": 1.299}], [(1.299, None)]),
    ],
)
def test_prices_are_read_with_their_column(content, expected):
    assert values(read(content), "price", "currency") == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (priced("5", "1,299"), r"Row 3: '1,299' in 'price' could be 1.299 or 1299.*decimal"),
        (priced("12,50 €", "$1,299"), "Row 3.*could be"),
        (priced("1,5", "2.5", "1.299"), "Row 4.*could be"),
        (priced("10-20"), "Row 2: '10-20' in 'price' is not a price"),
        (priced("5k"), "Row 2.*not a price"),
        (priced("-5"), "Row 2.*negative"),
        ("name,price\nHub,5\n\nCable,1,50", "Row 4 has 3 cells, but the header has 2"),
        ('name,price\nHub,5\n"Cable,6\nPlug,7', "Row 3 is not valid CSV"),
        ("Hub,5\nCable,6", "Row 1 .* not a header"),
        ("name\nHub\nКабель".encode("cp1251"), "Row 3 is not utf-8.*encoding"),
        ('[{"name": "Hub"},\n]', "not valid JSON.*line 2"),
        ('[{"name": "Hub", "price": 1, "price": 2}]', "'Hub' has two values for 'price'"),
        ([{"name": "Hub"}, 7], "Row 2: '7' is not an object"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        ("name,price\n", "no products"),
        ("", "empty"),
        (b"PK\x03\x04 cut short", "not a readable XLSX"),
    ],
)
def test_a_refusal_names_the_row_and_the_cause(content, message):
    with pytest.raises(BadCatalog, match=message):
        read(content)


def test_options_settle_what_the_file_does_not():
    content = "name;price\nКабель;1,299".encode("cp1251")
    reading = read(content, decimal="point", currency="rub", encoding="windows-1251")
    assert values(reading, "name", "price", "currency") == [("Кабель", 1299, "RUB")]


def test_other_columns_get_types_and_keys_of_their_own():
    reading = read('name,id,Ports,PoE,Address,Rating,Qty\nHub,007,8,yes,10.100.100.200,9,"1,500"\nHub,8,,no,,4,0')
    assert values(reading, "name", "stock", "extra") == [
        ("Hub", 1500, {"file_id": "007", "ports": 8, "poe": True, "address": "10.100.100.200", "file_rating": 9}),
        ("Hub", 0, {"file_id": "8", "poe": False, "file_rating": 4}),
    ]
    assert reading.notes[0].startswith("Row 2: '9' in 'Rating' is not a rating from 0 to 5.")


def test_only_web_addresses_are_kept_as_images():
    bad = ["javascript:alert(1)", " JaVa\tScript:alert(1)", "data:text/html,x", "//example.com/a.png", "/logout"]
    reading = read(
        [{"name": "Hub", "images": [*bad, "https://example.com/a b.png"]}, {"name": "Plug", "images": bad[0]}]
    )
    assert values(reading, "images") == [(["https://example.com/a%20b.png"],), ([],)]
    assert reading.notes == ["Rows 1, 2: an image was dropped, because its address is not an http or https one."]


def test_nested_json_keeps_its_groups_and_inner_keys():
    hub = {"name": "Hub", "brand": {"name": "Larkspan"}, "specs": {"ports": 8}, "tags": ["small", "quiet"]}
    for content in (
        {"categories": [{"name": "Hubs", "products": [hub]}]},
        {"Hubs": [hub], "Plugs": [{"name": "Plug"}]},
    ):
        first = values(read(content), "name", "brand", "category", "extra")[0]
        assert first == ("Hub", "Larkspan", "Hubs", {"specs_ports": 8, "tags": "small, quiet"})


def test_a_workbook_is_read_past_its_cover_and_its_title():
    def fill(book):
        book.add_worksheet("Cover").write("A1", "Our stock")
        sheet = book.add_worksheet("Stock")
        sheet.write("B2", "Autumn")
        sheet.write_row("B4", ["Category", "Name", "Price"])
        sheet.merge_range("B5:B7", "Parts")
        sheet.write_row("C5", ["Hub", 1.299])
        sheet.write_row("C7", [2960, "$5"])

    reading = read(workbook(fill))
    assert values(reading, "category", "name", "price") == [("Parts", "Hub", 1.299), ("Parts", "2960", 5)]
    assert "Row 2: skipped, as a title above the header." in reading.notes


@pytest.mark.parametrize("corner", ["XFD6000", "XFD9000"])
def test_a_cell_in_a_far_corner_cannot_take_the_memory(corner):
    def fill(book):
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["name", "Hub"])
        sheet.write(corner, "far away")

    with pytest.raises(BadCatalog, match="2 GB"):
        read(workbook(fill))


def test_a_zip_bomb_is_refused_unopened():
    with zipfile.ZipFile(bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 1_000_000)
    with pytest.raises(BadCatalog, match="unpacks to 1,000,000 bytes"):
        read(bomb.getvalue(), limits=Limits(size=10_000))


def test_the_limit_on_rows_is_exact_in_every_format():
    assert len(read("name\n" + "Hub\n" * 3, limits=Limits(rows=3)).rows) == 3
    long = workbook(lambda book: book.add_worksheet().write_column("A1", ["name", *["Hub"] * 100]))
    for content in ("name\n" + "Hub\n" * 4, [{"name": "Hub"}] * 4, long):
        with pytest.raises(BadCatalog, match="limit of 3 rows"):
            read(content, limits=Limits(rows=3))
