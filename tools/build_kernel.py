"""Compiles pnp/kernel/c to pnp/kernel/kernel.wasm. With --check, only says whether that is current.

uv run --group kernel python tools/build_kernel.py
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

KERNEL = Path(__file__).resolve().parent.parent / "pnp" / "kernel"
FLAGS = (
    "-target wasm32-freestanding -std=c17 -O2 -flto -msimd128 -mbulk-memory -ffreestanding "
    "-nostdlib -Wall -Wextra -Wconversion -Werror -s -Wl,--no-entry"
)


def compiled() -> bytes:
    sources = sorted(file.relative_to(KERNEL).as_posix() for file in KERNEL.glob("c/**/*.c"))
    with TemporaryDirectory() as folder:
        out = Path(folder, "kernel.wasm")
        command = [sys.executable, "-m", "ziglang", "cc", *FLAGS.split(), *sources, "-o", str(out)]
        if subprocess.run(command, cwd=KERNEL, check=False).returncode:
            sys.exit("The kernel did not compile.")
        return out.read_bytes()


if __name__ == "__main__":
    wasm = KERNEL / "kernel.wasm"
    if sys.argv[1:] != ["--check"]:
        wasm.write_bytes(compiled())
    elif wasm.read_bytes() != compiled():
        sys.exit("kernel.wasm is not what its source compiles to. Run tools/build_kernel.py.")
