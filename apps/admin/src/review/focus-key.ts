import type { RefObject } from "react";
import { useHotkeys } from "react-hotkeys-hook";

/**
 * Moves the focus to a button on Alt and a letter, even from the comment field. On macOS, Option changes the character
 * to `withOption`. Some layouts type a letter of their own with it, such as "ą", and that is left to be typed.
 */
export function useFocusKey(letter: string, withOption: string, button: RefObject<HTMLButtonElement | null>): void {
  const focus = ({ target }: KeyboardEvent): void => {
    if (!button.current) return;
    button.current.dataset.isFromTyping = String(target instanceof HTMLTextAreaElement);
    button.current.focus();
  };
  const options = { preventDefault: true, enableOnFormTags: true };
  // By the character, as on AZERTY, and by the key's position, as on a Cyrillic layout.
  useHotkeys(`alt+${letter}`, focus, { ...options, useKey: true });
  useHotkeys(`alt+${letter}`, focus, {
    ...options,
    ignoreEventWhen: ({ key, target }) =>
      /^[a-z]$/i.test(key) ||
      (target instanceof HTMLTextAreaElement && key !== withOption && /^\p{sc=Latin}$/u.test(key)),
  });
}
