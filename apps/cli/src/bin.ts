#!/usr/bin/env node
// The package's entry. It loads nothing before this check, since an older Node could not parse it.
if (Number.parseInt(process.versions.node, 10) >= 24) {
  void import("./main.ts");
} else {
  console.error(`taildeck: needs Node 24 or newer, and this is ${process.version}. See https://nodejs.org.`);
  process.exitCode = 1;
}
