/** A browser refuses this, with an error, until the page has been tapped. */
export function vibrate(pattern: VibratePattern): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
