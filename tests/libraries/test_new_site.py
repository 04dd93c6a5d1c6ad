"""A new site whose pages are written as the manuals of three.js and twgl show."""

import io
import json
import re
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect

from command_support import build_strictly, glprimer
from editor.reader import Editor
from libraries.packages import of_packages
from live.reader import Figure, until
from support import ROOT, write_tree, zipped

INSTALLED = ROOT / "plugins/web/node_modules"
CHECKS = """duration: 0.1
size: [160, 120]
timeout: 120
checks:
  - {say: The middle is green, pixel: [80, 60], color: [0, 255, 0]}
"""
CUBE_PAGE = """<!DOCTYPE html>
<style>body { margin: 0 }</style>
<body>
<script type="module" src="/main.js"></script>
"""
CUBE = """import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

const renderer = new THREE.WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
document.body.appendChild(renderer.domElement);
const camera = new THREE.PerspectiveCamera(60, innerWidth / innerHeight);
camera.position.z = 3;
new OrbitControls(camera, renderer.domElement);
const material = new THREE.MeshBasicMaterial({ color: 0x00ff00 });
const scene = new THREE.Scene().add(new THREE.Mesh(new THREE.BoxGeometry(), material));
renderer.setAnimationLoop(() => renderer.render(scene, camera));
"""
QUAD_PAGE = """<!DOCTYPE html>
<body style="margin: 0">
<canvas id="c" width="160" height="120"></canvas>
<script id="vs" type="notjs">attribute vec4 position;
void main() { gl_Position = position; }</script>
<script id="fs" type="notjs">uniform lowp vec4 tint; void main() { gl_FragColor = tint; }</script>
<script src="https://twgljs.org/dist/7.x/twgl-full.min.js"></script>
<script>
  const gl = document.getElementById("c").getContext("webgl");
  const programInfo = twgl.createProgramInfo(gl, ["vs", "fs"]);
  const quad = twgl.primitives.createXYQuadBufferInfo(gl);
  gl.useProgram(programInfo.program);
  twgl.setBuffersAndAttributes(gl, programInfo, quad);
  // --8<-- [start:tint]
  twgl.setUniforms(programInfo, { tint: [0, 1, 0, 1] });
  // --8<-- [end:tint]
  twgl.drawBufferInfo(gl, quad);
</script>
"""
DRILL = """# Drill

::: live quad
Edit: index.html:tint
Change the tint.
:::

::: drill tint
Q: Make it green.
Edit: quad/index.html:tint
Start:
```js
twgl.setUniforms(programInfo, { tint: [1, 0, 0, 1] });
```
:::
"""
FILES = {
    "snippets/cube/index.html": CUBE_PAGE,
    "snippets/cube/main.js": CUBE,
    "snippets/cube/starter/main.js": CUBE.replace("0x00ff00", "0xff0000"),
    "snippets/cube/snippet.yml": CHECKS,
    "snippets/quad/index.html": QUAD_PAGE,
    "snippets/quad/starter/index.html": QUAD_PAGE.replace("[0, 1, 0, 1]", "[1, 0, 0, 1]"),
    "snippets/quad/snippet.yml": CHECKS,
    "content/index.md": "# Cube\n\n::: project cube\nMake it green.\n:::\n",
    "content/triangle.md": "# Quad\n\n::: project quad\nMake it green.\n:::\n",
    "content/disc.md": DRILL,
    "content/clip-space.md": "# Nothing\n",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory, renderer):
    root = tmp_path_factory.mktemp("libraries") / "site"
    assert glprimer("new", root).returncode == 0
    shutil.rmtree(root / "snippets")  # They are tested elsewhere, and take time.
    (root / "glprimer.lock").unlink()
    write_tree(root, FILES)
    (root / "node_modules").mkdir()
    for name in ("three", "twgl.js"):
        (root / "node_modules" / name).symlink_to(INSTALLED / name)
    approved = glprimer("approve", "snippets/cube", "snippets/quad", cwd=root, renderer=renderer)
    assert approved.returncode == 0, approved.stdout + approved.stderr
    assert glprimer("lock", cwd=root).returncode == 0
    build_strictly(root, renderer)
    return root


@pytest.fixture(scope="module")
def url(site, serve):
    return serve(site / "site")


@pytest.fixture
def page(new_context, faults):
    """A request to another host is stopped, and fails the test."""

    def stop(route):
        faults.append(route.request.url)
        route.abort()

    context = new_context(viewport={"width": 1280, "height": 900})
    context.set_default_timeout(120_000)
    context.route(re.compile(r"^https?://(?!127\.0\.0\.1:)"), stop)
    return context.new_page()


def draws_green(page, address):
    def middle():
        picture = Image.open(io.BytesIO(page.locator("canvas").screenshot()))
        return picture.getpixel((picture.width // 2, picture.height // 2))[:3]

    page.set_viewport_size({"width": 160, "height": 120})
    page.goto(address)
    until(middle, lambda colour: colour == (0, 255, 0))


@pytest.mark.parametrize(
    ("name", "lesson", "file", "tabs"),
    [
        ("cube", "", "main.js", ["main.js", "index.html"]),
        ("quad", "triangle/", "index.html", ["index.html"]),
    ],
)
def test_the_solution_passes_check_in_the_editor(site, url, page, name, lesson, file, tabs):
    published = site / "site/assets/snippets" / name
    assert json.loads((published / "editor.json").read_bytes())["tabs"] == tabs
    editor = Editor(page, url + lesson)
    editor.write((published / "run" / file).read_text("utf-8"))
    assert editor.check() == ("passed", [])
    assert "libs/npm" not in " ".join(page.locator(".gp-solution label").all_text_contents())


@pytest.mark.parametrize("name", ["cube", "quad"])
def test_the_zip_is_the_runnable_page_and_draws(site, page, serve, tmp_path, name):
    published = site / "site/assets/snippets" / name
    with ZipFile(published / f"{name}.zip") as archive:
        archive.extractall(tmp_path)
        held = {each.removeprefix(f"{name}/"): archive.read(each) for each in archive.namelist()}
    held.pop("README.txt", None)
    run = published / "run"
    assert held == {
        p.relative_to(run).as_posix(): p.read_bytes() for p in run.rglob("*") if p.is_file()
    }
    assert (
        of_packages(held)
        == {
            "cube": {
                "three/LICENSE",
                "three/build/three.core.js",
                "three/build/three.module.js",
                "three/examples/jsm/controls/OrbitControls.js",
            },
            "quad": {"twgl.js/LICENSE.txt", "twgl.js/dist/7.x/twgl-full.js"},
        }[name]
    )
    draws_green(page, f"{serve(tmp_path)}{name}/")


def test_a_live_figure_and_a_drill_share_the_editors_copy_of_the_library(site, url, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(url + "disc/")
    Figure(page).reach()
    drill = page.locator("#card-tint")
    drill.scroll_into_view_if_needed()
    code = drill.locator(".cm-content")
    code.fill("twgl.setUniforms(programInfo, { tint: [0, 2, 0, 1] });")
    code.press("ControlOrMeta+Enter")
    result = drill.locator(".gp-drill-result")
    expect(result).to_have_attribute("data-outcome", "passed", timeout=120_000)
    project = json.loads((site / "site/assets/snippets/quad/editor.json").read_bytes())
    [shared] = project["shared"].values()
    assert {each for each in asked if "/packages/" in each} == {url + shared}


def test_grade_takes_the_download_and_a_page_as_the_manual_shows_it(site, renderer, tmp_path):
    imported = QUAD_PAGE.replace("<script>", "<script type=module>import * as twgl from 'twgl.js';")
    write_tree(tmp_path, {"written.zip": zipped({"index.html": imported})})
    downloads = sorted((site / "site/assets/snippets/quad").glob("*.zip"))
    graded = glprimer(
        "grade", "quad", *downloads, tmp_path / "written.zip", "--json", cwd=site, renderer=renderer
    )
    results = {each["name"]: each["ok"] for each in json.loads(graded.stdout)["snippets"]}
    assert results == {"quad-starter.zip": False, "quad.zip": True, "written.zip": True}


def test_export_has_the_same_files(site, renderer, tmp_path):
    assert glprimer("export", tmp_path / "out", cwd=site, renderer=renderer).returncode == 0
    built = site / "site"
    files = [*built.glob("assets/packages/*"), *built.glob("assets/snippets/*/run/**/*")]
    assert len(files) > 5
    for path in filter(Path.is_file, files):
        assert (tmp_path / "out/docs" / path.relative_to(built)).read_bytes() == path.read_bytes()
