"""A captured frame must be what the browser shows for the untouched page."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from glprimer.checker.images.metric import read_pixels
from glprimer.checker.verdicts.snippets import run_paths
from glprimer.checker.workers.renderer import Renderer
from in_process import InProcess
from pages import CANVAS, page
from support import write_tree


def three_frames(each, setup=""):
    return f"""const draw = program(gl); let n = 0; {setup}
    requestAnimationFrame(function loop() {{
      {each}
      if (++n < 3) requestAnimationFrame(loop); else document.title = "done";
    }});"""


def once(script):
    return f'{script}; document.title = "done";'


def png(color):
    data = BytesIO()
    Image.new("RGB", (2, 2), color).save(data, "PNG")
    return data.getvalue()


TRAIL = three_frames("draw(n * 0.3 - 0.3);", setup="fill(gl, 0, 0, 1);")
GLASS = once('fill(gl, 0, 0, 0.5, 0.5); program(gl, "color = vec4(0.25, 0, 0, 0.25);")()')
PAPER = f"<body style='background: #fc0'>{CANVAS}"
PAGES = {
    "drawn once": page(once("fill(gl, 0, 0, 1); program(gl)()")),
    "cleared once": page(TRAIL),
    "size set anew each frame": page(three_frames("gl.canvas.width = 64; draw(n * 0.3);")),
    "preserved": page(TRAIL, options="{preserveDrawingBuffer: true}"),
    "cleared once without alpha": page(TRAIL, options="{alpha: false}"),
    "depth never cleared": page(three_frames("draw(n * 0.2);", "gl.enable(gl.DEPTH_TEST);")),
    "stencil never cleared": page(
        three_frames(
            "draw(n * 0.2);",
            """gl.enable(gl.STENCIL_TEST); gl.stencilFunc(gl.EQUAL, 0, 255);
            gl.stencilOp(gl.KEEP, gl.KEEP, gl.INCR);""",
        ),
        options="{stencil: true}",
    ),
    "masks and scissor left on": page(
        three_frames(
            "draw(n * 0.2);",
            """fill(gl, 0, 1, 1); gl.enable(gl.SCISSOR_TEST); gl.scissor(0, 0, 40, 30);
            gl.colorMask(true, false, true, true);""",
        )
    ),
    "clear values and masks that change in every frame": page(
        three_frames(
            """draw(n * 0.2); gl.depthMask(n === 1); gl.clearDepth(n / 10);
            gl.clearColor(n / 4, 1, 0, 1); gl.colorMask(true, true, n < 1, true);""",
            "gl.enable(gl.DEPTH_TEST);",
        )
    ),
    "translucent": page(GLASS, PAPER),
    "translucent and not premultiplied": page(GLASS, PAPER, "{premultipliedAlpha: false}"),
    "sized from the window": page(
        once("""gl.canvas.width = innerWidth; gl.canvas.height = innerHeight;
        gl.viewport(0, 0, innerWidth, innerHeight); fill(gl, 0, 0, 1); program(gl)()"""),
        "<body style='margin: 0'><canvas style='display: block'></canvas>",
    ),
    "sized by an observer": page(
        """new ResizeObserver(() => {
          const { clientWidth, clientHeight } = gl.canvas;
          Object.assign(gl.canvas, { width: clientWidth, height: clientHeight });
          gl.viewport(0, 0, clientWidth, clientHeight); fill(gl, 0, 0, 1); program(gl)();
          document.title = "done";
        }).observe(gl.canvas);""",
        "<canvas style='width: 50vw; height: 25vh'></canvas>",
    ),
    "scaled up by CSS": page(
        once("fill(gl, 0, 0, 1); program(gl)()"),
        "<canvas width=16 height=12 style='width: 64px; image-rendering: pixelated'></canvas>",
    ),
    "two canvases and an overlay": page(
        once("""const [, second, third] = document.querySelectorAll("canvas");
        fill(gl, 0, 0, 1); program(gl)(); fill(second.getContext("webgl"), 0, 1, 0);
        third.getContext("2d").fillRect(4, 4, 10, 10)"""),
        f"""<body style='background: #eee; display: flex; gap: 10px; align-items: start'>
        {CANVAS}{CANVAS}<canvas width=30 height=30 style='position: absolute'></canvas>""",
    ),
    "data from a worker": page(
        """const source = "onmessage = ({ data }) => setTimeout(() => postMessage(data), 200)";
        const worker = new Worker(URL.createObjectURL(new Blob([source])));
        worker.onmessage = ({ data }) => {
          fill(gl, 0, 0, 1); program(gl)(data); document.title = "done";
        };
        worker.postMessage(0.25);"""
    ),
    "texture and shader loaded late": page(
        """const image = new Image();
        image.onload = async () => {
          const source = await (await fetch("late shader é.glsl")).text();
          gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
          const bitmap = await createImageBitmap(image);
          gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
          gl.generateMipmap(gl.TEXTURE_2D);
          fill(gl, 0, 0, 1); program(gl, source, "uniform sampler2D image;")();
          document.title = "done";
        };
        image.src = "a.png";"""
    )
    | {"a.png": png("orange"), "late shader é.glsl": "color = texture(image, vec2(0.5));"},
}


@pytest.fixture(scope="module")
def session(browser):
    with InProcess(browser) as session:
        yield session


@pytest.fixture
def play(session, tmp_path):
    return lambda files: session.play(write_tree(tmp_path, files))


@pytest.fixture(scope="module")
def plain_tab(browser):
    with browser.new_context(viewport={"width": 640, "height": 480}) as context:
        yield context.new_page()


@pytest.fixture(scope="module")
def site(serve, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    return folder, serve(folder)


@pytest.mark.parametrize("name", PAGES)
def test_equals_a_screenshot(name, session, plain_tab, site):
    root, url = site
    files = PAGES[name] | {"snippet.yml": "duration: 0.2\nfigure_at: 0.15"}
    _, captured = session.play(write_tree(root / name, files))
    plain_tab.goto(f"{url}{name}/")
    plain_tab.wait_for_function("document.title === 'done'")
    boxes = plain_tab.locator("canvas").evaluate_all(
        "(all) => all.map((canvas) => canvas.getBoundingClientRect().toJSON())"
    )
    clip = {key: boxes[0][key] for key in ("x", "y", "height")}
    clip["width"] = max(box["right"] for box in boxes) - clip["x"]
    shown = read_pixels(BytesIO(plain_tab.screenshot(clip=clip))).astype(int)
    assert len(np.unique(shown.reshape(-1, 3), axis=0)) > 1
    assert captured.shape == shown.shape
    # Blending with the page rounds once more in the compositor.
    assert np.abs(captured - shown).max() <= (1 if "translucent" in name else 0)


def test_a_stale_read_finds_the_buffer_empty_as_in_a_browser(play):
    script = """fill(gl, 0, 1, 0);
    setTimeout(() => {
      const bytes = new Uint8Array(4);
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      document.body.append(`read ${bytes}`);
    }, 100);"""
    config = """duration: 0.5
checks:
  - {say: Empty, text: "read 0,0,0,0", at: 0.3}
  - {say: Still shown, pixel: [5, 5], color: [0, 255, 0], at: 0.3}"""
    result, _ = play(page(script, config=config))
    assert [(each.line, each.code) for each in result.problems] == [(5, "late-read")]
    assert result.unmet == []


def test_two_runs_give_identical_bytes(tmp_path, check):
    script = """const draw = program(gl); let tint = 0;
    setInterval(() => { tint = Math.random(); }, 70);
    requestAnimationFrame(function loop(now) {
      fill(gl, tint, (Date.now() % 255) / 255, new Date().getMilliseconds() / 1000);
      draw(Math.sin(now / 100), performance.now() / 1000);
      requestAnimationFrame(loop);
    });"""
    first = check(page(script))
    with Renderer(tmp_path / "another cache") as renderer:
        [second] = run_paths([write_tree(tmp_path / "snippet", page(script))], renderer)
    names = ["figure.png", "figure.gif", "stages.png", "state.svg", "frames/00450ms.png"]
    for name in names:
        assert first.run.file(name).read_bytes() == second.run.file(name).read_bytes(), name


def test_one_period_loops_at_true_speed(check):
    script = """let ticks = 0;
    requestAnimationFrame(function loop(now) {
      fill(gl, now / 1280, ticks++ / 255, 0);
      requestAnimationFrame(loop);
    });"""
    verdict = check(page(script, config="duration: 1.28"))
    elapsed = 0
    with Image.open(verdict.run.file("figure.gif")) as gif:
        assert (gif.n_frames, gif.info["loop"]) == (26, 0)
        for frame in range(gif.n_frames):
            gif.seek(frame)
            red, green, _ = gif.convert("RGB").getpixel((0, 0))
            assert red / 255 * 1280 == pytest.approx(elapsed, abs=8)
            assert green == 3 * frame
            elapsed += gif.info["duration"]
    assert elapsed == 1280


def test_a_loop_that_draws_the_same_picture_gives_no_gif(check):
    script = "(function loop() { fill(gl, 0, 1, 0); requestAnimationFrame(loop); })();"
    run = check(page(script)).run
    assert run.file("figure.png")
    assert not run.file("figure.gif")


@pytest.mark.parametrize("stop", [10, 11, 12])
def test_the_last_picture_of_a_loop_stays_even_if_it_fell_between_frames(play, stop):
    script = f"""let n = 0;
    requestAnimationFrame(function loop() {{
      fill(gl, (++n * 10) / 255, 0, 0);
      if (n < {stop}) requestAnimationFrame(loop);
    }});"""
    _, figure = play(page(script, config="duration: 0.5\nfigure_at: 0.4"))
    assert tuple(figure[0, 0]) == (stop * 10, 0, 0)


@pytest.mark.parametrize(
    "read",
    [
        "gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes)",
        "pen.drawImage(gl.canvas, 0, 0), bytes.set(pen.getImageData(0, 0, 1, 1).data)",
    ],
)
def test_a_page_that_reads_its_canvas_between_frames_finds_what_it_drew(play, read):
    script = f"""let n = 0; const bytes = new Uint8Array(4);
    const pen = document.createElement("canvas").getContext("2d");
    requestAnimationFrame(function loop() {{
      fill(gl, ++n / 255, 0, 0);
      if (n === 12 && ({read}, bytes[0] !== 12)) throw new Error(`read ${{bytes}}`);
      requestAnimationFrame(loop);
    }});"""
    assert play(page(script))[0].problems == []


# Twenty points, each with a number of its own, in every tick. No frame shows tick 11.
INSTANCES = """const made = gl.createProgram();
for (const [type, body] of [
  [gl.VERTEX_SHADER, `in float own; out float kept;
    void main() { kept = own; gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 9.0; }`],
  [gl.FRAGMENT_SHADER, "precision highp float; out vec4 color; void main() { color = vec4(1); }"],
]) {
  const shader = gl.createShader(type);
  gl.shaderSource(shader, `#version 300 es\\n${body}`);
  gl.compileShader(shader);
  gl.attachShader(made, shader);
}
gl.transformFeedbackVaryings(made, ["kept"], gl.SEPARATE_ATTRIBS);
gl.linkProgram(made);
gl.useProgram(made);
gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(20).fill(7), gl.STATIC_DRAW);
gl.enableVertexAttribArray(0);
gl.vertexAttribPointer(0, 1, gl.FLOAT, false, 0, 0);
gl.vertexAttribDivisor(0, 1);
const draw = (instances) => gl.drawArraysInstanced(gl.POINTS, 0, 1, instances);
let n = 0;
requestAnimationFrame(function loop() {
  fill(gl, 0, 0, 1);
  if (n++ === 11) between(); else draw(20);
  requestAnimationFrame(loop);
});
"""


def test_too_many_instances_between_frames_are_an_error(check):
    verdict = check(page(INSTANCES + "function between() { draw(21); }"))
    assert [each.code for each in verdict.problems] == ["attribute-overrun"]


def test_feedback_between_frames_gets_every_instance(play):
    script = """function between() {
      gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, gl.createBuffer());
      gl.bufferData(gl.TRANSFORM_FEEDBACK_BUFFER, 80, gl.STATIC_READ);
      gl.beginTransformFeedback(gl.POINTS);
      draw(20);
      gl.endTransformFeedback();
      const kept = new Float32Array(20);
      gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, kept);
      if (kept[19] !== 7) reportError(new Error(`kept ${kept}`));
    }"""
    assert play(page(INSTANCES + script))[0].problems == []
