"""The roster reader: the same class however its file was saved, and a clear message otherwise."""

import codecs
import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pit.classroom.roster import Person
from pit.files.reading.sheets import MAX_BYTES, MAX_ROWS
from pit.files.reading.text import FileError
from pit.files.reading.workbook_limits import MAX_UNPACKED_BYTES
from tests.cli.running import complaint, printed
from tests.files.rosters import CANVAS, MOODLE, read_roster, web_page, workbook

HEADER = ["Name", "Student ID", "Email"]
ROWS = [
    ["Ada Okafor", "0012345", "ada@example.edu"],
    ["Jürgen Müller", "0012346", "jm@example.edu"],
    ["Seán O'Brien", "0098765", "sean@example.edu"],
]
CLASS = tuple(Person(*row) for row in ROWS)
HALVES = [[*name.split(), *rest] for name, *rest in ROWS]


def text(rows=(HEADER, *ROWS), separator=","):
    return "".join(separator.join(row) + "\n" for row in rows)


def with_ids(form):
    return text([HEADER, *([name, form.format(number), email] for name, number, email in ROWS)])


def read(data):
    return read_roster(data.encode() if isinstance(data, str) else data, "class.csv")


def zipped(**members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, body in members.items():
            archive.writestr(name, body)
    return file.getvalue()


def crowd(size):
    return text([["Name", "ID"], *([f"Student {n}", str(10**6 + n)] for n in range(size))])


SAME_CLASS = {
    **{f"separator {each!r}": text(separator=each) for each in (",", ";", "\t", "|", " , ", "; ")},
    **{each: text().encode(each) for each in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252")},
    "CRLF": text().replace("\n", "\r\n"),
    "CR": text().replace("\n", "\r"),
    "sep line": "sep=;\n" + text(separator=";"),
    "odd sep line after a mark": codecs.BOM_UTF8 + ('"sep=:"\r\n' + text(separator=":")).encode(),
    "titles": "Students\nFIN 301, autumn 2026\nSection,A\n\n" + text(),
    "a title with other separators": "FIN 301, autumn, 2026\n" + text(separator=";"),
    "a title that starts as a picture does": "BME 301\n" + text(),
    "empty rows": text().replace("\n", "\n\n,,\n"),
    "totals": text() + "Total,3,\nExported on 1 May 2026\n",
    "header again": text([HEADER, ROWS[0], HEADER, *ROWS[1:]]),
    "no header": text(ROWS),
    "no header, a title": "FIN 301 class list\n" + text(ROWS),
    "no header, numbered": text([str(n), *row] for n, row in enumerate(ROWS, start=1)),
    "no header, two names": text(HALVES),
    "unknown headings": text([["Naam", "Studentnummer", "Adres"], *ROWS]),
    "two names": text([["First Name", "Surname", "ID", "E-mail"], *HALVES]),
    "name and surname": text([["Name", "Surname", "ID", "E-mail"], *HALVES]),
    "surname first": text(
        [["Name", "Vorname", "Matrikelnummer", "E-Mail"], *([b, a, *c] for a, b, *c in HALVES)]
    ),
    "other order": text(row[::-1] for row in (HEADER, *ROWS)),
    "shouted headings": text([["FULL_NAME", " STUDENT # ", "E-MAIL ADDRESS"], *ROWS]),
    "quoted with spaces": text(([f'"{cell}"' for cell in row] for row in (HEADER, *ROWS)), " , "),
    "IDs as formulas": with_ids('="{}"'),
    "IDs after apostrophes": with_ids("'{}"),
    "IDs as decimals": with_ids("{}.0"),
    "no header, a column that says Student": text([*row, "Student"] for row in ROWS),
    "web page": "<html><table><tr><td>FIN 301</table>" + web_page([HEADER, *ROWS]),
    "a repeated student": text([HEADER, *ROWS, ROWS[0]]),
    "workbook": workbook([HEADER, *ROWS]),
    "workbook with a cover": workbook([["Read me first"]], [[], ["FIN 301"], HEADER, [], *ROWS]),
    "workbook with padded numbers": workbook(
        [HEADER, *([a, int(b), c] for a, b, c in ROWS)], id_format="0" * 7
    ),
}


@pytest.mark.parametrize("form", SAME_CLASS)
def test_every_form_gives_the_same_class(form):
    assert read(SAME_CLASS[form]).students == CLASS


def test_canvas_keeps_its_own_id_apart_and_loses_the_rows_that_are_not_students():
    roster = read(CANVAS)
    assert [person.id for person in roster.students] == ["0012345", "0012346", "0098765"]
    assert roster.students[0] == Person("Okafor, Ada", "0012345", "", "aokafor", "FIN 301 A", "5011")
    assert roster.notes == [
        'Not read: "Quiz 1 (881)", "Current Score".',
        'Line 7 was left out, as it is not a student: "Student, Test".',
    ]


def test_id_is_canvas_s_own_only_in_a_file_from_canvas():
    top, row = "Student,ID,Section,Quiz\n", '"Okafor, Ada",5011,A,9\n'
    assert read(top + row).students == (Person("Okafor, Ada", id="5011", section="A"),)
    assert read(f"{top}Points Possible,,,10\n{row}").students == (
        Person("Okafor, Ada", "", "", "", "A", "5011"),
    )


def test_moodle():
    roster = read(MOODLE)
    assert roster.students[1] == Person("Jürgen Müller", "0012346", "Juergen.M@example.edu")
    assert [column.role for column in roster.columns] == ["first", "last", "id", None, None, "email", None]


@pytest.mark.parametrize(
    ("data", "students"),
    [
        (
            "ada@example.edu\njm@example.edu",
            [Person(email="ada@example.edu"), Person(email="jm@example.edu")],
        ),
        ("ID,Name\n#00123,Ada Okafor\n# A note,by hand", [Person("Ada Okafor", "#00123")]),
        ("Ada Okafor,0012345", [Person("Ada Okafor", "0012345")]),
        ("Okafor, Ada;s0012345", [Person("Okafor, Ada", "s0012345")]),
        ("Name\nAda Okafor\nKim Total Jr.", [Person("Ada Okafor"), Person("Kim Total Jr.")]),
        ("Name,ID\nAda Okafor,\nKim Wu,7", [Person("Ada Okafor"), Person("Kim Wu", "7")]),
        ("ID,Name\nab12,Total Wu\nTotal,1", [Person("Total Wu", "ab12")]),
        (
            "Ada Okafor,101\nTotal Wu,102\nTotal:,203",
            [Person("Ada Okafor", "101"), Person("Total Wu", "102")],
        ),
        ('Ada Okafor,"20,012,345"', [Person("Ada Okafor", "20012345")]),
        ('ID,Section\n"12,345","101,102"', [Person(id="12345", section="101,102")]),
        ("#,Name,ID\n1,Ada Okafor,12\n2,Na,13", [Person("Ada Okafor", "12"), Person("Na", "13")]),
        ("Name,ID\nWei Zhang,101\nWei Zhang,102", [Person("Wei Zhang", "101"), Person("Wei Zhang", "102")]),
        (
            "First name,Last name,ID\nYang,Yang,101\nAl,Null,102",
            [Person("Yang Yang", "101"), Person("Al Null", "102")],
        ),
    ],
)
def test_small_lists(data, students):
    assert list(read(data).students) == students


def test_two_people_with_one_id_are_kept_and_pointed_out():
    roster = read("Name,ID\nAda Okafor,A100\nKim Wu,a100\n")
    assert len(roster.students) == 2
    assert roster.notes == ['Lines 2 and 3 both have "a100". Whoever types it must be matched by hand.']


def test_the_row_limit_counts_students():
    assert len(read("FIN 301\n" + crowd(MAX_ROWS)).students) == MAX_ROWS


REFUSED = {
    "class.csv: It is empty": "\n\n",
    "no students": text([HEADER]),
    "no headings, student IDs or e-mail": "Dear all,\nsee you on Monday.\n",
    "limit of 5 MB": b"a" * (MAX_BYTES + 1),
    "more than the limit of 10,000 rows": crowd(MAX_ROWS + 1),
    "limit of 10,000 rows": "a,1\n" * 10**6,
    "10,000 rows. Keep only": "<table>" + "<tr><td>a" * 10**5,
    "unpacks to more than": zipped(big=bytes(MAX_UNPACKED_BYTES + 1)),
    "not an Excel workbook": zipped(note="hello"),
    "or it is damaged": workbook([HEADER, *ROWS])[:-200],
    "old Excel or Word file": b"\xd0\xcf\x11\xe0" + bytes(100),
    "a web page or XML, with no table.*save it as CSV": '<?xml version="1.0"?><Workbook><Table><Row/>',
    "a PDF": b"%PDF-1.7",
    "line 3: A cell here is far too long, or has a quotation mark": 'Name,ID\nAda,101\n"Kim,102\nLu,103\n',
    "line 1: This row has several e-mail addresses": "ada@example.edu; jm@example.edu; sean@example.edu",
    "line 2: This row has more cells": "Name,ID\nOkafor, Ada,101\n",
    'line 2: A spreadsheet has rounded the ID "1.23457E\\+11"': "Name,ID\nAda,1.23457E+11\n",
    "line 1: A spreadsheet has rounded the ID": "Ada,2.00123E+07,ada@example.edu\n",
    "line 2: A cell has more than 500": f"Name,ID\n{'a' * 5000},101\n",
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_refusal_names_the_cause(message):
    with pytest.raises(FileError, match=message):
        read(REFUSED[message])


PIECES = [*HEADER, *ROWS[0], "sep=", "Section", "Total", "SIS User ID", "ID", *'\n\n\n,,,;\t" -\\]']


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_people_who_can_be_told_apart_or_a_message(data):
    try:
        students = read(data).students
    except FileError:
        return
    assert len(set(students)) == len(students) > 0
    assert all(any(person.identifiers) for person in students)


@pytest.mark.parametrize("name", ["class.csv", "CLASS.XLSX", "class.txt", "class"])
@pytest.mark.parametrize("form", ["utf-16", "sep line", "IDs as formulas", "workbook"])
def test_check_tells_a_roster_from_rules(tmp_path, name, form):
    data = SAME_CLASS[form]
    (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    students = json.loads(printed("check", tmp_path / name, "--json"))["students"]
    assert students == [vars(person) for person in CLASS]


def test_check_says_what_it_understood_or_why_not(tmp_path):
    file = tmp_path / "class.csv"
    assert "no such file" in complaint("check", file)
    file.write_text(CANVAS, encoding="utf-8")
    lines = printed("check", file).splitlines()
    assert lines[0] == "A roster of 3 students."
    assert " ".join(lines[3].split()) == "Student ID is read from SIS User ID. 0012345 | 0012346 | 0098765"
    assert lines[-1].split() == ["O'Brien,", "Seán", "0098765", "sobrien", "FIN", "301", "B"]
