type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

function isEdited(control: Control): boolean {
  if (!(control instanceof HTMLSelectElement)) return control.value !== control.defaultValue;
  const built = Array.from(control.options).findIndex((option) => option.defaultSelected);
  return control.selectedIndex !== Math.max(built, 0);
}

function repeat(control: Control, value: string): void {
  if (control.type !== 'file') {
    // React ignores a change to a value that it has seen. It watches the control's own setter, not the prototype's.
    control.value = '';
    Reflect.set(Object.getPrototypeOf(control), 'value', value, control);
  }
  control.dispatchEvent(new Event('change', { bubbles: true }));
}

/** A form with `method="dialog"` does nothing when it is submitted early, but the focus shows that it was. */
function findSubmitted(): HTMLFormElement | null {
  // A text box that still has the focus becomes `:user-valid` on Enter.
  const focused = document.querySelector(
    'form[method=dialog]:valid :focus:is(input:user-valid, button:not([type=button]))',
  );
  return focused && focused.closest('form');
}

/**
 * React would wipe what was typed or chosen before it took the page over. This notes those edits, and returns a
 * function that makes them again, so that each control's `onChange` hears of them as of any other, and a question is answered.
 */
export function noteEarlyInput(): () => void {
  const controls = document.querySelectorAll<Control>(
    'input:not([type=checkbox], [type=radio]), textarea, select',
  );
  const edits = new Map<Control, string>();
  for (const control of Array.from(controls).filter(isEdited)) {
    edits.set(control, control.value);
    control.addEventListener('input', () => edits.delete(control), { once: true });
  }
  const submitted = edits.size > 0 ? findSubmitted() : null;
  return () => {
    edits.forEach((value, control) => repeat(control, value));
    submitted?.requestSubmit();
  };
}
