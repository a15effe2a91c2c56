"""Arguments in, text out. The stations are imported only once a command needs them."""

from grader.cli.arguments import parser


def main(argv: list[str] | None = None) -> int:
    arguments = parser().parse_args(argv)
    from grader.cli.console import dispatch

    return dispatch(arguments)
