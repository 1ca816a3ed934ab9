"""No roster is misread in silence: each column is read rightly, or the preview says that it was not."""

import json
from random import Random

import pytest

from pit.classroom.roster import Person
from pit.files.rosters.file import Choices, preview_roster
from tests.cli.running import complaint, run
from tests.files.rosters import workbook

PEOPLE = [
    {"first": "Ines", "last": "Varga", "id": "04417702", "login": "ivarga", "own": "811", "section": "Lab 1"},
    {"first": "Tomas", "last": "Reed", "id": "04417753", "login": "treed", "own": "812", "section": "Lab 1"},
    {"first": "Noor", "last": "Amin", "id": "04418019", "login": "namin", "own": "813", "section": "Lab 2"},
]
INES, ID, MAIL = "Ines Varga", "04417702", "ivarga@example.edu"

# A header, the pattern of a student's row, and the first student as Pit must read her.
EXPORTS = {
    "Canvas, analytics": (
        "Student Name,Student ID,Student SIS ID,Email,Section Name",
        "{first} {last},{own},{id},{mail},{section}",
        Person(INES, ID, MAIL, "", "Lab 1", "811"),
    ),
    "Canvas, groups": (
        "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id",
        "{first} {last},{own},{id},{login},{section},Team A,55,",
        Person(INES, ID, "", "ivarga", "Lab 1", "811"),
    ),
    "Canvas, quiz": (
        "name,id,sis_id,section,section_id,section_sis_id,score",
        "{first} {last},{own},{id},{section},7,S7,9",
        Person(INES, ID, "", "", "Lab 1", "811"),
    ),
    "Brightspace": (
        "OrgDefinedId,Username,Last Name,First Name,Sections,End-of-Line Indicator",
        "#{id},#{mail},{last},{first},{section},#",
        Person(INES, ID, "", MAIL, "Lab 1"),
    ),
    "Brightspace, by username": (
        "Username,Quiz Points Grade <Numeric MaxPoints:5>,End-of-Line Indicator",
        "#{login},4,#",
        Person(login="ivarga"),
    ),
    "Brightspace, with its columns moved": (
        "End-of-Line Indicator,Last Name,First Name,Username",
        "#,{last},{first},#{login}",
        Person(INES, login="ivarga"),
    ),
    "Brightspace, in French": (
        "Code d'identification,Nom d'utilisateur,Nom de famille,Prénom,Indicateur de fin de ligne",
        "#{id},#{login},{last},{first},#",
        Person(INES, ID, "", "ivarga"),
    ),
    "Blackboard": (
        "Last Name\tFirst Name\tUsername\tStudent ID\tLast Access\tAvailability\tChild Course ID\n"
        "Hale_PreviewUser\tJo\tjhale_previewuser\t\t\tYes\t",
        "{last}\t{first}\t{login}\t{id}\t2026-09-01 10:00:00\tYes\t{section}",
        Person(INES, ID, "", "ivarga", "Lab 1"),
    ),
    "a registrar's own word for the ID": (
        "Phone,Born,Class Nbr,Badge,Student Last,Student First Middle,Advisor Name,Campus Email",
        "5550100{own},2005-01-1{n},40021,{id},{last},{first},Kay Moss,{mail}",
        Person(INES, ID, MAIL),
    ),
    "numbers that are no IDs": (
        "Name,Email,Contact,Average,Enrolled,SSN",
        "{first} {last},{mail},555-010-0{own},{own}.25,0{n}/09/2026,000-00-0{own}",
        Person(INES, "", MAIL),
    ),
    "an empty column beside a full one": (
        "Name,Student ID,ID,Preferred Name",
        "{first} {last},,{id},{first}",
        Person(INES, ID),
    ),
    "IDs under a heading for names": ("Student,Email", "{id},{mail}", Person("", ID, MAIL)),
    "French": (
        "Session;1\nCode_etudiant;\n\nCode_etudiant;Nom_patronymique;Prenom;Note",
        "{id};{last};{first};",
        Person(INES, ID),
    ),
    "Spanish": (
        "Expediente;Primer apellido;Segundo apellido;Nombre;Correo;Grupo",
        "{id};{last};Ruiz;{first};{mail};{section}",
        Person("Ines Varga Ruiz", ID, MAIL, "", "Lab 1"),
    ),
    "Dutch": (
        "Studentnummer;Roepnaam;Tussenvoegsel;Achternaam",
        "{id};{first};van;{last}",
        Person("Ines van Varga", ID),
    ),
    "Italian": ("Matricola;Cognome;Nome", "{id};{last};{first}", Person(INES, ID)),
    "Chinese": ("学号,姓名,班级", "{id},{first} {last},{section}", Person(INES, ID, section="Lab 1")),
    "half a name under an unknown heading": (
        "ID,Geburtsname,Vorname",
        "{id},{last},{first}",
        Person(INES, ID),
    ),
    "a language that Pit lacks": (
        "Kennitala,Nafn,Netfang",
        "{id},{first} {last},{mail}",
        Person(INES, ID, MAIL),
    ),
}


def export(header, pattern):
    rows = (
        pattern.format(**each, n=n, mail=f"{each['login']}@example.edu") for n, each in enumerate(PEOPLE, 1)
    )
    return "\n".join([header, *rows])


def preview(data, **choices):
    return preview_roster(data.encode() if isinstance(data, str) else data, "class.csv", Choices(**choices))


@pytest.mark.parametrize("site", EXPORTS)
def test_an_export_is_read_as_it_comes(site):
    header, pattern, first = EXPORTS[site]
    students = preview(export(header, pattern)).students
    assert (students[0], len(students)) == (first, len(PEOPLE))


@pytest.mark.parametrize("site", EXPORTS)
def test_whatever_its_headings_each_column_is_read_by_one_or_is_in_a_note(site):
    header, pattern, _ = EXPORTS[site]
    roster, rng = preview(export(header, pattern)), Random(site)
    for _ in range(10):
        unknown = [column.heading for column in roster.columns if rng.random() < 0.5]
        renamed = header
        for letter, heading in zip("abcdefghij", unknown, strict=False):
            renamed = renamed.replace(heading, f"Zq{letter}")
        read = preview(export(renamed, pattern))
        assert len(read.columns) == len(roster.columns)
        for number, column in enumerate(read.columns, start=1):
            if column.samples and (not column.heading or column.heading.startswith("Zq")):
                note = "is a guess" if column.role else "Not read"
                title = column.heading[:20] or f"column {number}"
                assert any(note in each and title in each for each in read.notes)


@pytest.mark.parametrize(
    ("ids", "first", "noted"),
    [
        (["20.012.345", "987"], "20012345", True),
        (["20 012 345", "20\u202f012\u202f346"], "20012345", True),
        (["20'012'345"], "20012345", True),
        (["20.012.345,00"], "20012345", True),
        (["20012345,0"], "20012345", False),
        (["123.456", "012.345"], "123.456", False),
        (["20-012-345"], "20-012-345", False),
        (["1", "2", "3"], "1", True),
    ],
)
def test_an_id_that_is_changed_or_doubtful_gets_a_note(ids, first, noted):
    roster = preview("Name;ID\n" + "".join(f"{'ABC'[n]} Varga;{each}\n" for n, each in enumerate(ids)))
    assert (roster.students[0].id, bool(roster.notes)) == (first, noted)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Łucja Dąb", "cp1250"), ("Иван Орлов", "cp1251"), ("Zoë Roux", "mac_roman"), ("Zoë Roux", "utf-16")],
)
def test_a_file_that_is_not_utf_8_says_how_to_save_it(name, encoding):
    text = f"Name,ID\n{name},1001\n"
    assert "CSV UTF-8" in preview(text.encode(encoding)).notes[0]
    assert preview(text).notes == preview("Name,ID\nAl Roux,1001\n").notes == []


def test_a_student_who_is_listed_for_two_sections_has_both():
    text = "Name,ID,Section,Lab\nInes,101,A,L1\nNoor,102,A,L2\nInes,101,B,L1\nInes,101,B,L1"
    assert [each.section for each in preview(text).students] == ["A, B", "A"]
    both = preview(text, roles={0: "name", 1: "id", 2: "section", 3: "section"})
    assert both.students[1].section == "A, L2"


def test_the_instructor_can_say_what_pit_could_not_work_out():
    text = "Wer,Konto\nInes Varga,ivarga\nTomas Reed,treed\n"
    puzzled = preview(text)
    assert (puzzled.students, "Pit found no headings" in str(puzzled.problem)) == ((), True)
    assert puzzled.columns[1].samples == ["Konto", "ivarga", "treed"]
    told = preview(text, header_line=1, roles={0: "name", 1: "login"})
    assert told.students == (Person(INES, login="ivarga"), Person("Tomas Reed", login="treed"))
    assert "Two columns" in str(preview(text, roles={0: "id", 1: "id"}).problem)


def test_a_column_that_spoils_a_file_can_be_left_unread_and_another_sheet_chosen():
    rounded = f"Name,ID,Email\n{INES},4.4177E+11,{MAIL}"
    assert "rounded" in str(preview(rounded).problem)
    assert preview(rounded, roles={0: "name", 2: "email"}).students == (Person(INES, email=MAIL),)
    book = workbook([["Name", "ID"], [INES, ID]], [["Name"], ["Noor Amin"]])
    assert [preview(book, sheet=sheet).students[0].name for sheet in (None, 1)] == [INES, "Noor Amin"]


def test_check_says_what_the_preview_says(tmp_path):
    file, text = tmp_path / "class.csv", export(*EXPORTS["a registrar's own word for the ID"][:2])
    file.write_text(text, encoding="utf-8")
    roster, said, as_json = preview(text), run("check", file).stdout, run("check", file, "--json")
    assert all(column.heading in said and column.samples[0] in said for column in roster.columns)
    assert len(roster.notes) == 2
    assert all(note in said and note in as_json.stderr for note in roster.notes)
    assert list(json.loads(as_json.stdout)) == ["students"]
    file.write_text("Wer,Konto\nInes Varga,ivarga\n", encoding="utf-8")
    assert "Konto | ivarga" in complaint("check", file)
