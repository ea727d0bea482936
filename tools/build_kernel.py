"""Writes the constants of the kernel and the page, and compiles pnp/kernel/c to kernel.wasm.

    uv run --group kernel python tools/build_kernel.py

With --check, it only says whether all of that is current.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from generate import generated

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


def renew(file: Path, content: bytes) -> None:
    if sys.argv[1:] != ["--check"]:
        file.write_bytes(content)
    elif file.read_bytes() != content:
        sys.exit(f"{file.name} is not what its source gives. Run tools/build_kernel.py.")


if __name__ == "__main__":
    for file, text in generated().items():
        renew(file, text.encode())
    renew(KERNEL / "kernel.wasm", compiled())
