"""Rosters as the sites export them, for made-up students."""

import io
from html import escape

from openpyxl import Workbook

from pit.files.rosters.file import preview_roster

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (881),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Okafor, Ada",5011,0012345,aokafor,FIN 301 A,9.00,90
"Müller, Jürgen",5012,0012346,jmuller@example.edu,FIN 301 A,7.50,75
"O'Brien, Seán",5013,0098765,sobrien,FIN 301 B,,
"Student, Test",5099,,9f2c1d0e8b7a6c5d4e3f2a1b0c9d8e7f6a5b4c3d,FIN 301 A,,
"""
MOODLE = """"First name","Last name","ID number",Institution,Department,"Email address","Course total (Real)"
Ada,Okafor,0012345,,,ada@example.edu,-
Jürgen,Müller,0012346,,,Juergen.M@example.edu,7.50
Seán,O'Brien,0098765,,,sean@example.edu,-
"""


def web_page(rows):
    """With cells left open, and text in links, as such pages have."""
    lines = ("<tr>" + "".join(f"<td>\n<a href='#'>{escape(cell)}</a>&nbsp;" for cell in row) for row in rows)
    return f"<table border=1>{''.join(lines)}</table>"


def workbook(*sheets, id_format=None):
    """Each sheet is a list of rows. `id_format` is the number format of the second column."""
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        for cell in sheet["B"] if id_format else ():
            cell.number_format = id_format
    book.save(file)
    return file.getvalue()


def read_roster(data, file):
    """A roster that can be used as it is. Raises `FileError`."""
    roster = preview_roster(data, file)
    if roster.problem:
        raise roster.problem
    return roster
