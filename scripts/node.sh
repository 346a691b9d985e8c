# shellcheck shell=bash
# Sourced from the project's root by the other scripts.

# Installs the pages' tools and libraries in target/node, and puts the tools first on PATH.
# The versions are exact, so that the same sources always give the same bundle.
use_node_tools() {
  # The self-check page's editor, with all that it depends on.
  local codemirror=(
    @codemirror/autocomplete@6.20.4 @codemirror/commands@6.11.2 @codemirror/lang-python@6.2.1
    @codemirror/language@6.13.1 @codemirror/state@6.7.6 @codemirror/streamparser@6.0.0
    @codemirror/view@6.44.5 @lezer/common@1.5.7 @lezer/highlight@1.2.5 @lezer/lr@1.4.14
    @lezer/python@1.1.21 @marijn/find-cluster-break@1.0.4 crelt@1.0.7 style-mod@4.1.5 w3c-keyname@2.2.8
  )
  npm install --silent --no-audit --no-fund --save-exact --prefix target/node \
    @biomejs/biome@2.6.12 typescript@7.1.2 esbuild@0.28.2 prismjs@1.30.0 @types/prismjs@1.26.6 \
    fflate@0.8.4 "${codemirror[@]}"
  export PATH="$PWD/target/node/node_modules/.bin:$PATH"
}
