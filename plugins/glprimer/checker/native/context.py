"""OpenGL with no window: through EGL, which needs no GPU, or as macOS and Windows offer it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import moderngl
import numpy as np
from numpy.typing import NDArray

from glprimer.checker.native.driver import opengl_advice
from glprimer.core.problems import NoOpenGL

Frame = NDArray[np.uint8]
SAMPLES = 4


def gl_context(*, optimised: bool = False) -> moderngl.Context:
    """A new context, made current. The caller releases it."""
    # WebGL starts each GLSL variable at zero. Mesa does so if told, and unless silenced says so.
    os.environ.setdefault("glsl_zero_init", "true")
    os.environ.setdefault("MESA_DEBUG", "silent")
    # Optimising takes LLVM longer than it saves, unless Mesa's cache serves the shader many times.
    # Mesa reads this only for the first context of a process.
    os.environ["GALLIVM_PERF"] = "" if optimised else "nopt"
    settings: dict[str, Any] = {} if sys.platform in ("darwin", "win32") else {"backend": "egl"}
    try:
        return moderngl.create_context(require=330, standalone=True, **settings)
    except Exception as error:  # glcontext raises nothing more specific
        cause = " ".join(str(error).split())
        raise NoOpenGL(f"moderngl cannot start OpenGL ({cause}). {opengl_advice()}") from error


def takes_glsl_es(ctx: moderngl.Context) -> bool:
    """Whether `#version 300 es` compiles. On macOS it does not."""
    return ctx.version_code >= 430 or "GL_ARB_ES3_compatibility" in ctx.extensions


def is_reference(ctx: moderngl.Context) -> bool:
    """Only of Mesa's software renderer is it known how far its pictures differ from Chromium's."""
    return "llvmpipe" in ctx.info["GL_RENDERER"] and takes_glsl_es(ctx)


@contextmanager
def fresh_context() -> Iterator[moderngl.Context]:
    """Releasing a context frees its objects, so no run inherits anything from another."""
    ctx = gl_context()
    try:
        yield ctx
    finally:
        ctx.release()


class Screen:
    """A framebuffer that stands in for a window."""

    def __init__(self, ctx: moderngl.Context, size: tuple[int, int], samples: int = SAMPLES):
        self._ctx = ctx
        self._framebuffer = ctx.simple_framebuffer(size, samples=min(samples, ctx.max_samples))
        self._resolved = ctx.framebuffer(ctx.renderbuffer(size)) if samples else self._framebuffer
        self.start_frame()

    def start_frame(self) -> None:
        self._framebuffer.use()
        self._framebuffer.clear(0, 0, 0, 1)

    def read(self) -> Frame:
        return self.read_box((0, 0, *self._resolved.size))[..., :3]

    def read_box(self, box: tuple[int, int, int, int]) -> Frame:
        """Opaque RGBA, between a left, top, right and bottom."""
        left, top, right, bottom = box
        width, height = right - left, bottom - top
        viewport = (left, self._resolved.height - bottom, width, height)
        if self._resolved is not self._framebuffer:
            # The scissor box of the framebuffer in use crops the copy.
            self._resolved.use()
            self._resolved.scissor = viewport
            self._ctx.copy_framebuffer(self._resolved, self._framebuffer)
        rows = np.frombuffer(self._resolved.read(viewport, components=4), "<u4")
        opaque: NDArray[np.uint32] = rows.reshape(height, width, 1)[::-1] | np.uint32(0xFF000000)
        return opaque.view(np.uint8)
