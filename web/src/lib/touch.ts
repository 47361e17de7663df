/**
 * For `touchmove`. Chromium takes a quick stroke for a fling even where nothing scrolls, and spends the next
 * tap on stopping it.
 */
export function keepFromFlinging(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}
