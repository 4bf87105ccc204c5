"""Find English in the source that is not a message: `python -m tests.i18n.unmarked PATH...`."""

import ast
import re
import sys
from pathlib import Path

_MESSAGES = {"tr", "lazy", "pgettext", "ngettext", "tr_for", "ngettext_for", "Message"}
# What only a program or a programmer reads.
_UNREAD = re.compile(
    r"re\.\w+|log\.\w+|.*\.execute\w*|TypeVar|warnings\.warn|(?!OhHell)\w*(?<!Games)Error"
)
_UNREAD_ARGUMENTS = {"style", "d", "transform", "viewBox", "keys", "accept", "class_"}
_ENGLISH = re.compile(r"[A-Za-z’]{2,}[,.:]? [a-z’]{2,}|^[A-Z][a-z’]+\b|^ [a-z]{2,}\b|\b[a-z]{2,} $")
_CODE = re.compile(r"\b(?:SELECT|INSERT|UPDATE|DELETE|CREATE|PRAGMA)\b|^\s*<|=\"")


def unmarked(path):
    """Each line number and text."""
    return sorted(_within(ast.parse(path.read_text(encoding="utf-8"))))


def _within(node):
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assert() | ast.FunctionDef(name="__repr__"):
            return
        case ast.keyword(arg=name) if name in _UNREAD_ARGUMENTS:
            return
        case ast.Assign(targets=[ast.Name(id="__all__")]):
            return
        case ast.Call(func=function) if _UNREAD.fullmatch(ast.unparse(function)):
            return
        case ast.Call(func=ast.Name(id=name)) if name in _MESSAGES:
            written = ast.Constant, ast.Tuple
            if name != "Message" or ast.unparse(node.args[0]) in _MESSAGES:
                for child in (*node.args, *node.keywords):
                    yield from () if isinstance(child, written) else _within(child)
                return
        case ast.Constant(value=str(text)) if _ENGLISH.search(text) and not _CODE.search(text):
            yield node.lineno, text
    for name, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and name not in ("annotation", "returns"):
                yield from _within(child)


if __name__ == "__main__":
    for given in map(Path, sys.argv[1:]):
        for path in sorted(given.rglob("*.py")) if given.is_dir() else [given]:
            for line, text in unmarked(path):
                print(f"{path}:{line}: {text[:70]!r}")
