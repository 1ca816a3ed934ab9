// Builds static/dist, which is all that browsers load. It is committed, so that users need no Node.
// With --check, it writes nothing, and fails if static/dist is out of date.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const DIST = "static/dist";
const SCREENS = ["phone", "projector", "console", "replay"];

/** What Pit serves: a script and a style sheet for each page, and what the pages share. */
const SERVED = [
  ...SCREENS.flatMap((screen) => [
    { in: `static/${screen}/main.js`, out: screen },
    { in: `static/${screen}/main.css`, out: screen },
  ]),
  ...["results", "season"].flatMap((page) => [
    { in: `static/course/${page}.js`, out: page },
    { in: `static/course/${page}.css`, out: page },
  ]),
  { in: "static/projector/preview.js", out: "preview" },
  { in: "static/phone/offline-worker.js", out: "offline-worker" },
  { in: "static/debrief/slides.js", out: "slides" },
  { in: "static/debrief/slides.css", out: "slides" },
  { in: "static/console/lessons/print.js", out: "print" },
  { in: "static/console/lessons/print.css", out: "print" },
  ...["base.css", "dark.css", "icon.svg", "plot.js", "recover.js"].map((name) => ({
    in: `static/common/${name}`,
    out: name.split(".")[0],
  })),
];

/** The report opens with no server, so its script holds the chart library, and its style sheet the font. */
const SELF_CONTAINED = ["static/debrief/report.js", "static/debrief/report.css"];

/** @type {import("esbuild").BuildOptions} */
const OPTIONS = {
  bundle: true,
  minify: true,
  format: "esm",
  target: "ios15",
  outdir: DIST,
  assetNames: "[name]",
  legalComments: "none",
  metafile: true,
  write: false,
};

/** @type {import("esbuild").Plugin} The chart library is larger than any screen, so they share one copy. */
const sharedPlot = {
  name: "shared-plot",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/plot\.js$/ }, ({ path }) => ({ path, external: true }));
  },
};

/** @type {import("esbuild").Plugin} esbuild has no fall-back for this. Ours is in old-safari.css. */
const wrapAnywhere = {
  name: "wrap-anywhere",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll(
        "overflow-wrap: anywhere;",
        "$& word-break: var(--wrap-anywhere);",
      ),
      loader: "css",
    }));
  },
};

/** @param {string[]} sources The paths of the files that were bundled. */
function licences(sources) {
  const packages = new Set(
    sources.flatMap((path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const texts = [...packages].map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    if (!file) throw new Error(`${name} comes with no licence.`);
    return `==== ${name} ${version} ====\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
  });
  return texts.sort().join("\n");
}

/** @returns {Promise<Map<string, Buffer>>} The contents of static/dist, by name. */
async function bundle() {
  const results = await Promise.all([
    build({
      ...OPTIONS,
      entryPoints: SERVED,
      loader: { ".woff2": "file", ".svg": "copy" },
      plugins: [sharedPlot, wrapAnywhere],
    }),
    build({
      ...OPTIONS,
      entryPoints: SELF_CONTAINED,
      loader: { ".woff2": "dataurl" },
      plugins: [wrapAnywhere],
    }),
  ]);
  const outputs = results.flatMap(({ outputFiles }) => outputFiles);
  const sources = results.flatMap(({ metafile }) =>
    Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs)),
  );
  return new Map([
    ...outputs.map(({ path, contents }) => [basename(path), Buffer.from(contents)]),
    ["LICENSES.txt", Buffer.from(licences(sources))],
  ]);
}

const files = await bundle();
const present = existsSync(DIST) ? readdirSync(DIST) : [];
const stale = [...new Set([...present, ...files.keys()])].filter(
  (name) => !(present.includes(name) && files.get(name)?.equals(readFileSync(join(DIST, name)))),
);

if (!process.argv.includes("--check")) {
  mkdirSync(DIST, { recursive: true });
  for (const name of stale) {
    if (files.has(name)) writeFileSync(join(DIST, name), files.get(name));
    else rmSync(join(DIST, name));
  }
} else if (stale.length) {
  console.error(`${DIST} is out of date (${stale.join(", ")}). Run \`npm run bundle\`, and commit it.`);
  process.exitCode = 1;
}
