// A family's card files, dropped or picked, and what the box made of them.

import { word } from "./words.js";

const picker = document.getElementById("picker");
const dropZone = document.getElementById("drop-zone");
const notes = document.getElementById("notes");
const receipts = document.getElementById("receipts");

let bytesToSend = 0;

export function limitFiles(bytes) {
  bytesToSend = bytes;
}

export function watchFiles(send) {
  document.getElementById("add-cards").addEventListener("click", () => picker.click());
  document.getElementById("close-notes").addEventListener("click", () => notes.close());
  picker.addEventListener("change", () => {
    sendFiles([...picker.files], send);
    picker.value = ""; // so that the same file, once mended, can be picked again
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    dropZone.hidden = false;
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) dropZone.hidden = true;
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    dropZone.hidden = true;
    sendFiles([...event.dataTransfer.files], send);
  });
}

export function showReceipt({ summary, remarks = [], refused }) {
  const receipt = add(receipts, "section");
  receipt.classList.toggle("refused", refused);
  add(receipt, "p", summary);
  if (remarks.length) {
    const list = add(receipt, "ul");
    for (const remark of remarks) add(list, "li", remark);
  }
  if (!notes.open) notes.showModal();
}

async function sendFiles(files, send) {
  if (files.length) receipts.replaceChildren();
  for (const file of files) {
    try {
      const content = await file.slice(0, bytesToSend).arrayBuffer();
      if (!send(new Blob([file.name, "\0", content]))) refuse("not_sent", file);
    } catch {
      refuse("unreadable", file); // a folder, most often
    }
  }
}

function refuse(reason, file) {
  showReceipt({ summary: word(reason).replace("{file}", () => file.name), refused: true });
}

// Whatever a file holds is only ever set as text.
function add(parent, tag, text = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  return element;
}
