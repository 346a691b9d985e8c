// Prism reads its options from a global as it loads, so this is imported before it.
// `manual` keeps it from looking through the page for code to rewrite.

Object.assign(globalThis, { Prism: { manual: true } });
