"""What kernels are made with: the decorator, their array types and two machine instructions.

Numba checks no bounds, so every kernel proves or checks the size of its scratch space.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit, types
from numba.core.cgutils import false_bit
from numba.extending import intrinsic
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Ints = NDArray[np.int64]
Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first use, keep the machine code on disk, and run without the GIL."""
    return cast(Function, njit(nogil=True, cache=True, error_model="numpy")(function))


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[Any], int]:
    def typed(_context: Any, _bits: Any) -> Any:
        return types.int64(types.int64), lambda _target, builder, _signature, args: emit(builder, args[0])

    return cast(Callable[[Any], int], intrinsic(typed))


count_bits = _instruction(lambda builder, bits: builder.ctpop(bits))
lowest_bit = _instruction(lambda builder, bits: builder.cttz(bits, false_bit))
