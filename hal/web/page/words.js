// The page has no words of its own: the box sends them, in its language.

let words = {};

export function useWords(newWords) {
  words = newWords;
  document.documentElement.lang = words.language;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(element.dataset.word);
  }
}

export function word(key) {
  return words[key] ?? "";
}
