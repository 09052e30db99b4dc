// Bundles this folder for the web Lambda: `node web/build.js <folder>`. `make web` runs it.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { minify } from "terser";

const SCREENS = join(import.meta.dirname, "desk", "screens");

/** Makes the module "all-screens", so that a file in desk/screens/ is all that a new screen needs. */
const allScreens = {
  name: "all-screens",
  setup(bundler) {
    bundler.onResolve({ filter: /^all-screens$/ }, ({ path }) => ({ path, namespace: "all-screens" }));
    bundler.onLoad({ filter: /./, namespace: "all-screens" }, async () => {
      const files = (await readdir(SCREENS)).filter((file) => /^\w+\.js$/.test(file)).sort();
      const names = files.map((_, index) => `screen${index}`);
      const imports = files.map((file, index) => `import ${names[index]} from "./${file}";`);
      return { contents: `${imports.join("\n")}\nexport default [${names}];`, resolveDir: SCREENS };
    });
  },
};

const outdir = resolve(process.argv[2]);

// Python puts each script inside a function, so none has a wrapper of its own.
await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: {
    widget: "widget/main.js",
    desk: "desk/main.js",
    line_link: "pages/line_link.js",
    stop_notices: "pages/stop_notices.js",
    approve: "pages/approve.js",
  },
  outdir,
  plugins: [allScreens],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  logLevel: "warning",
});

// Every page of a shop loads the widget, and terser makes it 3% smaller again.
const widget = join(outdir, "widget.js");
const compress = { passes: 3, lhs_constants: false };
const { code } = await minify(await readFile(widget, "utf8"), { module: true, compress });
await writeFile(widget, `${code}\n`);
