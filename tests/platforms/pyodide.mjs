// Runs pytest in Pyodide: node pyodide.mjs NPM_FOLDER WHEEL PYTEST_ARGUMENT...
// NPM_FOLDER has the npm package, and in python/ it has pytest and micropip.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";

const [folder, wheel, ...pytestArguments] = process.argv.slice(2);
const { loadPyodide } = createRequire(join(folder, "/"))("pyodide");
const pyodide = await loadPyodide();

pyodide.mountNodeFS("/tools", join(folder, "python"));
pyodide.mountNodeFS("/project", process.cwd());
pyodide.FS.writeFile(`/tmp/${basename(wheel)}`, readFileSync(wheel));
pyodide.FS.chdir("/tmp");
pyodide.globals.set("arguments", pyodide.toPy(pytestArguments));

// The wheel is installed in the way that the manual gives.
const [, install] = readFileSync("docs/platforms.md", "utf8").match(/^```python\n(.*?)^```/ms);

process.exitCode = await pyodide.runPythonAsync(`
import os, sys
sys.dont_write_bytecode = True
sys.path.append("/tools")
import pytest

${install}
os.chdir("/project")
int(pytest.main(["-o", "cache_dir=/tmp", "-p", "no:faulthandler", "--capture=sys", *arguments]))
`);
