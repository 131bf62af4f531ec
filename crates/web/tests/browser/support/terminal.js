// The terminal program, with a home of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "./host.js";

const GIVEN = process.env.YENDOR_PROGRAM;
const PROGRAM = GIVEN ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/yendor");

export default function build() {
  if (GIVEN) return;
  execFileSync("cargo", ["build", "--quiet", "--bin", "yendor"], { cwd: ROOT, stdio: "inherit" });
}

export class Terminal {
  constructor(home) {
    mkdirSync(home, { recursive: true });
    this.home = home;
    this.options = {
      cwd: home,
      env: { PATH: process.env.PATH, TERM: "xterm", YENDOR_HOME: home, PROGRAM },
    };
  }

  run(...args) {
    return execFileSync(PROGRAM, args, { ...this.options, encoding: "utf8" });
  }

  /** What `yendor run` makes of some keys. */
  report(variant, seed, keys) {
    return JSON.parse(
      this.run("run", "--variant", variant, "--seed", seed, "--keys", keys, "--json"),
    );
  }

  /** Plays in a pseudo-terminal. The keys must end the program. */
  async play(args, keys) {
    const command = `stty cols 120 rows 40; "$PROGRAM" ${args}`;
    const child = spawn("script", ["-qec", command, "/dev/null"], {
      ...this.options,
      timeout: 60_000,
    });
    let shown = "";
    child.stdout.on("data", (bytes) => {
      const waiting = !shown.includes("Welcome");
      shown += bytes;
      if (waiting && shown.includes("Welcome")) child.stdin.write(keys);
    });
    const [status] = await once(child, "close");
    if (status !== 0) throw new Error(`yendor ${args} ended with ${status}: ${shown}`);
  }

  read(name) {
    return { name: name.split("/").pop(), buffer: readFileSync(join(this.home, name)) };
  }

  write({ name, buffer }) {
    writeFileSync(join(this.home, name), buffer);
    return name;
  }
}
