"""What only the static site does."""

import json
import random
import re
import shutil
import subprocess
import sys

import pytest

from lexact import wordle
from tests.web.browsing import expect, open_from_menu, press, upload
from tests.web.tabs import PROJECT, hosting, new_context, strict_tab

pytestmark = pytest.mark.site

ANSWERS = "15 February 2022,aroma\n16 February 2022,caulk\n".encode("utf-16")


@pytest.fixture
def site(built_site, tmp_path):
    """A copy that a test may change."""
    return shutil.copytree(built_site, tmp_path / "some" / "where")


@pytest.fixture
def visit(browser, site):
    """A first visit, with a service worker and engines of its own."""
    with (
        hosting(site) as address,
        new_context(browser, address) as context,
        strict_tab(context, address) as page,
    ):
        yield page


def play(page, clue):
    page.get_by_label("Your guess").fill(clue)
    page.keyboard.press("Enter")


def words_left(page, *clues):
    left = len(wordle.candidates("nyt", clues))
    expect(page.get_by_role("heading", name=f"{left} words left")).to_be_visible()


def test_the_board_and_the_openers_need_no_engine_and_a_failed_load_is_retried(visit, site):
    visit.expected = ["status of 404"]
    engine = next(site.glob("*/pyodide.asm.wasm*"))
    away = engine.rename(site / "away")
    visit.goto("./")
    expect(visit.get_by_label("Notices")).to_contain_text("did not arrive. Check your connection")
    expect(visit.locator(".best .lead")).to_be_visible()
    play(visit, "crane:bybbg")
    expect(visit).to_have_url(re.compile("clues=crane:bybbg"))
    expect(visit.get_by_role("button", name="Try again")).to_be_visible()
    away.rename(engine)
    press(visit, "Reload")
    words_left(visit, "crane:bybbg")


def publish_another_version(site):
    """As a build does, after a change to the page."""
    old = next(site.glob("lexact-*"))
    new = old.rename(site / "lexact-000000000000")
    for name in ("index.html", "service-worker.js"):
        text = (site / name).read_text("utf-8").replace(old.name, new.name)
        (site / name).write_text(text.replace("</footer>", "Renewed</footer>"), "utf-8")


def test_data_survives_an_update_and_the_site_works_offline(visit, site):
    visit.expected = ["ERR_INTERNET_DISCONNECTED", "status of 404"]
    visit.goto("#/stored")
    upload(visit, "Import answers", "answers.csv", ANSWERS)
    expect(visit.get_by_text("2 days stored")).to_be_visible()
    visit.evaluate("navigator.serviceWorker.ready")

    publish_another_version(site)
    visit.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(visit.get_by_label("Notices")).to_contain_text("A new version")
    for path in site.iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    visit.context.set_offline(True)

    press(visit, "Reload")
    expect(visit.locator("footer")).to_contain_text("Renewed")
    expect(visit.get_by_text("2 days stored")).to_be_visible()
    open_from_menu(visit, "Solve")
    play(visit, "crane:bybbg")
    words_left(visit, "crane:bybbg")
    expect(visit.locator("main")).to_contain_text("2 past days")


def test_definitions_are_fetched_only_when_asked_for_and_then_work_offline(visit, site):
    visit.expected = ["ERR_INTERNET_DISCONNECTED", "status of 404"]
    (file,) = site.glob("definitions-*")
    away = file.rename(site.parent / "away")
    visit.goto("#/bee?letters=ladiptu&show=all,word")
    visit.evaluate("navigator.serviceWorker.ready")  # it could not install if it wanted that file
    press(visit, "Nudge me")
    expect(visit.locator(".clue")).to_contain_text("The definitions did not arrive")
    expect(visit.locator(".nudge")).to_have_text("DI")
    away.rename(file)
    press(visit, "Nudge me")
    expect(visit.locator(".clue")).to_have_text("the face of a timepiece")
    shutil.rmtree(site)
    visit.context.set_offline(True)
    visit.reload()
    press(visit, "Show definitions")
    expect(visit.locator(".answers")).to_contain_text("enthusiastic approval")


@pytest.mark.site_only
@pytest.mark.parametrize(
    "fault",
    [
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["denied", "full"],
)
def test_storage_that_fails_is_named_and_the_page_goes_on(page, fault):
    page.add_init_script(f"{fault}; Storage.prototype.setItem = () => {{ throw new Error() }}")
    page.goto("#/stored")
    upload(page, "Import answers", "answers.csv", ANSWERS)
    expect(page.get_by_text("2 days stored")).to_be_visible()
    expect(page.get_by_label("Notices")).to_contain_text("storage is full or switched off")
    page.goto("#/helper?clues=crane:bybbg")
    expect(page.locator("main")).to_contain_text("2 past days")


def call(page, code, argument=None):
    """Run `code` with the page's own `api` module, and its `argument`."""
    load = "import(new URL('core/api.js', document.querySelector('[type=module]').src))"
    return page.evaluate(
        f"""async (argument) => {{
            const api = await {load};
            return {code};
        }}""",
        argument,
    )


@pytest.mark.site_only
def test_two_tabs_that_write_at_once_lose_nothing(page):
    imports = """void (window.done = Promise.all(argument.map((day) =>
        api.upload("stored/import", {kind: "answers"}, new File([`${day},aroma`], "day")))))"""
    with page.context.new_page() as other:
        for tab in (page, other):
            tab.goto("#/stored")
            expect(tab.get_by_text("None stored")).to_have_count(3)
        for month, tab in enumerate((page, other), 1):
            call(tab, imports, [f"2022-0{month}-{day}" for day in range(10, 25)])
        for tab in (page, other):
            tab.evaluate("window.done")
    assert call(page, "api.ask('stored/count', {kind: 'answers'})")["count"] == 30


@pytest.mark.site_only
def test_a_search_too_large_for_a_phone_is_refused(page):
    page.goto("#/tree?run=1")
    expect(page.get_by_role("alert")).to_contain_text("The command line can use more memory")


def test_work_that_outgrows_the_heap_is_refused(visit, site):
    worker = next(site.glob("*/site/worker.js"))
    text, found = re.subn(r"MAX_HEAP = \w+", "MAX_HEAP = 110e6", worker.read_text("utf-8"))
    assert found
    worker.write_text(text, "utf-8")
    visit.goto("#/helper?clues=qajaq:bbbbb")
    expect(visit.get_by_role("alert").last).to_contain_text("more memory than a phone has")
    visit.goto("#/helper?clues=crane:bybbg")
    words_left(visit, "crane:bybbg")


@pytest.mark.site_only
def test_the_first_layout_of_the_database_still_opens(page):
    fixtures = PROJECT / "tests/fixtures"
    files = {
        f"{name}.json": (fixtures / f"{name}-v1.json").read_text("utf-8")
        for name in ("wordle-history", "bee-learned")
    }
    page.goto("manifest.json")
    page.evaluate(
        """(texts) => new Promise((onsuccess) => {
            const opening = Object.assign(indexedDB.open("lexact", 1), { onsuccess });
            opening.onupgradeneeded = () => {
                const store = opening.result.createObjectStore("folder");
                const bytes = ([name, text]) => [name, new TextEncoder().encode(text)];
                store.put(Object.fromEntries(Object.entries(texts).map(bytes)), "files");
                store.put("1,2", "revision");
            };
        }).then((event) => event.target.result.close())""",
        files,
    )
    page.goto("./#/stored")
    expect(page.get_by_text(re.compile(r"[1-9] (day|puzzle)s? stored"))).to_have_count(2)


@pytest.mark.site_only
@pytest.mark.parametrize(
    ("agrees", "said"), [("false", "after seven days"), ("true", "has agreed to keep it")]
)
def test_the_page_says_how_long_the_data_stays(page, agrees, said):
    page.add_init_script(f"StorageManager.prototype.persist = async () => {agrees}")
    page.goto("#/stored")
    expect(page.locator("main")).to_contain_text(said)
    upload(page, "Import answers", "answers.csv", ANSWERS)
    expect(page.get_by_text("2 days stored")).to_be_visible()
    expect(page.get_by_text("may not keep your data")).to_have_count(int(agrees == "false"))


def with_first_line(site, line):
    worker = next(site.glob("*/site/worker.js"))
    worker.write_text(line + worker.read_text("utf-8"), "utf-8")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("delete self.WebAssembly;", "needs WebAssembly, which is off"),
        ("WebAssembly.validate = () => false;", "needs WebAssembly's SIMD"),
    ],
)
def test_a_browser_that_cannot_run_the_engine_is_told_why(visit, site, line, said):
    with_first_line(site, line)
    visit.goto("#/helper?clues=crane:bybbg")
    expect(visit.locator(".problem")).to_contain_text(said)
    expect(visit.locator("body")).not_to_contain_text("connection")


def test_pyodide_can_see_an_ipads_touch_screen(visit, site):
    """Its guard against a crash on iOS 18 reads `maxTouchPoints`, which a worker lacks."""
    assert "navigator.maxTouchPoints>1" in next(site.glob("*/pyodide.asm.js")).read_text("utf-8")
    next(site.glob("*/pyodide.js")).write_text(
        "export function loadPyodide() { throw `${navigator.maxTouchPoints} fingers`; }"
    )
    visit.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    visit.goto("./")
    expect(visit.get_by_label("Notices")).to_contain_text("5 fingers")


def seeded_questions():
    chance, answers = random.Random(1), wordle.load_lists("original").answers
    for mode in ("easy", "hard", "strict") * 2:
        opener, answer = chance.choice(["crane", "slate", "stare"]), chance.choice(answers)
        game = {"clues": [f"{opener}:{wordle.feedback(opener, answer)}"], "mode": mode}
        yield "wordle/next", {**game, "list": chance.choice(["original", "nyt"])}
        yield "wordle/optimize", {**game, "list": "original"}
    yield "wordle/review", {"words": chance.sample(answers, 3), "list": "original"}
    yield "wordle/simulate", {"strategy": "entropy", "opener": chance.choice(answers)}
    yield "wordle/openers", {"common": True, "after": [chance.choice(answers)]}
    yield "bee/make", {"seed": chance.randrange(2**40)}
    yield "bee/solve", {"letters": "ladiptu", "all": True}


def rounded(result):
    """The last digits of a logarithm depend on the C library."""
    return json.loads(json.dumps(result), parse_float=lambda text: round(float(text), 9))


@pytest.mark.site_only
def test_webassembly_gives_the_native_results(page, client, until):
    page.goto("#/stored")
    ask = """api.ask(...argument).then(async (reply) => {
        while (reply.state === "running") {
            await new Promise((resume) => setTimeout(resume, 50));
            reply = await api.send(`jobs/${reply.id}`);
        }
        return JSON.stringify(reply.state ? reply.result : reply);
    })"""
    for path, question in seeded_questions():
        reply = client.post(f"/api/{path}", json=question)
        native = until(client, reply)["result"] if reply.status_code == 202 else reply.json()
        assert rounded(json.loads(call(page, ask, [path, question]))) == rounded(native), question


def test_the_site_can_be_installed_and_carries_its_licences(built_site):
    manifest = json.loads((built_site / "manifest.json").read_bytes())
    for icon in manifest["icons"]:
        picture = (built_site / icon["src"]).read_bytes()
        assert (
            "{}x{}".format(*(int.from_bytes(picture[i : i + 4]) for i in (16, 20))) == icon["sizes"]
        )
    licences = (built_site / "licences.txt").read_text("utf-8")
    for file in [PROJECT / "LICENSE", *(PROJECT / "src").rglob("LICENSE-*")]:
        assert file.read_text("utf-8") in licences, file
    for name in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "charset_normalizer"):
        assert name in licences


@pytest.mark.skipif(sys.platform == "win32", reason="the site is built on Linux or macOS")
@pytest.mark.parametrize(
    ("other_file", "flags", "code", "said"),
    [
        ("CNAME", [], 3, "needs npm. Install Node.js"),
        ("CNAME", ["--offline"], 3, "once, to fetch it"),
        ("index.html", [], 2, "another site's files"),
    ],
)
def test_a_build_that_cannot_go_on_says_why(tmp_path, other_file, flags, code, said):
    (tmp_path / other_file).write_text("mine")
    command = [sys.executable, PROJECT / "scripts/build_site.py", "--out", tmp_path, *flags]
    done = subprocess.run(
        [*command, "--cache", tmp_path / "cache"], env={"PATH": ""}, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (code, 1) and said in done.stderr
    assert (tmp_path / other_file).read_text() == "mine"
