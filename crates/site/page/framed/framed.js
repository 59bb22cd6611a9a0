// Runs inside a frame, beside the script of the command's page. The frame is sealed off, so it
// tells the site what the site cannot see.

new ResizeObserver(() => {
  parent.postMessage({ height: document.documentElement.getBoundingClientRect().height }, "*");
}).observe(document.documentElement);

addEventListener("keydown", ({ key }) => parent.postMessage({ key }, "*"));

// A file that is dropped here goes to the site, and does not replace the frame.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  parent.postMessage({ files: [...(event.dataTransfer?.files ?? [])] }, "*");
});

if (document.querySelector("#part.playing")) document.getElementById("play")?.click();
