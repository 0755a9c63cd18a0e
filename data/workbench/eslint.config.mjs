// The packages may be installed anywhere that NODE_PATH names, which only require() searches.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

export default [
  require("@eslint/js").configs.recommended,
  { languageOptions: { globals: require("globals").browser } },
];
