"""What the heading of a column, or the label of a row, says it holds."""

import re
from functools import lru_cache

from ...model.spelling import PADDED, is_numeric, loosely, phrases, spelling, unaccented

FILLER = phrases("id no nr num number code full first last display of the de del do du la council")

PERSON = phrases("""
    name names surname firstname lastname player players playername member members membername
    senator legislator
    councillor councilor councilmember councilman voter deputy mp representative athlete golfer
    competitor participant person bioname icpsr bioguide team username who
    nachname vorname spieler spielerin mitglied abgeordneter abgeordnete teilnehmer
    nom prenom joueur depute membre elu conseiller
    nombre apellido jugador diputado concejal miembro senador
    nome jogador deputado vereador membro parlamentar
""")
GIVEN_NAME = phrases("first given firstname vorname prenom")
FAMILY_NAME = phrases("last family surname lastname nachname apellido sobrenome")
SERIAL = phrases("id no nr num number index bib")
GROUP = phrases("""
    party group division class category flight faction caucus bloc coalition pool div
    partei fraktion gruppe klasse parti groupe categorie partido grupo categoria bancada
""")

ORDINANCE = phrases("""
    ordinance ordinances bill bills motion rollnumber roll call rollcall legislation measure
    resolution item question title issue proposal amendment vote votes event
    abstimmung abstimmnr antrag vorlage scrutin texte votacion mocion ordenanza votacao proposta
""")
VOTE = phrases("""
    vote voted option cast position choice value decision ballot
    stimme votum entscheidung voix choix voto opcion opcao
""")
SITTING = phrases("chamber congress legislature term session year date wahlperiode")
CHAMBER = phrases("chamber")
OUTCOME = phrases("""
    passed adopted approved carried result results outcome status decision
    ergebnis beschluss beschlossen angenommen resultat adopte resultado aprobado aprovado
""")
# Yes-or-no facts beside the votes that are not votes themselves.
FACTS = OUTCOME - {"decision"} | phrases("""
    party gender sex female male incumbent active unanimous ayes noes yeas nays
""")
TALLY = phrases("yes votes total totals subtotal grand sum count tally")
SEAT = phrases("district ward seat state region constituency precinct")
SUBJECT = phrases("title subject topic description desc summary titel titre titulo")
BESIDE_VOTES = (
    SITTING
    | SERIAL
    | GROUP
    | FACTS
    | TALLY
    | SEAT
    | phrases("age role office note notes comment comments remarks reason")
)

HOLE = phrases("hole holes h basket loch bahn trou hoyo buraco")
STROKES = phrases("""
    score scores strokes throws shots value result
    schlage wurfe ergebnis coups golpes puntuacion tacadas pancadas
""")
TOTAL = phrases("total totals tot sum gross subtotal gesamt summe somme suma soma totale")
PLAIN_TOTAL = phrases("total totals subtotal total:")
FRONT = phrases("out front f ida aller")
BACK = phrases("in back b vuelta retour volta")
PAR = phrases("par")
PUTTS = phrases("putts")
ROUND = phrases("""
    round rd game date startdate year event tournament tourn week season course coursename layout
    match day   runde spiel datum jahr turnier   manche partie tour annee
    ronda fecha ano partida torneo   rodada jogo data
""")
COURSE = phrases("course coursename layout layoutname venue platz anlage parcours campo")
LENGTH = phrases("yards yardage yds meter meters metres feet length distance")
STROKE_INDEX = phrases("handicap hcp hdcp si index difficulty")
AVERAGE = phrases("average avg mean median")
EXTREME = phrases("best worst min max minimum maximum lowest highest")
COURSE_FACTS = PAR | LENGTH | STROKE_INDEX | AVERAGE | {"stroke"}
# Words that leave the meaning of a label as it is: "Men's par", "Grand total".
QUALIFIERS = phrases("""
    men mens ladies women womens s tee tees course hole stroke grand field score scores
""")
STANDING = phrases("position pos place rank ranking platz net relative rating points payout birth")
# Numbers beside the scores that are not holes.
BESIDE_HOLES = (
    TOTAL | ROUND | GROUP | PERSON | SERIAL | STANDING | COURSE_FACTS | PUTTS | {"age", "thru"}
)

# Where people stand across a table, rows with these labels may stand under their names. Only
# people have the first kind, while ordinances and holes have numbers and categories too.
OF_PEOPLE = (GROUP | SEAT | {"bib"}) - phrases("category categorie categoria class klasse")
UNDER_NAMES = GROUP | SEAT | SERIAL | phrases("handicap hcp hdcp age")

HOLE_HEADING = re.compile(
    rf"(r(ound|d)? \d+ )?(({'|'.join(HOLE)}) )?(?P<hole>\d{{1,5}})( score)?(?P<more>( \D.*)?)"
)


@lru_cache(maxsize=4096)
def tokens(heading: str) -> tuple[str, ...]:
    """Split a heading into words. `PlayerName` gives `player`, `name`, and `3rd` gives `3`."""
    undotted = re.sub(r"^([A-Za-z])\.(?=[A-Za-z]\.?$)", r"\1", unaccented(heading[:100]))  # S.I.
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|ID)", " ", undotted)
    bare = re.sub(r"(?<=\d)(\.0+$|(st|nd|rd|th)\b)", "", spaced.casefold())
    return tuple(re.findall(r"[^\W\d_]+|\d+", bare))


def is_about(heading: str, role: frozenset[str]) -> bool:
    """Return True if it has these words and only filler besides: `voter_id`, not `course name`."""
    return has_word(heading, role) and all(t in role or t in FILLER for t in tokens(heading))


def has_word(heading: str, role: frozenset[str]) -> bool:
    """Return True if any word of the heading is one of these."""
    return not role.isdisjoint(tokens(heading))


def is_roughly_about(label: str, role: frozenset[str]) -> bool:
    """Return True as `is_about` does, but allow qualifiers such as "Men's" and "Grand"."""
    return has_word(label, role) and is_about(label, role | QUALIFIERS)


def hole_number(heading: str, *, with_more: bool = False) -> int | None:
    """Return 7 for `7th`, `H7` and `R2 H7`. `with_more` allows `hole_7L` and `7 (par 5)` too."""
    words = [spelling(heading)] if is_numeric(heading) else tokens(heading)
    match = HOLE_HEADING.fullmatch(" ".join(words))
    if not match or PADDED.fullmatch(heading) or (match["more"] and not with_more):
        return None
    return int(match["hole"])


def family(heading: str) -> str:
    """Return what the headings of a series share, such as `ord #` for `Ord 7`, or nothing."""
    if len(heading) == 1 and heading.isalpha():
        return "a letter"
    shape = re.sub(r"\d+", "#", heading.casefold())
    return shape if shape != heading.casefold() else ""


def is_nine(heading: str, side: frozenset[str]) -> bool:
    """Return True if it names this half, as `Out` and `f9` name the front. `F` does not."""
    words = tokens(heading)
    plain = len(words) == 1 and len(words[0]) > 1
    return bool(words) and words[0] in side and (plain or words[1:] in (("9",), ("nine",)))


def is_subtotal(heading: str) -> bool:
    return is_nine(heading, FRONT) or is_nine(heading, BACK) or has_word(heading, TOTAL)


def hole_numbers(labels: list[str]) -> dict[str, int]:
    """Return the number of each hole, or nothing unless every label has a number of its own."""
    known = [hole_number(label, with_more=True) for label in labels]
    last = [[int(word) for word in tokens(label) if word.isdecimal()][-1:] for label in labels]
    for numbers in (known, [each[0] if each else None for each in last]):
        found = {label: at for label, at in zip(labels, numbers, strict=True) if at is not None}
        if len(set(found.values())) == len(set(map(loosely, labels))) and None not in numbers:
            return found
    return {}
