// What the editor asks of the server.

const editor = document.getElementById("editor");

export class Refusal extends Error {}

// Gives the server's answer as a document, or as JSON. Throws a Refusal with a sentence for the teacher.
export async function post(path, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ csrf: editor.dataset.csrf, ...fields })) body.set(name, value);
  let response, text;
  try {
    response = await fetch(editor.dataset.url + path, { method: "POST", body });
    text = await response.text();
  } catch {
    throw new Refusal("The server can't be reached. Your work is still on this page.");
  }
  if (response.redirected || response.status === 401) {
    throw new Refusal("You are signed out. Sign in again in another tab, under the same name, and carry on here.");
  }
  const isJson = response.headers.get("content-type")?.includes("json");
  const answer = isJson ? JSON.parse(text) : new DOMParser().parseFromString(text, "text/html");
  if (response.ok || (!isJson && answer.querySelector("[data-answer]"))) return answer;
  const why = isJson ? answer.error : answer.querySelector("[role=alert]")?.textContent;
  throw Object.assign(new Refusal(why ?? "Something went wrong on the server."), { status: response.status });
}

export function notice(text) {
  return Object.assign(document.createElement("p"), { className: "notice", role: "alert", textContent: text });
}
