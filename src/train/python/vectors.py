"""Sixteen floats as one value inside a Numba kernel, which would otherwise take them one at a time.

Arrays are two-dimensional, contiguous and of float32; `at` counts vectors along a row. Nothing
checks an index. Vectors add and multiply with `+` and `*`.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

from shape import HALF, LANES

# What an intrinsic gives Numba: its signature, and a function that emits its code.
Definition = tuple[Any, Callable[..., Any]]
FLOATS = ir.VectorType(ir.FloatType(), LANES)
ZEROS = ir.Constant(FLOATS, [0.0] * LANES)
FAST = ("fast",)


class VectorType(types.Type):
    pass


VECTOR = VectorType("Vector")
register_model(VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, FLOATS))


def address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, arguments[0])
    start = builder.mul(arguments[1], builder.extract_value(array.shape, 1))
    return builder.gep(builder.bitcast(builder.gep(array.data, [start]), FLOATS.as_pointer()), [arguments[2]])


def shuffled(builder: Any, first: Any, second: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.Constant(ir.VectorType(ir.IntType(32), LANES), lanes))


@intrinsic
def load(_: Any, array: Any, row: Any, at: Any) -> Definition:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(address(context, builder, signature, arguments), align=4, typ=FLOATS)

    return VECTOR(array, types.intp, types.intp), emit


@intrinsic
def store(_: Any, array: Any, row: Any, at: Any, vector: Any) -> Definition:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[3], address(context, builder, signature, arguments), align=4)

    return types.none(array, types.intp, types.intp, VECTOR), emit


@intrinsic
def add_to(_: Any, array: Any, row: Any, at: Any, vector: Any) -> Definition:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        place = address(context, builder, signature, arguments)
        builder.store(builder.fadd(builder.load(place, align=4, typ=FLOATS), arguments[3], flags=FAST), place, align=4)

    return types.none(array, types.intp, types.intp, VECTOR), emit


@intrinsic
def splat(_: Any, number: Any) -> Definition:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return shuffled(builder, builder.insert_element(ZEROS, arguments[0], cgutils.int32_t(0)), ZEROS, [0] * LANES)

    return VECTOR(types.float32), emit


@intrinsic
def where_positive(_: Any, test: Any, vector: Any) -> Definition:
    """The lanes of `vector` where `test` is positive, and zero elsewhere."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", arguments[0], ZEROS), arguments[1], ZEROS)

    return VECTOR(VECTOR, VECTOR), emit


@intrinsic
def total(_: Any, vector: Any) -> Definition:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        sums = arguments[0]
        for gap in (8, 4, 2, 1):
            sums = builder.fadd(sums, shuffled(builder, sums, ZEROS, [lane ^ gap for lane in range(LANES)]))
        return builder.extract_element(sums, cgutils.int32_t(0))

    return types.float32(VECTOR), emit


def joining(half: int) -> Any:
    @intrinsic
    def join(_: Any, first: Any, second: Any) -> Definition:
        lanes = [vector * LANES + half * HALF + lane for vector in range(2) for lane in range(HALF)]
        return VECTOR(VECTOR, VECTOR), lambda _c, builder, _s, both: shuffled(builder, both[0], both[1], lanes)

    return join


# One half of each of two vectors, side by side.
low_halves, high_halves = joining(0), joining(1)


def define(operation: Callable[[Any, Any], Any], instruction: str) -> None:
    @intrinsic
    def apply(_: Any, first: Any, second: Any) -> Definition:
        return VECTOR(VECTOR, VECTOR), lambda _c, builder, _s, both: getattr(builder, instruction)(*both, flags=FAST)

    @overload(operation, strict=False)
    def choose(first: Any, second: Any) -> Callable[[Any, Any], Any] | None:
        return (lambda first, second: apply(first, second)) if first == second == VECTOR else None


define(operator.add, "fadd")
define(operator.iadd, "fadd")
define(operator.mul, "fmul")
