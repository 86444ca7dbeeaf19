"""Whole numbers as a computer gives them, although NumPy's default here has only 32 bits.

`np.arange(100_000).sum()` would wrap around without a word. So the reader's code is rewritten to
send its arithmetic through this module, which works in 64 bits. A result that fits is handed back
in 32, because NumPy here accepts no wider type as counts.
"""

import ast
import builtins
import copy
import operator
import sys
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any

# The name by which rewritten code reaches this module.
HOOK = "__integers__"
OPERATORS = {
    **{ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul"},
    **{ast.Pow: "pow", ast.MatMult: "matmul", ast.LShift: "lshift"},
}
# Functions and methods whose result can be larger than all that they are given.
GROWING = {
    *("sum", "nansum", "cumsum", "nancumsum", "cumulative_sum", "trace", "reduce", "accumulate"),
    *("prod", "nanprod", "cumprod", "nancumprod", "cumulative_prod", "lcm", "vander", "polyval"),
    *("dot", "vdot", "vecdot", "matmul", "inner", "outer", "tensordot", "einsum", "kron", "cross"),
    *("add", "subtract", "multiply", "mul", "power", "pow", "square", "left_shift"),
    *("convolve", "correlate", "matrix_power", "multi_dot", "astype"),
}
PLAIN = {int, float, str, list, tuple, bool}


def rewrite(tree: ast.Module) -> ast.Module:
    setattr(builtins, HOOK, sys.modules[__name__])
    return ast.fix_missing_locations(Rewriter().visit(tree))  # type: ignore[no-any-return]


class Rewriter(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        name = OPERATORS.get(type(node.op))
        if not name or _is_not_whole(node.left) or _is_not_whole(node.right):
            return node
        return _call("operate", node, ast.Constant(name), node.left, node.right)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        # The target is about to be evaluated twice, which only a call could notice.
        is_safe = not any(isinstance(n, ast.Call | ast.NamedExpr) for n in ast.walk(node.target))
        self.generic_visit(node)
        name = OPERATORS.get(type(node.op))
        if not name or not is_safe or _is_not_whole(node.value):
            return node
        old = copy.copy(node.target)
        old.ctx = ast.Load()
        new = _call("operate_in_place", node, ast.Constant(name), old, node.value)
        return ast.copy_location(ast.Assign([node.target], new), node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if getattr(node.func, "attr", getattr(node.func, "id", "")) in GROWING:
            node.func = _call("watched", node.func, node.func)
        return node


def _is_not_whole(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and not isinstance(node.value, int)


def _call(function: str, place: ast.AST, *given: ast.expr) -> ast.expr:
    called = ast.Attribute(ast.Name(HOOK, ast.Load()), function, ast.Load())
    return ast.copy_location(ast.Call(called, list(given), []), place)


def operate(name: str, left: Any, right: Any) -> Any:
    apply = getattr(operator, name)
    if (_cannot_wrap(left) and _cannot_wrap(right)) or not _gives_32_bits(left, right):
        return apply(left, right)
    return _narrowed(apply(_widened(left), _widened(right)))


def operate_in_place(name: str, left: Any, right: Any) -> Any:
    apply = getattr(operator, f"i{name}")
    if _cannot_wrap(left) and _cannot_wrap(right):
        return apply(left, right)
    if not hasattr(left, f"__i{name}__"):
        return operate(name, left, right)
    # An array that others may share cannot be given a wider type.
    if _type_of(left) == "int32":
        exact = getattr(operator, name)(_widened(left), _widened(right))
        if _type_of(_narrowed(exact)) == "int64":
            warnings.warn(
                "overflow: in this page, NumPy's whole numbers have 32 bits, and the result does "
                "not fit. Make the array with dtype=np.int64.",
                RuntimeWarning,
                stacklevel=2,
            )
    return apply(left, right)


def watched(function: Any) -> Any:
    """Only the functions of NumPy and pandas, which are safe to call twice."""
    owner = getattr(function, "__self__", None)
    homes = (getattr(function, "__module__", None), type(owner).__module__)
    is_theirs = any(str(home).partition(".")[0] in ("numpy", "pandas") for home in homes)
    return partial(_call_wide, function) if is_theirs else function


def _call_wide(function: Callable[..., Any], /, *given: Any, **options: Any) -> Any:
    if function.__name__ == "astype":
        if len(given) == 1 and given[0] is int:
            return _narrowed(function("int64", **options))
        return function(*given, **options)
    result = function(*given, **options)
    if _type_of(result) != "int32" or {"out", "dtype"} & options.keys():
        return result
    owner = getattr(function, "__self__", None)
    if _type_of(owner):
        function = getattr(_widened(owner), function.__name__)
    else:
        # The first argument is numbers in any form. A later one may be an axis.
        given = (*(_widened(value, lists=True) for value in given[:1]), *given[1:])
    wide = _narrowed(function(*map(_widened, given), **options))
    return wide if _type_of(wide) == "int64" else result


def _cannot_wrap(value: Any) -> bool:
    """A quick answer for the values of a usual loop. False if in doubt."""
    kind = type(value)
    return kind in PLAIN or (kind is sys.modules["numpy"].ndarray and value.dtype.kind in "fb")


def _type_of(value: Any) -> str:
    """Of an array, a NumPy number, a Series, or a DataFrame whose columns are all alike."""
    numpy, pandas = sys.modules["numpy"], sys.modules.get("pandas")
    is_column = pandas and isinstance(value, (pandas.Series, pandas.Index))
    if is_column or isinstance(value, (numpy.ndarray, numpy.generic)):
        kind = value.dtype
    elif pandas and isinstance(value, pandas.DataFrame) and value.dtypes.nunique() == 1:
        kind = value.dtypes.iloc[0]
    else:
        return ""
    is_whole = isinstance(kind, numpy.dtype) and kind.kind == "i"
    return f"int{kind.itemsize * 8}" if is_whole else "other"


def _gives_32_bits(*operands: Any) -> bool:
    types = [_type_of(operand) for operand in operands]
    return "int32" in types and "int64" not in types


def _widened(value: Any, lists: bool = False) -> Any:
    if lists and isinstance(value, int | list | tuple | range):
        value = sys.modules["numpy"].asarray(value)
    return value.astype("int64") if _type_of(value) in ("int8", "int16", "int32") else value


def _narrowed(result: Any) -> Any:
    if _type_of(result) != "int64":
        return result
    narrow = result.astype("int32")
    return narrow if sys.modules["numpy"].array_equal(narrow, result) else result
