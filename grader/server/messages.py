"""What students read on the server's pages, in English and in Brazilian Portuguese."""

from grader.judge.messages import in_language
from grader.report import messages

MESSAGES = {
    **messages.MESSAGES,
    "assignments": ("Assignments", "Tarefas"),
    "assignment": ("Assignment", "Tarefa"),
    "class": ("Class", "Turma"),
    "password": ("Password", "Senha"),
    "sign-in": ("Sign in", "Entrar"),
    "sign-out": ("Sign out", "Sair"),
    "your-id": ("Your id", "Seu RA ou usuário"),
    "with-provider": ("Sign in with your university account", "Entrar com a conta da universidade"),
    "old-password": ("Current password", "Senha atual"),
    "new-password": ("New password", "Nova senha"),
    "password-again": ("New password again", "Repita a nova senha"),
    "change-password": ("Change the password", "Alterar a senha"),
    "password-changed": ("Your password was changed.", "Sua senha foi alterada."),
    "for-the-terminal": (
        "This password is for executa-testes --submit.",
        "Esta senha serve para o executa-testes --submit.",
    ),
    "bad-password": (
        "Type the same new password twice, with at least {least} characters.",
        "Digite a mesma nova senha duas vezes, com pelo menos {least} caracteres.",
    ),
    "wrong-password": ("The id or the password is wrong.", "O usuário ou a senha está errado."),
    "too-many-guesses": (
        "Too many wrong passwords. Check yours, wait a moment and try again.",
        "Muitas senhas erradas. Confira a sua, aguarde um pouco e tente de novo.",
    ),
    "sign-in-first": ("Give your id and password.", "Informe seu usuário e sua senha."),
    "provider-failed": (
        "Signing in through the university failed. Try again.",
        "Não foi possível entrar pela universidade. Tente de novo.",
    ),
    "email-unverified": (
        "The university has not verified your e-mail.",
        "A universidade não confirmou o seu e-mail.",
    ),
    "email-unknown": (
        "{email} is not on this course's list. Tell your instructor.",
        "{email} não está na lista deste curso. Avise o professor.",
    ),
    "not-found": ("There is no such page.", "Esta página não existe."),
    "not-allowed": ("You may not do that.", "Você não tem permissão para isso."),
    "only-students": ("Only students have attempts.", "Só alunos têm submissões."),
    "bad-request": ("That request cannot be understood.", "Não foi possível entender o pedido."),
    "too-much": ("That is too much to send at once.", "Isso é demais para enviar de uma vez."),
    "form-expired": (
        "That page is out of date, and nothing was sent. Reload it and try again.",
        "A página está desatualizada, e nada foi enviado. Recarregue-a e tente de novo.",
    ),
    "our-failure": (
        "The server failed, which is not your fault. Try again, and tell your instructor if "
        "it lasts.",
        "O servidor falhou, e a culpa não é sua. Tente de novo, e avise o professor se continuar.",
    ),
    "no-connection": (
        "No answer came. Send it again: that spends no second attempt.",
        "Não houve resposta. Envie de novo: isso não gasta outra submissão.",
    ),
    "no-assignments": ("No assignment has opened yet.", "Nenhuma tarefa foi aberta ainda."),
    "due": ("Deadline", "Prazo"),
    "late-penalty": ("Late work loses {percent}% a day.", "Atrasos perdem {percent}% por dia."),
    "attempts-left": ("Attempts left", "Submissões restantes"),
    "statement": ("Statement", "Enunciado"),
    "kit": ("Download the open tests", "Baixar os testes abertos"),
    "hand-in": ("Hand in", "Entregar"),
    "your-files": (
        "Your {main}, with any other files, or a zip",
        "Seu {main}, com outros arquivos se houver, ou um zip",
    ),
    "anyway": ("Hand it in anyway", "Entregar mesmo assim"),
    "choose-files": (
        "Choose your program's files, each with a name of its own.",
        "Escolha os arquivos do seu programa, cada um com um nome diferente.",
    ),
    "over-the-size": (
        "That is over the limit of {size} MB. No attempt was spent.",
        "Isso passa do limite de {size} MB. Nenhuma submissão foi gasta.",
    ),
    "not-taken": (
        "Not handed in: {cause}. No attempt was spent.",
        "Não foi entregue: {cause}. Nenhuma submissão foi gasta.",
    ),
    "too-fast": (
        "That is too many uploads. Wait a little. No attempt was spent.",
        "São envios demais. Aguarde um pouco. Nenhuma submissão foi gasta.",
    ),
    "same-again": (
        "Not handed in yet: this is the same program as attempt {number}.",
        "Ainda não foi entregue: este programa é igual ao da submissão {number}.",
    ),
    "does-not-parse": (
        "Not handed in yet: {file} has a syntax error, on line {line}.",
        "Ainda não foi entregue: {file} tem um erro de sintaxe, na linha {line}.",
    ),
    "may-not-compile": (
        "Not handed in yet: {file} seems to have a syntax error, near line {line}. "
        "Compile it first.",
        "Ainda não foi entregue: {file} parece ter um erro de sintaxe, perto da linha {line}. "
        "Compile-o antes.",
    ),
    "attempt": ("Attempt", "Submissão"),
    "received": ("Received", "Recebida em"),
    "digest": ("Digest", "Código de verificação"),
    "result": ("Result", "Resultado"),
    "counts": ("counts", "é a que vale"),
    "queued": ("waiting to be graded", "aguardando correção"),
    "superseded": ("replaced by a later one", "substituída por outra mais nova"),
    "passed-of": ("{passed} of {total} tests passed", "{passed} de {total} testes corretos"),
    "overall": ("Your standing in this assignment", "Sua situação nesta tarefa"),
}


def say(language: str, key: str, **values: object) -> str:
    return in_language(language, MESSAGES[key], values)
