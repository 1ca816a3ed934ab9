// Copies the browser's libraries, each with its licence, from node_modules to static/vendor.
// Run `npm run vendor` after changing a version in package.json.

import { cpSync, writeFileSync } from "node:fs";

/** @type {Record<string, {from: string, files: string[]}>} */
const LIBRARIES = {
  "lit-html": { from: "lit-html", files: ["lit-html.js"] },
  "socket.io": { from: "socket.io-client", files: ["dist/socket.io.esm.min.js"] },
  d3: { from: "d3", files: ["dist/d3.min.js"] },
  plot: { from: "@observablehq/plot", files: ["dist/plot.umd.min.js"] },
  inter: { from: "@fontsource-variable/inter", files: ["files/inter-latin-wght-normal.woff2"] },
};

for (const [name, { from, files }] of Object.entries(LIBRARIES)) {
  for (const file of [...files, "LICENSE"]) {
    const target = `static/vendor/${name}/${file.split("/").pop()}`;
    cpSync(`node_modules/${from}/${file}`, target);
    if (target.endsWith(".js")) {
      // Lets tsc check our code against the library's own types.
      writeFileSync(target.replace(/\.js$/, ".d.ts"), `export * from "${from}";\n`);
    }
  }
}
