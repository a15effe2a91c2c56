"""What students read of their tests, in English and in Brazilian Portuguese."""

from __future__ import annotations

LANGUAGES = ("en", "pt-BR")

MESSAGES = {
    "passed": ("correct", "resultado correto"),
    "wrong-output": ("wrong output", "resultado incorreto"),
    "runtime-error": ("runtime error", "erro de execução"),
    "syntax-error": ("syntax error", "erro de sintaxe"),
    "compile-error": ("compile error", "erro de compilação"),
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
    "file": ("The file {name}:", "O arquivo {name}:"),
    "written": ("Your program wrote:", "Seu programa gravou:"),
    "file-not-written": (
        "The program did not write the file {name}.",
        "O programa não gravou o arquivo {name}.",
    ),
    "file-differs": (
        "The file {name} is not as expected.",
        "O arquivo {name} não é o esperado.",
    ),
    "no-match": (
        "This regular expression was not found in the output, or not in its place: {pattern}",
        "Esta expressão regular não foi encontrada na saída, ou está fora de ordem: {pattern}",
    ),
    "exit-nonzero": (
        "The program should end with a failure status, as sys.exit(1) does.",
        "O programa deveria terminar com um código de erro, como faz sys.exit(1).",
    ),
    "program-missing": ("There is no file named {name}.", "Não há um arquivo chamado {name}."),
    "on-import": (
        "This happened while {name} was being imported, before any call.",
        "Isto aconteceu ao importar {name}, antes de qualquer chamada.",
    ),
    "exited": (
        "The program ended before the test was over. Do not call exit() here.",
        "O programa terminou antes do fim do teste. Não chame exit() aqui.",
    ),
    # Compiled languages.
    "compiler-errors": ("The compiler says:", "O compilador diz:"),
    "compile-over-time": (
        "Compiling took too long. Look for an #include, a macro or a template that never ends.",
        "A compilação demorou demais. Procure um #include, uma macro ou um template sem fim.",
    ),
    "compile-over-size": (
        "Compiling needed too much memory or space. Look for a huge array, or for an #include, "
        "a macro or a template that never ends.",
        "A compilação precisou de memória ou espaço demais. Procure um vetor enorme, ou um "
        "#include, uma macro ou um template sem fim.",
    ),
    "over-static": (
        "The program's global and static variables take {size} MB, and the limit is "
        "{limits.memory_mb:g} MB. Make its arrays smaller.",
        "As variáveis globais e estáticas do programa ocupam {size} MB, e o limite é "
        "{limits.memory_mb:g} MB. Diminua os vetores.",
    ),
    "crash-segmentation fault": (
        "Segmentation fault: the program used memory that is not its own. Look for an index "
        "outside an array, a null or unset pointer, or a scanf without &.",
        "Falha de segmentação: o programa usou memória que não é dele. Procure um índice fora "
        "do vetor, um ponteiro nulo ou sem valor, ou um scanf sem &.",
    ),
    "crash-division by zero": (
        "Division by zero: the program divided an integer by 0, with / or %.",
        "Divisão por zero: o programa dividiu um inteiro por 0, com / ou %.",
    ),
    "crash-stack overflow": (
        "Stack overflow: look for recursion that never ends, or a huge array inside a function.",
        "Estouro de pilha: procure uma recursão sem fim, ou um vetor enorme dentro de uma função.",
    ),
    "crash-aborted": (
        "The program was aborted, as happens on a failed assert, a wrong free, or a write past "
        "the end of an array.",
        "O programa foi abortado, como acontece com um assert falso, um free errado ou uma "
        "escrita além do fim de um vetor.",
    ),
    "crash-illegal instruction": (
        "The program reached code that cannot run. Look for a function that ends without return.",
        "O programa chegou a um trecho inválido. Procure uma função que termina sem return.",
    ),
    "crash-no main method": (
        "The program could not start. Its class must have the name of its file, and "
        "public static void main(String[] args).",
        "O programa não pôde começar. A classe deve ter o nome do arquivo, e "
        "public static void main(String[] args).",
    ),
    "uncaught": (
        "The program threw the exception {name}, and did not catch it.",
        "O programa lançou a exceção {name}, e não a capturou.",
    ),
    "crashed-at": ("It happened in {file}, line {line}.", "Isso ocorreu em {file}, linha {line}."),
    "exit-failure": (
        "The program should end with a failure status, as exit(1) does.",
        "O programa deveria terminar com um código de erro, como faz exit(1).",
    ),
    # Tests by call, and pytest files.
    "call": ("Call:", "Chamada:"),
    "pytest-case": ("Test case: {name}", "Caso de teste: {name}"),
    "expected-value": ("Expected:", "Valor esperado:"),
    "returned": ("Your call returned:", "Sua chamada devolveu:"),
    "should-raise": ("Expected: it raises {name}.", "Esperado: a chamada levanta {name}."),
    "value-difference": (
        "First difference at {path}: expected {expected}, got {got}.",
        "Primeira diferença em {path}: esperava {expected}, veio {got}.",
    ),
    "member-difference": (
        "First difference among the members: expected {expected}, got {got}.",
        "Primeira diferença entre os elementos: esperava {expected}, veio {got}.",
    ),
    "own-tests-missing": ("There is no file named {file}.", "Não há um arquivo chamado {file}."),
    "own-tests-broken": (
        "pytest could not load {file} beside a correct program. Run it yourself to see why.",
        "O pytest não carrega {file} com um programa correto. Execute-o para ver o motivo.",
    ),
    "own-tests-none": (
        "{file} has no test. Name each function test_SOMETHING.",
        "{file} não tem nenhum teste. O nome de cada função deve começar com test_.",
    ),
    "own-tests-fail": (
        "{file} fails on a correct program, so it earns nothing. Check it against the statement.",
        "{file} falha com um programa correto, e por isso não pontua. Confira-o com o enunciado.",
    ),
    "own-tests-miss": (
        "{file} passes this faulty program.",
        "{file} não detecta o erro deste programa.",
    ),
    "own-tests-here": (
        "{file}, on your own program: {passed} of {total} passed. The grade runs it on others.",
        "{file}, com o seu programa: {passed} de {total} corretos. A nota o executa com outros.",
    ),
    # Rules on the source.
    "recursion": ("recursion", "recursão"),
    "forbid": (
        "{file}, line {line}: {rule} may not be used.",
        "{file}, linha {line}: não é permitido usar {rule}.",
    ),
    "forbid-in": (
        "{file}, line {line}: {rule} may not be used in {function}, or in what it calls.",
        "{file}, linha {line}: não é permitido usar {rule} em {function}, nem no que ela chama.",
    ),
    "require": ("{file} must use {rule}.", "{file} deve usar {rule}."),
    "require-in": (
        "{file}, line {line}: {function} must use {rule}.",
        "{file}, linha {line}: {function} deve usar {rule}.",
    ),
    "rule-penalty": (
        "A rule of the assignment is broken, which costs {percent}% of the grade:",
        "Uma regra da tarefa foi descumprida, o que desconta {percent}% da nota:",
    ),
    "hint": ("Hint: {text}", "Dica: {text}"),
    "hint-prompt": (
        'the text in input("...") is printed too. Use input() with nothing inside.',
        'o texto de input("...") também é impresso. Use input() sem nada dentro.',
    ),
    "hint-other-prompt": (
        'the text in input("...") is printed too, and must be just as in the expected output.',
        'o texto de input("...") também é impresso, e deve ser igual ao da saída esperada.',
    ),
    "hint-print-not-return": (
        "the function prints its result. It must give it back with return.",
        "a função imprime o resultado. Ela deve devolvê-lo com return.",
    ),
    "hint-return-not-print": (
        "this function must print its result, and not return it.",
        "esta função deve imprimir o resultado, e não devolvê-lo.",
    ),
    "hint-no-return": (
        "the call gave None. Does every path end with return, and not with print?",
        "a chamada devolveu None. Todo caminho termina com return, e não com print?",
    ),
    "hint-type": (
        "the type must be {expected}, and is {got}.",
        "o tipo deve ser {expected}, e é {got}.",
    ),
    "hint-absent": (
        "your program does not define {name}.",
        "seu programa não define {name}.",
    ),
    "hint-misspelt": (
        "the test needs {name}, and your program has {found}. The name must be exact.",
        "o teste precisa de {name}, e seu programa tem {found}. O nome deve ser exato.",
    ),
    "hint-out-of-reach": (
        "{name} is defined where the test cannot reach it. Check its indentation.",
        "{name} foi definida onde o teste não a alcança. Confira a indentação.",
    ),
    "hint-parameters": (
        "the parameters of {name} do not fit this call. Check their number against the statement.",
        "os parâmetros de {name} não batem com esta chamada. Confira quantos são no enunciado.",
    ),
    "hint-input-on-import": (
        'input() runs as soon as the file is imported. Put it under if __name__ == "__main__":',
        'input() roda assim que o arquivo é importado. Coloque-o sob if __name__ == "__main__":',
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
        "Usage: {command} [PROGRAM] [TEST] [--all] [--submit] [--lang en|pt-BR]\n"
        "Runs your program on the open tests. TEST is a number or a name, to run just one.\n"
        "--all explains every failure, not only the first three.\n"
        "--submit then hands it in to the course's server, or to --server ADDRESS.",
        "Uso: {command} [PROGRAMA] [TESTE] [--all] [--submit] [--lang en|pt-BR]\n"
        "Executa seu programa nos testes abertos. TESTE é um número ou nome, para rodar só um.\n"
        "--all explica todas as falhas, e não só as três primeiras.\n"
        "--submit depois o entrega ao servidor do curso, ou a --server ENDEREÇO.",
    ),
    "no-program": (
        "{path} was not found. Put your {main} beside the tests.",
        "{path} não foi encontrado. Coloque seu {main} na pasta dos testes.",
    ),
    "found-instead": (
        "Found instead: {names}. The name must be {main}.",
        "Em vez dele há: {names}. O nome deve ser {main}.",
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
        "This folder is too big to hand in, so only its source files were used.",
        "Esta pasta é grande demais para entregar, então só os arquivos de código foram usados.",
    ),
    "needs-pytest": (
        "These tests need pytest. Install it with: {python} -m pip install pytest",
        "Estes testes precisam do pytest. Instale-o com: {python} -m pip install pytest",
    ),
    "no-compiler": (
        "This computer has no {title} compiler, so nothing was tested. Install {command}, and "
        "put it on the PATH. You can still hand in.",
        "Este computador não tem um compilador de {title}, então nada foi testado. Instale o "
        "{command} e coloque-o no PATH. Você ainda pode entregar.",
    ),
    "broken-compiler": (
        "This computer's {title} compiler does not work, so nothing was tested: {cause}",
        "O compilador de {title} deste computador não funciona, então nada foi testado: {cause}",
    ),
    "no-server": (
        "These tests name no server. Download them from the course's page, or add --server "
        "ADDRESS.",
        "Estes testes não indicam um servidor. Baixe-os da página do curso, ou use --server "
        "ENDEREÇO.",
    ),
    "ask-id": ("Your id at {server}: ", "Seu RA ou usuário em {server}: "),
    "ask-password": ("Password: ", "Senha: "),
    "ask-anyway": ("Hand it in anyway? [y/N] ", "Entregar mesmo assim? [s/N] "),
    "not-handed-in": ("Nothing was handed in.", "Nada foi entregue."),
    "refused": ("{cause}", "{cause}"),
    "no-answer": (
        "{server} did not answer ({cause}). See on its page whether your attempt arrived.",
        "{server} não respondeu ({cause}). Veja na página do curso se a submissão chegou.",
    ),
    "receipt": (
        "Attempt {attempt} was received at {received_at}. Digest: {digest}",
        "A submissão {attempt} foi recebida em {received_at}. Código de verificação: {digest}",
    ),
    "see-the-page": ("Its result will be at {server}", "O resultado estará em {server}"),
    "submitted-score": (
        "{passed} of {total} tests passed.",
        "{passed} de {total} testes corretos.",
    ),
    "submitted-grade": ("Grade: {grade}", "Nota: {grade}"),
    "left-line": ("Attempts left: {count}.", "Submissões restantes: {count}."),
    "press-enter": ("Press Enter to close.", "Pressione Enter para fechar."),
}


def say(language: str, key: str, **values: object) -> str:
    return in_language(language, MESSAGES[key], values)


def in_language(language: str, texts: tuple[str, ...], values: dict[str, object]) -> str:
    return texts[LANGUAGES.index(language)].format(**values)
