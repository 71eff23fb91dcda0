// These functions run in the browser, so that no figure includes the way to Node and back.

/** Taps the start button as soon as it is there, and notes when the first card shows. */
export function startAtOnce() {
  window.firstCard = new Promise((resolve) => {
    let tapped = false;
    new MutationObserver((_, observer) => {
      const start = document.querySelector("[data-start]");
      if (start && !tapped) {
        tapped = true;
        start.click();
      }
      if (!document.querySelector("[data-card]")) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now()));
    }).observe(document, { subtree: true, childList: true });
  });
}

/** Passes, and plays the first card that it may, until the result shows. Resolves to the gaps between frames. */
export function playDeal() {
  const own = '[data-call="pass"], [data-card][aria-disabled="false"]';
  const taps = setInterval(
    () => (document.querySelector(own) ?? document.querySelector("[data-contract]"))?.click(),
    500,
  );
  const gaps = [];
  let last = performance.now();
  return new Promise((resolve) => {
    requestAnimationFrame(function frame() {
      const now = performance.now();
      gaps.push(now - last);
      last = now;
      if (!document.querySelector("[data-result]")) return requestAnimationFrame(frame);
      clearInterval(taps);
      resolve(gaps);
    });
  });
}

/** Notes how long the thread is kept from its timers, until `stop` is called. */
export function watchThread() {
  const gaps = [];
  let last = performance.now();
  const timer = setInterval(() => {
    gaps.push(performance.now() - last);
    last = performance.now();
  }, 4);
  return {
    stop() {
      clearInterval(timer);
      return gaps;
    },
  };
}

/** Taps the review's button, and promises the times at which one grade and `several` have arrived in the page. */
export function openReview(several) {
  const start = performance.now();
  document.querySelector("[data-open-review]").click();
  async function shown(count) {
    const reached = ({ review, grades } = {}) => review === "graded" || Number(grades) >= count;
    do await new Promise(requestAnimationFrame);
    while (!reached(document.querySelector("[data-review]")?.dataset));
    return performance.now() - start;
  }
  return { first: shown(1), several: shown(several) };
}

/** How long a fixed sum takes. */
export function timeOfSum() {
  const start = performance.now();
  let sum = 0;
  for (let i = 0; i < 2e8; i++) sum = (Math.imul(sum, 31) + i) | 0;
  globalThis.keptSum = sum;
  return performance.now() - start;
}
