// Prints npm autotile's best seconds on a map document: resolving alone, and from text to text.
/* global require, process */
const fs = require("node:fs");
const autotile = require("autotile");

/** @param {() => unknown} work */
function bestSeconds(work) {
    let best = Infinity;
    for (let run = 0; run < 9; run++) {
        const start = performance.now();
        work();
        best = Math.min(best, (performance.now() - start) / 1000);
    }
    return best;
}

const text = fs.readFileSync(process.argv[2], "utf8");
const rows = JSON.parse(text).rows;
const alone = bestSeconds(() => autotile(rows));
const textToText = bestSeconds(() => JSON.stringify(autotile(JSON.parse(text).rows)));
console.log(JSON.stringify([alone, textToText]));
