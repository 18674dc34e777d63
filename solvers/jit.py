"""What kernels are made with: the decorator and its cache, their array types and two machine instructions.

Numba checks no bounds, so every kernel proves or checks the size of its scratch space.
"""

import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, BinaryIO, TypeVar, cast

import numpy as np
from numba import njit, types
from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.core.cgutils import false_bit
from numba.extending import intrinsic
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Ints = NDArray[np.int64]
Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first use, keep the machine code on disk if that can be done, and run without the GIL."""
    compiled = njit(nogil=True, error_model="numpy")(function)
    with suppress(RuntimeError):  # Numba found no folder that it may write to, so each process compiles for itself.
        compiled._cache = _CheckedCache(function)
    return cast(Function, compiled)


class _CheckedCache(FunctionCache):  # type: ignore[misc]
    """Numba's own cache runs whatever it reads, so one flipped bit can crash it or change an answer."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, stamp)

    def save_overload(self, signature: Any, code: Any) -> None:
        with suppress(OSError):  # A full disk costs only the time to compile again.
            super().save_overload(signature, code)


class _CheckedFiles(IndexDataCacheFile):  # type: ignore[misc]
    """Each file ends in a checksum, which unpickling ignores. A file that fails it counts as missing."""

    def save(self, key: object, code: object) -> None:
        super().save(key, (key, code))

    def load(self, key: object) -> object:
        """An index that is made again numbers its files afresh, so each file says which variant it holds."""
        saved_key, code = super().load(key) or (None, None)
        return code if saved_key == key else None

    def _load_index(self) -> object:
        return super()._load_index() if _is_whole(self._index_path) else {}

    def _load_data(self, name: str) -> object:
        return super()._load_data(name) if _is_whole(self._data_path(name)) else None

    @contextmanager
    def _open_for_write(self, path: str) -> Iterator[BinaryIO]:
        with super()._open_for_write(path) as file:
            yield file
            file.flush()
            file.write(_checksum(_content(file.name)))


def _is_whole(path: str) -> bool:
    content = _content(path)
    return len(content) > 4 and content[-4:] == _checksum(content[:-4])


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)


def _content(path: str) -> bytes:
    with suppress(OSError), open(path, "rb") as file:  # noqa: PTH123
        return file.read()
    return b""


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[Any], int]:
    def typed(_context: Any, _bits: Any) -> Any:
        return types.int64(types.int64), lambda _target, builder, _signature, args: emit(builder, args[0])

    return cast(Callable[[Any], int], intrinsic(typed))


count_bits = _instruction(lambda builder, bits: builder.ctpop(bits))
lowest_bit = _instruction(lambda builder, bits: builder.cttz(bits, false_bit))
