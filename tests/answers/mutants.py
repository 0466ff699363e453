"""Make small changes to a solution, one at a time, as a reader's mistakes might."""

import ast
import copy
import itertools
from ast import Add, And, Div, Eq, Gt, GtE, Lt, LtE, Mult, NotEq, Or, Pow, Sub

OPERATORS = {
    Add: [Sub, Mult],
    Sub: [Add],
    Mult: [Div, Add],
    Div: [Mult, ast.FloorDiv],
    Pow: [Mult],
    ast.MatMult: [Mult],
    ast.FloorDiv: [Mult],
    ast.Mod: [Add],
    Lt: [LtE, Gt],
    LtE: [Lt, GtE],
    Gt: [GtE, Lt],
    GtE: [Gt, LtE],
    Eq: [NotEq],
    NotEq: [Eq],
    And: [Or],
    Or: [And],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
}
CONFUSED = [
    {"sum", "mean", "max", "min"},
    {"argmin", "argmax"},
    {"all", "any"},
    {"argsort", "sort"},
    {"nanmean", "mean", "nanmedian"},
    {"nanstd", "std", "nanvar"},
    {"minimum", "maximum"},
    {"zeros", "ones"},
    {"zeros_like", "ones_like"},
]


def _but(node, **fields):
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _changes(node, names):
    """Yield what might stand in the place of one node."""
    if hasattr(node, "op"):
        yield from (_but(node, op=op()) for op in OPERATORS.get(type(node.op), []))
    match node:
        case ast.Compare(ops=[op]):
            yield from (_but(node, ops=[new()]) for new in OPERATORS.get(type(op), []))
        case ast.BinOp():
            yield from (node.left, node.right)
        case ast.UnaryOp():
            yield node.operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Name(ctx=ast.Load()) if node.id in names:
            yield from (_but(node, id=name) for name in names if name != node.id)
        case ast.Attribute(attr="T"):
            yield node.value
        case ast.Attribute():
            others = set()
            for group in CONFUSED:
                if node.attr in group:
                    others |= group
            yield from (_but(node, attr=name) for name in sorted(others - {node.attr}))
        case ast.Call():
            yield from node.args[:1]
            if isinstance(node.func, ast.Attribute) and not node.args:
                yield node.func.value
            for left_out in node.keywords:
                kept = [keyword for keyword in node.keywords if keyword is not left_out]
                yield _but(node, keywords=kept)
        case ast.Slice():
            for end in ("lower", "upper"):
                if getattr(node, end) is None:
                    continue
                for op in (Add(), Sub()):
                    moved = ast.BinOp(getattr(node, end), op, ast.Constant(1))
                    yield _but(node, **{end: moved})
        case ast.Break():
            yield ast.Continue()
        case ast.Assign() | ast.AugAssign() | ast.Expr() | ast.If():
            yield ast.Pass()


def _source_with(function, parent, old, new):
    """Return the function's source with one child of `parent` replaced."""
    # Copying the tree for each mutant would take longer than trying the mutant.
    before = dict(ast.iter_fields(parent))
    for name, value in before.items():
        if value is old:
            setattr(parent, name, new)
        elif isinstance(value, list):
            setattr(parent, name, [new if item is old else item for item in value])
    source = ast.unparse(function)
    vars(parent).update(before)
    return source


def mutants(function):
    """Yield each mutant of a function's tree, with its changed line as a name."""
    nodes = list(ast.walk(function))
    lines = ast.unparse(function).splitlines()
    names = {node.arg for node in nodes if isinstance(node, ast.arg)}
    variables = [node for node in nodes if isinstance(node, ast.Name)]
    names |= {node.id for node in variables if isinstance(node.ctx, ast.Store)}
    parents = {}
    for node in nodes:
        parents |= dict.fromkeys(ast.iter_child_nodes(node), node)
    for node in nodes:
        for new in _changes(node, sorted(names)):
            source = _source_with(function, parents[node], node, new)
            for before, after in zip(lines, source.splitlines()):
                if before != after:
                    gone = isinstance(new, ast.Pass)
                    yield f"no {before.strip()}" if gone else after.strip(), source
                    break


def define(source, namespace, rounds=100_000):
    """Define the function in `source`. Its `while` loops fail if they never end."""
    tree = ast.parse(source)
    if "while" in source:
        for loop in ast.walk(tree):
            if isinstance(loop, ast.While):
                loop.body[:0] = ast.parse(f"assert next(_count) < {rounds}").body
    namespace = namespace | {"_count": itertools.count()}
    exec(compile(tree, "<mutant>", "exec"), namespace)
    return namespace[tree.body[0].name]
