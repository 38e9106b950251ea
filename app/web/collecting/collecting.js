// The page works without this. It only saves waiting for an upload that would be refused.
"use strict";

document.addEventListener("change", (event) => {
  const input = event.target;
  if (!input.matches("input[type=file][data-most-mb]")) return;
  const most = Number(input.dataset.mostMb);
  const size = [...input.files].reduce((sum, file) => sum + file.size, 0);
  input.setCustomValidity(size > most * 2 ** 20 ? `These files are larger than ${most} MB. Upload fewer at a time.` : "");
  input.reportValidity();
});
