"""C. Part of the kit: standard library only, Python 3.8."""

from grader.languages.base import Grammar, Language, roles

GRAMMAR = Grammar(
    "tree_sitter_c",
    "c",
    roles(
        block="translation_unit compound_statement else_clause case_statement labeled_statement "
        "preproc_if preproc_ifdef preproc_else preproc_elif field_declaration_list",
        function="function_definition",
        type="struct_specifier",
        branch="if_statement switch_statement",
        loop="while_statement do_statement for_statement",
        declaration="declaration field_declaration",
        assignment="assignment_expression init_declarator",
        result="return_statement",
        step="update_expression",
        operator="binary_expression",
        prefix="unary_expression",
        wrapper="expression_statement parenthesized_expression cast_expression",
        call="call_expression",
        member="field_expression",
        name="identifier field_identifier type_identifier statement_identifier",
        text="string_literal char_literal",
        number="number_literal",
        comment="comment",
        imports="preproc_include",
    ),
    """(function_declarator declarator: (_) @name) (field_declaration declarator: (_) @name)
    (pointer_declarator (field_identifier) @name) (array_declarator (field_identifier) @name)
    (preproc_function_def name: (_) @name)""",
)

C = Language("c", "C", (".c", ".h"), GRAMMAR)
