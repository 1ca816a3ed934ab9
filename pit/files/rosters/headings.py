"""What a column's heading says that it holds. No list is complete, so an unknown heading is no error."""

import re
import unicodedata
from typing import Literal, NamedTuple

Role = Literal["name", "first", "last", "id", "email", "login", "section", "canvas_id"]

LABELS: dict[Role, str] = {
    "name": "Name",
    "first": "First name",
    "last": "Last name",
    "id": "Student ID",
    "email": "E-mail",
    "login": "Login",
    "section": "Section",
    "canvas_id": "Canvas's own ID",
}
NAMING: tuple[Role, ...] = ("name", "first", "last")
IDENTIFYING: tuple[Role, ...] = ("id", "email", "login", "canvas_id")

# Each is written without its spaces and punctuation. Of two in one file, the earlier here is read.
_HEADINGS: dict[Role, str] = {
    "name": """
        fullname studentname studentfullname name student students names displayname sortablename lastfirst
        namelastfirst lastnamefirstname namesurname surnamename participant learner
        nomcomplet nomprénom nometprénom prénomnom nom étudiant nombrecompleto apellidosynombre
        apellidosynombres nombreyapellidos apellidosnombre nombre nombres alumno estudiante nomecompleto
        cognomenome cognomeenome nome aluno vollständigername namevorname naam namn navn nimi
        imięinazwisko nazwiskoiimię név adisoyadi adsoyad фио ονοματεπώνυμο 姓名 氏名 名前 성명 이름
    """,
    "first": """
        firstname firstnames givenname givennames forename forenames first fname firstmiddle firstmiddlename
        vorname vornamen prénom prénoms voornaam roepnaam förnamn fornavn etunimi imię imiona jméno
        keresztnév adi имя όνομα 名
    """,
    "last": """
        lastname surname familyname last lname nachname familienname nomdefamille nomdusage nomusuel
        nompatronymique nomdenaissance apellido apellidos primerapellido segundoapellido apellido1 apellido2
        apellidopaterno apellidomaterno cognome sobrenome apelido tussenvoegsel achternaam efternamn
        etternavn efternavn sukunimi nazwisko příjmení vezetéknév soyadi soyad фамилия επώνυμο 姓
    """,
    "id": """
        sisuserid studentsisid sisid studentid studentidnumber idnumber studentnumber studentno studentnum
        matriculationnumber matricnumber matricno registrationnumber rollnumber rollno universityid
        orgdefinedid emplid bannerid campusid uin matrikelnummer matrikelnr matrikel mtknr idnummer
        numérodidentification numéroétudiant numérodétudiant noétudiant nétudiant codeétudiant matricule
        númerodeid matrícula matricola studentnummer studienummer opiskelijanumero nralbumu numeralbumu
        nrindeksu öğrencino öğrencinumarasi 学号 學號 学籍番号 学生番号 학번 id idno uid sid userid
    """,
    "email": """
        emailaddress email emailaddresses emails mail emailid emailadresse emailadres adressedecourriel
        adresseemail courriel direccióndecorreo correo correoelectrónico indirizzoemail endereçodeemail
        epost epostadress sähköposti adresemail eposta почта 邮箱 电子邮件 メールアドレス 이메일
    """,
    "login": """
        sisloginid loginid username login netid anmeldename benutzername nomdutilisateur nombredeusuario
        usuario gebruikersnaam användarnamn логин 用户名
    """,
    "section": """
        section sections sectionname sectionnames sectionnumber sectionno sectioncode classsection
        coursesection labsection discussionsection tutorialgroup seminargroup sec sect childcourseid
        sección seção sezione turma group groups groupname gruppe gruppen übungsgruppe groupe groupes
        groupetd codegroupe grupo grupos gruppo groep grupp grupa skupina ryhmä şube группа 班级 クラス 분반
    """,
    "canvas_id": "canvasuserid canvasid",
}
# Words that add nothing: "Student's preferred e-mail" is an e-mail address, and "Adviser's e-mail" is not.
_QUALIFIERS = re.compile(
    r"\b(student(['’]?s)?|preferred|legal|primary|official|campus|university|school|institutional|your)\b"
)
_SUGGESTS_ID = re.compile(r"id\b|#|\b(no|nr|n°)\b|n[uú]m|code|matri", re.IGNORECASE)
_OTHER_NUMBERS = re.compile(
    r"phone|\bt[eé]l|mobil|\bcell|fax|zip|post|\bplz\b|birth|\bdob\b|dat(e|um)|\btime|ssn|social"
    r"|score|points|grade|total|balance|amount|\b(course|class|section|group|advis[eo]r|parent)",
    re.IGNORECASE,
)


class Meaning(NamedTuple):
    """`rank` is lower for the heading that more surely has this role."""

    role: Role
    rank: int


def word_of(heading: str) -> str:
    """A heading without its case, accents, spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", heading.casefold().replace(" #", " no").replace("\u0131", "i"))
    return "".join(filter(str.isalnum, letters))


_MEANINGS = {
    word_of(heading): Meaning(role, rank)
    for role, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split())
}


def meaning_of(heading: str) -> Meaning | None:
    if exact := _MEANINGS.get(word_of(heading)):
        return exact
    bare = _QUALIFIERS.sub("", re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", heading).casefold())
    near = _MEANINGS.get(word_of(bare))
    return Meaning(near.role, near.rank + len(_MEANINGS)) if near else None


def suggests_id(heading: str) -> bool:
    return bool(_SUGGESTS_ID.search(heading))


def rules_out_id(heading: str) -> bool:
    """Whether it names another kind of number that differs from student to student."""
    return bool(_OTHER_NUMBERS.search(heading))
