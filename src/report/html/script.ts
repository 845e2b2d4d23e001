/** The page's filter. Everything else is plain HTML, which reads the same with scripts off. */
export const SCRIPT = `
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const [input, count, topics] = [all("#filter")[0], all("#count")[0], all("button[data-topic]")];
const steps = all("article").map((element) => ({
  element,
  text: element.querySelector(".about").textContent.toLowerCase(),
  topics: all("[data-topic]", element).map((tag) => tag.dataset.topic),
}));
let topic;

function filter() {
  const words = input.value.toLowerCase().split(" ").filter(Boolean);
  const matches = (text) => words.every((word) => text.includes(word));
  for (const step of steps) step.element.hidden = !matches(step.text) || (topic && !step.topics.includes(topic));
  const shown = steps.filter(({ element }) => !element.hidden);
  const addons = new Set(shown.map(({ element }) => element.dataset.step));
  for (const element of all("[data-addon]")) {
    const { addon } = element.dataset;
    element.classList.toggle("filtered", !addons.has(addon) && (Boolean(topic) || !matches(addon)));
  }
  for (const card of all(".steps")) card.hidden = !card.querySelector("article:not([hidden])");
  for (const button of topics) button.setAttribute("aria-pressed", button.dataset.topic === topic);
  count.textContent = words.length || topic ? shown.length + " of " + steps.length + " steps" : "";
}

function clear() {
  input.value = "";
  topic = undefined;
  filter();
}

input.hidden = false;
input.addEventListener("input", filter);
addEventListener("keydown", (event) => {
  if (event.key === "Escape") clear();
  if (event.key !== "/" || event.target === input) return;
  event.preventDefault();
  input.focus();
});
addEventListener("click", ({ target }) => {
  const pressed = target.closest("button")?.dataset.topic;
  if (pressed) {
    topic = pressed === topic ? undefined : pressed;
    filter();
  }
  const link = target.closest("a");
  if (link?.getAttribute("href").startsWith("#") && document.getElementById(link.hash.slice(1))?.hidden) clear();
});
`;
