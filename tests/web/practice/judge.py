"""Run the page's own judge in Node, on many entries at once."""

import json
import shutil
import subprocess

from tests.needs import unavailable
from tools.notebooks import ROOT
from web.practice.forms import as_json

SCRIPT = """
import { readFileSync } from "node:fs";
import * as judging from "./web/practice/judging.js";
const calls = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(calls.map(call => judging[process.argv[1]](...call))));
"""


def call_all(function, calls):
    """Call a function of judging.js with each list of arguments."""
    if not shutil.which("node"):
        unavailable("No Node.js on PATH.")
    done = subprocess.run(
        ["node", "--input-type=module", "--eval", SCRIPT, function],
        input=as_json(calls),
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
