# shellcheck shell=bash
# Sourced from the project's root by the other scripts.

# Installs the pages' tools and libraries in target/node, and puts the tools first on PATH.
# The versions are exact, so that the same sources always give the same bundle.
use_node_tools() {
  npm install --silent --no-audit --no-fund --save-exact --prefix target/node \
    @biomejs/biome@2.6.12 typescript@7.1.2 esbuild@0.28.2 prismjs@1.30.0 @types/prismjs@1.26.6
  export PATH="$PWD/target/node/node_modules/.bin:$PATH"
}
