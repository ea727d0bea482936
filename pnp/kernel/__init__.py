"""The rules, the bots and the gathering of figures in C, compiled to `kernel.wasm`.

`pnp.engine` states the same rules readably, and is the kernel's referee.
"""
