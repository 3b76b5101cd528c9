# The wheel for Pyodide installs by micropip and passes its tests, in Node.
. "$root/tools/wheels.sh"
need_packages "nodejs:node --version" "npm:npm --version"

# fetch_pyodide FOLDER VERSION
fetch_pyodide() {
    quietly npm install --prefix "$1" --no-audit --no-fund --ignore-scripts "pyodide@$2"
    local micropip
    micropip=$(node -p "require('$1/node_modules/pyodide/pyodide-lock.json').packages.micropip.version")
    need_python $pyodide_python
    quietly "$downloads/python$pyodide_python/bin/python" -m pip install --no-compile \
        --target "$1/python" "micropip==$micropip" pytest
}

need_download pyodide fetch_pyodide $pyodide
need_wheel pyodide
cd "$root"
node tests/platforms/pyodide.mjs "$downloads/pyodide" "$wheels"/pyodide/*.whl -q \
    tests/platforms/in_pyodide.py $(find tests/bindings/python -name 'test_*pyodide*.py')
