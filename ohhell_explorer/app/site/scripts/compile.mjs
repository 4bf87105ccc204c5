// Run by Node in the build's folder. Only Pyodide's own Python can write the bytecode that it reads.
import { loadPyodide } from "pyodide";

// Node would quote the line at fault, which is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/parts", "parts");
pyodide.runPython(`
import compileall, os, py_compile, site

for part in sorted(os.listdir("/parts")):
    assert compileall.compile_dir(
        f"/parts/{part}",
        ddir=os.path.dirname(os.__file__) if part == "stdlib" else site.getsitepackages()[0],
        legacy=True,
        optimize=0 if part == "app" else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        quiet=1,
    )
`);
