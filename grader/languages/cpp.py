"""C++. Part of the kit: standard library only, Python 3.8."""

from grader.languages.base import Grammar, Language, roles
from grader.languages.c import C

GRAMMAR = Grammar(
    "tree_sitter_cpp",
    "c",
    {
        **C.grammar.roles,
        **roles(
            block="template_declaration declaration_list try_statement catch_clause",
            type="class_specifier namespace_definition",
            each="for_range_loop",
            wrapper="condition_clause qualified_identifier",
            imports="using_declaration",
            filler="access_specifier template_parameter_list parameter_list",
        ),
    },
    C.grammar.definitions,
)

CPP = Language("cpp", "C++", (".cpp", ".cc", ".cxx", ".hpp", ".hh", ".h"), GRAMMAR)
