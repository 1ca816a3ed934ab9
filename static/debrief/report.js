import "./plots.js";

document.querySelector("#print")?.addEventListener("click", () => print());
