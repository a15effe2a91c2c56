"""Arguments in, text out. The rest is imported only once a command needs it."""

from grader.cli.arguments import parser


def main(argv: list[str] | None = None) -> int:
    arguments = parser().parse_args(argv)
    from grader.cli.console import dispatch

    return dispatch(arguments)
