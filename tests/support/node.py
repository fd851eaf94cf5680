"""Running a page's own function under Node, to hold it to the Python that it repeats."""

import json
import subprocess
from pathlib import Path

import narrow_escape

PACKAGE = Path(narrow_escape.__file__).parent


def call_js(module, function, cases):
    """The result for each case. `function` is JavaScript that takes the module and one case.

    call_js("web/toolkit/motion.js", "({ clamp }, value) => clamp(value)", [-1, 2]) == [0, 1]
    """
    script = f"""
        import {{ readFileSync }} from "node:fs";
        import * as module from {json.dumps((PACKAGE / module).as_uri())};
        const cases = JSON.parse(readFileSync(0, "utf-8"));
        console.log(JSON.stringify(cases.map((one) => ({function})(module, one))));
    """
    command = ["node", "--input-type=module", "--eval", script]
    done = subprocess.run(command, input=json.dumps(cases), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
