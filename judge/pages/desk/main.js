// The class page's script starts here. The page is a file, or else `judge serve` is behind it and has
// said so at its end. The modules read their data as they load, so only those that apply are loaded.

function start() {
  if (!document.getElementById("desk")) {
    import("../class/main.js");
  } else if (document.getElementById("class")) {
    import("./behind-the-class.js");
  } else {
    import("./empty-start.js");
  }
}

addEventListener("DOMContentLoaded", start);
