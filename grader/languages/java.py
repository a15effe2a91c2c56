"""Java. Part of the kit: standard library only, Python 3.8."""

from grader.languages.base import Grammar, Language, roles

GRAMMAR = Grammar(
    "tree_sitter_java",
    "java",
    roles(
        block="program block class_body constructor_body static_initializer switch_block "
        "switch_block_statement_group switch_rule try_statement try_with_resources_statement "
        "catch_clause finally_clause labeled_statement",
        function="method_declaration constructor_declaration",
        type="class_declaration interface_declaration record_declaration",
        branch="if_statement switch_expression",
        loop="while_statement do_statement for_statement",
        each="enhanced_for_statement",
        declaration="local_variable_declaration field_declaration",
        assignment="assignment_expression variable_declarator",
        result="return_statement",
        step="update_expression",
        operator="binary_expression",
        prefix="unary_expression",
        wrapper="expression_statement parenthesized_expression cast_expression",
        call="method_invocation",
        member="field_access",
        name="identifier",
        text="string_literal character_literal",
        number="decimal_integer_literal decimal_floating_point_literal hex_integer_literal",
        comment="line_comment block_comment",
        imports="import_declaration package_declaration",
        filler="catch_formal_parameter",
    ),
    """(method_declaration name: (_) @name) (class_declaration name: (_) @name)
    (field_declaration (variable_declarator name: (_) @name))""",
)

JAVA = Language("java", "Java", (".java",), GRAMMAR)
