"""What students read of their grades, in English and in Brazilian Portuguese."""

from grader.judge import messages

MESSAGES = {
    **messages.MESSAGES,
    "student": ("Student", "Aluno"),
    "code": ("Code", "Código"),
    "grade": ("Grade", "Nota"),
    "tests-passed": ("Tests passed", "Testes corretos"),
    "attempts": ("Attempts", "Submissões"),
    "average": ("Weighted average", "Média ponderada"),
    "weight": ("weight", "peso"),
    "deadline": ("deadline", "prazo"),
    "grades": ("Grades", "Notas"),
    "updated": ("Updated {time}.", "Atualizado em {time}."),
    "provisional": (
        "These are the results of the tests. The official grades are your instructor's.",
        "Estes são os resultados dos testes. As notas oficiais são as lançadas pelo professor.",
    ),
    "pending": ("pending", "pendente"),
    "your-code": (
        "In the published tables you appear as {code}.",
        "Nas tabelas publicadas você aparece como {code}.",
    ),
    "grade-line": ("Grade: {grade} of {most}", "Nota: {grade} de {most}"),
    "tests-line": (
        "Attempt {number} counts: {passed} of {total} tests passed.",
        "Vale a submissão {number}: {passed} de {total} testes corretos.",
    ),
    "points-line": ("Points: {points} of {most}.", "Pontos: {points} de {most}."),
    "part-line": ("  {name}: {points} of {most}", "  {name}: {points} de {most}"),
    "shown-line": (
        "Attempt {number} passed {passed} of {total} tests:",
        "A submissão {number} acertou {passed} de {total} testes:",
    ),
    "waiting-line": (
        "Attempt {numbers} is kept, but could not be graded yet (not your fault).",
        "A submissão {numbers} foi guardada, mas ainda não foi corrigida (a falha não é sua).",
    ),
    "provisional-line": (
        "This grade is provisional: attempt {numbers} could not be graded yet (not your fault).",
        "Nota provisória: a submissão {numbers} ainda não foi corrigida (a falha não é sua).",
    ),
    "left-out": (
        "Left out (too large, a link, or outside the program's folder): {names}",
        "Ficou de fora (grande demais, um link ou fora da pasta do programa): {names}",
    ),
    "penalty-line": (
        "It was {days} day(s) late, at {percent}% a day.",
        "Ela teve {days} dia(s) de atraso, com desconto de {percent}% por dia.",
    ),
    "set-line": ("The instructor set this grade.", "Esta nota foi definida pelo professor."),
    "attempt-line": ("Attempt {number}: {state}", "Submissão {number}: {state}"),
    "missing": ("Nothing was handed in.", "Nada foi entregue."),
    "late": ("after the deadline, so not graded", "fora do prazo, e por isso não corrigida"),
    "over-limit": (
        "over the limit of attempts, so not graded",
        "acima do limite de submissões, e por isso não corrigida",
    ),
    "no-main-file": (
        "no single file named {main} was found ({names})",
        "não foi encontrado um único arquivo chamado {main} ({names})",
    ),
    "too-large": ("too large", "grande demais"),
    "bad-archive": ("the archive could not be used", "não foi possível usar o arquivo compactado"),
    "unreadable": ("the files could not be read", "não foi possível ler os arquivos"),
    "draft": (
        "a draft that was never submitted, so not graded",
        "um rascunho não enviado, e por isso não corrigida",
    ),
    "not-active": ("not the one that you made active", "não é a que você tornou ativa"),
    "not-due": ("not due yet", "ainda no prazo"),
    "excused": ("excused", "dispensado"),
    "dropped": ("dropped, as one of the lowest", "descartada, por ser uma das menores"),
    "excused-line": ("You are excused from this work.", "Você foi dispensado desta tarefa."),
    "not-due-line": ("Nothing has been handed in yet.", "Nada foi entregue ainda."),
    "not-open-line": ("This assignment has not opened yet.", "Esta tarefa ainda não foi aberta."),
    "held-line": (
        "The closed tests' results, and the grade, come once the deadline has passed for everyone.",
        "O resultado dos testes fechados e a nota saem quando o prazo terminar para todos.",
    ),
    "open-line": (
        "Attempt {number} passed {passed} of {total} open tests.",
        "A submissão {number} acertou {passed} de {total} testes abertos.",
    ),
    "unmarked-line": (
        "This grade is provisional. Not marked yet: {items}.",
        "Nota provisória. Ainda falta avaliar: {items}.",
    ),
    "slip-line": ("It used {days} slip day(s).", "Ela usou {days} dia(s) de tolerância."),
    "slip-left-line": ("Slip days left: {days}.", "Dias de tolerância restantes: {days}."),
    "team-line": ("Handed in as a team with {names}.", "Entrega em equipe com {names}."),
    "sum": ("How the grade adds up", "Como a nota é calculada"),
    "term-tests": (
        "tests: {points} of {most} points, worth {worth}",
        "testes: {points} de {most} pontos, valendo {worth}",
    ),
    "term-item": ("{item}, of {worth}", "{item}, de {worth}"),
    "term-late": (
        "{days} day(s) late, at {percent}% a day",
        "{days} dia(s) de atraso, a {percent}% por dia",
    ),
    "term-rule": ("a broken rule", "uma regra descumprida"),
    "term-kept": ("kept from before a regrade", "mantido de antes de uma recorreção"),
    "term-set": ("set by the instructor", "definida pelo professor"),
    "term-add": ("adjusted by the instructor", "ajuste do professor"),
    "term-zero": ("a grade is never below zero", "a nota nunca é negativa"),
    "term-fraud": ("fraud confirmed", "fraude confirmada"),
    "average-line": ("Course average: {average}", "Média do curso: {average}"),
    "none-yet": ("none yet", "ainda não há"),
    "comments": ("Marks and comments", "Avaliação e comentários"),
    "comment": ("Comment", "Comentário"),
    "item-line": ("{item}: {points} of {most}", "{item}: {points} de {most}"),
    "place": ("{file}, line {line}", "{file}, linha {line}"),
    "tests": ("Tests", "Testes"),
    "empty-file": ("It is empty.", "Está vazio."),
    "data-file": ("Data, {size} bytes.", "Dados, {size} bytes."),
    "search": ("Find your row", "Procure sua linha"),
}


def say(language: str, key: str, **values: object) -> str:
    return messages.in_language(language, MESSAGES[key], values)
