"""Measures the HTML report at 10,000 and 100,000 items: its size, the time to build it, and its speed in Chromium.

The items are those of a real run, repeated under new ids. Repeats lie too far apart to help the compression.
"""

import argparse
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from harness import PARSEPROBE, measure, show
from msgspec.structs import replace
from playwright.sync_api import Browser, sync_playwright

import parseprobe
from parseprobe.diagnostics.results import Run
from parseprobe.reports.html import render_html

PARSERS = ["builtin", "spacy:en_core_web_sm", "spacy:en_core_web_md"]

# Milliseconds from the start of navigation, or from a change of filters, until the list and an item are painted.
PAINTED = """async (hash) => {
  const start = hash ? performance.now() : 0;
  if (hash) {
    location.replace(hash);
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  }
  while (document.querySelector("[aria-busy]")) await new Promise((resolve) => setTimeout(resolve));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}"""


def resized(run: Run, size: int) -> Run:
    items, results = [], []
    for copy in range(-(-size // len(run.items))):
        taken = run.items[: size - len(items)]
        ids = {item.id: f"{item.id}~{copy}" for item in taken}
        items += [
            replace(
                item,
                id=ids[item.id],
                template=item.template and f"{item.template}~{copy}",
                pair=item.pair and f"{item.pair}~{copy}",
            )
            for item in taken
        ]
        results += [replace(result, item=ids[result.item]) for result in run.results if result.item in ids]
    return replace(run, items=items, results=results)


def filters(run: Run) -> Iterator[str]:
    item = run.items[len(run.items) // 2]
    yield from ("text=th", "text=the+was", "text=zzz", "verdict=fail", "cause=label", "only=all-fail")
    yield f"phenomenon={item.language}/{item.phenomenon}"
    yield f"parser={run.parsers[-1].name}&verdict=missed&text=subject"


def in_browser(browser: Browser, page_file: Path, run: Run) -> str:
    summaries, openings, filterings = [], [], []
    for _ in range(3):
        for fragment, times in (("", summaries), ("#items", openings)):
            page = browser.new_page()
            page.goto(page_file.as_uri() + fragment, timeout=120_000)
            times.append(page.evaluate(PAINTED, ""))
            if fragment:
                filterings.append([page.evaluate(PAINTED, f"#items?{query}") for query in filters(run)])
            page.close()
    each = [median(times) for times in zip(*filterings, strict=True)]
    return (
        f"summary {median(summaries):.0f} ms, items usable {median(openings):.0f} ms, "
        f"a filter {median(each):.0f} ms (the slowest {max(each):.0f} ms)"
    )


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--run", help=f"a run file to use, instead of the English suites with {', '.join(PARSERS)}")
    options.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000])
    arguments = options.parse_args()
    source = parseprobe.load_run(arguments.run) if arguments.run else parseprobe.run((), PARSERS, lang="en")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        run_file, page_file = Path(folder, "run.json"), Path(folder, "report.html")
        for size in arguments.sizes:
            run, repeat = resized(source, size), 3 if size <= 10_000 else 1
            title = f"{size:,} items by {len(run.parsers)} parsers"
            times = []
            for _ in range(repeat):
                start = time.perf_counter()
                render_html([run])
                times.append(time.perf_counter() - start)
            print(f"render_html, {title}: {min(times):.2f} s (the first call {times[0]:.2f} s)")
            parseprobe.save_run(run, run_file)
            show(f"parseprobe report, {title}", measure([*PARSEPROBE, "report", run_file, "--html", page_file], repeat))
            megabytes = page_file.stat().st_size / 1e6
            print(f"The page, {title}: {megabytes:.1f} MB; {in_browser(browser, page_file, run)}", flush=True)


if __name__ == "__main__":
    main()
