// Puts the desk into the class page, and starts that.

import { setDeskParts } from "../class/desk-parts.js";
import { dismissMessage, showMessage } from "../class/message.js";
import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { setUpFollowing, takeTheMarksSoFar } from "./following.js";
import { readTheState, whenContactChanges } from "./judge.js";
import { setUpPanel } from "./panel.js";
import { makeStatus, setUpRecording } from "./recording.js";
import { returnTheMarks } from "./returning.js";
import { addALine, makeRubricTools } from "./rubric-editor.js";
import { makeJoinedRows } from "./separating.js";

function makeReturnButton() {
  return make("button", { id: "return", class: "control main", click: returnTheMarks }, label("desk_return"));
}

/** @param {boolean} isReachable */
function showContact(isReachable) {
  if (isReachable) {
    dismissMessage();
  } else {
    showMessage(label("desk_unreachable"));
  }
}

async function start() {
  setDeskParts({ makeStatus, makeReturnButton, makeRubricTools, makeJoinedRows, addALine });
  await takeTheMarksSoFar();
  await import("../class/main.js");
  setUpPanel();
  setUpFollowing();
  setUpRecording();
  whenContactChanges(showContact);
  readTheState();
}

start();
