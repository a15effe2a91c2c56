"""All that students read, in English and in Brazilian Portuguese."""

from __future__ import annotations

LANGUAGES = ("en", "pt-BR")

MESSAGES = {
    "passed": ("correct", "resultado correto"),
    "wrong-output": ("wrong output", "resultado incorreto"),
    "runtime-error": ("runtime error", "erro de execução"),
    "syntax-error": ("syntax error", "erro de sintaxe"),
    "time-limit": ("time limit exceeded", "tempo limite excedido"),
    "memory-limit": ("memory limit exceeded", "limite de memória excedido"),
    "output-limit": ("output limit exceeded", "limite de saída excedido"),
    "grader-error": (
        "could not be judged (not your fault)",
        "não foi possível corrigir (a falha não é sua)",
    ),
    "failed": ("failed", "falhou"),
    "test": ("Test {number:2} : {verdict}", "Teste {number:2} : {verdict}"),
    "closed-test": ("Closed test {number:2} : {verdict}", "Teste fechado {number:2} : {verdict}"),
    # The explanation of a failed test.
    "arguments": ("Arguments: {text}", "Argumentos: {text}"),
    "input": ("Input:", "Entrada:"),
    "expected": ("Expected:", "Saída esperada:"),
    "one-answer": ("One right answer:", "Uma saída correta:"),
    "printed": ("Your program printed:", "Seu programa imprimiu:"),
    "errors": ("Error message:", "Mensagem de erro:"),
    "nothing": ("(nothing)", "(nada)"),
    "lines-left-out": ("(... {count} more lines)", "(... mais {count} linhas)"),
    "difference": (
        "First difference at line {line}, column {column}: expected {expected}, got {printed}.",
        "Primeira diferença na linha {line}, coluna {column}: esperava {expected}, veio {printed}.",
    ),
    "space": ("a space", "um espaço"),
    "tab": ("a tab", "uma tabulação"),
    "line-end": ("the end of the line", "o fim da linha"),
    "line-break": ("a line break", "uma quebra de linha"),
    "output-end": ("the end of the output", "o fim da saída"),
    "exit-status": (
        "The program ended with status {got}, and should end with {wanted}.",
        "O programa terminou com o código {got}, e deveria terminar com {wanted}.",
    ),
    "signal": (
        "The program was ended by signal {got}.",
        "O programa foi encerrado pelo sinal {got}.",
    ),
    "over-cpu": (
        "The program computed for more than {limits.cpu_seconds:g} s. Look for an endless loop.",
        "O programa calculou por mais de {limits.cpu_seconds:g} s. Procure um laço infinito.",
    ),
    "over-wall": (
        "The program had not ended after {limits.wall:g} s. Is it looping, or waiting?",
        "O programa não terminou em {limits.wall:g} s. Ele está em um laço, ou esperando algo?",
    ),
    "over-memory": (
        "The program needed more than {limits.memory_mb:g} MB of memory.",
        "O programa precisou de mais de {limits.memory_mb:g} MB de memória.",
    ),
    "over-output": (
        "The program printed more than {limits.output_mb:g} MB. Look for an endless loop.",
        "O programa imprimiu mais de {limits.output_mb:g} MB. Procure um laço infinito.",
    ),
    "over-disk": (
        "The program wrote more than {limits.disk_mb:g} MB of files, or too many files.",
        "O programa gravou mais de {limits.disk_mb:g} MB em arquivos, ou arquivos demais.",
    ),
    "over-threads": (
        "The program ran more than {limits.threads} threads.",
        "O programa usou mais de {limits.threads} threads.",
    ),
    "hint": ("Hint: {text}", "Dica: {text}"),
    "hint-prompt": (
        'the text in input("...") is printed too. Use input() with nothing inside.',
        'o texto de input("...") também é impresso. Use input() sem nada dentro.',
    ),
    "hint-extra": (
        "the expected lines are all there, among extra ones. Remove debugging prints.",
        "as linhas esperadas estão todas lá, entre outras a mais. Remova os prints de depuração.",
    ),
    "hint-early": (
        "the output is right so far, but stops early. Check where your loop ends.",
        "a saída está certa até aqui, mas termina antes da hora. Veja onde seu laço termina.",
    ),
    "hint-silent": (
        "the program printed nothing. Is your main function called?",
        "o programa não imprimiu nada. A sua função principal é chamada?",
    ),
    "hint-case": (
        "the only difference is upper and lower case.",
        "a única diferença é de maiúsculas e minúsculas.",
    ),
    "hint-accents": ("the difference is in the accents.", "a diferença está nos acentos."),
    "hint-spacing": (
        "the only difference is in spaces or line breaks.",
        "a única diferença está nos espaços ou nas quebras de linha.",
    ),
    "hint-past-end": (
        "the program read past the end of the input. It calls input() too many times.",
        "o programa leu além do fim da entrada. Ele chama input() vezes demais.",
    ),
    "hint-encoding": (
        "save the file with the UTF-8 encoding.",
        "salve o arquivo com a codificação UTF-8.",
    ),
    "hint-module": (
        "only the standard library, your own files and packages that the task names can be used.",
        "só valem a biblioteca padrão, seus próprios arquivos e os pacotes citados na tarefa.",
    ),
    "hint-refused-process": (
        "a program cannot start another process here, as subprocess and multiprocessing do.",
        "aqui o programa não pode iniciar outro processo, como em subprocess e multiprocessing.",
    ),
    "hint-refused-network": (
        "a program cannot use the network here.",
        "aqui um programa não pode usar a rede.",
    ),
    "hint-refused-file": (
        "a program can only use files in its own folder. Give a file's name, not its full path.",
        "o programa só pode usar arquivos da própria pasta. Use o nome do arquivo, sem o caminho.",
    ),
    "hint-refused-stack": (
        "there was no memory for another thread. Ask threading.stack_size() for less.",
        "faltou memória para mais uma thread. Peça menos em threading.stack_size().",
    ),
    # executa-testes.
    "total": (
        "Total: {passed} of {total} open tests passed.",
        "Total: {passed} de {total} testes abertos corretos.",
    ),
    "closed-not-run": (
        "The grade also counts {count} closed test(s), which were not run here.",
        "A nota também conta {count} teste(s) fechado(s), que não foram executados aqui.",
    ),
    "closed-may-exist": (
        "The grade may also count closed tests, which were not run here.",
        "A nota pode contar também testes fechados, que não foram executados aqui.",
    ),
    "see-more": (
        "To see one test in full, add its number: {command} {number}",
        "Para ver um teste em detalhe, acrescente o número: {command} {number}",
    ),
    "usage": (
        "Usage: {command} [main.py] [TEST] [--all] [--lang en|pt-BR]\n"
        "Runs your program on the open tests. TEST is a number or a name, to run just one.\n"
        "--all explains every failure, not only the first three.",
        "Uso: {command} [main.py] [TESTE] [--all] [--lang en|pt-BR]\n"
        "Executa seu programa nos testes abertos. TESTE é um número ou nome, para rodar só um.\n"
        "--all explica todas as falhas, e não só as três primeiras.",
    ),
    "no-program": (
        "{path} was not found. Put your main.py beside the tests.",
        "{path} não foi encontrado. Coloque seu main.py na pasta dos testes.",
    ),
    "found-instead": (
        "Found instead: {names}. The name must be main.py.",
        "Em vez dele há: {names}. O nome deve ser main.py.",
    ),
    "no-tests": (
        "There are no tests (such as arq01.in) in {path}. Unpack the whole zip first.",
        "Não há testes (como arq01.in) em {path}. Extraia antes o zip inteiro.",
    ),
    "no-such-test": (
        "There is no test {name}. The tests are numbered 1 to {count}.",
        "Não existe o teste {name}. Os testes vão de 1 a {count}.",
    ),
    "broken-kit": (
        "{name} is missing or damaged. Download the tests again.",
        "{name} está faltando ou danificado. Baixe os testes de novo.",
    ),
    "two-answers": (
        "{name} differ. Keep only the one that came with the tests.",
        "{name} são diferentes. Mantenha só o que veio com os testes.",
    ),
    "crowded": (
        "This folder is too big to hand in, so only its .py files were used.",
        "Esta pasta é grande demais para entregar, então só os arquivos .py foram usados.",
    ),
    "press-enter": ("Press Enter to close.", "Pressione Enter para fechar."),
    # Feedback files and published tables.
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
    "shown-line": (
        "Attempt {number}, just handed in, passed {passed} of {total} tests:",
        "A submissão {number}, recém-entregue, acertou {passed} de {total} testes:",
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
    "left-line": ("Attempts left: {count}.", "Submissões restantes: {count}."),
    "attempt-line": ("Attempt {number}: {state}", "Submissão {number}: {state}"),
    "missing": ("Nothing was handed in.", "Nada foi entregue."),
    "late": ("after the deadline, so not graded", "fora do prazo, e por isso não corrigida"),
    "over-limit": (
        "over the limit of attempts, so not graded",
        "acima do limite de submissões, e por isso não corrigida",
    ),
    "no-main-file": (
        "no single file named main.py was found ({names})",
        "não foi encontrado um único arquivo chamado main.py ({names})",
    ),
    "too-large": ("too large", "grande demais"),
    "bad-archive": ("the archive could not be used", "não foi possível usar o arquivo compactado"),
    "unreadable": ("the files could not be read", "não foi possível ler os arquivos"),
}


def say(language: str, key: str, **values: object) -> str:
    return MESSAGES[key][LANGUAGES.index(language)].format(**values)
